import { declaredMarks } from '../eval/marks.ts';
import { constraintOf } from '../eval/variables.ts';
import type { Expression } from '../hcl/ast.ts';
import { allAttributes } from '../hcl/walk.ts';
import { pathTo, type BlockAt, type ModuleNode } from '../semantic/graph.ts';
import { blockAt, type Module, type Resource } from '../semantic/module.ts';
import { referenceAt, referencesIn } from '../semantic/references.ts';
import { throughLocals } from '../flow/follow.ts';
import { KEYS, WHOLE } from './demand.ts';
import type { Route } from './routes.ts';
import type { Solver } from './solver.ts';
import { memberOf, Tracer, type ConditionAt, type Trace } from './tracer.ts';
import { both, everyWay, type Ways } from './ways.ts';

const UNPLANNABLE_FUNCTIONS = new Set(['bcrypt', 'sensitive', 'timestamp', 'uuid']);
const LIST_FUNCTIONS = new Set([
  'compact',
  'concat',
  'distinct',
  'flatten',
  'keys',
  'range',
  'split',
  'tolist',
  'values',
]);
const DEEPEST_BRANCH = 4;

/** Values from an apply, and secrets. */
const UNPLANNABLE: Tracer = new Tracer(({ reference, call, demand }: Route, node: ModuleNode): boolean => {
  if (!reference) return UNPLANNABLE_FUNCTIONS.has(call ?? '');
  if (reference.scope === 'var') return declaredMarks(node.module.variables.get(reference.name)) !== 0;
  const block = blockAt(node.module, reference.address);
  const member = block && memberOf(block, demand);
  if (!member || block.mode === 'module' || block.arguments.attributes.has(member.name ?? '')) return false;
  return block.mode !== 'data' || mayBeDeferred({ node, block });
});

function mayBeDeferred(at: BlockAt<Resource>): boolean {
  const waitsFor = (value: Expression): boolean =>
    referencesIn(value).some(({ address }) => at.node.module.resources.get(address)?.mode === 'managed') ||
    UNPLANNABLE.traceOnce(value, WHOLE, at).length > 0;
  return (
    pathTo(at).some(({ block }) => block.dependsOn.length > 0) ||
    allAttributes(at.block.arguments).some(({ value }) => waitsFor(value))
  );
}

/** The sources of what decides the instances of a block. */
export function traceRepetition(tracer: Tracer, { node, block }: BlockAt): readonly Trace[] {
  const { kind, attribute } = block.repetition ?? {};
  return attribute ? tracer.traceOnce(attribute.value, kind === 'for_each' ? KEYS : WHOLE, { node }) : [];
}

/** The ways in which tofu could refuse the value of a `count`, `for_each` or `enabled`. */
export function waysToBeRefused(at: BlockAt, solver: Solver): Ways {
  const { node, block } = at;
  const unplannable = traceRepetition(UNPLANNABLE, at).map(({ node: home, reference, conditions }) => {
    const source = reference && blockAt(home.module, reference.address);
    return both(solver.forPosition({ node: home, block: source }).slice(0, 1), () => solver.forConditions(conditions));
  });
  const unusable = block.repetition ? unusableBranches(block.repetition.attribute.value, node) : [];
  return everyWay(...unplannable, ...unusable.map((conditions) => solver.forConditions(conditions)));
}

/** What it takes to reach a branch that is null or a list, or a subtraction from nothing. */
function unusableBranches(written: Expression, node: ModuleNode, depth = 0): ConditionAt[][] {
  const value = throughLocals(node.module, written);
  const where = (expression: Expression, isOn: boolean): ConditionAt => ({ expression, isOn, loops: [], node });
  if (value.kind === 'binary' && value.operator === '-')
    return [[where(value.left, false)], [where(value.right, true)]];
  if (value.kind !== 'conditional' || depth > DEEPEST_BRANCH) return isUnusable(value, node.module) ? [[]] : [];
  return [value.whenTrue, value.whenFalse].flatMap((branch) =>
    unusableBranches(branch, node, depth + 1).map((rest) => [
      where(value.condition, branch === value.whenTrue),
      ...rest,
    ]),
  );
}

function isUnusable(value: Expression, module: Module): boolean {
  if (value.kind === 'literal') return value.value === null;
  if (value.kind === 'tuple') return value.items.length > 0;
  if (value.kind === 'for') return !value.key;
  if (value.kind === 'call') return LIST_FUNCTIONS.has(value.name);
  const reference = referenceAt(value);
  const variable = reference?.scope === 'var' && reference.steps.length === 0 && module.variables.get(reference.name);
  return !!variable && constraintOf(variable).type.kind === 'list';
}
