import type { Rule } from '../engine/rule.ts';
import { argumentSource } from '../eval/arguments.ts';
import type { BlockInstance } from '../eval/block-instance.ts';
import type { Inputs } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import { fingerprint, symbolicText } from '../eval/symbol.ts';
import { isNull, isSequence, isSymbolic, isUnknown, isWhollyKnown, NULL, type Value } from '../eval/value.ts';
import { textOf, type Range } from '../model/range.ts';
import { conflictsOwnedBy, type Claim, type Conflict } from '../providers/index.ts';
import { factOf, filePath } from '../simulate/facts.ts';
import { mayIgnoreTag } from '../simulate/ignored-tags.ts';
import { declarationsOf, managedInstances } from '../simulate/inventory.ts';
import { inSamePlace, placeSettings } from '../simulate/location.ts';
import { isEqual } from '../simulate/text-match.ts';
import { isIgnored } from '../semantic/ignored-changes.ts';
import { suspectAt, type Suspect } from '../engine/suspect.ts';

function written(instance: BlockInstance, name: string): Value {
  return instance.argument(name)?.value ?? NULL;
}

/** An empty list is a claim to have nothing; a dynamic block that yields no blocks is no claim at all. */
function isClaimedThrough(instance: BlockInstance, name: string): boolean {
  const value = written(instance, name);
  if (
    isNull(value) ||
    isIgnored(instance.block, [name]) ||
    (isSymbolic(value) && value.kind === 'opaque' && !value.notNull)
  )
    return false;
  return !isSequence(value) || value.items.length > 0 || instance.block.arguments.attributes.has(name);
}

function claims(instance: BlockInstance, { through, when = {} }: Claim): boolean {
  const applies = Object.entries(when).every(
    ([name, value]) => symbolicText(factOf(instance, name).value) === String(value),
  );
  return applies && (through === undefined || isClaimedThrough(instance, through));
}

/** Every spelling of the shared object's name. */
function namesOf(instance: BlockInstance, { key }: Claim, scopedBy: readonly string[]): string[] {
  const parts = key.map((alternatives) =>
    [alternatives].flat().flatMap((name) => {
      const { value } = factOf(instance, name);
      // An empty name is a default that the caller is meant to replace.
      return (value !== '' && (name === 'filename' ? filePath(value) : symbolicText(value))) || [];
    }),
  );
  const scope = scopedBy.map((name) => fingerprint(written(instance, name))).join();
  return parts.reduce((names, part) => names.flatMap((name) => part.map((text) => `${name}\n${text}`)), [scope]);
}

/** JSON documents that differ only in layout are the same to a provider. */
function meaningOf(value: Value): string {
  if (typeof value !== 'string') return fingerprint(value);
  try {
    const sorted = (_: string, part: unknown): unknown =>
      part && typeof part === 'object' && !Array.isArray(part) ? Object.fromEntries(Object.entries(part).sort()) : part;
    return value.startsWith('{') ? JSON.stringify(JSON.parse(value), sorted) : value;
  } catch {
    return value;
  }
}

function disagree(a: BlockInstance, b: BlockInstance, name: string): boolean {
  const [left, right] = [a.argument(name), b.argument(name)];
  const [first, second] = [written(a, name), written(b, name)];
  if (meaningOf(first) === meaningOf(second) || isIgnored(a.block, [name]) || isIgnored(b.block, [name])) return false;
  if (!left || !right || (isWhollyKnown(first) && isWhollyKnown(second))) return true;
  // Two variables that we cannot see may be equal, and so may one text evaluated twice.
  const isBareInput = (value: Value): boolean => symbolicText(value)?.slice(1).startsWith('var.') === true;
  return (
    !isBareInput(first) && !isBareInput(second) && (textOf(left.range) !== textOf(right.range) || isSequence(first))
  );
}

/** One object has many spellings, so only a plain mismatch, or the same attribute of another object, is a difference. */
function namesAnother(a: Value, b: Value): boolean {
  const attributeOf = (value: Value): string | undefined =>
    isUnknown(value) ? value.origin.name.split('.').at(-1) : undefined;
  // The account and region in a derived ARN are placeholders.
  const [left, right] = [a, b].map((value) => symbolicText(value)?.replace(/^arn:([^:]*:){4}/, ''));
  if (left === undefined || right === undefined || left === right) return false;
  return isEqual(left, right) === false || (attributeOf(a) !== undefined && attributeOf(a) === attributeOf(b));
}

function mayBeListed(owner: BlockInstance, rival: BlockInstance, listedIn: NonNullable<Conflict['listedIn']>): boolean {
  const listed = written(owner, listedIn.owner);
  const own = factOf(rival, listedIn.rival).value;
  return !isNull(listed) && !(isSequence(listed) && listed.items.every((item) => namesAnother(item, own)));
}

function mayKeepTag(owner: BlockInstance, key: Value): boolean {
  if (typeof key !== 'string' || isIgnored(owner.block, ['tags', key]) || isIgnored(owner.block, ['tags_all', key]))
    return true;
  return mayIgnoreTag(owner, key) || !isNull(factOf(owner, 'tags', key).value);
}

function fight(conflict: Conflict, owner: BlockInstance, rival: BlockInstance): boolean {
  const { agreeOnAny, listedIn, tagKey, unlessIgnored } = conflict;
  if (tagKey && mayKeepTag(owner, written(rival, tagKey))) return false;
  if (owner === rival || (unlessIgnored && isIgnored(owner.block, [unlessIgnored]))) return false;
  const agreeOn = conflict.agreeOn?.filter((name) => !agreeOnAny || (owner.argument(name) && rival.argument(name)));
  if (agreeOn && !agreeOn.some((name) => disagree(owner, rival, name))) return false;
  if (listedIn && (mayBeListed(owner, rival, listedIn) || isIgnored(owner.block, [listedIn.owner]))) return false;
  return (
    inSamePlace(owner, rival, placeSettings(conflict.owner.type, conflict.owner.type.startsWith('aws_iam_'))) === true
  );
}

function keyArgument({ block }: BlockInstance, { key }: Claim): Range {
  return key.flat().flatMap((name) => argumentSource(block.arguments, name) ?? [])[0] ?? block.block.header;
}

function describe(conflict: Conflict, owner: BlockInstance, rival: BlockInstance): Suspect {
  const { through } = conflict.owner;
  const source = through === undefined ? undefined : argumentSource(owner.block.arguments, through);
  const claim = source && 'header' in source ? source.header : (source ?? keyArgument(owner, conflict.owner));
  const parties =
    owner.configAddress === rival.configAddress
      ? `two instances of \`${rival.configAddress}\``
      : `\`${rival.configAddress}\` and \`${owner.configAddress}\``;
  return suspectAt(
    { scope: rival.scope, address: rival.block.address },
    {
      rule: ownershipConflict.name,
      message: `${parties} undo each other: both manage ${conflict.subject}`,
      at: { range: keyArgument(rival, conflict.rival), text: 'names the same object' },
      related:
        owner.block === rival.block ? [] : [{ range: claim, text: 'removes or overwrites what it does not declare' }],
      help: conflict.help,
      cause: conflict.subject,
    },
  );
}

/** The inputs that could take its claim away. */
function switchesOf(instance: BlockInstance | undefined, claim?: Claim): Inputs {
  if (!instance) return 0n;
  const cells = [
    instance.scope.repetition(instance.block),
    claim?.through ? instance.argument(claim.through) : undefined,
  ];
  return cells.reduce((bits, cell) => bits | (cell?.inputs ?? 0n), switchesOf(instance.scope.caller));
}

function comesFirst(a: BlockInstance, b: BlockInstance): number {
  const [left, right] = [a.block.block, b.block.block];
  return a.scope === b.scope && left.source === right.source ? left.start - right.start : 0;
}

function conflictsOf(conflict: Conflict, instances: ReadonlyMap<string, readonly BlockInstance[]>): Suspect[] {
  const { scopedBy = [] } = conflict;
  const claimants = (claim: Claim): BlockInstance[] =>
    (instances.get(claim.type) ?? []).filter((one) => claims(one, claim));
  const symmetric = conflict.owner.type === conflict.rival.type;
  const rivals = claimants(symmetric ? conflict.owner : conflict.rival).sort(comesFirst);
  if (rivals.length < (symmetric ? 2 : 1)) return [];
  const ownersByName = new Map<string, BlockInstance[]>();
  const register = (owner: BlockInstance): void => {
    for (const name of namesOf(owner, conflict.owner, scopedBy))
      ownersByName.set(name, [...(ownersByName.get(name) ?? []).slice(0, 8), owner]);
  };
  if (!symmetric) claimants(conflict.owner).forEach(register);
  return rivals.flatMap((rival) => {
    const owners =
      ownersByName.size > 0
        ? namesOf(rival, conflict.rival, scopedBy).flatMap((name) => ownersByName.get(name) ?? [])
        : [];
    const owner = claims(rival, conflict.rival) ? owners.find((one) => fight(conflict, one, rival)) : undefined;
    // Of two of one type, the later is reported.
    if (symmetric) register(rival);
    return owner
      ? [
          {
            ...describe(conflict, owner, rival),
            switches: switchesOf(owner, conflict.owner) | switchesOf(rival, conflict.rival),
          },
        ]
      : [];
  });
}

function conflictsIn(evaluation: Evaluation): Suspect[] {
  const { managedTypes } = declarationsOf(evaluation.root.tree);
  const possible = [...managedTypes].flatMap(conflictsOwnedBy).filter(({ rival }) => managedTypes.has(rival.type));
  if (possible.length === 0) return [];
  const instances = managedInstances(
    evaluation,
    new Set(possible.flatMap(({ owner, rival }) => [owner.type, rival.type])),
  );
  return possible.flatMap((conflict) => conflictsOf(conflict, instances));
}

export const ownershipConflict: Rule = {
  name: 'ownership-conflict',
  summary: 'Two blocks manage the same thing and undo each other',
  check: (context) => (context.scenario ? [] : conflictsIn(context.evaluation)),
};
