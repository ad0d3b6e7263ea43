import { expect, test } from 'vitest';
import { parseExpression } from '../../src/hcl/parse.ts';
import { automaticVarFiles, moduleFiles } from '../../src/semantic/file-names.ts';
import { referencesIn } from '../../src/semantic/references.ts';
import { textOf } from '../../src/model/range.ts';
import { decode } from './support.ts';

const names = (body) => [...body.attributes.keys(), ...body.blocks.map(({ type }) => `${type} {}`)];

test('gathers every kind of declaration', () => {
  const module = decode({
    'main.tf': `
      terraform {
        backend "s3" {}
        required_providers {
          aws    = "~> 6.0"
          github = { source = "registry.terraform.io/Integrations/GitHub" }
          old    = { source = "random", configuration_aliases = [old.a] }
        }
      }
      provider "aws" {}
      provider "aws" { alias = "europe" }
      variable "v" {}
      locals { l = 1 }
      output "o" { value = 1 }
      resource "aws_vpc" "a" {}
      data "aws_vpc" "a" {}
      ephemeral "random_password" "a" {}
      check "health" {
        data "http" "ping" {}
      }
      import { to = aws_vpc.a }
      moved { to = aws_vpc.a }`,
  });
  expect([...module.resources.keys()]).toEqual([
    'aws_vpc.a',
    'data.aws_vpc.a',
    'ephemeral.random_password.a',
    'data.http.ping',
  ]);
  expect([...module.providers.keys()]).toEqual(['aws', 'aws.europe']);
  expect(Object.fromEntries(module.providerSources)).toEqual({
    aws: 'hashicorp/aws',
    github: 'integrations/github',
    old: 'hashicorp/random',
  });
  expect([
    module.variables.size,
    module.locals.size,
    module.outputs.size,
    module.imports.length,
    module.moves.length,
  ]).toEqual([1, 1, 1, 1, 1]);
  expect([module.backend.labels, module.incomplete, module.notes]).toEqual([['s3'], false, []]);
});

test('separates meta-arguments from arguments, and opens `_` blocks', () => {
  const resource = decode({
    'main.tf': `
      resource "google_thing" "a" {
        provider   = google-beta.by_region[each.key]
        for_each   = var.x
        depends_on = [a.b, module.c]
        source     = 1
        rule {}
        provisioner "local-exec" {}
        connection {}
        lifecycle {}
        _ {
          count = 2
          lifecycle {}
        }
      }`,
  }).resources.get('google_thing.a');
  expect(names(resource.arguments)).toEqual(['source', 'count', 'rule {}', 'lifecycle {}']);
  expect([resource.provider, textOf(resource.providerKey)]).toEqual(['google-beta.by_region', 'each.key']);
  expect([resource.repetition.kind, resource.dependsOn.map(textOf)]).toEqual(['for_each', ['a.b', 'module.c']]);
});

test('reads module calls, with `enabled` and a source made of locals', () => {
  const { calls } = decode({
    'main.tf': `
      locals {
        base = "../modules"
        loop = "\${local.loop}\${local.loop}"
      }
      module "a" {
        source    = "\${local.base}/net"
        providers = { aws = aws.europe, aws.peer = aws.all["x"] }
        size      = 1
        lifecycle { enabled = var.on }
      }
      module "b" { source = var.source }
      module "c" { source = local.loop }`,
  });
  const call = calls.get('a');
  expect([call.source, call.repetition.kind, names(call.arguments)]).toEqual(['../modules/net', 'enabled', ['size']]);
  expect(Object.fromEntries(call.providers)).toEqual({ aws: 'aws.europe', 'aws.peer': 'aws.all' });
  expect([calls.get('b').source, calls.get('b').providers, calls.get('c').source]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('takes the quotes of Terraform 0.11 off references and types', () => {
  const module = decode({
    'main.tf': `
      variable "v" { type = "list" }
      resource "aws_vpc" "a" {
        provider   = "aws.europe"
        depends_on = ["aws_eip.b", "\${aws_eip.c}"]
        lifecycle { ignore_changes = ["tags"] }
      }
      module "m" { providers = { "aws.a" = "aws.b" } }`,
  });
  const { provider, dependsOn, lifecycle } = module.resources.get('aws_vpc.a');
  expect(provider).toBe('aws.europe');
  expect(dependsOn.flatMap(referencesIn).map(({ range }) => textOf(range))).toEqual(['aws_eip.b', 'aws_eip.c']);
  expect(lifecycle.attributes.get('ignore_changes').value.items).toMatchObject([{ kind: 'name', name: 'tags' }]);
  expect(module.variables.get('v').attributes.get('type').value).toMatchObject({ kind: 'name', name: 'list' });
  expect([...module.calls.get('m').providers]).toEqual([['aws.a', 'aws.b']]);
});

test('merges override files last, whatever their names', () => {
  const module = decode({
    'a_override.tf': `
      terraform {
        cloud {}
      }
      locals { x = "new" }
      resource "t" "n" {
        count = 2
        dynamic "rule" {}
        lifecycle { prevent_destroy = true }
      }`,
    'main.tf': `
      terraform {
        backend "s3" {}
      }
      locals { x = "old" }
      variable "v" { default = "old" }
      resource "t" "n" {
        count = 1
        name  = "kept"
        rule {}
        other {}
        lifecycle { ignore_changes = all }
      }`,
    'override.tf.json': '{ "variable": { "v": { "default": "new" } } }',
  });
  const resource = module.resources.get('t.n');
  expect(names(resource.arguments)).toEqual(['name', 'other {}', 'dynamic {}']);
  expect(names(resource.lifecycle)).toEqual(['ignore_changes', 'prevent_destroy']);
  expect([resource.block.source.path, resource.repetition.attribute.source.path]).toEqual(['main.tf', 'a_override.tf']);
  expect(
    [module.locals.get('x'), module.variables.get('v').attributes.get('default')].map(({ value }) => value.value),
  ).toEqual(['new', 'new']);
  expect(module.backend.type).toBe('cloud');
});

test('says which declarations it leaves out', () => {
  const module = decode({
    'main.tf': 'resource "t" "n" {}\nresource "t" "n" {}\nresource "t" {}\nresouce "t" "m" {}\nremoved {}',
    'override.tf': 'output "o" {}',
  });
  expect([module.resources.size, module.outputs.size]).toEqual([1, 0]);
  expect(module.notes).toEqual([
    'the declaration at `main.tf:2` was not checked: it repeats an earlier one',
    'the declaration at `main.tf:3` was not checked: it has the wrong number of labels',
    'the declaration at `main.tf:4` was not checked: it is no known kind of block',
    'the declaration at `override.tf:1` was not checked: it has nothing to override',
  ]);
});

test('chooses and orders files as the product does', () => {
  const files = ['b.tf', 'a.tf', 'a.tofu', 'a.tf.json', 'c.tf.json', 'c.tofu.json', '.d.tf', 'e.tf~', 'f.tftest.hcl'];
  expect(moduleFiles(files, 'tofu')).toEqual(['a.tf.json', 'a.tofu', 'b.tf', 'c.tofu.json']);
  expect(moduleFiles(files, 'terraform')).toEqual(['a.tf', 'a.tf.json', 'b.tf', 'c.tf.json']);
  expect(automaticVarFiles(['b.auto.tfvars', 'a.auto.tfvars.json', 'dev.tfvars', 'terraform.tfvars'])).toEqual([
    'terraform.tfvars',
    'a.auto.tfvars.json',
    'b.auto.tfvars',
  ]);
});

test.each([
  ['var.a.b[local.c]', ['var.a .b [local.c]', 'local.c']],
  ['data.t.n[*].id + module.m.out + resource.t.n.id', ['data.t.n [*] .id', 'module.m .out', 't.n .id']],
  ['"${each.key}${count.index}${self.id}${var["x"]}"', ['each.key', 'count.index', 'self .id', 'var.x']],
  ['[for k, v in v.all : k.a + v.b + t.n if v.c]', ['v.all', 't.n']],
  ['"%{for x in var.xs}${x.y}%{endfor}${x.y}"', ['var.xs', 'x.y']],
  ['{ key = string, (var.k) = data.t }', ['var.k']],
])('finds the references in %s', (text, expected) => {
  const references = referencesIn(parseExpression({ path: 'main.tf', text }));
  expect(references.map(({ address, steps }) => [address, ...steps.map(textOf)].join(' '))).toEqual(expected);
});
