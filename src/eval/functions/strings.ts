import { BOOL, STRING, listOf } from '../../model/type.ts';
import { fail } from '../failure.ts';
import { concatenate } from '../strings.ts';
import { joined } from '../symbol.ts';
import { isNull, isSymbolic, list } from '../value.ts';
import type { Definition, Definitions } from './definition.ts';
import { INTEGER, TEXT, TEXT_LIST, define, onText, orOpaque, orSymbolic } from './definition.ts';
import { characters, spendOnText } from './text.ts';

/** Go maps case one code point at a time, so `ß` does not become `SS`. */
function mapCase(text: string, change: (character: string) => string): string {
  return text.replace(/[a-z]+|[^]/giu, (run) => (change(run).length === run.length ? change(run) : run));
}

const upper = (text: string): string => mapCase(text, (run) => run.toUpperCase());

function trim(text: string, isCut: (point: string) => boolean): string {
  const points = Array.from(text);
  const isKept = (point: string): boolean => !isCut(point);
  return points.slice(Math.max(points.findIndex(isKept), 0), points.findLastIndex(isKept) + 1).join('');
}

function tidying(run: (text: string) => string): Definition {
  return onText(run, { keeps: 'text', tidies: true });
}

function cutting(run: (text: string, other: string) => string): Definition {
  return define({ parameters: [TEXT, TEXT], returns: STRING, keeps: 'text' }, ([text, other]) => run(text, other));
}

export const STRINGS: Definitions = {
  upper: tidying(upper),
  lower: tidying((text) => mapCase(text, (run) => run.toLowerCase())),
  title: tidying((text) => text.replace(/(?<=^|[^\w\P{ASCII}]|\p{White_Space})[^]/gu, upper)),
  strrev: onText((text) => characters(text).reverse().join('')),
  chomp: tidying((text) => text.slice(0, text.split('').findLastIndex((unit) => !'\r\n'.includes(unit)) + 1)),
  trimspace: tidying((text) => trim(text, (point) => /\p{White_Space}/u.test(point))),
  trim: cutting((text, cut) => trim(text, (point) => cut.includes(point))),
  trimprefix: cutting((text, prefix) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
  trimsuffix: cutting((text, suffix) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text)),

  endswith: define({ parameters: [TEXT, TEXT], returns: BOOL, testsText: true }, ([text, suffix]) =>
    text.endsWith(suffix),
  ),
  strcontains: define(
    { parameters: [TEXT, TEXT], returns: BOOL, nullable: true, searches: true, testsText: true },
    ([text, part]) => text.includes(part),
  ),
  startswith: define(
    { parameters: [orSymbolic(TEXT), TEXT], returns: BOOL, testsText: true },
    ([text, wanted], invocation) => {
      if (typeof text === 'string') return text.startsWith(wanted);
      const prefix = text.prefix ?? '';
      if (Buffer.byteLength(prefix) >= Buffer.byteLength(wanted)) return prefix.startsWith(wanted);
      return text.kind === 'unknown' && text.vague ? invocation.opaque() : invocation.like(text);
    },
  ),

  indent: define({ parameters: [INTEGER, TEXT], returns: STRING }, ([width, text], invocation) => {
    if (width < 0) fail('the width must not be negative');
    const lines = text.split('\n');
    spendOnText(invocation, text.length + lines.length * width);
    return lines.join(`\n${' '.repeat(width)}`);
  }),

  substr: define({ parameters: [TEXT, INTEGER, INTEGER], returns: STRING, keeps: 'text' }, ([text, offset, length]) => {
    // With an offset from the end, tofu takes a length of zero to mean all the rest.
    const takesRest = length < 0 || (length === 0 && offset < 0);
    const rest = characters(text).slice(offset);
    return (takesRest ? rest : rest.slice(0, length)).join('');
  }),

  split: define(
    { parameters: [TEXT, TEXT], returns: listOf(STRING), keeps: 'text', gives: 'list' },
    ([separator, text], invocation) => {
      const parts = separator === '' ? Array.from(text) : text.split(separator);
      invocation.context.spend(parts.length);
      return list(parts, STRING);
    },
  ),

  join: define(
    { parameters: [orOpaque(TEXT)], rest: orOpaque(TEXT_LIST), returns: STRING, keeps: 'text' },
    ([separator, ...lists], invocation) => {
      if (lists.length === 0) fail('at least one list is required');
      const unknown = invocation.ifAnyUnknown(...lists);
      if (lists.some(isSymbolic)) return unknown ?? invocation.opaque();
      const items = lists.flatMap((each) => (isSymbolic(each) ? [] : each.items));
      if (items.some(isNull)) return unknown ?? fail('cannot concatenate null values');
      const texts = items.filter((item) => typeof item === 'string' || isSymbolic(item));
      const parts = texts.flatMap((text, at) => (at === 0 ? [text] : [separator, text]));
      spendOnText(
        invocation,
        parts.reduce((total, part) => total + (typeof part === 'string' ? part.length : 0) + 1, 0),
      );
      return unknown ? { ...unknown, symbol: joined(parts) } : concatenate(parts);
    },
  ),
};
