import { expect, test } from 'vitest';
import { findingsOf, verdictsOf } from '../support/analyse.ts';
import { block, call, data, locals, output, resource, variable } from '../support/hcl.ts';

// OpenTofu 1.11.5 and Terraform 1.15.5 agree on each row of the two tables.
const VALUES =
  variable('s', 'default = "x"', 'sensitive = true') +
  variable('sm', 'default = { a = "x" }', 'sensitive = true') +
  variable('sl', 'type = list(string)', 'default = ["x"]', 'sensitive = true') +
  variable('e', 'default = "x"', 'ephemeral = true') +
  variable('no', 'default = false') +
  locals('o = { a = var.s, b = "plain" }') +
  resource('terraform_data.src', 'input = var.s');
const user = (argument) => resource('terraform_data.x', argument);
const REFUSED = ['error for-each-type terraform_data.x'];

test.each([
  'for_each = var.e == "" ? {} : {a=1}',
  'for_each = var.sm',
  'for_each = keys(var.sm)',
  'for_each = toset(keys(var.sm))',
  'for_each = toset([var.s])',
  'for_each = {for k, v in var.sm : k => v}',
  'for_each = merge(var.sm, {b=1})',
  'for_each = var.no ? var.sm : {}',
  'for_each = {(var.s) = 1}',
  'for_each = try(var.sm, {})',
  'for_each = length(var.sm) > 0 ? {a=1} : {}',
  'for_each = local.o != null ? {a=1} : {}',
  'for_each = var.s != null ? {a=1} : {}',
  'for_each = !var.no && var.s != null ? {a=1} : {}',
  'for_each = {for x in var.sl : "k" => x}',
  'for_each = {for x in concat(var.sl, ["b"]) : "k" => x...}',
  'for_each = {for i, x in flatten([var.sl]) : i => x}',
  'for_each = jsondecode(jsonencode(local.o))',
  'for_each = coalesce(local.o, {})',
  'for_each = {for i, x in compact([var.s]) : i => x}',
  'for_each = {for i, x in distinct([var.s]) : i => x}',
  'for_each = var.no ? toset([var.s]) : toset([])',
  'for_each = toset([terraform_data.src.input])',
  'for_each = lookup(var.sm, "z", {})',
  'for_each = {for i, x in var.sl[*] : i => x}',
])('tofu refuses %s', (argument) => expect(verdictsOf(VALUES + user(argument))).toEqual(REFUSED));

test.each([
  'count = var.s == "" ? 0 : 1',
  'for_each = {a = var.e}',
  'for_each = {a = var.s}',
  'for_each = toset(keys(local.o))',
  'for_each = {for k, v in local.o : k => v}',
  'for_each = merge(local.o, {b=1})',
  'for_each = var.no ? local.o : {}',
  'for_each = toset([local.o.b])',
  'for_each = try(local.o, {})',
  'for_each = tomap(local.o)',
  'for_each = length(local.o) > 0 ? {a=1} : {}',
  'for_each = nonsensitive(var.sm)',
  'for_each = can(var.sm.a) ? {a=1} : {}',
  'for_each = toset([lookup(local.o, "b", "")])',
  'for_each = {for i, x in flatten([[var.s]]) : i => x}',
  'for_each = zipmap(["a"], [var.s])',
  'for_each = {for i, x in values(local.o) : i => x}',
  'count = length(var.sm)',
  'count = length({a=var.e})',
  'for_each = issensitive(var.s) ? {a=1} : {}',
  'for_each = toset([ephemeralasnull(var.e) == null ? "a" : "b"])',
])('tofu accepts %s', (argument) => expect(verdictsOf(VALUES + user(argument))).toEqual([]));

test('names an attribute that the schema calls sensitive', () => {
  const secret = data('aws_secretsmanager_secret_version.s', 'secret_id = "app"');
  const keys = 'for_each = jsondecode(data.aws_secretsmanager_secret_version.s.secret_string)';
  expect(findingsOf(secret + user(keys))).toMatchObject([
    { rule: 'for-each-type', message: expect.stringContaining('s.secret_string`, which is sensitive') },
  ]);
});

test('follows a mark into a set that a module takes, and out of an output', () => {
  const files = {
    'main.tf': VALUES + call('m', 'names = [var.s]', 'byName = { a = var.s }') + user('for_each = module.m.all'),
    'm/main.tf':
      variable('names', 'type = set(string)') +
      variable('byName', 'type = map(string)') +
      user('for_each = var.names') +
      resource('terraform_data.fine', 'for_each = var.byName') +
      block('output "all"', 'value = { a = 1 }', 'sensitive = true') +
      output('other', '1'),
  };
  expect(verdictsOf(files)).toEqual(['error for-each-type module.m.terraform_data.x', ...REFUSED]);
});

test('finds a mark on one of the instances of a module whose count is not known', () => {
  const files = (argument) => ({
    'main.tf': variable('n', 'type = number') + call('m', 'count = var.n') + user(argument),
    'm/main.tf': block('output "all"', 'value = { a = 1 }', 'sensitive = true'),
  });
  expect(verdictsOf(files('for_each = module.m[0].all'))).toEqual(REFUSED);
  expect(verdictsOf(files('for_each = { for i, all in module.m[*].all : i => all }'))).toEqual([]);
});

test.each([
  [block('lifecycle', 'enabled = var.s != ""'), 'error'],
  [block('lifecycle', 'enabled = var.e != ""'), 'error'],
  ['count = var.e == "" ? 0 : 1', 'warning'],
])('%s is an unknown-count %s', (argument, severity) => {
  expect(verdictsOf(VALUES + user(argument))).toEqual([`${severity} unknown-count terraform_data.x`]);
});
