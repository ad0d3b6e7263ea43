import { expect, test } from 'vitest';
import { verdictsOf } from '../support/analyse.ts';
import { block, data, filter, resource } from '../support/hcl.ts';

const ROLE = filter('tag:Role', '"primary"');

test.each([
  ['a second filter', data('aws_vpcs.d', ROLE, block('_', filter('tag:Role', '"standby"')))],
  ['tags beside a filter', data('aws_vpcs.d', ROLE, block('_', 'tags = { Role = "standby" }'))],
])('finds %s', (_, text) => expect(verdictsOf(text)).toEqual(['warning escape-block data.aws_vpcs.d']));

test.each([
  ['an argument with a reserved name', resource('acme_pool.x', 'name = "a"', block('_', 'count = 3'))],
  ['a reserved name in a data source', data('acme_pool.d', 'name = "a"', block('_', 'provider = "b"'))],
  ['a lookup with nothing outside', data('aws_vpcs.d', block('_', ROLE))],
])('stays silent on %s', (_, text) => expect(verdictsOf(text)).toEqual([]));
