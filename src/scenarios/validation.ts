import type { Cell } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import type { Attribute, Block } from '../hcl/ast.ts';
import { oncePer } from '../model/cache.ts';
import { graphOf } from '../semantic/graph.ts';
import type { Module, Resource } from '../semantic/module.ts';
import type { Solution } from './solutions.ts';

interface Assertion {
  readonly condition: Attribute;
  readonly resource?: Resource;
}

function conditionsIn(holder: Block | undefined, type: 'validation' | 'precondition'): Attribute[] {
  return (holder?.blocks ?? []).flatMap((block) => (block.type === type && block.attributes.get('condition')) || []);
}

const assertionsOf = oncePer((module: Module): readonly Assertion[] => [
  ...[...module.variables.values()]
    .flatMap((one) => conditionsIn(one, 'validation'))
    .map((condition) => ({ condition })),
  ...[...module.outputs.values()]
    .flatMap((one) => conditionsIn(one, 'precondition'))
    .map((condition) => ({ condition })),
  ...[...module.resources.values()].flatMap((resource) =>
    conditionsIn(resource.lifecycle, 'precondition').map((condition) => ({ condition, resource })),
  ),
]);

function resultOf(scope: ModuleScope, condition: Attribute): Cell {
  return scope.cellOf('expression', 'validation', condition);
}

/** A library may refuse its own defaults, where one input needs another. Its callers see to that, whatever else they set. */
function restsOnDefaults({ inputs }: Cell, { caller, evaluation }: ModuleScope): boolean {
  return !caller && evaluation.root.deployment.standing === 'library' && (inputs & evaluation.changed) === 0n;
}

function isViolated(scope: ModuleScope, { condition, resource }: Assertion): boolean {
  if (!resource) {
    const result = resultOf(scope, condition);
    return result.value === false && !restsOnDefaults(result, scope);
  }
  return (scope.instances(resource) ?? []).some((one) => scope.evaluate(condition.value, one).value === false);
}

/** Whether the changed variables pass their own `validation`. One that we cannot evaluate might refuse a named value. */
export function passesOwnValidation({ rootScope }: Evaluation, solution: Solution): boolean {
  return solution.every(({ variable, isMadeUp, path }) =>
    conditionsIn(rootScope.module.variables.get(variable), 'validation').every((condition) => {
      const result = resultOf(rootScope, condition).value;
      return isMadeUp || path.length > 0 ? result !== false : result === true;
    }),
  );
}

/** Whether no `validation` or `precondition` block of any module refuses the values. */
export function passesAssertions(evaluation: Evaluation): boolean {
  return graphOf(evaluation.root.tree)
    .all()
    .every((node) => {
      const assertions = assertionsOf(node.module);
      const scopes = assertions.length > 0 ? evaluation.scopesAt(node) : [];
      return scopes.every((scope) => !assertions.some((assertion) => isViolated(scope, assertion)));
    });
}
