import { describe, expect, it } from 'vitest';
import { findingsOf, fixedFiles } from '../support/analyse.ts';
import { fixOf, NONE, role, ROLES } from './support.ts';

const GUARD = `count = ${NONE} ? 1 : 0`;

const CIDR_FILTER = 'filter {\n    name = "cidr"\n    values = ["10.0.0.0/16"]\n  }';

function vpc(lookup, lines) {
  return `data "aws_vpcs" "own" {\n  ${lookup}\n}\n\nresource "aws_vpc" "x" {\n  count = length(data.aws_vpcs.own.ids) == 0 ? 1 : 0\n  ${lines}\n}\n`;
}

function inModule(call, module) {
  return { 'main.tf': `module "m" {\n  source = "./m"\n  ${call}\n}\n`, 'm/main.tf': ROLES + module };
}

describe('the lookup for an import', () => {
  it('asks for the name and the tags that the guard asked for, and for no others', () => {
    const { text } = fixOf(vpc('tags = { Env = "p*" }', 'tags = { Name = "a*b", Env = "prod", Owner = "me" }'));
    expect(text).toContain('tags = { Name = "a\\\\*b", Env = "prod" }');
  });

  it("takes the provider's default tags that a dynamic filter asked for, and the CIDR block", () => {
    const filter =
      'dynamic "filter" {\n for_each = { Name = "n" }\n content {\n name = "tag:${filter.key}"\n values = [filter.value]\n }\n }';
    const provider = 'provider "aws" {\n default_tags {\n tags = { Name = "n", Owner = "me" }\n }\n}\n';
    const { text } = fixOf(provider + vpc(filter, 'cidr_block = "10.0.0.0/16"'));
    expect(text).toMatch(/tags = \{ Name = "n" \}\s+filter \{\s+name += "cidr"/);
  });

  it("follows a guard that comes in through the value of the caller's `for_each`", () => {
    const call =
      'for_each = { for n in ["a", "b"] : n => !contains(data.aws_iam_roles.own.names, n) }\n  name = each.key\n  create = each.value';
    const { text } = fixOf({
      'main.tf': ROLES + inModule(call, '')['main.tf'],
      'm/main.tf': `variable "name" {}\nvariable "create" {}\n${role('count = var.create ? 1 : 0', 'var.name')}`,
    });
    expect(text).toContain('for_each = { a = true, b = true }');
    expect(text).toContain('to = module.m[each.key].aws_iam_role.x[0]');
  });

  it('never matches on no tags', () => {
    const { text } = fixOf(vpc(CIDR_FILTER, 'cidr_block = "10.0.0.0/16"'));
    expect(text).toMatch(/"aws_vpcs" "\w+" \{\s+filter \{\s+name += "cidr"/);
  });

  it('reads a tag from a map that another may override', () => {
    const tags = 'merge({ Name = "a" }, var.tags)';
    const { text } = fixOf(`variable "tags" {}\n${vpc('tags = { Name = "a" }', `tags = ${tags}`)}`);
    expect(text).toContain(`tags = { Name = ${tags}["Name"] }`);
  });

  it('escapes a name in a regular expression', () => {
    expect(fixOf(ROLES + role(GUARD, '"a.b+c"')).text).toContain('name_regex = "^a\\\\.b\\\\+c$"');
  });

  it("has a module's expressions in the terms of the root", () => {
    const module = `variable "names" {}\nvariable "suffix" { default = "svc" }\nlocals { name = "\${var.names.role}-\${var.suffix}" }\n`;
    const { text } = fixOf(inModule('names = { role = terraform.workspace }', module + role(GUARD, 'local.name')));
    expect(text).toContain('.names, ["${terraform.workspace}-svc"])');
  });

  it('is not added beside an import that is there', () => {
    const { fix, text, notes } = fixOf(`${ROLES}${role(GUARD)}\nimport {\n  to = aws_iam_role.x[0]\n  id = "app"\n}\n`);
    expect(fix.safety).toBe('unsafe');
    expect(text.match(/^import/gm)).toHaveLength(1);
    expect(notes).toContain('has an `import` block already');
  });
});

describe('for a type without a lookup of its own', () => {
  it("the guard's own lookup drives the import, if it lists a part of the ID", () => {
    const { text } = fixOf(`data "aws_cognito_user_groups" "own" {\n  user_pool_id = "pool"\n}
resource "aws_cognito_user_group" "x" {
  count        = contains(data.aws_cognito_user_groups.own.groups[*].group_name, "staff") ? 0 : 1
  name         = "staff"
  user_pool_id = "pool"\n}\n`);
    expect(text).toContain(
      'found.group_name], ["staff"])\n  to       = aws_cognito_user_group.x[0]\n  id       = "pool/staff"',
    );
  });

  it('the script that the guard ran drives the import', () => {
    const { text } = fixOf(`data "external" "own" {\n  program = ["sh", "has.sh", "assets"]\n}
resource "aws_s3_bucket" "x" {\n  count  = data.external.own.result.exists == "true" ? 0 : 1\n  bucket = "assets"\n}\n`);
    expect(text).toContain('for_each = toset((data.external.own.result.exists == "true") ? ["assets"] : [])');
    expect(text).toContain('data "external" "own"');
  });
});

describe('blocks that depend on each other', () => {
  const network = `${vpc('tags = { Name = "a" }', 'tags = { Name = "a" }')}
data "aws_subnets" "inner" {\n  tags = { Name = "s" }\n}
resource "aws_subnet" "s" {
  count      = length(data.aws_vpcs.own.ids) == 0 && length(data.aws_subnets.inner.ids) == 0 ? 1 : 0
  vpc_id     = aws_vpc.x[0].id
  cidr_block = "10.0.0.0/24"
  tags       = { Name = "s" }
}\n`;

  it('get one and the same fix, which takes out the lookups of both', () => {
    const [first, second] = findingsOf(network);
    expect(first.fix).toEqual(second.fix);
    const { 'main.tf': text } = fixedFiles(network);
    expect([...text.matchAll(/^ +count += (.*)/gm)].map(([, guard]) => guard)).toEqual(['1', '1']);
  });
});

describe('there is advice, and no edit, where', () => {
  const singular = 'data "aws_iam_role" "own" {\n  name = "app"\n}\n';
  const missing = 'count = can(data.aws_iam_role.own.id) ? 0 : 1';

  it.each([
    ['instances cannot be told apart', ROLES + role(`count = ${NONE} ? 2 : 0`), 'not clear which is which'],
    [
      'the name is sensitive',
      `variable "n" { sensitive = true }\n${ROLES}${role(GUARD, '"app-${var.n}"')}`,
      'sensitive',
    ],
    [
      'the name is a secret that is read',
      `data "aws_ssm_parameter" "n" {}\nlocals { n = data.aws_ssm_parameter.n.value }\n${ROLES}${role(GUARD, 'local.n')}`,
      'sensitive',
    ],
    [
      'the name is not known before apply',
      `resource "random_id" "n" {}\n${ROLES}${role(GUARD, 'random_id.n.hex')}`,
      'not known before apply',
    ],
    [
      'the name comes from an unread module',
      `module "n" { source = "a/b/c" }\n${ROLES}${role(GUARD, 'module.n.id')}`,
      'cannot be followed',
    ],
    [
      'only a CIDR block is known',
      `variable "t" {}\n${vpc('tags = var.t', 'tags = var.t\n  cidr_block = "10.0.0.0/16"')}`,
      'also asks for `tags`',
    ],
    ['nothing tells the object from others', vpc(CIDR_FILTER, 'ipv4_ipam_pool_id = "p"'), 'no name or tags'],
    [
      'a flag hides in the count of the lookup',
      `variable "on" {}\ndata "aws_iam_roles" "own" { count = var.on ? 1 : 0 }\n${role('count = try(length(data.aws_iam_roles.own[0].names), 1) == 0 ? 1 : 0')}`,
      'whether the lookup runs',
    ],
    ['the file is generated', `# Generated. DO NOT EDIT.\n${ROLES}${role(GUARD)}`, 'is generated'],
    [
      'the module has its own provider',
      inModule('', `provider "aws" { region = "eu-west-1" }\n${role(GUARD)}`),
      'its own provider',
    ],
    [
      'the name is a default in a variable type',
      inModule(
        's = {}',
        `variable "s" { type = object({ name = optional(string, "app") }) }\n${role(GUARD, 'var.s.name')}`,
      ),
      'a default that a module fills in',
    ],
    [
      'another resource would go with the failing lookup',
      `${singular}${role(missing)}resource "terraform_data" "y" { count = can(data.aws_iam_role.own.id) ? 1 : 0 }`,
      '`terraform_data.y` exists only while the lookup finds something',
    ],
    [
      'the resource reads the failing lookup',
      singular + role(`${missing}\n  path = data.aws_iam_role.own.path`),
      'before the object exists',
    ],
    [
      'a check block reads the failing lookup',
      `${singular}${role(missing)}check "c" {\n  assert {\n    condition = data.aws_iam_role.own.path == "/"\n  }\n}\n`,
      'a `check` block',
    ],
  ])('%s', (_, files, reason) => {
    const { fix, notes } = fixOf(files);
    expect(notes).toContain(reason);
    expect(fix).toMatchObject({ safety: 'advice', edits: [], snippet: expect.stringContaining('import {') });
  });
});
