import type { Expression } from '../hcl/ast.ts';
import { textOf } from '../model/range.ts';
import type { ModuleNode } from '../semantic/graph.ts';
import { blockAt, type Module, type RepeatableBlock } from '../semantic/module.ts';
import { referenceAt } from '../semantic/references.ts';
import type { CheckedArgument } from './checked-arguments.ts';
import { conjunctsOf, keyOfCondition, type Condition } from './conditions.ts';
import { KEYS } from './demand.ts';
import { selectionsIn, type Selection } from './selections.ts';
import type { Solver } from './solver.ts';
import { Tracer, type ConditionAt, type Trace } from './tracer.ts';
import { AS_IT_IS, both, everyWay, NO_WAY, type Ways } from './ways.ts';

/** Blocks with instances, taken as a whole. */
const INSTANCES = new Tracer(
  ({ reference }, { module }) =>
    !!reference && !!blockAt(module, reference.address)?.repetition && reference.steps[0]?.kind !== 'index',
);

/** The ways in which an index or a splat of an argument could go wrong. */
export function waysToMisselect(argument: CheckedArgument, node: ModuleNode, solver: Solver): Ways {
  const block = argument.within;
  const waysOf = (selection: Selection): Ways[] => {
    const { subject, loops } = selection;
    const reached = (more: readonly ConditionAt[]): Ways =>
      both(solver.forPosition({ node, block }), () =>
        solver.forConditions([...selection.conditions.map((one) => ({ ...one, node, block })), ...more]),
      );
    if (!subject) return [reached([])];
    return INSTANCES.trace(subject, KEYS, { node, block, loops }).map((trace) => {
      const unmet = unmetConditions(selection, trace, trace.node === node ? argument : undefined);
      if (!unmet) return NO_WAY;
      const emptied = (): Ways[] => unmet.map((condition) => solver.against({ ...condition, node: trace.node }));
      return both(reached(trace.conditions), () => (unmet.length > 0 ? everyWay(...emptied()) : AS_IT_IS));
    });
  };
  return everyWay(...selectionsIn(argument, node.module).flatMap(waysOf));
}

/**
 * What the block that is read needs for its instances, and the reader does not ask for. It is undefined where no
 * scenario would show a fault. `reader` is given where both are in one module.
 */
function unmetConditions(
  { key, conditions }: Selection,
  trace: Trace,
  reader: CheckedArgument | undefined,
): Condition[] | undefined {
  const { module } = trace.node;
  const read = blockAt(module, trace.reference?.address ?? '');
  const asked = reader ? [...conditions, ...trace.conditions].flatMap((one) => conjunctsOf(module, one)) : [];
  const met = new Set([...asked, ...needsOf(module, reader?.within)].map(keyOfCondition));
  const unmet = needsOf(module, read).filter((condition) => !met.has(keyOfCondition(condition)));
  const isFirst = !key || (key.kind === 'literal' && key.value === 0 && read?.repetition?.kind === 'count');
  if (unmet.length === 0) return isFirst || isInStep(key, read, reader?.within) ? undefined : [];
  // Whoever names a key or a position also gives the collection that has it.
  const isNumber = key?.kind === 'literal' && typeof key.value === 'number';
  return isFirst || isNumber || !unmet.some(({ isAmount }) => isAmount) ? unmet : undefined;
}

/** The key is the reader's own, and both blocks have the same ones. */
function isInStep(key: Expression, read: RepeatableBlock | undefined, reader: RepeatableBlock | undefined): boolean {
  const own = referenceAt(key)?.address;
  const [ours, theirs] = [reader, read].map((block) => block?.repetition && textOf(block.repetition.attribute.value));
  return own === 'count.index' || (own === 'each.key' && (ours === theirs || ours === read?.address));
}

const needsByBlock = new WeakMap<RepeatableBlock, readonly Condition[]>();

function needsOf(module: Module, block: RepeatableBlock | undefined): readonly Condition[] {
  if (!block?.repetition) return [];
  const { kind, attribute } = block.repetition;
  const needs =
    needsByBlock.get(block) ??
    conjunctsOf(module, { expression: attribute.value, isOn: true, loops: [], isAmount: kind !== 'enabled' });
  needsByBlock.set(block, needs);
  return needs;
}
