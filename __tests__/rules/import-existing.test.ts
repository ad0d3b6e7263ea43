import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../src/fixes/edits.ts';
import { findingsFor } from '../../src/rules/import-existing.ts';
import { answersIn } from '../../src/engine/probes/answers.ts';
import { createsIn } from '../../src/engine/probes/creates.ts';
import { Gaps } from '../../src/engine/probes/gaps.ts';
import { probesFor, probeText } from '../../src/engine/probes/probes.ts';
import { sourceValues } from '../../src/engine/probes/source-values.ts';
import { rootAt } from '../support/analyse.ts';
import { workspace } from '../support/workspace.ts';

/** A root whose plan creates these instances, each with its planned values. `null` stands for an unknown value. */
function planned(
  files,
  creates,
  { findings = [], action = 'create', variables = {}, emptyState = false, ...options } = {},
) {
  const root = rootAt(workspace(typeof files === 'string' ? { 'main.tf': files } : files), options);
  const changes = Object.keys(creates).map((address) => ({
    address,
    action,
    type: /(\w+)\.\w+(\[[^\]]*\])?$/.exec(address)[1],
  }));
  const plan = { failed: false, errors: [], changes, emptyState };
  const valuesOf = (after) => ({
    before: null,
    after,
    afterUnknown: Object.fromEntries(Object.entries(after).map(([name, value]) => [name, value === null])),
    afterSensitive: false,
  });
  const values = {
    variables: new Map(Object.entries(variables)),
    changes: new Map(Object.entries(creates).map(([address, after]) => [address, valuesOf(after)])),
  };
  const gaps = new Gaps();
  const candidates = createsIn(root, plan, findings, gaps);
  const { probes, waiting } = probesFor(candidates, values, gaps);
  const found = (id) =>
    findingsFor(
      probes.map((probe) => ({ probe, id })),
      { root, plan, values, environment: 'workspace dev' },
    );
  return { candidates, probes, waiting, text: probeText(probes), notes: gaps.notes(), found };
}

const USER = 'resource "aws_iam_user" "u" {\n  name = "a"\n}\n';
const CREATES_USER = { 'aws_iam_user.u': { name: 'a' } };

describe('what is not worth a `show` or a plan', () => {
  it.each([
    ['a replacement', USER, CREATES_USER, { action: 'replace' }],
    ['a flip-flop', USER, CREATES_USER, { findings: [{ rule: 'flip-flop', address: 'aws_iam_user.u' }] }],
    ['an import', `${USER}import {\n  for_each = []\n  to = aws_iam_user.u\n  id = "a"\n}\n`, CREATES_USER, {}],
    ['a setting', 'resource "aws_s3_bucket_versioning" "v" {}', { 'aws_s3_bucket_versioning.v': {} }, {}],
    ['a local resource', 'resource "random_id" "r" {}', { 'random_id.r': {} }, {}],
    [
      'a module that comes and goes',
      { 'main.tf': 'module "m" { source = "./m" }', 'm/main.tf': USER },
      { 'module.m[0].aws_iam_user.u': { name: 'a' } },
      { findings: [{ rule: 'flip-flop', address: 'module.m' }] },
    ],
  ])('%s', (_, files, creates, options) => {
    expect(planned(files, creates, options)).toMatchObject({ candidates: [], notes: [] });
  });

  it.each([
    ['not in the table', 'resource "aws_gamelift_alias" "x" {}', 'aws_gamelift_alias.x'],
    [
      'not in the table',
      `terraform {\n  required_providers {\n    aws = { source = "acme/aws" }\n  }\n}\n${USER}`,
      'aws_iam_user.u',
    ],
    ['no lookup', 'resource "aws_cloudfront_distribution" "x" {}', 'aws_cloudfront_distribution.x'],
    ['no name', 'resource "aws_vpc" "x" { cidr_block = "10.0.0.0/16" }', 'aws_vpc.x'],
    ['could not be read', 'module "m" { source = "acme/m/aws" }', 'module.m.aws_iam_user.u'],
  ])('says why: %s', (reason, text, address) => {
    const { candidates, notes } = planned(text, { [address]: {} });
    expect(candidates).toEqual([]);
    expect(notes).toEqual([expect.stringMatching(`${reason}.*\`${address}\``)]);
  });
});

describe('probes', () => {
  it.each([
    ['aws_iam_user', 'name = "x"', { name: 'a${b}"' }, 'id = "a$${b}\\""'],
    ['aws_ecr_repository', 'region = var.r', { name: 'a', region: 'eu-west-1' }, 'id = "a@eu-west-1"'],
    ['aws_ecr_repository', '', { name: 'a', region: 'eu-west-1' }, 'id = "a"'],
    ['aws_glue_catalog_database', '', { name: 'a', catalog_id: null }, '.account_id}:a"'],
    ['google_compute_network', '', { name: 'a', project: 'p' }, 'id = "p/a"'],
    ['azurerm_resource_group', '', { name: 'a' }, '.subscription_id}/resourceGroups/a"'],
    ['kubernetes_secret_v1', '', { metadata: [{ name: 'a', namespace: 'n' }] }, 'id = "n/a"'],
    ['aws_security_group', 'name = "a"', { name: 'a', vpc_id: null }, 'is-default'],
  ])('of %s { %s }', (type, body, after, expected) => {
    expect(planned(`resource "${type}" "x" { ${body} }`, { [`${type}.x`]: after }).text).toContain(expected);
  });

  it('wait for a parent rather than search without it', () => {
    const text = 'resource "aws_subnet" "s" {\n  vpc_id = aws_vpc.v.id\n  cidr_block = "c"\n  tags = { Name = "n" }\n}';
    const { probes, waiting } = planned(text, {
      'aws_subnet.s': { vpc_id: null, cidr_block: 'c', tags: { Name: 'n' } },
    });
    expect([probes.length, waiting.length]).toEqual([0, 1]);
  });

  it('leave out instances that share a tag, and a resource that asks to overwrite', () => {
    const web = { tags: { Name: 'web' } };
    const { probes, notes } = planned('resource "aws_eip" "e" { tags = {} }\nresource "aws_ssm_parameter" "p" {}', {
      'aws_eip.e[0]': web,
      'aws_eip.e[1]': web,
      'aws_ssm_parameter.p': { name: 'a', overwrite: true },
    });
    expect(probes).toEqual([]);
    expect(notes).toEqual([expect.stringContaining('same name: `aws_eip.e`')]);
  });

  it('cover the instances that an import block leaves out', () => {
    const text = `${USER}import {\n  to = aws_iam_user.u["a"]\n  id = "a"\n}\n`;
    const { probes } = planned(text, { 'aws_iam_user.u["a"]': { name: 'a' }, 'aws_iam_user.u["b"]': { name: 'b' } });
    expect(probes.map(({ instance }) => instance)).toEqual(['aws_iam_user.u["b"]']);
  });
});

describe('values from the source', () => {
  const valuesFor = (name, more = '') => {
    const text = `variable "env" { default = "dev" }\n${more}\nresource "aws_iam_user" "u" {\n  count = 2\n  name = ${name}\n}`;
    return sourceValues(planned(text, { 'aws_iam_user.u[1]': {} }).candidates);
  };

  it('save a `show` where they are certain', () => {
    const { changes, variables } = valuesFor('"${var.env}-${count.index}"');
    expect([changes.get('aws_iam_user.u[1]').after, variables.get('env')]).toEqual([{ name: 'dev-1' }, 'dev']);
  });

  it.each([
    ['var.unset', 'variable "unset" {}'],
    ['var.s', 'variable "s" {\n  default = "a"\n  sensitive = true\n}'],
    ['aws_ssm_parameter.p.value', 'resource "aws_ssm_parameter" "p" { value = "a" }'],
    ['terraform.workspace', ''],
  ])('are not trusted for %s', (name, more) => {
    expect(valuesFor(name, more)).toBeUndefined();
  });
});

describe('answers', () => {
  const absent = (address) => ({
    summary: 'Cannot import non-existent remote object',
    detail: `While attempting to import an existing object to ${JSON.stringify(address)}, the provider detected`,
  });

  it.each([
    [absent('aws_iam_user.u["prod-eu"]'), 'absent'],
    [absent('aws_iam_user.u["***"]'), 'absent'],
    [absent('aws_iam_user.u["prod"]'), 'silent'],
    [{ summary: 'reading IAM User (alice): AccessDenied', detail: '' }, 'failed'],
    [{ summary: "couldn't find resource", detail: '' }, 'silent'],
  ])('%o is %s', (error, answer) => {
    const [probe] = planned(USER, { 'aws_iam_user.u["prod-eu"]': { name: 'alice' } }).probes;
    expect(answersIn({ changes: [], errors: [error] })(probe)).toBe(answer);
  });
});

describe('fixes', () => {
  const BUCKET = 'resource "aws_s3_bucket" "b" {\n  bucket = "logs"\n  tags   = { Name = "logs" }\n}\n';
  const CREATES_BUCKET = { 'aws_s3_bucket.b': { bucket: 'logs' } };
  const textAfter = ({ fix }) => applyEdits(fix.edits).get('main.tf');

  it('use a lookup where there is one, and are one click where the state is not empty', () => {
    const [finding] = planned(USER, CREATES_USER).found('a');
    expect(finding.fix).toMatchObject({ safety: 'unsafe', imports: ['aws_iam_user.u'], withholdOneClick: false });
    expect(textAfter(finding)).toContain('data "aws_iam_users"');
    expect(planned(USER, CREATES_USER, { emptyState: true }).found('a')[0].fix.withholdOneClick).toBe(true);
  });

  it('use the ID where the lookup could miss the object, and say that it is not limited', () => {
    const [finding] = planned(BUCKET, CREATES_BUCKET).found('logs');
    expect(textAfter(finding)).toBe(`${BUCKET}\nimport {\n  to = aws_s3_bucket.b\n  id = "logs"\n}\n`);
    expect(finding.fix.notes[0]).toContain('a plan fails in any environment that lacks the object');
  });

  it('limit an ID to the environment, by no sensitive or unrelated variable', () => {
    const declared = 'variable "stage" {}\nvariable "size" {}\nvariable "env" { sensitive = true }\n';
    const options = { workspace: 'dev', variables: { stage: 'qa', size: 'large', env: 'secret' } };
    const [finding] = planned(declared + BUCKET, CREATES_BUCKET, options).found('logs');
    expect(textAfter(finding)).toContain(
      'for_each = toset(terraform.workspace == "dev" && var.stage == "qa" ? ["logs"] : [])',
    );
  });

  it('are advice for a generated file', () => {
    const files = { 'cdk.tf.json': JSON.stringify({ resource: { aws_iam_user: { u: { name: 'a' } } } }) };
    const [{ fix }] = planned(files, CREATES_USER).found('a');
    expect(fix).toMatchObject({ safety: 'advice', edits: [], snippet: expect.stringContaining('id = "a"') });
  });
});
