import { describe, expect, it } from 'vitest';
import { absent, cloudWith, combined, probed } from '../fixes/existing.ts';

const USER = 'resource "aws_iam_user" "u" {\n  name = "a"\n}\n';
const CREATES_USER = { 'aws_iam_user.u': { name: 'a' } };
const EMPTY = { cloud: cloudWith() };

describe('what is not worth a `show` or a plan', () => {
  it.each([
    ['a replacement', USER, CREATES_USER, { action: 'replace' }],
    ['a flip-flop', USER, CREATES_USER, { findings: [{ rule: 'flip-flop', address: 'aws_iam_user.u' }] }],
    [
      'a setting that every bucket has',
      'resource "aws_s3_bucket_versioning" "v" {}',
      { 'aws_s3_bucket_versioning.v': {} },
      {},
    ],
    ['a local resource', 'resource "random_id" "r" {}', { 'random_id.r': {} }, {}],
    [
      'a resource that asks to overwrite',
      'resource "aws_ssm_parameter" "p" {\n  name = "a"\n  overwrite = true\n}',
      { 'aws_ssm_parameter.p': {} },
      {},
    ],
    [
      'a module that comes and goes',
      { 'main.tf': 'module "m" { source = "./m" }', 'm/main.tf': USER },
      { 'module.m[0].aws_iam_user.u': { name: 'a' } },
      { findings: [{ rule: 'flip-flop', address: 'module.m' }] },
    ],
  ])('%s', async (_, files, creates, options) => {
    expect(await probed(files, creates, { ...EMPTY, ...options })).toMatchObject({ texts: [], shows: 0, notes: [] });
  });

  it.each([
    ['no import ID', 'resource "aws_made_up" "x" {}', 'aws_made_up.x'],
    [
      'no import ID',
      `terraform {\n  required_providers {\n    aws = { source = "acme/aws" }\n  }\n}\n${USER}`,
      'aws_iam_user.u',
    ],
    ['no data source', 'resource "aws_route53_health_check" "x" {}', 'aws_route53_health_check.x'],
    ['no name', 'resource "aws_vpc" "x" { cidr_block = "10.0.0.0/16" }', 'aws_vpc.x'],
    ['could not be read', 'module "m" { source = "acme/m/aws" }', 'module.m.aws_iam_user.u'],
  ])('says why: %s', async (reason, text, address) => {
    const { texts, notes, statuses } = await probed(text, { [address]: {} }, EMPTY);
    expect(texts).toEqual([]);
    expect(notes).toEqual([expect.stringMatching(`${reason}.*\`${address}\``)]);
    expect(statuses[address]).toContain(reason);
  });
});

describe('probes', () => {
  it.each([
    ['aws_iam_user', 'name = var.x', { name: 'a${b}"' }, 'id = "a$${b}\\""'],
    ['aws_ecr_repository', 'name = "a"\nregion = var.x', { name: 'a', region: 'eu-west-1' }, 'id = "a@eu-west-1"'],
    ['aws_ecr_repository', 'name = var.x', { name: 'a', region: 'eu-west-1' }, 'id = "a"'],
    ['aws_glue_catalog_database', 'name = var.x', { name: 'a', catalog_id: null }, '.account_id}:a"'],
    ['azurerm_resource_group', 'name = "a"', {}, '.subscription_id}/resourceGroups/a"'],
    [
      'kubernetes_secret_v1',
      'metadata {\nname = var.x\nnamespace = var.x\n}',
      { metadata: [{ name: 'a', namespace: 'n' }] },
      'id = "n/a"',
    ],
    ['aws_security_group', 'name = "a"\nvpc_id = null', { name: 'a', vpc_id: null }, 'is-default'],
  ])('of %s { %s }', async (type, body, after, expected) => {
    const text = `variable "x" {}\nresource "${type}" "x" {\n${body}\n}`;
    expect((await probed(text, { [`${type}.x`]: after }, EMPTY)).text).toContain(expected);
  });

  it('follow a parent through modules and instances, in the same plan and with no `show`', async () => {
    const files = {
      'main.tf': `resource "aws_vpc" "v" {\n  count = 2\n  tags = { Name = "v\${count.index}" }\n}
module "m" {\n  source = "./m"\n  vpc = aws_vpc.v[1].id\n}`,
      'm/main.tf': 'variable "vpc" {}\nresource "aws_subnet" "s" {\n  vpc_id = var.vpc\n  cidr_block = "c"\n}',
    };
    const creates = { 'aws_vpc.v[0]': {}, 'aws_vpc.v[1]': {}, 'module.m.aws_subnet.s': {} };
    const { texts, shows, statuses } = await probed(files, creates, EMPTY);
    expect([texts.length, shows]).toEqual([1, 0]);
    expect(texts[0]).toContain('values = [local.tofu_converge_live_1.id]');
    expect(Object.values(statuses)).toEqual(['absent', 'absent', 'absent']);
  });

  it('do not search without a parent that cannot be found', async () => {
    const text = `resource "aws_vpc" "v" {}\nresource "aws_subnet" "s" {\n  vpc_id = aws_vpc.v.id\n  tags = { Name = "n" }\n}`;
    const creates = { 'aws_vpc.v': {}, 'aws_subnet.s': { vpc_id: null, tags: { Name: 'n' } } };
    expect(await probed(text, creates, EMPTY)).toMatchObject({
      texts: [],
      statuses: { 'aws_subnet.s': expect.stringContaining('not known until apply') },
    });
  });

  it('leave out instances that share a tag', async () => {
    const text = 'resource "aws_eip" "e" {\n  count = 2\n  tags = { Name = "web" }\n}';
    const { texts, notes } = await probed(text, { 'aws_eip.e[0]': {}, 'aws_eip.e[1]': {} }, EMPTY);
    expect(texts).toEqual([]);
    expect(notes).toEqual([expect.stringContaining('same name: `aws_eip.e`')]);
  });

  it.each([
    ['var.unset', 'variable "unset" {}'],
    ['var.s', 'variable "s" {\n  default = "a"\n  sensitive = true\n}'],
    ['aws_iam_role.r.unique_id', 'resource "aws_iam_role" "r" { name = "a" }'],
    ['terraform.workspace', ''],
  ])("take the plan's value for %s", async (name, more) => {
    const text = `${more}\nresource "aws_iam_user" "u" { name = ${name} }`;
    expect((await probed(text, { 'aws_iam_user.u': { name: 'planned' } }, EMPTY)).text).toContain('id = "planned"');
  });
});

describe('answers', () => {
  const DENIED = 'reading IAM User (a): AccessDenied';

  it.each([
    [({ to }) => absent(to), 'absent'],
    [({ to }) => absent(to.replace('probe', '***')), 'absent'],
    [() => ({ summary: DENIED, detail: '' }), `the search for it failed: ${DENIED}`],
    [() => ({ summary: "couldn't find resource", detail: '' }), "the search for it failed: couldn't find resource"],
  ])('%#', async (errorFor, status) => {
    const { statuses, texts } = await probed(USER, CREATES_USER, { cloud: (all) => ({ errors: all.map(errorFor) }) });
    expect([statuses, texts.length]).toEqual([{ 'aws_iam_user.u': status }, 1]);
  });

  const names = Array.from({ length: 30 }, (_, at) => `u${at}`);
  const USERS = names.map((name) => `resource "aws_iam_user" "${name}" { name = "${name}" }\n`).join('');
  const CREATES = Object.fromEntries(names.map((name) => [`aws_iam_user.${name}`, {}]));

  it.each(['u0', 'u17', 'u29'])('are all kept but that of %s, which crashes the provider', async (culprit) => {
    const crash = { errors: [{ summary: 'Plugin did not respond', detail: '', providerCrashed: true }] };
    const cloud = (all) => (all.some(({ id }) => id === culprit) ? crash : cloudWith(...names)(all));
    const { statuses, findings } = await probed(USERS, CREATES, { cloud });
    expect(findings).toHaveLength(names.length - 1);
    expect(statuses[`aws_iam_user.${culprit}`]).toContain('the provider crashed');
  });

  it('of other types are kept where a whole type crashes the provider', async () => {
    const groups = names.map((name) => `resource "aws_iam_group" "${name}" { name = "g${name}" }\n`).join('');
    const creates = { ...Object.fromEntries(names.map((name) => [`aws_iam_group.${name}`, {}])), ...CREATES };
    const crash = { errors: [{ summary: 'Plugin did not respond', detail: '', providerCrashed: true }] };
    const cloud = (all) => (all.some(({ id }) => id.startsWith('g')) ? crash : cloudWith(...names)(all));
    const { findings } = await probed(groups + USERS, creates, { cloud });
    expect(findings.map(({ address }) => address).sort()).toEqual(Object.keys(CREATES).sort());
  });

  it('are asked for again without a stand-in that is invalid', async () => {
    const place = { file: 'tofu-converge-probe.tf', line: 2 };
    const invalid = { errors: [{ summary: 'Missing required argument', detail: '', place }] };
    const cloud = (all) => (all.length === names.length ? invalid : cloudWith(...names)(all));
    const { statuses, findings, texts } = await probed(USERS, CREATES, { cloud });
    expect([findings.length, texts.length]).toEqual([names.length - 1, 2]);
    expect(statuses['aws_iam_user.u0']).toContain('Missing required argument');
  });
});

describe('a setting', () => {
  const POLICY = 'resource "aws_s3_bucket_policy" "p" {\n  bucket = "logs"\n  policy = "{}"\n}\n';
  const CREATES = { 'aws_s3_bucket_policy.p': {} };

  it('is reported where the create would overwrite it', async () => {
    const [finding] = (await probed(POLICY, CREATES, { cloud: cloudWith('logs') })).findings;
    expect(finding).toMatchObject({ severity: 'warning', message: expect.stringContaining('would overwrite') });
  });

  it('is not reported where it is as written', async () => {
    const cloud = ([{ to }]) => ({ changes: [{ address: to, action: 'no-op', importId: 'logs' }] });
    expect((await probed(POLICY, CREATES, { cloud })).findings).toEqual([]);
  });

  it('is absent with its bucket, whatever its import says', async () => {
    const text = `resource "aws_s3_bucket" "b" { bucket = "logs" }\nresource "aws_s3_bucket_versioning" "v" { bucket = aws_s3_bucket.b.id }`;
    const cloud = ([bucket, versioning]) => ({ ...cloudWith('logs')([versioning]), errors: [absent(bucket.to)] });
    const creates = { 'aws_s3_bucket.b': {}, 'aws_s3_bucket_versioning.v': {} };
    const { findings, statuses } = await probed(text, creates, { cloud });
    expect([findings, Object.values(statuses)]).toEqual([[], ['absent', 'absent']]);
  });
});

describe('a plan that was given as a file', () => {
  it('gives an unconfirmed import where a lookup makes it harmless, and a snippet elsewhere', async () => {
    const text = `${USER}resource "aws_iam_group" "g" { name = "staff" }`;
    const checked = await probed(text, { ...CREATES_USER, 'aws_iam_group.g': { name: 'staff' } });
    expect(checked.findings.map(({ severity, message }) => [severity, message])).toEqual([
      ['warning', expect.stringContaining('unconfirmed')],
      ['warning', expect.stringContaining('unconfirmed')],
    ]);
    const { fixes, files } = combined(checked);
    expect(files['main.tf']).toContain('data "aws_iam_users"');
    expect(fixes[1]).toMatchObject({ safety: 'advice', snippet: expect.stringContaining('id = "staff"') });
  });

  it("limits a snippet to the values that the plan's IDs were made from", async () => {
    const text = 'variable "team" { default = "staff" }\nresource "aws_iam_group" "g" { name = var.team }';
    const { findings } = await probed(text, { 'aws_iam_group.g': { name: 'staff' } });
    expect(findings[0].fix.snippet).toContain('toset(var.team == "staff" ? ["staff"] : [])');
  });
});
