import { convert } from '../../../src/eval/convert.ts';
import { evaluate } from '../../../src/eval/expression.ts';
import { attempt } from '../../../src/eval/failure.ts';
import { named, opaque, unknown } from '../../../src/eval/symbol.ts';
import { parseExpression } from '../../../src/hcl/parse.ts';
import { BOOL, DYNAMIC, listOf, mapOf, NUMBER, setOf, STRING } from '../../../src/model/type.ts';

const RECORD = {
  kind: 'object',
  attributes: new Map([
    ['id', STRING],
    ['tags', listOf(STRING)],
  ]),
};

const TYPES = {
  text: ['string', STRING, '"a"'],
  number: ['number', NUMBER, '1'],
  flag: ['bool', BOOL, 'true'],
  list: ['list(string)', listOf(STRING), '["b", "a", "b"]'],
  set: ['set(string)', setOf(STRING), '["a"]'],
  map: ['map(string)', mapOf(STRING), '{ a = "x", c = "" }'],
  records: ['list(object({ id = string, tags = list(string) }))', listOf(RECORD), '[{ id = "a", tags = ["t"] }]'],
  any: ['any', DYNAMIC, '"b"'],
};

/** `var.unknown_list` and its kin, which `tofu console` holds as unknown, and `var.given_list` and its kin. */
export const VARIABLES = Object.entries(TYPES)
  .map(
    ([name, [type, , value]]) =>
      `variable "unknown_${name}" { type = ${type} }\nvariable "given_${name}" {\ntype = ${type}\ndefault = ${value}\n}\n`,
  )
  .join('');

const NO_FILES = { exists: () => undefined, read: () => undefined, list: () => undefined };

/**
 * The value of an expression, or its failure. `given` says how much we are told of the `var.given_*` variables:
 * their `value`, their `type` only, or `nothing`.
 */
export function valueOf(text, { given = 'value', doubts, ...overrides } = {}) {
  function resolve(_head, [{ name }], range) {
    const [, type, value] = TYPES[name.split('_')[1]];
    if (name.startsWith('unknown')) return unknown(type, { kind: 'computed', name, range }, named(name));
    return given === 'value' ? convert(valueOf(value), type) : opaque(given === 'type' ? type : DYNAMIC, named(name));
  }
  const context = {
    resolve: (...args) => ({ value: resolve(...args), used: 1 }),
    files: NO_FILES,
    planTimestamp: () => '2030-01-01T00:00:00Z',
    spend() {},
    ...overrides,
  };
  const expression = parseExpression({ path: 'test.tf', text });
  return attempt(() => evaluate(expression, { context, doubts }));
}
