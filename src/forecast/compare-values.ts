import { traitsOf } from '../eval/functions/index.ts';
import { fingerprint, symbolicText } from '../eval/symbol.ts';
import { entriesIn, firstUnknown, isMapping, isNull, isOpaque, isSequence, NULL, typeOf } from '../eval/value.ts';
import type { Opaque, Sequence, Value } from '../eval/value.ts';
import { hasUncertainType } from '../eval/certainty.ts';
import { all, any, type Truth } from '../model/truth.ts';
import { DYNAMIC, sameType, type Type } from '../model/type.ts';
import { isEqual } from '../objects/text-match.ts';
import { differsByDraw } from './draws.ts';

/** Each member of a set is compared with each of the other's, so beyond this only their fingerprints are. */
const MOST_PAIRS = 2_500;

/**
 * Whether a plan finds an argument as the state has it. Undefined where that depends on an opaque value. `type` is the
 * argument's, to which tofu converts both; it is undefined without a schema.
 */
export function isUnchanged(before: Value, after: Value, type: Type | undefined): Truth {
  if (firstUnknown(after) || firstUnknown(before)) return false;
  const answer = isSameContent(before, after, type);
  // An argument that takes any type keeps the type in state too: a tuple is not the list of the same members.
  const isExact = answer && type?.kind === 'dynamic' && !hasUncertainType(before) && !hasUncertainType(after);
  return isExact ? sameType(typeOf(before), typeOf(after)) : answer;
}

function isSameContent(before: Value, after: Value, type: Type | undefined): Truth {
  // The fingerprint of a file's content costs far more than comparing it.
  const isComparedAsIs = typeof before === 'string' || (isMapping(before) && !before.open);
  if (before === after || (!isComparedAsIs && fingerprint(before) === fingerprint(after))) return true;
  if (isOpaque(before)) return isSameAsOpaque(before, after, type);
  if (isOpaque(after)) return isSameAsOpaque(after, before, type);
  if (isSequence(before) && isSequence(after)) return haveSameItems(before, after, type);
  if (isMapping(before) && isMapping(after)) {
    const names = new Set([...before.entries.keys(), ...after.entries.keys()]);
    const answer = all([...names].map((name) => haveSameEntry(before.entries, after.entries, name, type)));
    return before.open || after.open ? answer && undefined : answer;
  }
  const isText = typeof before !== 'object' && typeof after !== 'object' && type?.kind !== 'dynamic';
  return isText && String(before) === String(after);
}

type Entries = ReadonlyMap<string, Value>;

function haveSameEntry(before: Entries, after: Entries, name: string, type: Type | undefined): Truth {
  if (type?.kind === 'dynamic' && before.has(name) !== after.has(name)) return false;
  return isSameContent(before.get(name) ?? NULL, after.get(name) ?? NULL, typeOfPart(type, name));
}

export function typeOfPart(type: Type | undefined, step: string): Type | undefined {
  return type?.kind === 'object' ? type.attributes.get(step) : elementOf(type);
}

function elementOf(type: Type | undefined): Type | undefined {
  return type?.kind === 'dynamic' ? type : type && 'element' in type ? type.element : undefined;
}

function haveSameItems(before: Sequence, after: Sequence, type: Type | undefined): Truth {
  const element = elementOf(type);
  const isSet = type?.kind === 'set' || (before.kind === 'set' && after.kind === 'set');
  if (isSet) return haveSameMembers(before.items, after.items, element);
  const inOrder =
    before.items.length === after.items.length &&
    all(before.items.map((item, at) => isSameContent(item, after.items[at] ?? NULL, element)));
  // Without a schema it may be a set, and we do not know the order of a set with opaque members.
  const mayBeReordered = !type || [before, after].some(({ kind, items }) => kind === 'set' && items.some(isOpaque));
  return inOrder || !mayBeReordered ? inOrder : haveSameMembers(before.items, after.items, element) && undefined;
}

/** The items that `others` has no copy of. */
export function withoutCopies(items: readonly Value[], others: readonly Value[]): Value[] {
  const copies = new Set(others.map(fingerprint));
  return items.filter((item) => !copies.has(fingerprint(item)));
}

function haveSameMembers(before: readonly Value[], after: readonly Value[], element: Type | undefined): Truth {
  const areAmong = (items: readonly Value[], others: readonly Value[]): Truth => {
    const open = withoutCopies(items, others);
    if (open.length * others.length > MOST_PAIRS)
      return [...open, ...others].some((one) => typeof one === 'object') ? undefined : false;
    return all(open.map((item) => any(others.map((other) => isSameContent(item, other, element)))));
  };
  return all([areAmong(before, after), areAmong(after, before)]);
}

function isSameAsOpaque(value: Opaque, other: Value, type: Type | undefined): Truth {
  if (areToldApartByOrigin(value, other)) return false;
  if (isNull(other)) return value.notNull ? false : undefined;
  const differsAt = ([name, part]: [string, Value]): boolean => {
    const counterpart = entriesIn(other).get(name) ?? (isMapping(other) && !other.open ? NULL : undefined);
    return counterpart !== undefined && isSameContent(part, counterpart, elementOf(type)) === false;
  };
  if ([...entriesIn(value)].some(differsAt)) return false;
  if (isSequence(other) || isMapping(other)) return value.type.kind === 'string' ? false : undefined;
  const [text, otherText] = [symbolicText(value), symbolicText(other)];
  return text === undefined || otherText === undefined ? undefined : isEqual(text, otherText);
}

/** They identify two objects, or an operation that loses nothing made them from different operands. */
function areToldApartByOrigin(value: Opaque, other: Value): boolean {
  if (differsByDraw(value, other)) return true;
  if (!isOpaque(other)) return false;
  if (differsByDraw(other, value) || (value.identifies && value.identifies === other.identifies)) return true;
  const [own, others] = [value.madeBy, other.madeBy];
  if (!own || own.operation !== others?.operation || own.operands.length !== others.operands.length) return false;
  // A data source converts its arguments to types that we do not know here.
  const type = own.isOneToOne ? undefined : DYNAMIC;
  const answers = own.operands.map((operand, at) => isSameContent(operand, others.operands[at] ?? NULL, type));
  if (own.isOneToOne ?? traitsOf(own.operation).isOneToOne) return answers.includes(false);
  const [text, otherText] = [own, others].map(({ operands: [first] }) =>
    symbolicText(first)?.toLowerCase().replace(/\s/g, ''),
  );
  if (traitsOf(own.operation).tidies && text && otherText) return isEqual(text, otherText) === false;
  // Two parts of a template that both differ could make up for each other.
  return own.operation === 'template' && answers.filter((same) => same !== true).join() === 'false';
}
