import { describe, expect, test } from 'vitest';
import { findingsOf } from '../support/analyse.ts';
import { call, data, locals, output, resource, variable } from '../support/hcl.ts';

const rulesOf = (files) => findingsOf(files).map(({ rule }) => rule);
const MODE = variable('mode', 'default = "off"') + resource('terraform_data.a');
const guardedBy = (condition) => resource('terraform_data.x', `count = ${condition} ? length(terraform_data.a.id) : 0`);
const VPC = data('aws_vpc.v', 'tags = { Name = "main" }');
const unless = (test) => resource('aws_vpc.v', `count = ${test} ? 1 : 0`, 'tags = { Name = "main" }');

describe('a switch is worked back to its variable', () => {
  test.each([
    '"${var.mode}-x" == "on-x"',
    'format("%s-x", var.mode) == "on-x"',
    'join("-", ["x", var.mode]) == "x-on"',
    '"${lower(var.mode)}-x" == "on-x"',
    'trimprefix(var.mode, "o") == "big"',
  ])('through %s', (condition) => {
    expect(findingsOf(MODE + guardedBy(condition))).toMatchObject([
      { rule: 'unknown-count', severity: 'warning', witness: expect.stringContaining('mode') },
    ]);
  });

  test('but not where no value gives the word', () => {
    expect(rulesOf(MODE + guardedBy('"${var.mode}-x" == "on-y"'))).toEqual([]);
  });
});

describe('a test of a lookup', () => {
  test.each([
    'trimprefix(ID, "x")',
    'substr(ID, 0, 8)',
    'format("%s/*", ID)',
    '"${ID}/*"',
    'title(ID)',
    'jsonencode(ID)',
  ])('is found through %s', (wrapped) => {
    const test = `try(${wrapped.replace('ID', 'data.aws_vpc.v.id')}, null) == null`;
    expect(rulesOf(VPC + unless(test))).toEqual(['fallible-lookup']);
  });

  test.each([
    'try(regex("^vpc-a", data.aws_vpc.v.id), null) == null',
    'try(jsondecode(data.aws_vpc.v.id), null) == null',
    'try("${data.aws_vpc.v.id}${var.names["a"]}", null) == null',
    'trimprefix(data.aws_vpc.v.id, "vpc-1") == ""',
  ])('is not seen in %s, which asks something else', (test) => {
    const findings = findingsOf(variable('names', 'default = {}') + VPC + unless(test));
    expect(findings.filter(({ rule, address }) => rule === 'fallible-lookup' && address === 'aws_vpc.v')).toEqual([]);
  });
});

/** Each gives a new name to a value. */
const DETOURS = [
  (value, name) => [locals(`${name} = ${value}`), `local.${name}`],
  (value, name) => [locals(`${name} = { inner = ${value} }`), `local.${name}.inner`],
  (value, name) => [`module "${name}" {\n  source = "./m"\n  in = ${value}\n}\n`, `module.${name}.out`],
];
const ECHO = variable('in') + output('out', 'var.in');
const ROUTES = DETOURS.flatMap((first, a) => DETOURS.map((second, b) => [a, b, first, second]));

test.each(ROUTES)('detours %i and %i change no verdict', (_a, _b, first, second) => {
  const verdictsWith = (value, textOf) => {
    const [near, name] = first(value, 'near');
    const [far, last] = second(name, 'far');
    return rulesOf({ 'main.tf': near + far + textOf(last), 'm/main.tf': ECHO });
  };
  expect(verdictsWith('var.mode', (mode) => MODE + guardedBy(`${mode} == "on"`))).toEqual(['unknown-count']);
  expect(verdictsWith('!can(data.aws_vpc.v.id)', (test) => VPC + unless(test))).toEqual(['fallible-lookup']);
});

test.each([
  ['name each other', locals('a = local.b', 'b = local.a')],
  ['grow in a circle', locals('a = [local.b.x, local.b.y]', 'b = toset(local.a)')],
  ['convert themselves', locals('a = toset(local.a)')],
])('ends on local values that %s', (_, text) => {
  const lookup = data('aws_vpc.v', 'for_each = local.a');
  const files = {
    'main.tf': MODE + text + lookup + unless('can(data.aws_vpc.v[var.mode].id) && local.a') + call('m', 'in = local.a'),
    'm/main.tf': ECHO + resource('terraform_data.y', 'for_each = setsubtract(var.in, [])'),
  };
  expect(findingsOf(files).filter(({ severity }) => severity === 'error')).toEqual([]);
});
