import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Cell, Inputs } from '../../eval/cell.ts';
import { fingerprint, symbolicText } from '../../eval/symbol.ts';
import { isNull, isOpaque, isSequence, NULL, type Value } from '../../eval/value.ts';
import type { Label } from '../../model/finding.ts';
import { factOf, filePath } from '../../objects/attributes.ts';
import { placeOf } from '../../objects/place.ts';
import { isGlobalId, keysOfName, type NameKeys } from '../../objects/same.ts';
import { cellsAt, identityOfInstance } from '../../objects/sources.ts';
import {
  fileArgumentOf,
  globalNameOf,
  placeSettings,
  type Conflict,
  type ConflictSide,
} from '../../providers/index.ts';
import { isIgnored } from '../../semantic/ignored-changes.ts';

/** An instance manages an object, or a part of one. Claims are on one thing exactly where their keys are equal. */
export interface Claim {
  readonly key: string;
  /** The key means the same in other deployments. */
  readonly holdsEverywhere: boolean;
  readonly type: string;
  readonly instance: BlockInstance;
  /** The arguments that name the object, the most telling first. */
  readonly naming: readonly Cell[];
  /** Set where it claims a part of the object, as one side of a known conflict. */
  readonly conflict?: Conflict;
  readonly role?: 'owner' | 'rival';
}

/** Two claims on one thing. */
export interface Contest {
  readonly earlier: Claim;
  readonly later: Claim;
}

/** Of many claims on one thing, a few are enough to find one that another disagrees with. */
const MOST_COMPARED = 9;

export function written(instance: BlockInstance, name: string): Value {
  return instance.argument(name)?.value ?? NULL;
}

/** The inputs that decide whether an instance exists. */
export function switchesOf(instance: BlockInstance | undefined): Inputs {
  return instance ? (instance.scope.repetition(instance.block)?.inputs ?? 0n) | switchesOf(instance.scope.caller) : 0n;
}

function underEachKey({ within, everywhere }: NameKeys, claim: Omit<Claim, 'key' | 'holdsEverywhere'>): Claim[] {
  return [within, everywhere].flatMap((key) => (key ? { ...claim, key, holdsEverywhere: key === everywhere } : []));
}

/** Its claim on its own object. */
export function claimsOnObject(instance: BlockInstance): Claim[] {
  const { type, place, uniqueName, isGlobal } = identityOfInstance(instance);
  if (!uniqueName?.from.length) return [];
  const naming = cellsAt(instance, uniqueName.from).reverse();
  return underEachKey(keysOfName(type, uniqueName.text, place, isGlobal), { type, instance, naming });
}

/** An empty list is a claim to have nothing; a dynamic block that yields no blocks is no claim at all. */
function isClaimedThrough(instance: BlockInstance, name: string): boolean {
  const value = written(instance, name);
  if (isNull(value) || isIgnored(instance.block, [name]) || (isOpaque(value) && !value.notNull)) return false;
  return !isSequence(value) || value.items.length > 0 || instance.block.arguments.attributes.has(name);
}

export function takesSide(instance: BlockInstance, { type, through, when = {} }: ConflictSide): boolean {
  return (
    instance.block.mode === 'managed' &&
    instance.block.type === type &&
    Object.entries(when).every(([name, value]) => symbolicText(factOf(instance, name).value) === String(value)) &&
    (through === undefined || isClaimedThrough(instance, through))
  );
}

/** Every spelling of the shared object's name. */
function spellingsOf(instance: BlockInstance, { type, key }: ConflictSide, conflict: Conflict): string[] {
  const parts = key.map((alternatives) =>
    [alternatives].flat().flatMap((name) => {
      const { value } = factOf(instance, name);
      // An empty name is a default that the caller is meant to replace.
      return (value !== '' && (name === fileArgumentOf(type) ? filePath(value) : symbolicText(value))) || [];
    }),
  );
  const scope = conflict.scopedBy?.map((name) => fingerprint(written(instance, name)));
  const start = [conflict.rival.type, conflict.subject, scope].join();
  return parts.reduce((names, part) => names.flatMap((name) => part.map((text) => `${name}\n${text}`)), [start]);
}

/** Its claims on the part that a conflict is about. It may take both sides. */
export function claimsOnPart(instance: BlockInstance, conflict: Conflict): Claim[] {
  return (['rival', 'owner'] as const).flatMap((role) => {
    if (!takesSide(instance, conflict[role])) return [];
    const { type, key } = conflict[role];
    const naming = cellsAt(instance, key.flat());
    const isGlobal =
      [key[0]].flat().includes(globalNameOf(type) ?? '') ||
      naming.some(({ value }) => typeof value === 'string' && isGlobalId(type, value));
    const place = placeOf(instance, placeSettings(conflict.owner.type));
    return spellingsOf(instance, conflict[role], conflict).flatMap((name) =>
      underEachKey(keysOfName(conflict.owner.type, name, place, isGlobal), { type, instance, naming, conflict, role }),
    );
  });
}

/** For each claim, the first opposite one before it that `matters`. It makes one pass, within a root or between roots. */
export function contestsAmong(claims: readonly Claim[], matters: (contest: Contest) => boolean): Contest[] {
  const seen = new Map<string, Claim[]>();
  return claims.flatMap((later) => {
    const { key, role } = later;
    const opposed = seen.get(`${role && (role === 'owner' ? 'rival' : 'owner')} ${key}`) ?? [];
    const earlier = opposed.find((one) => one.instance !== later.instance && matters({ earlier: one, later }));
    seen.set(`${role} ${key}`, [...(seen.get(`${role} ${key}`) ?? []).slice(0, MOST_COMPARED - 1), later]);
    return earlier ? { earlier, later } : [];
  });
}

export function labelOf({ naming: [first], instance }: Claim, text: string): Label {
  return { range: first?.attribute ?? first?.range ?? instance.block.block.header, text };
}
