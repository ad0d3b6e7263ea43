import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { applyFixes } from '../../src/check/fix/apply-fixes.ts';
import { check } from '../../src/check/check.ts';
import { parseOptions } from '../../src/check/parse-options.ts';
import { tofuAfter } from '../support/check.ts';
import { startMoto } from '../support/moto.ts';
import { realTofu } from '../support/tofu.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

let moto;
beforeAll(async () => void (moto = await startMoto()));
beforeEach(() => moto.reset());
afterAll(() => moto.stop());

/** Makes an object by hand, through a query API. Returns its ID, where EC2 assigns one. */
async function byHand(service, parameters, region = 'us-east-1') {
  const authorization = `AWS4-HMAC-SHA256 Credential=test/20250101/${region}/${service}/aws4_request, SignedHeaders=host, Signature=0`;
  const response = await fetch(moto.url, {
    method: 'POST',
    headers: { authorization },
    body: new URLSearchParams(parameters),
  });
  expect(response.status).toBe(200);
  return /<vpcId>(.*?)</.exec(await response.text())?.[1];
}

function vpcByHand(CidrBlock, tags, region) {
  const tagging = Object.entries(tags).flatMap(([key, value], at) => [
    [`TagSpecification.1.Tag.${at + 1}.Key`, key],
    [`TagSpecification.1.Tag.${at + 1}.Value`, value],
  ]);
  const parameters = { Action: 'CreateVpc', CidrBlock, 'TagSpecification.1.ResourceType': 'vpc' };
  return byHand('ec2', { ...parameters, ...Object.fromEntries(tagging) }, region);
}

const userByHand = (UserName) => byHand('iam', { Action: 'CreateUser', UserName });

async function checked(cwd, options = {}) {
  const log = join(workspace(), 'calls');
  const binary = tofuAfter(`echo "$*" >> "${log}"`);
  const result = await check(parseOptions({ cwd, env: moto.env, plan: 'required', binary, ...options }));
  const calls = readFileSync(log, 'utf8').split('\n');
  return {
    ...result,
    found: Object.fromEntries(result.report.findings.map((finding) => [finding.address, finding])),
    notes: result.report.roots[0].notes.join('\n'),
    probes: calls.filter((call) => call.includes('-target')).length,
    shows: calls.filter((call) => call.includes('show ')).length,
  };
}

const POLICY = JSON.stringify({
  Version: '2012-10-17',
  Statement: [{ Effect: 'Allow', Action: 's3:*', Resource: '*' }],
});

it('finds what exists, and one apply of the fixed code adopts it and creates the rest', async () => {
  await Promise.all(['behind', 'team-a_b'].map(userByHand));
  await byHand('iam', { Action: 'CreatePolicy', PolicyName: 'read-dev', PolicyDocument: POLICY });
  const VpcId = await vpcByHand('10.1.0.0/16', { Name: 'office' }, 'eu-west-1');
  await byHand('ec2', { Action: 'CreateSubnet', VpcId, CidrBlock: '10.1.1.0/24' }, 'eu-west-1');
  await byHand('ec2', { Action: 'CreateSecurityGroup', VpcId, GroupName: 'web', GroupDescription: 'web' }, 'eu-west-1');
  await byHand('ec2', { Action: 'CreateKeyPair', KeyName: 'deploy' });
  await vpcByHand('10.2.0.0/16', { Name: 'lab' });
  const cwd = workspace({
    'main.tf': `provider "aws" {}
provider "aws" {
  alias  = "europe"
  region = "eu-west-1"
}
variable "env" { default = "dev" }

resource "aws_iam_user" "absent" { name = "absent" }
resource "aws_iam_user" "behind" {
  name       = "behind"
  depends_on = [aws_iam_user.absent]
}
resource "aws_iam_policy" "read" {
  policy = ${JSON.stringify(POLICY)}
  name   = "read-\${var.env}"
}
resource "aws_vpc" "other_range" {
  cidr_block = "10.3.0.0/16"
  tags       = { Name = "lab" }
}
resource "aws_vpc" "other_region" {
  cidr_block = "10.1.0.0/16"
  tags       = { Name = "office" }
}
resource "aws_key_pair" "deploy" {
  key_name   = "deploy"
  public_key = "ssh-ed25519 ${'A'.repeat(68)}"
}
resource "aws_vpc" "nameless" { cidr_block = "10.2.0.0/16" }

module "team" {
  source   = "./team"
  for_each = toset(["a b", "c"])
  name     = replace(each.key, " ", "_")
}
module "net" {
  source    = "./net"
  providers = { aws = aws.europe }
}
`,
    'team/main.tf': 'variable "name" {}\nresource "aws_iam_user" "this" { name = "team-${var.name}" }\n',
    'net/main.tf': `terraform {
  required_providers {
    aws = { source = "hashicorp/aws" }
  }
}
resource "aws_vpc" "this" {
  cidr_block = "10.1.0.0/16"
  tags       = { Name = "office" }
}
resource "aws_subnet" "this" {
  count      = 2
  vpc_id     = aws_vpc.this.id
  cidr_block = "10.1.\${count.index}.0/24"
}
resource "aws_security_group" "web" {
  name        = "web"
  description = "web"
  vpc_id      = aws_vpc.this.id
}
`,
  });

  const { report, findings, found, notes, probes } = await checked(cwd);
  expect(
    report.findings
      .map(({ rule, severity, address, file, line }) => `${rule} ${severity} ${address} ${file}:${line}`)
      .sort(),
  ).toEqual([
    'import-existing error aws_iam_policy.read main.tf:15',
    'import-existing error aws_iam_user.behind main.tf:10',
    'import-existing error aws_key_pair.deploy main.tf:26',
    'import-existing error module.net.aws_security_group.web net/main.tf:16',
    'import-existing error module.net.aws_subnet.this net/main.tf:13',
    'import-existing error module.team.aws_iam_user.this team/main.tf:2',
    'import-existing warning module.net.aws_vpc.this net/main.tf:8',
  ]);
  expect(probes).toBe(1);
  expect(notes).toMatch(/no name or `Name` tag.*: `aws_vpc.nameless`$/m);
  expect(found['module.team.aws_iam_user.this'].notes).toEqual(['found for `module.team["a b"].aws_iam_user.this`']);
  expect(found['aws_iam_policy.read'].fix.diff).toContain('var.env == "dev"');
  for (const { fix } of report.findings) {
    expect(fix).toMatchObject({ safety: 'unsafe', suggestion: undefined });
    expect(fix.notes[0]).toMatch(/^confirmed by a plan.* 7 to import, 0 to destroy/);
    expect(fix.diff).toContain('+++ b/imports.tf');
  }

  await applyFixes(findings, { cwd, unsafe: true, dryRun: false });
  const tofu = realTofu(cwd, { env: moto.env });
  await tofu.init();
  const { actions, errors } = await tofu.apply();
  expect(errors).toEqual([]);
  expect(actions.filter((action) => !/^(import|update) /.test(action))).toEqual([
    'create aws_iam_user.absent',
    'create aws_vpc.nameless',
    'create aws_vpc.other_range',
    'create aws_vpc.other_region',
    'create module.net.aws_subnet.this[0]',
    'create module.team["c"].aws_iam_user.this',
  ]);
  expect(await tofu.plan()).toEqual({ actions: [], errors: [] });
});

it('moves what the plan deletes elsewhere, leaves look-alikes alone, and reaches the end of a chain in one plan', async () => {
  const vpc = (name, tags, more = '') =>
    `resource "aws_vpc" "${name}" {\n  cidr_block = "10.1.0.0/16"\n  tags = { ${tags} }\n${more}}\n`;
  const user = (name, value, more = '') => `resource "aws_iam_user" "${name}" {\n  name = ${value}\n${more}}\n`;
  const cwd = workspace({
    'main.tf':
      user('old', '"renamed"') +
      user('kept', '"kept"') +
      user('before', '"moved"') +
      vpc('pool', 'Name = "pool"', 'count = 1\n'),
  });
  const tofu = realTofu(cwd, { env: moto.env });
  await tofu.init();
  expect((await tofu.apply()).errors).toEqual([]);
  await Promise.all(['hidden', 'last', 'imported'].map(userByHand));
  await vpcByHand('10.1.0.0/16', { Name: 'main', Environment: 'prod' });
  const after = (name) => `depends_on = [aws_iam_user.${name}]\n`;
  writeFiles(cwd, {
    'main.tf': [
      user('new', 'each.key', 'for_each = toset(["renamed"])\n'),
      user('kept', '"kept"') + user('twin', '"kept"'),
      user('after', '"moved"') + 'moved {\n  from = aws_iam_user.before\n  to = aws_iam_user.after\n}\n',
      user('imported', '"imported"') + 'import {\n  to = aws_iam_user.imported\n  id = "imported"\n}\n',
      user('hidden', 'sensitive("hidden")'),
      user('first', '"first"') + user('second', '"second"', after('first')),
      user('third', '"third"', after('second')) + user('last', '"last"', after('third')),
      vpc('pool', 'Name = "pool"', 'count = 2\n'),
      vpc('main', 'Name = "main", Environment = "dev"'),
    ].join(''),
  });

  const { findings, found, notes, probes } = await checked(cwd);
  expect(Object.keys(found).sort()).toEqual(['aws_iam_user.last', 'aws_iam_user.new', 'aws_iam_user.twin']);
  const onTwin = findings.filter(({ address }) => address === 'aws_iam_user.twin');
  expect(onTwin.map(({ rule, fix }) => [rule, fix?.safety])).toEqual([
    ['ownership-conflict', undefined],
    ['import-existing', 'advice'],
  ]);
  expect(found['aws_iam_user.new'].fix.safety).toBe('safe');
  expect(probes).toBe(1);
  expect(notes).toMatch(/sensitive value: `aws_iam_user.hidden`$/m);

  await applyFixes(findings, { cwd, unsafe: false, dryRun: false });
  const { actions } = await tofu.plan();
  expect(actions).toContain('move aws_iam_user.new["renamed"]');
  expect(actions.filter((action) => /^(delete|replace) /.test(action))).toEqual([]);
});

it('takes one more plan and no `show` for a name in the source, and none when probing is off', async () => {
  const cwd = workspace({ 'main.tf': 'resource "aws_iam_user" "this" { name = "a" }\n' });
  expect(await checked(cwd)).toMatchObject({ findings: [], probes: 1, shows: 0, notes: '' });
  await userByHand('a');
  expect(await checked(cwd, { probe: false })).toMatchObject({
    findings: [],
    probes: 0,
    shows: 0,
    notes: expect.stringContaining('probing is off'),
  });
});

it("tries a guard's fix in a second copy while the root's own plan runs, unless only one may run", async () => {
  await userByHand('a');
  const cwd = workspace({
    'main.tf': `data "aws_iam_users" "all" {}
resource "aws_iam_user" "u" {
  count = contains(data.aws_iam_users.all.names, "a") ? 0 : 1
  name  = "a"
}
`,
  });
  const copiesWith = async (concurrency) => {
    const log = join(workspace(), 'calls');
    const binary = tofuAfter(`[ "$1" != plan ] || pwd >> "${log}"`);
    const { report } = await check(parseOptions({ cwd, env: moto.env, plan: 'required', binary, concurrency }));
    expect(report.findings[0].fix.notes[0]).toMatch(/^confirmed .* 1 to import/);
    const directories = readFileSync(log, 'utf8').trim().split('\n');
    return { plans: directories.length, copies: new Set(directories).size };
  };
  expect(await copiesWith('2')).toEqual({ plans: 2, copies: Math.min(2, availableParallelism()) });
  expect(await copiesWith('1')).toEqual({ plans: 2, copies: 1 });
});
