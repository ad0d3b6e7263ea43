import { declaredMarks } from '../../eval/marks.ts';
import type { Expression } from '../../hcl/ast.ts';
import { allAttributes, ungroup } from '../../hcl/walk.ts';
import { pathTo, type BlockAt, type ModuleNode } from '../../semantic/graph.ts';
import { blockAt, type Resource } from '../../semantic/module.ts';
import { referencesIn } from '../../semantic/references.ts';
import { KEYS, WHOLE } from './demand.ts';
import type { Route } from './routes.ts';
import type { Solver } from './solver.ts';
import { memberOf, Tracer, type ConditionAt, type Trace } from './tracer.ts';
import { both, everyWay, type Ways } from './ways.ts';

const UNPLANNABLE_FUNCTIONS = new Set(['bcrypt', 'sensitive', 'timestamp', 'uuid']);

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

/** What it takes to reach a branch that is null, or a subtraction from nothing. */
function unusableBranches(written: Expression, node: ModuleNode): ConditionAt[][] {
  const value = ungroup(written);
  const where = (expression: Expression, isOn: boolean): ConditionAt => ({ expression, isOn, loops: [], node });
  if (value.kind === 'binary' && value.operator === '-') return [[where(value.left, false)]];
  if (value.kind !== 'conditional') return value.kind === 'literal' && value.value === null ? [[]] : [];
  return [value.whenTrue, value.whenFalse].flatMap((branch) =>
    unusableBranches(branch, node).map((rest) => [where(value.condition, branch === value.whenTrue), ...rest]),
  );
}
