// The signs that two objects are one, from their source and from a real plan's values.
import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import { instanceAt } from '../../eval/instance-at.ts';
import { symbolicText } from '../../eval/symbol.ts';
import { isMapping, isSequence, type Value } from '../../eval/value.ts';
import { isJsonList, isJsonObject, isUnknownAt, jsonIn, textAt, valueAt, type Path } from '../../model/plan-values.ts';
import type { Json } from '../../model/plan.ts';
import { canonical } from '../../objects/canonical.ts';
import { sameName, samePlace } from '../../objects/same.ts';
import { identityInPlan, idsOfImport } from '../../objects/sources.ts';
import { isPlain } from '../../objects/text-match.ts';
import { providerOf } from '../../providers/index.ts';
import { describe, isSetting, type Description } from './description.ts';
import type { End, Pair } from './turnover.ts';

/** Objects are alike where they have one key, and `holds` for the two. Keys spare comparing each with each. */
export interface Likeness {
  readonly keyOf: (end: End, side: 'before' | 'after') => string | undefined;
  readonly holds?: (pair: Pair) => boolean;
  /** The key is a name that no other object can have. */
  readonly isUnique?: boolean;
  /** It counts only if the forecast, with all the moves made, keeps the object with at most one argument updated. */
  readonly isTentative?: boolean;
}

function labelOf({ names, description }: Description): string | undefined {
  return Object.entries(names).join() || description;
}

/** An argument that only one side sets says nothing, as a module often spells out the defaults. */
function agree(old: Description, now: Description): boolean {
  const [name, other] = [old, now].map(({ identity }) => identity.uniqueName?.text);
  if (name && other && name !== other) return false;
  return [...old.values].every(([argument, text]) => isSetting(text) || (now.values.get(argument) ?? text) === text);
}

/** The texts in a value that are known, at any depth. */
function textsIn(value: Value): string[] {
  if (isSequence(value)) return value.items.flatMap(textsIn);
  if (isMapping(value)) return [...value.entries.values()].flatMap(textsIn);
  return typeof value === 'string' && !isSetting(canonical(value)) ? [value] : [];
}

/** From the strictest. `sourceOf` gives an end's instance, with references that follow the moves found so far. */
export function inSource(
  sourceOf: (end: End) => BlockInstance | undefined,
  keepsResource: (pair: Pair) => boolean,
): Likeness[] {
  const by = (
    keyOf: (one: Description, instance: BlockInstance) => unknown,
    holds?: (old: Description, now: Description, pair: Pair) => boolean,
  ): Likeness => ({
    keyOf(end) {
      const instance = sourceOf(end);
      const key = instance && keyOf(describe(instance), instance);
      return instance && key ? JSON.stringify([describe(instance).context, key]) : undefined;
    },
    holds(pair) {
      const [old, now] = [sourceOf(pair.from), sourceOf(pair.to)];
      return !holds || (!!old && !!now && holds(describe(old), describe(now), pair));
    },
  });
  return [
    by(({ body, description, tags }) => [body, description, tags]),
    { ...by(({ identity }) => identity.uniqueName?.text), isUnique: true },
    by(labelOf, agree),
    // A module often adds tags to those that it is given.
    by(
      (one) => [one.body, labelOf(one)],
      (old, now) => (old.tags.length > 0 || old.body !== '') && old.tags.every((tag) => now.tags.includes(tag)),
    ),
    // A key with another setting is still the one that its alias points at. A password of another length is not.
    by(
      (one) => labelOf(one) === undefined && !providerOf(one.identity.type)?.isLocal,
      (old, now, pair) => agree(old, now) && keepsResource(pair),
    ),
    // Only a setting differs, or a reference to an object that cannot be told from others before this one is.
    {
      ...by((_, instance) => {
        const texts = instance.arguments().flatMap(([name, { value }]) => textsIn(value).map((text) => [name, text]));
        return texts.length > 0 && texts.sort();
      }),
      isTentative: true,
    },
  ];
}

/** A state holds a zero value where the plan holds null. */
function isEmpty(value: Json | undefined): boolean {
  return !value || (typeof value === 'object' && Object.values(value).every(isEmpty));
}

/** Whether a value in state can be the planned one, parts of which are not known yet. */
function mayBe(
  before: Json | undefined,
  after: Json | undefined,
  isOpen: (path: Path) => boolean,
  path: Path,
): boolean {
  if (before === after || isOpen(path)) return true;
  // A set with unknown parts is in no certain order.
  if (isJsonList(before) && isJsonList(after) && before.length === after.length)
    return after.every((item, at) => before.some((old) => mayBe(old, item, isOpen, [...path, at])));
  if (isJsonObject(before) && isJsonObject(after))
    return Object.keys({ ...before, ...after }).every((name) =>
      mayBe(before[name], after[name], isOpen, [...path, name]),
    );
  if (typeof before !== 'string' || typeof after !== 'string') return isEmpty(before) && isEmpty(after);
  const [old, now] = [jsonIn(before), jsonIn(after)];
  return typeof old === 'object' && now !== undefined && mayBe(old, now, () => false, []);
}

/** `afterMoves` is the configuration with the state's values for the objects that are paired so far. */
export function inState(afterMoves: Evaluation): Likeness[] {
  const identityOf = ({ kind, values }: End, side: 'before' | 'after') => identityInPlan(kind, values?.[side]);
  const isInOnePlace = ({ from, to }: Pair): boolean =>
    samePlace(identityOf(from, 'before').place, identityOf(to, 'after').place) !== false;

  function isImported(pair: Pair): boolean {
    const { kind: type, importId } = pair.to;
    const old = importId === undefined ? undefined : identityOf(pair.from, 'before');
    return (
      !!old && !!sameName(old, { type, place: old.place, ids: idsOfImport(type, importId ?? '') }) && isInOnePlace(pair)
    );
  }

  function hasSameValues({ from: { values: old }, to: { values, kind, importId, steps } }: Pair): boolean {
    if (!old || !values || importId !== undefined) return false;
    const mirrors = providerOf(kind)?.mirrors ?? [];
    const isOpen = (path: Path): boolean => isUnknownAt(values, path) || mirrors.includes(String(path[0]));
    if (!mayBe(old.before, values.after, isOpen, [])) return false;
    // An argument that waits for another new object is the same only if that object is paired too, and with this parent.
    const instance = instanceAt(afterMoves, steps);
    return (instance?.block.mode === 'managed' ? instance.arguments() : []).every(([name, { value }]) => {
      if (isEmpty(valueAt(values.afterUnknown, [name]))) return true;
      const stored = textAt(old.before, [name]);
      return isPlain(canonical(value)) && (stored === undefined || stored === symbolicText(value));
    });
  }

  return [
    { keyOf: () => '', holds: isImported },
    { keyOf: (end, side) => identityOf(end, side).uniqueName?.text, holds: isInOnePlace, isUnique: true },
    { keyOf: () => '', holds: hasSameValues },
  ];
}
