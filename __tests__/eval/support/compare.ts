import { inspect } from 'node:util';
import { Failure } from '../../../src/eval/failure.ts';
import {
  hasOpaque,
  isMapping,
  isNull,
  isOpaque,
  isSequence,
  isUnknown,
  NULL,
  typeOf,
} from '../../../src/eval/value.ts';
import { describeType, sameType } from '../../../src/model/type.ts';
import { UNKNOWN } from './console.ts';
import { valueOf } from './evaluate.ts';

/** Where we know less than tofu, we do not tell a list from a tuple, or a map from an object. */
const ROUGH_KINDS = { tuple: 'list', object: 'map' };
const roughly = (kind) => ROUGH_KINDS[kind] ?? kind;

function kindFits(kind, type) {
  return kind === 'dynamic' || type.kind === 'dynamic' || roughly(kind) === roughly(type.kind);
}

function refinementsFit({ notNull, prefix, min = -Infinity, max = Infinity }, real) {
  if (real === null) return !notNull;
  if (typeof real === 'string') return real.startsWith(prefix ?? '');
  if (typeof real !== 'number' && typeof real !== 'object') return true;
  const size = typeof real === 'number' ? real : Object.keys(real).length;
  return min <= size && size <= max;
}

const memberType = (type, key) => type.element ?? type.elements?.[key] ?? type.attributes?.get(key) ?? type;

function fits(ours, real, type, exact) {
  if (isUnknown(ours)) return real === UNKNOWN && (ours.vague || kindFits(ours.type.kind, type));
  if (isOpaque(ours)) {
    const entriesFit = [...(ours.entries ?? [])].every(
      ([key, part]) => real === UNKNOWN || fits(part, real[key], memberType(type, key), false),
    );
    const holdsFit = (ours.holds ?? []).every(
      (held) => real === UNKNOWN || real.some((part, at) => fits(held, part, memberType(type, at), false)),
    );
    return holdsFit && (real === null || kindFits(ours.type.kind, type)) && refinementsFit(ours, real) && entriesFit;
  }
  // An opaque value may hide an unknown, and then we can be ahead of tofu without being wrong.
  if (real === UNKNOWN) return !exact;
  if (isNull(ours)) return real === null;
  if (typeof ours === 'number') return typeof real === 'number' && Math.abs(ours - real) < 1e-9;
  if (typeof ours !== 'object') return ours === real;
  if (real === null || typeof real !== 'object' || !(ours.loose || kindFits(ours.kind, type))) return false;
  if (isMapping(ours)) {
    const entryFits = ([key, part]) => key in real && fits(part, real[key], memberType(type, key), exact);
    return ours.entries.size === Object.keys(real).length && [...ours.entries].every(entryFits);
  }
  const itemFits = (item, at) => fits(item, real[at], memberType(type, at), exact);
  if (type.kind !== 'set') return ours.items.length === real.length && ours.items.every(itemFits);
  const isComplete = hasOpaque(ours) || ours.loose || ours.items.length === real.length;
  return isComplete && ours.items.every((item) => real.some((_, at) => itemFits(item, at)));
}

function isDoubtful(value) {
  if (isSequence(value)) return value.loose || value.items.some(isDoubtful);
  if (isMapping(value)) return value.loose || [...value.entries.values()].some(isDoubtful);
  return isOpaque(value) || value.vague;
}

/** Whether we committed ourselves to a result. */
export function isDecided(ours) {
  return ours instanceof Failure || !isDoubtful(ours);
}

/** With `exact` nothing was hidden from us, so we must also see tofu's errors and give its types. */
function agrees(ours, real, exact) {
  if (ours instanceof Failure) return real.failed === true;
  if (real.failed) return !exact || !isDecided(ours);
  const mustMatch = exact && isDecided(ours);
  // A null takes its type from the other branch even where that one fails, and we keep no type for a failure.
  const typeFits = !mustMatch || ours === NULL || sameType(typeOf(ours), real.type);
  return typeFits && fits(ours, real.value, real.type, mustMatch);
}

/** The expressions on which we contradict tofu's answers, shortest first. */
export function disagreements(texts, answers, { given = 'value', exact = true, ...context } = {}) {
  const found = texts.flatMap((text, at) => {
    const doubts = [];
    const ours = valueOf(text, { given, doubts, ...context });
    const isExact = exact && given === 'value' && doubts.length === 0;
    return agrees(ours, answers[at], isExact) ? [] : [describeDisagreement(text, ours, answers[at])];
  });
  return found.sort((a, b) => a.length - b.length);
}

function show(value) {
  if (typeof value !== 'object' || value instanceof Failure) return inspect(value.message ?? value);
  const members = value.items?.map(show) ?? [...(value.entries ?? [])].map(([key, part]) => `${key} = ${show(part)}`);
  const facts = ['notNull', 'prefix', 'min', 'max', 'vague', 'loose'].filter(
    (name) => value[name] || value[name] === 0,
  );
  const type = describeType(typeOf(value));
  return `${value.kind}<${[type, ...facts.map((name) => `${name} ${value[name]}`)].join(', ')}>(${members.join(', ')})`;
}

function describeDisagreement(text, ours, real) {
  const theirs = real.failed
    ? 'fails'
    : `${inspect(real.value, { depth: 5, breakLength: Infinity })} ${describeType(real.type)}`;
  return `${text}\n    ours: ${ours instanceof Failure ? 'fails ' : ''}${show(ours)}\n    tofu: ${theirs}`;
}
