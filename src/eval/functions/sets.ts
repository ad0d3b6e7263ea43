import { DYNAMIC, elementTypeOf, listOf, setOf, type Type } from '../../model/type.ts';
import { certainElements, hasUncertainType, isLoose } from '../certainty.ts';
import { lengthOf, narrowed, set } from '../collections.ts';
import { markerOf } from '../context.ts';
import { convert, unify } from '../convert.ts';
import { fail } from '../failure.ts';
import { equals } from '../equality.ts';
import { fingerprint } from '../symbol.ts';
import { hasOpaque, isOpaque, isSequence, isSymbolic, isUnknown, list, loosen, tuple } from '../value.ts';
import type { Sequence, Unknown, Value } from '../value.ts';
import { PRESENT, byPart, define, orOpaque, orSymbolic, requireKind, type Definitions } from './definition.ts';
import { asSequence } from './sequences.ts';
import type { Invocation } from './invocation.ts';

const SET = orOpaque<Sequence>({ type: setOf(DYNAMIC) });

/** Past these, tofu does not bound the length of an unknown product. */
const BOUNDED = { factor: 1024, product: 2048 };

function commonType(types: Type[], { args }: Invocation): Type {
  const elements = args.flatMap((value, at) => {
    const type = types[at];
    const element = type?.kind === 'set' ? type.element : DYNAMIC;
    return isSequence(value) && value.items.length === 0 && element.kind === 'dynamic' ? [] : [element];
  });
  if (args.some(hasUncertainType)) return setOf(elements.find((type) => type.kind === 'string') ?? DYNAMIC);
  return setOf(unify(elements) ?? fail('given sets must all have compatible element types'));
}

/** The members of each set, in the type that they share. Undefined if one is opaque. */
function membersOf(sets: readonly Value[], invocation: Invocation): (readonly Value[])[] | undefined {
  if (sets.some(isOpaque)) return undefined;
  const members = sets.map((each) => asSequence(convert(each, invocation.type)).items);
  invocation.context.spend(members.reduce((total, { length }) => total + length, 0));
  return members;
}

function result(items: readonly Value[], { type }: Invocation): Sequence {
  return set(items, elementTypeOf(type));
}

/** The members of the first set that all the others have, or that they all lack. */
function filter(keepsShared: boolean): (sets: readonly Value[], invocation: Invocation) => Value {
  return (sets, invocation) => {
    const unknown = invocation.ifAnyUnknown(...sets);
    if (unknown) return unknown;
    const [first, ...others] = membersOf(sets, invocation) ?? [];
    if (!first) return invocation.opaque();
    let kept = first;
    for (const other of others) {
      const present = new Set(other.map(fingerprint));
      const doubtful = other.filter(hasOpaque);
      const missing = kept.filter((item) => !present.has(fingerprint(item)));
      const differs = (item: Value): boolean => {
        const rivals = hasOpaque(item) ? other : doubtful;
        invocation.context.spend(rivals.length);
        return rivals.every((rival) => equals(item, rival) === false);
      };
      if (!missing.every(differs)) return invocation.opaque({ max: kept.length });
      kept = keepsShared ? kept.filter((item) => present.has(fingerprint(item))) : missing;
    }
    return result(kept, invocation);
  };
}

function factorType(given: Type, isUncertain: boolean): Type {
  const type = requireKind(given, 'list', 'set', 'tuple');
  if (type.kind !== 'tuple') return elementTypeOf(type);
  return unify(type.elements) ?? (isUncertain ? DYNAMIC : fail('all elements must be of the same type'));
}

function productType(types: Type[], { args }: Invocation): Type {
  if (types.length < 2) fail('at least two arguments are required');
  const row: Type = { kind: 'tuple', elements: types.map((type) => factorType(type, args.some(hasUncertainType))) };
  if (types.some((type) => type.kind === 'set')) return setOf(row);
  return types.some((type) => type.kind === 'dynamic') ? DYNAMIC : listOf(row);
}

function unknownProduct(factors: readonly Value[], cause: Unknown, invocation: Invocation): Value {
  const bounds = factors.map((factor) => {
    if (isUnknown(factor)) return factor.type.kind === 'tuple' ? factor.type.elements.length : (factor.max ?? Infinity);
    return isSequence(factor) && typeof lengthOf(factor) === 'number' ? factor.items.length : Infinity;
  });
  const max = bounds.reduce((a, b) => a * b);
  const isBounded = max <= BOUNDED.product && bounds.every((bound) => bound <= BOUNDED.factor);
  // With a bound that we cannot see, tofu may know the length.
  const mayBeBounded = factors.some((factor) => isUnknown(factor) && factor.vague);
  if (
    mayBeBounded ||
    (factors.some(hasOpaque) && !factors.some((each, at) => isUnknown(each) && bounds[at] === Infinity))
  ) {
    return invocation.opaque();
  }
  return narrowed(invocation.unknown(cause, isBounded ? { min: Math.min(max, 1), max } : {}));
}

function product(factors: readonly Value[], invocation: Invocation): Value {
  const lengths = factors.map((factor) => (isSequence(factor) ? lengthOf(factor) : factor));
  const cause = lengths.find(isUnknown);
  if (cause) return unknownProduct(factors, cause, invocation);
  if (lengths.some(isSymbolic)) return invocation.opaque();
  invocation.context.spend(lengths.reduce<number>((total, length) => total * Number(length), factors.length));
  const row = elementTypeOf(invocation.type);
  let rows: Value[][] = lengths.includes(0) ? [] : [[]];
  for (const factor of factors)
    rows = rows.flatMap((start) => asSequence(factor).items.map((item) => [...start, item]));
  const items = rows.map((values) => convert(tuple(values), row));
  const whole =
    invocation.type.kind === 'set'
      ? set(
          items.map((item) => markerOf(invocation).openAll(item)),
          row,
        )
      : list(items, row);
  return factors.some(isLoose) ? loosen(whole) : whole;
}

const ON_SETS = { returns: commonType, keeps: 'members', comparesMembers: true, gives: 'set' } as const;
const FILTERS = { ...ON_SETS, narrows: true, searches: true } as const;

export const SETS: Definitions = {
  setunion: define({ parameters: [SET], rest: SET, ...ON_SETS }, (sets, invocation) => {
    const members = membersOf(sets, invocation);
    return members ? result(members.flat(), invocation) : invocation.holding(sets.flatMap(certainElements));
  }),
  setintersection: define({ parameters: [SET], rest: SET, ...FILTERS, onWith: 'every' }, filter(true)),
  setsubtract: define({ parameters: [SET, SET], ...FILTERS, onWith: 'first' }, filter(false)),
  setproduct: define(
    { parameters: [], rest: byPart(orSymbolic(PRESENT)), returns: productType, onWith: 'every' },
    product,
  ),
};
