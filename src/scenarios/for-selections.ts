import type { Condition } from '../flow/parts.ts';
import type { Expression } from '../hcl/ast.ts';
import { textOf } from '../model/range.ts';
import type { ModuleNode } from '../semantic/graph.ts';
import { blockAt, type RepeatableBlock } from '../semantic/module.ts';
import { referenceAt } from '../semantic/references.ts';
import type { CheckedArgument } from './checked-arguments.ts';
import { conjunctsOf, keyOfCondition } from './conditions.ts';
import { KEYS } from './projection.ts';
import { selectionsIn, type ElementAccess } from './selections.ts';
import type { Solver } from './solver.ts';
import { placed, tracer, type ConditionAt, type Trace } from './routes.ts';
import { SATISFIED, both, anyOf, UNSOLVABLE, type Solutions } from './solutions.ts';

/** Blocks with instances, taken as a whole. */
const INSTANCES = tracer(
  ({ reference }, { module }) =>
    !!reference && !!blockAt(module, reference.address)?.repetition && reference.steps[0]?.kind !== 'index',
);

/** The values with which an index or a splat of an argument could go wrong. */
export function toMisselect(argument: CheckedArgument, node: ModuleNode, solver: Solver): Solutions {
  const block = argument.within;
  const solve = (selection: ElementAccess): Solutions[] => {
    const { subject, loops } = selection;
    const reached = (more: readonly ConditionAt[]): Solutions =>
      both(solver.forSite({ node, block }), () =>
        solver.forConditions([...selection.conditions.map((one) => placed(one, { node, block })), ...more]),
      );
    if (!subject) return [reached([])];
    return INSTANCES.ask({ node, block, loops, expression: subject }, KEYS).map((trace) => {
      const unmet = unmetConditions(selection, trace, trace.node === node ? argument : undefined);
      if (!unmet) return UNSOLVABLE;
      const emptied = unmet.map((condition) => solver.against(placed(condition, trace)));
      const absent = unmet.length > 0 ? anyOf(...emptied) : SATISFIED;
      // Reaching the argument costs far more to solve, so that comes last.
      return absent.length > 0 ? both(reached(trace.conditions), () => absent) : UNSOLVABLE;
    });
  };
  return anyOf(...selectionsIn(argument, node.module).flatMap(solve));
}

/**
 * What the block that is read needs for its instances, and the reader does not ask for. It is undefined where no
 * scenario would show a fault. `reader` is given where both are in one module.
 */
function unmetConditions(
  { key, conditions }: ElementAccess,
  trace: Trace,
  reader: CheckedArgument | undefined,
): Condition[] | undefined {
  const { node } = trace;
  const read = blockAt(node.module, trace.reference?.address ?? '');
  const asked = reader ? [...conditions, ...trace.conditions].flatMap((one) => conjunctsOf(node, one)) : [];
  const met = new Set([...asked, ...needsOf(node, reader?.within)].map(keyOfCondition));
  const unmet = needsOf(node, read).filter((condition) => !met.has(keyOfCondition(condition)));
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

function needsOf(node: ModuleNode, block: RepeatableBlock | undefined): readonly Condition[] {
  if (!block?.repetition) return [];
  const { kind, attribute } = block.repetition;
  return conjunctsOf(node, { expression: attribute.value, isOn: true, loops: [], isAmount: kind !== 'enabled' });
}
