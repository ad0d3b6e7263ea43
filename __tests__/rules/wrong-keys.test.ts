import { expect, test } from 'vitest';
import { textOf } from '../../src/model/range.ts';
import { findingsOf, lineOf, verdictsOf } from '../support/analyse.ts';
import { block, call, data, locals, output, resource, variable } from '../support/hcl.ts';

const remote = (name, ...lines) => block(`module "${name}"`, 'source = "acme/thing/aws"', ...lines);
const BLOCKS =
  resource('terraform_data.counted', 'count = 1') +
  resource('terraform_data.none', 'count = 0') +
  resource('terraform_data.keyed', 'for_each = { a = 1 }') +
  resource('terraform_data.unkeyed', 'for_each = {}') +
  resource('terraform_data.single') +
  resource('terraform_data.off', block('lifecycle', 'enabled = false')) +
  data('external.d', 'program = ["true"]') +
  resource('terraform_data.maybe', 'count = data.external.d.result.on ? 1 : 0') +
  call('single') +
  call('counted', 'count = 1') +
  call('keyed', 'for_each = { a = 1 }') +
  remote('far') +
  remote('many', 'count = 1') +
  locals('no = false', 'ids = { for key, one in terraform_data.unkeyed : key => one.id }', 'sizes = { small = 1 }');
const CHILD = output('id', '"x"');
const reading = (value) => ({
  'main.tf': BLOCKS + output('o', value),
  ...Object.fromEntries(['single', 'counted', 'keyed'].map((name) => [`${name}/main.tf`, CHILD])),
});

test.each([
  ['terraform_data.counted[1].id', 'error empty-index'],
  ['terraform_data.maybe[1].id', 'error empty-index'],
  ['terraform_data.keyed["b"].id', 'error empty-index'],
  ['terraform_data.unkeyed[data.external.d.result.key].id', 'error empty-index'],
  ['values(terraform_data.unkeyed)[0].id', 'error empty-index'],
  ['local.ids["a"]', 'error empty-index'],
  ['lookup(terraform_data.keyed, "b")', 'error empty-index'],
  ['terraform_data.off.id', 'error empty-index'],
  ['one(terraform_data.none[*]).id', 'error empty-index'],
  ['coalescelist(terraform_data.none[*].id, terraform_data.off[*].id)', 'error empty-index'],
  ['coalesce(join("", terraform_data.none[*].id), one(terraform_data.none[*].id))', 'error empty-index'],
  ['module.keyed.b.id', 'error empty-index'],
  ['local.sizes["large"]', 'warning empty-index'],
  ['terraform_data.counted.id', 'error splat-misuse'],
  ['terraform_data.maybe.id', 'error splat-misuse'],
  ['try(terraform_data.none.id, null)', 'error splat-misuse'],
  ['local.no ? terraform_data.keyed.id : ""', 'error splat-misuse'],
  ['try(terraform_data.single[0].id, null)', 'error splat-misuse'],
  ['terraform_data.keyed[0].id', 'error splat-misuse'],
  ['terraform_data.counted["a"].id', 'error splat-misuse'],
  ['module.counted.id', 'error splat-misuse'],
  ['module.keyed.id', 'error splat-misuse'],
  ['module.many.id', 'error splat-misuse'],
  ['module.single[0].id', 'error splat-misuse'],
  ['module.far[0].id', 'warning splat-misuse'],
  ['try(module.single[0].id, null)', 'warning splat-misuse'],
  ['local.no ? module.counted.id : ""', 'warning splat-misuse'],
])('%s is found: %s', (value, verdict) => expect(verdictsOf(reading(value))).toEqual([`${verdict} output.o`]));

test.each([
  'terraform_data.counted["0"].id',
  'terraform_data.maybe[0].id',
  'module.single["id"]',
  'module.keyed.a.id',
  'try(module.counted[0].id, module.counted.id, null)',
  'try(terraform_data.keyed["b"].id, null)',
  '[for terraform_data in [{ counted = { id = 1 } }] : terraform_data.counted.id]',
])('%s is left alone', (value) => expect(verdictsOf(reading(value))).toEqual([]));

test('finds a position on a block that is keyed by name, although it has no instances yet', () => {
  const text =
    variable('replicas', 'type = list(object({ name = string }))', 'default = []') +
    resource('terraform_data.r', 'for_each = { for one in var.replicas : one.name => one }') +
    output('o', 'length(var.replicas) > 0 ? terraform_data.r[0].id : ""');
  expect(verdictsOf(text)).toEqual(['warning splat-misuse output.o']);
});

test.each([
  ['count = 1 - 2', 'error'],
  ['count = true', 'error'],
  ['count = length(var.zones) - 1', 'warning'],
])('%s is refused', (argument, severity) => {
  const text = variable('zones', 'default = ["a"]') + resource('terraform_data.x', argument);
  expect(verdictsOf(text)).toEqual([`${severity} unknown-count terraform_data.x`]);
});

test('underlines the index in a long argument, and keeps its first line', () => {
  const [finding] = findingsOf(
    resource('terraform_data.z', 'count = 0') + output('o', '{\na = 1\nb = terraform_data.z[0].id\n}'),
  );
  expect([lineOf(finding.at), textOf(finding.focus)]).toEqual([5, 'terraform_data.z[0].id']);
});

test("names the call whose value breaks a library, on each of that value's findings", () => {
  const files = {
    'main.tf': resource('random_pet.p') + call('m', 'key = random_pet.p.id', 'on = false'),
    'm/main.tf':
      variable('key') +
      variable('on') +
      resource('terraform_data.a', 'count = var.key == null ? 0 : 1') +
      resource('terraform_data.b', 'for_each = toset([var.key])') +
      resource('terraform_data.c', 'count = var.on ? 1 : 0') +
      output('o', 'terraform_data.c[0].id'),
  };
  expect(findingsOf(files).map(({ caller }) => caller)).toEqual(['module.m', 'module.m', 'module.m']);
});
