import { expect, test } from 'vitest';
import { findingsOf, fixedFiles, verdictsOf } from '../support/analyse.ts';
import { call, locals, output, resource, variable } from '../support/hcl.ts';

const KEYED = resource('random_pet.m', 'for_each = toset(["a"])');
const SHUFFLES = resource('random_shuffle.s', 'count = 2', 'input = ["a"]');
const CLOUD_SQL = output('o', 'google_sql_database_instance.x.*.ip_address[0].ip_address');

test.each([['default = true'], ['default = false'], ['type = bool']])(
  'finds the Cloud SQL form under a flag with %s',
  (declaration) => {
    const text =
      variable('on', declaration) + resource('google_sql_database_instance.x', 'count = var.on ? 1 : 0') + CLOUD_SQL;
    expect(verdictsOf(text)).toEqual(['error splat-misuse output.o']);
    expect(fixedFiles(text)['main.tf']).toContain('google_sql_database_instance.x[*].ip_address[0].ip_address');
  },
);

test.each(
  Object.entries({
    'a splat through a local': KEYED + locals('m = random_pet.m') + output('o', 'local.m[*].id'),
    'a splat over unset keys':
      variable('v') + resource('random_pet.m', 'for_each = var.v') + output('o', 'random_pet.m[*].id'),
    'a set variable': variable('v', 'type = set(string)') + output('o', 'var.v[0]'),
    'a set of nested blocks':
      resource('aws_security_group.g') + output('o', 'aws_security_group.g.ingress[0].from_port'),
    'a list of plain objects': locals('l = [{ a = [{ b = 1 }] }]') + output('o', 'local.l.*.a[0].b'),
  }),
)('finds %s', (_, text) => expect(verdictsOf(text)).toEqual(['error splat-misuse output.o']));

test('finds a splat over a module with for_each', () => {
  const files = {
    'main.tf': call('m', 'for_each = { a = 1 }') + output('o', 'module.m[*].id'),
    'm/main.tf': output('id', '1'),
  };
  expect(verdictsOf(files)).toEqual(['error splat-misuse output.o']);
});

test('warns where try hides the error, and leaves the edit to a person', () => {
  expect(findingsOf(KEYED + output('o', 'try(random_pet.m[*].id, [])'))).toMatchObject([
    { rule: 'splat-misuse', severity: 'warning', fix: { safety: 'unsafe' } },
  ]);
});

test.each(
  Object.entries({
    'a splat of the values': KEYED + output('o', 'values(random_pet.m)[*].id'),
    'a splat that only wraps': KEYED + output('o', 'random_pet.m[*]'),
    'a splat inside one instance': KEYED + output('o', 'random_pet.m["a"][*].id'),
    'an instance picked by count.index':
      SHUFFLES + resource('terraform_data.x', 'count = 2', 'input = random_shuffle.s.*.result[count.index]'),
    'an instance and then an element': SHUFFLES + output('o', 'random_shuffle.s.*.result[0][0]'),
    'a set index that try expects to fail': variable('v', 'type = set(string)') + output('o', 'try(var.v[0], "")'),
  }),
)('stays silent on %s', (_, text) => expect(verdictsOf(text)).toEqual([]));

test('a branch that a switch without a value may take is only a warning', () => {
  const text = variable('on') + KEYED + output('o', 'var.on ? random_pet.m[*].id : []');
  expect(verdictsOf(text)).toEqual(['warning splat-misuse output.o']);
});
