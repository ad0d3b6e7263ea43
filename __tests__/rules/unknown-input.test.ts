import { expect, test } from 'vitest';
import { analyse, rootAt } from '../support/analyse.ts';
import { block, call, locals, resource, variable } from '../support/hcl.ts';
import { workspace } from '../support/workspace.ts';

const INPUTS =
  variable('create', 'default = true') +
  variable('extra', 'default = false') +
  variable('key_arn', 'type = string', 'default = null') +
  variable('zone_id', 'type = string', 'default = ""') +
  variable('project_id', 'type = string', 'default = null') +
  variable('image', 'type = string', 'default = null') +
  variable('subnet_ids', 'type = list(string)', 'default = []') +
  variable('group_ids', 'type = set(string)', 'default = []') +
  variable('policy_arns', 'type = map(string)', 'default = {}') +
  variable('policies', 'type = list(string)', 'default = []') +
  variable('key', 'type = object({ id = string })', 'default = null') +
  variable('rules', 'type = map(object({ group_id = optional(string), port = number }))', 'default = {}') +
  variable('server_id', 'type = number', 'default = null') +
  variable('size', 'type = number', 'default = null') +
  variable('role_name', 'type = string', 'default = null') +
  variable('document', 'type = string', 'default = null') +
  variable('tags', 'type = map(string)', 'default = {}') +
  variable('ports', 'type = map(object({ port = number }))', 'default = {}') +
  block('module "label"', 'source = "acme/label/null"') +
  variable('use_key', 'type = bool', 'default = null');

function found(files, standing = 'library') {
  const root = rootAt(workspace(files));
  return analyse({ ...root, deployment: { ...root.deployment, standing } }).findings;
}
const using = (...lines) => ({
  'main.tf': INPUTS + locals('keyed = var.key_arn != null') + resource('acme_thing.x', ...lines),
});

test.each([
  ['count = var.key_arn != null ? 1 : 0', 'var.key_arn', 'separate bool input'],
  ['count = var.extra && local.keyed ? 1 : 0', 'var.key_arn', 'separate bool input'],
  ['count = var.create && var.key_arn == null ? 1 : 0', 'var.key_arn', 'separate bool input'],
  ['count = length(var.zone_id) > 0 ? 1 : 0', 'var.zone_id', 'separate bool input'],
  ['count = var.image == null ? 1 : 0\nami = var.image', 'var.image', 'separate bool input'],
  ['count = try(var.key.id, null) != null ? 1 : 0', 'var.key.id', 'separate bool input'],
  ['count = can(var.subnet_ids[0]) ? 1 : 0', 'var.subnet_ids', '`length()`'],
  ['count = length(var.group_ids)', 'var.group_ids', 'take a list'],
  ['for_each = var.group_ids', 'var.group_ids', 'take a map'],
  ['for_each = toset(var.subnet_ids)', 'var.subnet_ids', 'take a map'],
  ['for_each = toset(concat(["a"], var.policies))\npolicy_arn = each.key', 'var.policies', 'take a map'],
  ['for_each = { for k, v in var.rules : k => v if v.group_id != null }', 'var.rules[*].group_id', 'take a map'],
  ['for_each = { for v in var.rules : "${v.group_id}.${v.port}" => v }', 'var.rules[*].group_id', 'take a map'],
  ['count = var.server_id == null ? 1 : 0', 'var.server_id', 'separate bool input'],
  ['count = var.document != null ? 1 : 0\npolicy = var.document', 'var.document', 'separate bool input'],
  ['for_each = { for k, v in var.tags : k => v if v != null }', 'var.tags', 'take a map'],
  ['for_each = try(var.rules, {})', 'var.rules[*].group_id', 'take a map'],
  ['count = module.label.enabled && var.key_arn != null ? 1 : 0', 'var.key_arn', 'separate bool input'],
  ['for_each = module.label.enabled ? var.group_ids : []', 'var.group_ids', 'take a map'],
])('warns of %s', (argument, input, cure) => {
  expect(found(using(argument))).toMatchObject([
    {
      rule: 'unknown-input',
      severity: 'warning',
      message: expect.stringContaining(`\`${input}\``),
      help: expect.stringContaining(cure),
    },
  ]);
});

test.each([
  'count = length(var.subnet_ids)',
  'count = length(var.group_ids) > 0 ? 1 : 0',
  'for_each = var.policy_arns',
  'for_each = var.rules',
  'for_each = { for at, id in var.subnet_ids : at => id }',
  'for_each = toset(var.policies)\nname = each.key',
  'count = var.key != null ? 1 : 0',
  'count = var.project_id != null ? 1 : 0',
  'count = (var.use_key != null ? var.use_key : var.key_arn != null) ? 1 : 0',
  'count = var.extra || var.key_arn != null ? 1 : 0',
  'count = var.size == null ? 1 : 0',
  'count = var.role_name == null ? 1 : 0',
  'for_each = var.tags',
  'count = lookup(var.tags, "env", "") == "prod" ? 1 : 0',
  'for_each = try(var.ports, {})',
  'count = module.label.enabled ? length(var.subnet_ids) : 0',
  'count = module.label.enabled && false && var.key_arn != null ? 1 : 0',
])('leaves %s alone', (argument) => expect(found(using(argument))).toEqual([]));

test('follows an input into a submodule', () => {
  const files = {
    'main.tf': INPUTS + call('m', 'key = var.key_arn'),
    'm/main.tf': variable('key') + resource('acme_thing.x', 'count = var.key == null ? 0 : 1'),
  };
  expect(found(files)).toMatchObject([{ rule: 'unknown-input', address: 'module.m.acme_thing.x' }]);
});

test('says nothing of a root that is deployed', () => {
  expect(found(using('count = var.key_arn != null ? 1 : 0'), 'plain')).toEqual([]);
});

test('tries a single ID where a list may hold only one', () => {
  const atMostOne = block('validation', 'condition = length(var.vpc_ids) < 2', 'error_message = "One at most."');
  const input = variable('vpc_ids', 'type = list(string)', 'default = []', atMostOne);
  const text = input + resource('acme_thing.x', 'count = can(var.vpc_ids[0]) ? 0 : 1');
  expect(found({ 'main.tf': text })).toMatchObject([{ rule: 'unknown-input' }]);
});

test.each([
  ['aws_iam_role', 'name', 1],
  ['random_pet', 'id', 0],
])("tells whether a name that stands in for the module's own %s is an ID", (type, attribute, findings) => {
  const text =
    resource(`${type}.own`, 'count = var.role_name == null ? 1 : 0') +
    resource('acme_thing.x', `role = coalesce(var.role_name, one(${type}.own[*].${attribute}))`);
  expect(found({ 'main.tf': INPUTS + text })).toHaveLength(findings);
});

test.each([
  ['no backend', '', 1],
  ['a backend', block('terraform', block('backend "s3"')), 0],
])('tells a published module from a root by its provider block and %s', (_, backend, findings) => {
  const text = backend + block('provider "acme"') + using('count = var.key_arn != null ? 1 : 0')['main.tf'];
  expect(found({ 'main.tf': text }, 'plain')).toHaveLength(findings);
});
