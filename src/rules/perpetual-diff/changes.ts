import type { BlockInstance } from '../../eval/block-instance.ts';
import { dependsOnWorld, type Cell } from '../../eval/cell.ts';
import { fingerprint, named } from '../../eval/symbol.ts';
import {
  isMapping,
  isOpaque,
  isSequence,
  isUnknown,
  isWhollyKnown,
  NULL,
  type Origin,
  type Value,
} from '../../eval/value.ts';
import { usesOf } from '../../flow/uses.ts';
import type { SimulatedPlan, Simulation } from '../../forecast/simulation/rounds.ts';
import { instancesOf } from '../../forecast/state.ts';
import { withoutKeys } from '../../model/address.ts';
import { attributeFacts, lifecycleOf } from '../../providers/index.ts';
import type { BlockAt, ModuleNode } from '../../semantic/graph.ts';
import type { ValuePath } from '../../semantic/ignored-changes.ts';
import { hasProvisioner, type Resource } from '../../semantic/module.ts';

/** A part of an argument that differs at every plan. */
export interface PerpetualChange {
  readonly cell: Cell;
  /** From the argument's name down. */
  readonly path: ValuePath;
  /** Set where no plan can know the value. Otherwise each plan knows it, and it is never the last one. */
  readonly origin: Origin | undefined;
  /** It is made from that unknown value, as by a hash or a template. */
  readonly isDerived?: boolean;
}

/** Every part of a value that has no parts of its own, with its path. */
function leavesOf(value: Value, path: ValuePath): [ValuePath, Value][] {
  const entries = isSequence(value)
    ? [...value.items.entries()]
    : isMapping(value) || isOpaque(value)
      ? [...(value.entries ?? [])]
      : [];
  return entries.length > 0
    ? entries.flatMap(([key, part]) => leavesOf(part, [...path, String(key)]))
    : [[path, value]];
}

/** By path: a text for each known part. A part that a known value lacks is null, and one that may be hidden is undefined. */
function partsOf(whole: Value | undefined, name: string): (path: ValuePath) => string | undefined {
  const leaves = new Map(whole === undefined ? [] : leavesOf(whole, [name]).map(([path, leaf]) => [path.join(), leaf]));
  return (path) => {
    const part = leaves.get(path.join()) ?? (whole !== undefined && isWhollyKnown(whole) ? NULL : undefined);
    return part !== undefined && isWhollyKnown(part) ? fingerprint(part) : undefined;
  };
}

/** `history` holds the argument's value in successive plans. */
export function changesIn(cell: Cell, name: string, history: readonly (Value | undefined)[] = []): PerpetualChange[] {
  const parts = history.length > 1 ? history.map((value) => partsOf(value, name)) : [];
  return leavesOf(cell.value, [name]).flatMap(([path, leaf]): PerpetualChange[] => {
    if (isUnknown(leaf))
      return [{ cell, path, origin: leaf.origin, isDerived: withoutKeys(leaf.symbol()) !== named(leaf.origin.name)() }];
    const texts = parts.map((partAt) => partAt(path));
    const keepsChanging = texts.length > 0 && texts.every((text, at) => text !== undefined && text !== texts[at - 1]);
    return keepsChanging ? [{ cell, path, origin: undefined }] : [];
  });
}

/** A block whose instances we cannot count has one that stands for them. */
export function instancesIn({ evaluation }: SimulatedPlan, { node, block }: BlockAt): BlockInstance[] {
  return evaluation.scopesAt(node).flatMap((scope) => instancesOf(scope, block));
}

/** In the named arguments of the instances that the last of these plans has. */
export function changesOf(
  plans: readonly SimulatedPlan[],
  at: BlockAt,
  names: readonly string[],
): (PerpetualChange & { readonly instance: BlockInstance })[] {
  const byPlan = plans.map((plan) => new Map(instancesIn(plan, at).map((one) => [one.address, one])));
  return [...(byPlan.at(-1) ?? [])].flatMap(([address, instance]) =>
    names.flatMap((name) => {
      const cell = instance.argument(name);
      if (!cell) return [];
      const history = dependsOnWorld(cell) ? byPlan.map((all) => all.get(address)?.argument(name)?.value) : [];
      return changesIn(cell, name, history).map((change) => ({ ...change, instance }));
    }),
  );
}

/** Each `count` or `for_each` that gains instances at every apply. */
export function growingGuardsOf({ steady }: Simulation): Cell[] {
  return [...(steady.at(-1)?.guards ?? [])].flatMap(([address, { cell }]) => {
    const sizes = steady.map(({ guards }) => guards.get(address)?.keys?.length ?? NaN);
    return sizes.length > 2 && sizes.every((size, at) => at === 0 || size > (sizes[at - 1] ?? NaN)) ? [cell] : [];
  });
}

// A value that is new at every plan is the usual way to make something happen at every apply.

/** Their purpose is to force a change, or they are never compared. */
const TRIGGER_ARGUMENT = /^triggers(_replace)?$|^force_|_wo$/;
/** The key of a tag, annotation or variable that is there to force a change. */
const TRIGGER_KEY = /(^|[^a-z])(force|trigger|redeploy|restart|rollme|always)/i;

/** A resource that stands for an action or a check. */
export function runsEveryTime(node: ModuleNode, resource: Resource): boolean {
  const { type, address, lifecycle } = resource;
  const { isAction, holdsValue } = lifecycleOf(type);
  if (isAction || !holdsValue) return isAction === true;
  const uses = usesOf(node, address);
  if (uses.length === 0 && (lifecycle?.blocks.length ?? 0) > 0) return true;
  const isTrigger = uses.some(({ attribute }) => attribute.name === 'replace_triggered_by');
  return isTrigger || hasProvisioner(resource);
}

/** A token that expires is never there to force a change, and nor is a password's hash. */
export function forcesChange(
  { block }: BlockInstance,
  { path: [name = '', ...keys], origin }: PerpetualChange,
): boolean {
  if (TRIGGER_ARGUMENT.test(name)) return true;
  if (block.mode === 'module' || (origin && !/(timestamp|uuid)\(\)$/.test(origin.name))) return false;
  return attributeFacts(block.type, name).isTrigger === true || TRIGGER_KEY.test(keys.at(-1) ?? '');
}

/** A trigger that is a hash or a script is there to follow its content, and not a token that happens to be in it. */
export function hidesToken({ path: [name = ''], origin, isDerived }: PerpetualChange): boolean {
  return isDerived === true && origin?.kind === 'volatile' && origin.address !== undefined && !name.endsWith('_wo');
}
