import { traitsOf } from '../eval/functions/index.ts';
import { declaredMarks } from '../eval/marks.ts';
import { constraintOf } from '../eval/variables.ts';
import { ReferenceWalk } from '../flow/walk.ts';
import type { Expression } from '../hcl/ast.ts';
import { allAttributes } from '../hcl/walk.ts';
import { pathTo, type BlockAt, type ModuleNode } from '../semantic/graph.ts';
import { blockAt, type Module, type Resource } from '../semantic/module.ts';
import { referenceAt, referencesIn } from '../semantic/references.ts';
import { throughLocals } from '../flow/follow.ts';
import { KEYS, memberOf, WHOLE } from './projection.ts';
import { tracer, type ConditionAt, type Trace, type Tracer } from './routes.ts';
import type { Solver } from './solver.ts';
import { both, anyOf, type Solutions } from './solutions.ts';

const MOST_BRANCHES = 32;

/** Values from an apply, and secrets. */
const UNPLANNABLE: Tracer = tracer(({ reference, call, projection }, node) => {
  if (!reference) {
    const { impure, marks } = traitsOf(call ?? '');
    return impure === 'apply' || marks === 'adds';
  }
  if (reference.scope === 'var') return declaredMarks(node.module.variables.get(reference.name)) !== 0;
  const block = blockAt(node.module, reference.address);
  const member = block && memberOf(block, projection);
  if (!member || block.mode === 'module' || block.arguments.attributes.has(member.name ?? '')) return false;
  return block.mode !== 'data' || mayBeDeferred({ node, block });
});

function mayBeDeferred(at: BlockAt<Resource>): boolean {
  const waitsFor = (value: Expression): boolean =>
    referencesIn(value).some(({ address }) => at.node.module.resources.get(address)?.mode === 'managed') ||
    UNPLANNABLE.ask({ ...at, expression: value }, WHOLE).length > 0;
  return (
    pathTo(at).some(({ block }) => block.dependsOn.length > 0) ||
    allAttributes(at.block.arguments).some(({ value }) => waitsFor(value))
  );
}

/** The sources of what decides the instances of a block. */
export function traceRepetition(sources: Tracer, { node, block }: BlockAt): readonly Trace[] {
  const { kind, attribute } = block.repetition ?? {};
  return attribute ? sources.ask({ node, expression: attribute.value }, kind === 'for_each' ? KEYS : WHOLE) : [];
}

/** The values with which tofu could refuse the value of a `count`, `for_each` or `enabled`. */
export function toBeRefused(at: BlockAt, solver: Solver): Solutions {
  const { node, block } = at;
  const unplannable = traceRepetition(UNPLANNABLE, at).map(({ node: home, reference, conditions }) => {
    const source = reference && blockAt(home.module, reference.address);
    return both(solver.forSite({ node: home, block: source }).slice(0, 1), () => solver.forConditions(conditions));
  });
  const unusable = block.repetition ? unusableBranches(block.repetition.attribute.value, node) : [];
  return anyOf(...unplannable, ...unusable.map((conditions) => solver.forConditions(conditions)));
}

/** What it takes to reach a branch that is null or a list, or a subtraction from nothing. */
function unusableBranches(written: Expression, node: ModuleNode): ConditionAt[][] {
  return UNUSABLE.ask({ node, expression: throughLocals(node.module, written) });
}

const UNUSABLE = new ReferenceWalk<ConditionAt[][]>({
  cutOff: [],
  answer({ node, expression: value }) {
    const where = (expression: Expression, isOn: boolean): ConditionAt => ({ expression, isOn, loops: [], node });
    if (value.kind === 'binary' && value.operator === '-')
      return [[where(value.left, false)], [where(value.right, true)]];
    if (value.kind !== 'conditional') return isUnusable(value, node.module) ? [[]] : [];
    const behind = (branch: Expression, isTaken: boolean): ConditionAt[][] =>
      unusableBranches(branch, node).map((rest) => [where(value.condition, isTaken), ...rest]);
    return [...behind(value.whenTrue, true), ...behind(value.whenFalse, false)].slice(0, MOST_BRANCHES);
  },
});

function isUnusable(value: Expression, module: Module): boolean {
  if (value.kind === 'literal') return value.value === null;
  if (value.kind === 'tuple') return value.items.length > 0;
  if (value.kind === 'for') return !value.key;
  if (value.kind === 'call') return traitsOf(value.name).gives === 'list';
  const reference = referenceAt(value);
  const variable = reference?.scope === 'var' && reference.steps.length === 0 && module.variables.get(reference.name);
  return !!variable && constraintOf(variable).type.kind === 'list';
}
