import type { Fault } from '../../eval/failure.ts';
import { instancesOf, isMapping, typeOf } from '../../eval/value.ts';
import type { ModuleNode } from '../../semantic/graph.ts';
import { keyMismatchAt, type KeyMismatch } from '../../scenarios/instance-keys.ts';
import type { FindingDraft } from '../../engine/suspect.ts';

// The ways in which a splat, an index or a key can miss what it was meant to pick.

/** What is wrong, apart from where. */
export type Misuse = Pick<FindingDraft, 'help' | 'fix'> & {
  readonly problem: string;
  readonly label: string;
  /** It gives a wrong value, and no error. */
  readonly plans?: boolean;
};

export const OVER_MAP: Misuse = {
  problem: 'splats a block that has `for_each`',
  label: 'a splat wraps a map in a list; it does not visit its elements',
  help: 'splat `values()` of the block',
};
export const INDEX_OUTSIDE: Misuse = {
  problem: 'has an index after `.*`, which picks one instance and not an element of each',
  label: 'the index applies to the list of instances',
  help: 'write `[*]` in place of `.*` to index each instance, or put the index straight after the block to pick one',
};
export const INDEX_INSIDE: Misuse = {
  problem: 'has an index inside a splat, which indexes the value of each instance',
  label: 'the index applies to each value, and those have no elements',
  help: 'put the index straight after the block, in place of the splat',
};
export const INDEX_MISSING: Misuse = {
  problem: 'reads an attribute of a list inside a splat',
  label: 'a splat visits only the outer list',
  help: 'add an index or a second `[*]` after the inner list',
};
export const INDEX_INTO_SET: Misuse = {
  problem: 'indexes a set',
  label: 'the members of a set have no order',
  help: 'use `one()` where it has one member, or a `for` expression that picks the member by an attribute',
};

function byPosition(address: string): Misuse {
  return {
    problem: `reads \`${address}\` by position, but that block has \`for_each\``,
    label: 'its instances have keys, and no positions',
    help: `use one of its keys, or \`values(${address})\` to get a list`,
  };
}

/** Undefined for an attribute of a module with `for_each` that is none of its outputs, and so is meant as a key. */
export function misuseOfMismatch({ block, step }: KeyMismatch, node: ModuleNode): Misuse | undefined {
  const { address, repetition } = block;
  if (step.kind !== 'attribute') {
    if (repetition?.kind === 'for_each') return byPosition(address);
    return {
      problem: `indexes \`${address}\`, which has no \`count\` or \`for_each\``,
      label: 'a single block takes no index',
      help: 'remove the index',
    };
  }
  const isCounted = repetition?.kind === 'count';
  if (block.mode === 'module' && !isCounted && !node.child(block.name)?.module.outputs.has(step.name)) return undefined;
  return {
    problem: `reads \`${address}\` without an index, but that block has \`${repetition?.kind}\``,
    label: `this is a ${isCounted ? 'list' : 'map'} of instances, and not one of them`,
    help: isCounted
      ? `pick one with \`${address}[0].${step.name}\`, or use \`one(${address}[*].${step.name})\` where there may be none`
      : `pick one with \`${address}[KEY]\`, or take them all with \`values(${address})\``,
  };
}

/** A number for a block that has keys, a key for one that has numbers, or one where none belongs. */
export function misuseOfKey(
  { traversal, step, subject, key }: Fault & { kind: 'step' },
  node: ModuleNode,
): Misuse | undefined {
  const mismatch = keyMismatchAt(traversal, node.module);
  if (mismatch?.step === step) return misuseOfMismatch(mismatch, node);
  const address = instancesOf(subject)?.block.address;
  if (address === undefined || step.kind !== 'index') return undefined;
  const isNumber = (text: string): boolean => !Number.isNaN(Number(text));
  if (isMapping(subject)) {
    const keys = [...subject.entries.keys()];
    return typeof key === 'number' && keys.length > 0 && !keys.some(isNumber) ? byPosition(address) : undefined;
  }
  if (typeof key !== 'string' || isNumber(key) || !['list', 'tuple'].includes(typeOf(subject).kind)) return undefined;
  return {
    problem: `reads the instances of \`${address}\` by a key, but they are in a list`,
    label: 'a list has positions, and no keys',
    help: 'use a position, or repeat both blocks with `for_each` over the same keys',
  };
}
