import type { Matcher, RE2JS } from 're2js';
import { DYNAMIC, STRING, listOf, type Type } from '../../model/type.ts';
import { fail } from '../failure.ts';
import { list, nullOf, object, tuple, type Value } from '../value.ts';
import { TEXT, define, type Definitions } from './definition.ts';
import { re2 } from './libraries.cjs';
import { memoised } from './memo.ts';
import type { Invocation } from './invocation.ts';
import { spendOnText } from './text.ts';

export const compilePattern = memoised((source): RE2JS => {
  const { RE2JS, RE2JSException } = re2();
  try {
    return RE2JS.compile(source);
  } catch (error) {
    if (error instanceof RE2JSException) return fail('invalid regexp pattern');
    throw error;
  }
});

/** Go skips an empty match that directly follows another match. */
function* matches(pattern: RE2JS, text: string, invocation: Invocation): Generator<Matcher> {
  spendOnText(invocation, text.length);
  const matcher = pattern.matcher(text);
  for (let end = -1; matcher.find(); end = matcher.end()) {
    invocation.context.spend(1);
    if (matcher.end() !== end) yield matcher;
  }
}

/** A match is a string, a tuple of its groups, or an object of its named groups. */
function matchType({ args: [source] }: Invocation): Type {
  if (typeof source !== 'string') return DYNAMIC;
  const pattern = compilePattern(source);
  const names = Object.keys(pattern.namedGroups());
  if (pattern.groupCount() === 0) return STRING;
  if (names.length === 0) return { kind: 'tuple', elements: Array<Type>(pattern.groupCount()).fill(STRING) };
  if (names.length < pattern.groupCount()) fail('cannot mix both named and unnamed capture groups');
  return { kind: 'object', attributes: new Map(names.map((name) => [name, STRING])) };
}

function matchValue(matcher: Matcher, type: Type): Value {
  const group = (key: string | number): Value => matcher.group(key) ?? nullOf(STRING);
  if (type.kind === 'tuple') return tuple(type.elements.map((_, at) => group(at + 1)));
  if (type.kind === 'object') return object(new Map([...type.attributes.keys()].map((name) => [name, group(name)])));
  return group(0);
}

/** Fills in `$1`, `${name}` and `$$` as Go does: a group that does not exist is empty. */
function expand(template: string, pattern: RE2JS, matcher: Matcher): string {
  return template.replace(/\$(?:\$|\{([\p{L}\p{Nd}_]+)\}|([\p{L}\p{Nd}_]+))/gu, (_, braced?: string, bare?: string) => {
    const name = braced ?? bare;
    if (name === undefined) return '$';
    if (/^(0|[1-9]\d*)$/.test(name)) return Number(name) > pattern.groupCount() ? '' : (matcher.group(+name) ?? '');
    return Object.hasOwn(pattern.namedGroups(), name) ? (matcher.group(name) ?? '') : '';
  });
}

function replacePattern(text: string, pattern: RE2JS, template: string, invocation: Invocation): string {
  let result = '';
  let end = 0;
  for (const matcher of matches(pattern, text, invocation)) {
    spendOnText(invocation, template.length * (1 + matcher.end() - matcher.start()));
    result += text.slice(end, matcher.start()) + expand(template, pattern, matcher);
    end = matcher.end();
  }
  return result + text.slice(end);
}

export const PATTERNS: Definitions = {
  regex: define(
    {
      parameters: [TEXT, TEXT],
      returns: (_, invocation) => matchType(invocation),
      keeps: 'text',
      searches: true,
      mayMiss: true,
    },
    ([source, text], invocation) => {
      for (const matcher of matches(compilePattern(source), text, invocation))
        return matchValue(matcher, invocation.type);
      return fail('pattern did not match any part of the given string');
    },
  ),

  regexall: define(
    {
      parameters: [TEXT, TEXT],
      returns: (_, invocation) => listOf(matchType(invocation)),
      keeps: 'text',
      searches: true,
      gives: 'list',
    },
    ([source, text], invocation) => {
      const type = matchType(invocation);
      return list(
        Array.from(matches(compilePattern(source), text, invocation), (matcher) => matchValue(matcher, type)),
        type,
      );
    },
  ),

  replace: define(
    { parameters: [TEXT, TEXT, TEXT], returns: STRING, keeps: 'text' },
    ([text, search, replacement], invocation) => {
      if (search.length > 1 && search.startsWith('/') && search.endsWith('/')) {
        return replacePattern(text, compilePattern(search.slice(1, -1)), replacement, invocation);
      }
      const parts = search === '' ? ['', ...Array.from(text), ''] : text.split(search);
      spendOnText(invocation, text.length + parts.length * replacement.length);
      return parts.join(replacement);
    },
  ),
};
