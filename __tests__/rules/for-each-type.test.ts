import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findingsOf, fixedFiles, verdictsOf } from '../support/analyse.ts';
import { call, data, resource, variable } from '../support/hcl.ts';
import { CASES } from '../support/workspace.ts';

const each = (expression) => resource('terraform_data.x', `for_each = ${expression}`);

test.each(
  Object.entries({
    'an unset list': variable('v', 'type = list(string)') + each('var.v'),
    "a lookup's list": data('aws_subnets.d') + each('data.aws_subnets.d.ids'),
    'a for expression in brackets': variable('v') + each('[for name in var.v : name]'),
    'an unknown list, once': resource('random_shuffle.s', 'input = ["a"]') + each('random_shuffle.s.result'),
  }),
)('finds %s', (_, text) => expect(verdictsOf(text)).toEqual(['error for-each-type terraform_data.x']));

test.each(
  Object.entries({
    'an unset variable of any type': variable('v') + each('var.v'),
    'an empty tuple beside a value that may be a set': variable('v') + each('false ? var.v : []'),
    'a list that the variable makes a set': variable('v', 'type = set(string)', 'default = ["a"]') + each('var.v'),
    'an optional set':
      variable('v', 'type = object({ a = optional(set(string), ["a"]) })', 'default = {}') + each('var.v.a'),
  }),
)('stays silent on %s', (_, text) => expect(verdictsOf(text)).toEqual([]));

test('does not make a set of an input that another caller may pass as a map', () => {
  const fixed = fixedFiles({ 'main.tf': call('m', 'v = ["a"]'), 'm/main.tf': variable('v') + each('var.v') });
  expect(fixed['m/main.tf']).toContain('for_each = { for index, item in var.v : index => item }');
});

test('names the CDKTF construct, advises the iterator and never edits', () => {
  const synthesized = readFileSync(join(CASES, 'for-each-type/acm-cdktf-json/cdk.tf.json'), 'utf8');
  const [finding] = findingsOf({ 'cdk.tf.json': synthesized });
  expect(finding).toMatchObject({ fix: undefined, help: expect.stringContaining('fromComplexList') });
  expect(finding.notes[0]).toContain('`storefront/SiteProof`');
});
