import { describe, expect, it } from 'vitest';
import { Failure, LimitExceeded } from '../../src/eval/failure.ts';
import { fingerprint } from '../../src/eval/symbol.ts';
import { object, tuple } from '../../src/eval/value.ts';
import { valueOf } from './support/evaluate.ts';
import { rows } from './support/grammar.ts';

const withOpaque = (text) => valueOf(text, { given: 'type' });

describe('with opaque variables', () => {
  it.each([
    ['contains([var.given_text], var.given_text)', true],
    ['contains([], var.given_text)', false],
    ['index([var.given_text, "b"], var.given_text)', 0],
    ['length(distinct([var.given_text, var.given_text]))', 1],
    ['length(toset([var.given_text, var.given_text]))', 1],
    ['length(setsubtract([var.given_text], [var.given_text]))', 0],
    ['length(setintersection([var.given_text], [var.given_text]))', 1],
    ['length(setsubtract(["a-${var.given_text}"], ["b"]))', 1],
    ['length(compact(["a-${var.given_text}", ""]))', 1],
    ['length(concat(var.given_list, ["a"])) > 0', true],
    ['lookup(merge(var.given_map, { Name = "a" }), "Name", "b")', 'a'],
    ['merge(var.given_map, { Name = "a" }).Name', 'a'],
    ['alltrue([var.given_flag, false])', false],
    ['startswith("ab-${var.given_text}", "ab")', true],
  ])('knows that %s is %s', (text, expected) => {
    expect(withOpaque(text)).toBe(expected);
  });

  it.each([
    ['format("%s-x", var.given_text)', '"${var.given_text}-x"'],
    ['join("-", ["a", var.given_text])', '"a-${var.given_text}"'],
    ['formatlist("%s-%d", [var.given_text], 1)[0]', '"${var.given_text}-1"'],
    ['format("a-%s", var.unknown_text)', '"a-${var.unknown_text}"'],
    ['tostring(sensitive(var.given_text))', 'var.given_text'],
    ['lower(var.given_text)', 'lower("${var.given_text}")'],
  ])('gives %s the symbol of %s', (a, b) => {
    expect(fingerprint(withOpaque(a))).toBe(fingerprint(withOpaque(b)));
  });

  it.each(
    rows(`
      merge({ Name = "a" }, var.given_map).Name ; contains([var.given_text, var.unknown_text], "a") ; provider::aws::arn_parse("a")
      coalesce(var.given_text, var.unknown_text) ; alltrue([var.given_flag, var.unknown_flag]) ; var.given_flag && var.unknown_flag
      var.unknown_flag ? var.given_number : 0 ; try("\${var.unknown_text}-\${var.given_map.k}", "") ; can(regex("a", var.given_text) != null)
      [for v in var.given_list : v if var.unknown_flag] ; element(var.given_list, 0) ; toset([var.given_text, "a"])[*]
      9007199254740993 ; 0.1 * 30 ; parseint("ffffffffffffffffff", 16) ; yamldecode("010") ; format("%.1f", 0.25)`),
  )('leaves %s opaque', (text) => {
    expect(withOpaque(text).kind).toBe('opaque');
  });

  it.each(
    rows(`
      concat(var.given_list, var.unknown_list) ; merge(var.given_map, var.unknown_map) ; compact([var.given_text, var.unknown_text])
      flatten([var.given_list, var.unknown_list]) ; var.given_map[var.unknown_text] ; format(var.given_text, var.unknown_text)
      var.unknown_flag ? var.given_list : [] ; var.given_flag ? var.unknown_text : var.unknown_text ; contains(var.given_list, var.unknown_text)`),
  )('knows that %s is unknown, and why', (text) => {
    expect(withOpaque(text)).toMatchObject({ kind: 'unknown', origin: { name: /unknown_\w+/.exec(text)[0] } });
  });

  it('never takes two unknowns for equal', () => {
    expect(valueOf('contains([var.unknown_text], var.unknown_text)').kind).toBe('unknown');
    expect(valueOf('timestamp() == timestamp()').origin).toMatchObject({ kind: 'volatile', name: 'timestamp()' });
  });
});

describe('with more digits or line breaks than we keep', () => {
  it.each(
    rows(String.raw`
      0.1 + 0.2 == 0.3 ; 0.1 + 0.2 > 0.3 ; 0.30000000000000001 == 0.3 ; jsondecode("[0.30000000000000001]")[0] == 0.3
      tonumber("0.30000000000000001") == 0.3 ; yamldecode("0.30000000000000001") == 0.3 ; ceil(0.1 * 30)
      yamldecode("a: |\n  x").a == "x" ; yamldecode("a: >\n  x\n  y").a == "x y"`),
  )('leaves %s opaque', (text) => {
    expect(valueOf(text).kind).toBe('opaque');
  });

  it.each([
    ['ceil(10 / 3)', 4],
    ['floor(7 * 0.3)', 2],
    ['0.1 + 0.2 > 0.29', true],
    ['jsondecode("0.3") == 0.3', true],
    [String.raw`yamldecode("a: |\n  x\n").a`, 'x\n'],
    [String.raw`yamldecode("a: |\n  x\nb: 1").a`, 'x\n'],
  ])('still knows that %s is %j', (text, expected) => {
    expect(valueOf(text)).toBe(expected);
  });
});

describe('with the instances of a block', () => {
  const instancesOf = { address: 'aws_vpc.main' };
  const given = (value) => ({ resolve: () => ({ value, used: 0 }) });

  it.each(['tolist', 'flatten', 'compact', 'sort', 'distinct', 'concat'])('%s keeps the mark', (name) => {
    expect(valueOf(`${name}(ids)`, given({ ...tuple([]), instancesOf })).instancesOf).toBe(instancesOf);
  });

  it('leaves the mark on the arguments of a failed call', () => {
    const failure = valueOf('element(ids, 0)', given({ ...tuple([]), instancesOf }));
    expect(failure).toBeInstanceOf(Failure);
    expect(failure.fault).toMatchObject({ kind: 'call', call: { name: 'element' }, args: [{ instancesOf }, 0] });
  });

  it.each(['keys(r)', 'length(r)', 'lookup(r, "other")', 'jsonencode(r)', 'merge(r, {})'])(
    'leaves %s opaque, as a resource may have more attributes',
    (text) => {
      expect(valueOf(text, given({ ...object(new Map([['id', 'a']])), open: true })).kind).toBe('opaque');
    },
  );
});

it.each(
  rows(`
    setproduct(range(1000), range(1000), range(1000)) ; format("%999999999s", "") ; indent(999999999, "a\\nb")
    replace(format("%99999s", ""), "", format("%99999s", "")) ; replace(format("%99999s", ""), "/ /", format("%99999s", ""))
    join(format("%999999s", ""), range(1000)) ; yamldecode(join("", ["- &a0 1"], [for i in range(40) : "\\n- &a\${i + 1} [*a\${i}, *a\${i}]"]))`),
)('stops at the limit before it builds %s', (text) => {
  let left = 1_000_000;
  function spend(steps) {
    if ((left -= steps) < 0) throw new LimitExceeded('too much work');
  }
  expect(() => valueOf(`try(${text}, "")`, { spend })).toThrow(LimitExceeded);
});
