import { expect, test } from 'vitest';
import { findingsOf, verdictsOf } from '../support/analyse.ts';
import { block, resource, variable } from '../support/hcl.ts';

const PETS = resource('random_pet.p', 'count = 2');
const each = (expression) => resource('terraform_data.x', `for_each = ${expression}`);
const certificate = (domain) =>
  resource('aws_acm_certificate.c', `domain_name = ${domain}`, 'validation_method = "DNS"');
const keyedBy = (name) => each(`{ for o in aws_acm_certificate.c.domain_validation_options : o.${name} => o }`);

test.each(
  Object.entries({
    'a set of ids': PETS + each('toset(random_pet.p[*].id)'),
    'ids added to an unset list':
      variable('v', 'type = list(string)') + PETS + each('toset(concat(var.v, random_pet.p[*].id))'),
    'record names of a certificate with an unset domain':
      variable('d') + certificate('var.d') + keyedBy('resource_record_name'),
    'a certificate whose domain is unknown': PETS + certificate('random_pet.p[0].id') + keyedBy('domain_name'),
  }),
)('finds %s', (_, text) => expect(verdictsOf(text)).toEqual(['error unknown-for-each terraform_data.x']));

test.each(
  Object.entries({
    'unknown values': PETS + each('{ for i, p in random_pet.p : i => p.id }'),
    'domain names of a certificate with an unset domain': variable('d') + certificate('var.d') + keyedBy('domain_name'),
    'ids of a block that may have no instances':
      variable('n') + resource('random_pet.p', 'count = var.n') + each('toset(random_pet.p[*].id)'),
  }),
)('stays silent on %s', (_, text) => expect(verdictsOf(text)).toEqual([]));

test('advice to key by position says what becomes of each.key', () => {
  const reader = resource('terraform_data.x', 'for_each = toset(random_pet.p[*].id)', 'input = each.key');
  const [{ fix }] = findingsOf(block('terraform', block('backend "s3"')) + PETS + reader);
  expect(fix.notes.join()).toMatch(/`each.key`.* must become `each.value`/);
});
