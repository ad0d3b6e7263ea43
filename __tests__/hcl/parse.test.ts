import { describe, expect, test } from 'vitest';
import { HclLimitError, MAX_DEPTH } from '../../src/hcl/limits.ts';
import { parseBody, parseExpression, parseTemplate } from '../../src/hcl/parse.ts';
import { walk } from '../../src/hcl/walk.ts';
import { positionAt, textOf } from '../../src/model/range.ts';
import { mutants } from './mutants.ts';
import { disagreement, ourBody, outline, theirJson } from './oracle.ts';
import { asFile, EXPRESSIONS, INVALID_FILES, VALID_FILES } from './samples.ts';

const file = (text) => ({ path: 'main.tf', text });
const VALID = [...EXPRESSIONS.map(asFile), ...VALID_FILES];

describe('against hcl2json', () => {
  test.each(VALID)('reads %j alike, also with a BOM and CRLF', async (text) => {
    for (const variant of [text, `\uFEFF${text.replace('\uFEFF', '').replaceAll('\n', '\r\n')}`]) {
      expect(ourBody(variant)).toBeDefined();
      expect(await disagreement(variant)).toBeUndefined();
    }
  });

  test.each(INVALID_FILES)('rejects %j', async (text) => {
    expect([ourBody(text), await theirJson(text)]).toEqual([undefined, undefined]);
  });

  test('agrees on seeded mutants', async () => {
    const texts = mutants(VALID, { seed: 1, count: 4000 });
    const differences = [];
    for (const text of texts) differences.push([text, await disagreement(text)]);
    expect(differences.filter(([, difference]) => difference)).toEqual([]);
    expect(texts.filter(ourBody).length).toBeGreaterThan(400);
  });
});

describe('ranges', () => {
  test.each(EXPRESSIONS.filter((text) => !/"|<<|\{/.test(text)))('each part of %j parses to itself', (text) => {
    walk(parseExpression(file(text)), (node) => {
      expect(outline(parseExpression(file(textOf(node))))).toEqual(outline(node));
    });
  });

  test('of blocks, headers and arguments leave out comments and line endings', () => {
    const text = '\uFEFF# 😀\r\nresource "a" b { # c\r\n  x = <<-E\r\n    y\r\n  E\r\n  z = 1 # d\r\n}\r\n';
    const [block] = parseBody(file(text)).blocks;
    expect([block.type, block.labels, textOf(block.header)]).toEqual(['resource', ['a', 'b'], 'resource "a" b {']);
    expect(textOf(block)).toBe(text.slice(text.indexOf('resource'), -2));
    expect([...block.attributes.values()].map(textOf)).toEqual(['x = <<-E\r\n    y\r\n  E', 'z = 1']);
    expect(block.attributes.get('x').value.value).toBe('y\r\n');
  });

  test('of steps include their dots and brackets', () => {
    const { steps } = parseExpression(file('a.b[0].*.0[*]'));
    expect(steps.map(textOf)).toEqual(['.b', '[0]', '.*', '.0', '[*]']);
    expect(steps.map(({ legacy }) => legacy)).toEqual([undefined, false, true, true, false]);
  });

  test('of the parts of a template', () => {
    const { parts } = parseExpression(file('"a\\n${ b }c%{if d}e%{endif}"'));
    expect(parts.map(textOf)).toEqual(['a\\n', 'b', 'c', '%{if d}e%{endif}']);
  });
});

test('a doubled marker is text only before a brace', () => {
  expect(parseExpression(file('"$${a} %%{b} $$${c} $$ %%"')).value).toBe('${a} %{b} $${c} $$ %%');
});

test('a bare key is its own name', () => {
  const { items } = parseExpression(file('{ a = 1, null = 2, true = 3, 4 = 5, (b) = 6 }'));
  expect(items.map(({ key }) => key.value ?? key.kind)).toEqual(['a', 'null', 'true', 4, 'group']);
});

test('a template file has no backslash escapes and needs no quotes', () => {
  const { parts } = parseTemplate(file('"\\n" $${a} ${1 ~}\n b'));
  expect(parts.map(({ value }) => value)).toEqual(['"\\n" ${a} ', 1, ' b']);
});

test.each([
  ['a = 1\nb = [1,\n', 'expected an expression, but the file ends', 3],
  ['a = 1\r\nb =\r\n', 'expected an expression, but the line ends', 2],
  ['a = 1\nb {\n  c = 1\n', 'this block is never closed', 2],
  ['a = 1\na = 2\n', '`a` is set twice', 2],
  ['a\u00a0= 1', 'expected `=` or `{`, but found the character U+00A0', 1],
])('the error for %j names the cause and the line', (text, message, line) => {
  expect.assertions(1);
  try {
    parseBody(file(text));
  } catch (error) {
    expect([error.message, positionAt(error.range.source, error.range.start).line]).toEqual([message, line]);
  }
});

describe('limits', () => {
  const nest = (open, core, close) => (depth) => open.repeat(depth) + core + close.repeat(depth);
  const value = (make) => (depth) => asFile(make(depth));

  test.each(
    Object.entries({
      parentheses: value(nest('(', '1', ')')),
      tuples: value(nest('[', '1', ']')),
      objects: value(nest('{a=', '1', '}')),
      calls: value(nest('f(', '1', ')')),
      indexes: value(nest('a[', '1', ']')),
      strings: value(nest('"${', '1', '}"')),
      heredocs: value(nest('<<E\n${', '1\n', '}\nE\n')),
      directives: value((depth) => `"${nest('%{if a}', '', '%{endif}')(depth)}"`),
      negations: value(nest('!', 'a', '')),
      conditionals: value(nest('a ? b : ', 'c', '')),
      'terms of a sum': value(nest('', '1', '+1')),
      blocks: nest('b {\n', '', '}\n'),
    }),
  )('100 %s are read, and 50,000 refused', (_, make) => {
    expect(ourBody(make(100))).toBeDefined();
    expect(() => parseBody(file(make(50_000)))).toThrow(HclLimitError);
  });

  test('count the depth of the tree, which short sums in brackets multiply', () => {
    const sums = nest('(', '1', `${'+1'.repeat(MAX_DEPTH / 10)})`);
    expect(ourBody(asFile(sums(5)))).toBeDefined();
    expect(() => parseBody(file(asFile(sums(11))))).toThrow(HclLimitError);
  });

  test('do not apply to what is only long', () => {
    const lines = '  a line of a large document\n'.repeat(40_000);
    const { attributes } = parseBody(file(`a = <<-E\n${lines}E\nb = [${'1,'.repeat(200_000)}]\n`));
    expect(attributes.get('a').value.value).toBe(lines.replaceAll('  ', ''));
    expect(attributes.get('b').value.items).toHaveLength(200_000);
  });
});
