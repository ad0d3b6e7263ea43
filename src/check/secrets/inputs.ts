import { Evaluation } from '../../eval/evaluation.ts';
import { declaredMarks, isSecret, UNDECIDED } from '../../eval/marks.ts';
import type { Root } from '../../eval/root.ts';
import type { Expression } from '../../hcl/ast.ts';
import { childrenOf } from '../../hcl/walk.ts';
import { oncePer } from '../../model/cache.ts';
import { localModulesOf } from '../../semantic/graph.ts';
import type { Assignment } from '../../semantic/module.ts';

/** The values of the variables that are marked as sensitive or ephemeral, from any source. */
export function sensitiveValues({ tree, assignments }: Root): string[] {
  const defaults = localModulesOf(tree).flatMap(({ variables }) =>
    [...variables.values()].flatMap((one) => (declaredMarks(one) && one.attributes.get('default')) || []),
  );
  const marked = assignments.filter(({ name }) => declaredMarks(tree.module.variables.get(name)));
  return [...marked, ...defaults].flatMap(valuesOf);
}

/** Those that the repository does not hold, also for variables that are not declared. */
export function outsideValues({ assignments }: Root): string[] {
  return assignments.filter(({ isOutside }) => isOutside).flatMap(valuesOf);
}

/** The variables of the root that are given a value with a secret in it. */
export const secretVariables = oncePer((root: Root): ReadonlySet<string> => {
  const { rootScope } = Evaluation.of(root);
  const names = root.assignments.map(({ name }) => name);
  return new Set(names.filter((name) => isSecret(rootScope.variable(name) ?? { marks: 0 })));
});

function valuesOf({ value }: Pick<Assignment, 'value'>): string[] {
  return typeof value === 'string' ? [value] : literalsIn(value);
}

/** Without keys, and without the names that stand for what Terragrunt would get from outside. */
function literalsIn(expression: Expression): string[] {
  if (expression.kind === 'literal') return [String(expression.value)];
  if (expression.kind === 'call' && expression.name === UNDECIDED) return [];
  const parts = expression.kind === 'object' ? expression.items.map(({ value }) => value) : childrenOf(expression);
  return parts.flatMap(literalsIn);
}
