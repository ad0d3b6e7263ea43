import { describe, expect, it } from 'vitest';
import { asLineChange } from '../../src/fixes/edits.ts';
import { cloudWith, combined, probed } from './existing.ts';

const USER = 'resource "aws_iam_user" "u" {\n  name = "a"\n}\n';
const GROUP = 'resource "aws_iam_group" "g" {\n  name = "staff"\n}\n';
const CREATES_USER = { 'aws_iam_user.u': {} };
const CREATES_GROUP = { 'aws_iam_group.g': {} };

function environment(name, files, creates, ids, options = { workspace: name }) {
  return probed(files, creates, { cloud: cloudWith(...ids), deployment: { environment: name }, ...options });
}

describe('a single import', () => {
  const alone = async (...args) => combined(await environment(undefined, ...args));

  it('uses a lookup where there is one, and is one click where the state is not empty', async () => {
    const { fixes, files } = await alone(USER, CREATES_USER, ['a']);
    expect(files['main.tf']).toContain('data "aws_iam_users"');
    expect(asLineChange(fixes[0])).toMatchObject({ file: 'main.tf' });
    expect(asLineChange((await alone(USER, CREATES_USER, ['a'], { emptyState: true })).fixes[0])).toBeUndefined();
  });

  it('uses the ID where the lookup could miss the object, and says that it is not limited', async () => {
    const bucket = 'resource "aws_s3_bucket" "b" {\n  bucket = "logs"\n  tags   = { Name = "logs" }\n}\n';
    const { fixes, files } = await alone(bucket, { 'aws_s3_bucket.b': {} }, ['logs']);
    expect(files['main.tf']).toBe(`${bucket}\nimport {\n  to = aws_s3_bucket.b\n  id = "logs"\n}\n`);
    expect(fixes[0].caveats).toContainEqual(expect.stringContaining('a plan fails in any environment that lacks'));
  });

  it('is limited to the environment, by no sensitive or unrelated variable', async () => {
    const declared = 'variable "stage" {}\nvariable "size" {}\nvariable "env" { sensitive = true }\n';
    const given = { 'main.tf': declared + GROUP, 'terraform.tfvars': 'stage = "qa"\nsize = "large"\nenv = "secret"\n' };
    const { files } = await alone(given, CREATES_GROUP, ['staff'], { workspace: 'dev' });
    expect(files['main.tf']).toContain('toset(terraform.workspace == "dev" && var.stage == "qa" ? ["staff"] : [])');
  });

  it('is advice where only a secret tells its account, unless the environment has a name', async () => {
    const given = (setting) => ({
      'main.tf': `variable "hidden" { sensitive = true }\nprovider "aws" { ${setting} }\n${GROUP}`,
      'terraform.tfvars': 'hidden = "123456789012"\n',
    });
    const fixWith = async (setting, options = {}) =>
      (await alone(given(setting), CREATES_GROUP, ['staff'], options)).fixes[0];
    expect((await fixWith('allowed_account_ids = [var.hidden]')).refusal).toContain('one value of `var.hidden`');
    expect((await fixWith('allowed_account_ids = [var.hidden]', { workspace: 'dev' })).safety).toBe('unsafe');
    expect((await fixWith('secret_key = var.hidden')).safety).toBe('unsafe');
  });

  it('is advice for a generated file', async () => {
    const files = { 'cdk.tf.json': JSON.stringify({ resource: { aws_iam_user: { u: { name: 'a' } } } }) };
    const { fixes } = await alone(files, CREATES_USER, ['a']);
    expect(fixes).toMatchObject([
      {
        safety: 'advice',
        edits: [],
        snippet: expect.stringContaining('setintersection(data.aws_iam_users.existing_u.names, ["a"])'),
      },
    ]);
  });
});

describe('an import block that imports nothing here', () => {
  const withImport = (forEach) =>
    `${GROUP}import {\n  for_each = ${forEach}\n  to = aws_iam_group.g\n  id = each.value\n}\n`;

  it('gains this environment', async () => {
    const text = withImport('toset(terraform.workspace == "prod" ? ["staff"] : [])');
    const { files } = combined(await environment('dev', text, CREATES_GROUP, ['staff']));
    expect(files['main.tf']).toBe(text.replace('toset(', 'toset(terraform.workspace == "dev" ? ["staff"] : '));
  });

  it('gains a line, where it has one for each environment', async () => {
    const text = withImport('toset(\n    terraform.workspace == "prod" ? ["staff"] :\n    []\n  )');
    const { files } = combined(await environment('dev', text, CREATES_GROUP, ['staff']));
    expect(files['main.tf']).toBe(text.replace('toset(', 'toset(\n    terraform.workspace == "dev" ? ["staff"] :'));
  });

  it('gets advice where it has another form, and never a second block', async () => {
    const { fixes } = combined(await environment('dev', withImport('{}'), CREATES_GROUP, ['staff']));
    expect(fixes).toMatchObject([{ safety: 'advice', refusal: expect.stringContaining('imports nothing here') }]);
  });
});

describe('an object in several environments', () => {
  it('gets one import for those that have it', async () => {
    const text = 'resource "aws_iam_group" "g" {\n  name = terraform.workspace == "prod" ? "staff" : "testers"\n}\n';
    const has = { prod: ['staff'], stage: ['testers'], qa: ['testers'], dev: [] };
    const all = await Promise.all(
      Object.entries(has).map(([name, ids]) => environment(name, text, CREATES_GROUP, ids)),
    );
    const { fixes, files } = combined(...all);
    expect(new Set(fixes.map(({ edits }) => edits)).size).toBe(1);
    expect(files['main.tf'].replaceAll('terraform.workspace', 'w')).toContain(
      'toset(\n    w == "prod" ? ["staff"] :\n    w == "stage" ? ["testers"] :\n    w == "qa" ? ["testers"] :\n    []\n  )',
    );
  });

  const sized = (size) => ({ 'main.tf': `variable "size" {}\n${GROUP}`, 'terraform.tfvars': `size = ${size}\n` });

  it('tells them apart by any variable that differs', async () => {
    const all = [
      environment('a', sized(1), CREATES_GROUP, ['staff'], {}),
      environment('b', sized(2), CREATES_GROUP, [], {}),
    ];
    expect(combined(...(await Promise.all(all))).files['main.tf']).toContain('toset(var.size == 1 ? ["staff"] : [])');
  });

  it('is advice where nothing tells them apart', async () => {
    const all = [environment('a', GROUP, CREATES_GROUP, ['staff'], {}), environment('b', GROUP, CREATES_GROUP, [], {})];
    const { fixes } = combined(...(await Promise.all(all)));
    expect(fixes).toMatchObject([{ safety: 'advice', refusal: expect.stringContaining('no variable or workspace') }]);
  });

  it('gets no lookup where one of them could not be searched', async () => {
    const denied = () => ({ errors: [{ summary: 'AccessDenied', detail: '' }] });
    const prod = await environment('prod', USER, CREATES_USER, [], { workspace: 'prod', cloud: denied });
    const { files } = combined(await environment('dev', USER, CREATES_USER, ['a']), prod);
    expect(files['main.tf']).toContain('toset(terraform.workspace == "dev" ? ["a"] : [])');
  });
});

describe('several imports', () => {
  const repository = (name) => `resource "aws_ecr_repository" "${name}" {\n  name = "${name}"\n}\n`;
  const TWO = repository('a') + repository('b');
  const filesAfter = async (files) =>
    combined(await environment('dev', files, { 'aws_ecr_repository.a': {}, 'aws_ecr_repository.b': {} }, ['a', 'b']))
      .files;

  it('go to one file, with each lookup once', async () => {
    const files = await filesAfter(TWO);
    expect(Object.keys(files)).toEqual(['imports.tf']);
    expect(files['imports.tf'].match(/^(data|import) /gm)).toEqual(['data ', 'import ', 'import ']);
  });

  it.each([
    ['import {\n  to = a_b.c\n  id = "d"\n}\n', 'imports.tf'],
    [USER, 'imports_2.tf'],
  ])('join the file that is there only if it can be deleted too: %#', async (text, path) => {
    expect(Object.keys(await filesAfter({ 'main.tf': TWO, 'imports.tf': text }))).toEqual([path]);
  });

  it('are all by ID where one of a related group has no lookup', async () => {
    const text = `${USER}resource "aws_iam_user_policy" "p" {\n  user = aws_iam_user.u.name\n  name = "p"\n}\n`;
    const { files } = combined(
      await environment('dev', text, { ...CREATES_USER, 'aws_iam_user_policy.p': {} }, ['a', 'a:p']),
    );
    expect(files['imports.tf'].match(/\["[a:p]+"\]|^data/gm)).toEqual(['["a"]', '["a:p"]']);
  });
});

describe('an object with content that another resource writes', () => {
  const ROLE = 'resource "aws_iam_role" "r" {\n  name = "a"\n}\n';
  const policy = (name) => `resource "aws_iam_role_policy" "p" {\n  role = aws_iam_role.r.name\n  name = ${name}\n}\n`;
  const CREATES = { 'aws_iam_role.r': { name: 'a' }, 'aws_iam_role_policy.p': { role: 'a', name: null } };

  it('is advice where that content could not be checked', async () => {
    const { fixes } = combined(await environment('dev', ROLE + policy('uuid()'), CREATES, ['a']));
    expect(fixes).toMatchObject([{ safety: 'advice', refusal: expect.stringContaining('could overwrite') }]);
  });

  it('is imported by lookup only if every environment was searched', async () => {
    const text = ROLE + policy('"p"');
    const dev = await environment('dev', text, CREATES, ['a']);
    const { result } = await environment('prod', text, {}, []);
    expect(combined(dev).files['main.tf']).toContain('data "aws_iam_roles"');
    const { files } = combined(dev, { result: { ...result, report: { planned: false } } });
    expect(files['main.tf']).toContain('toset(terraform.workspace == "dev" ? ["a"] : [])');
  });
});

describe('an import by ID', () => {
  const named = (variable, name, values) => ({
    'main.tf': `${variable}\nvariable "size" { default = 1 }\nresource "aws_iam_group" "g" {\n  name = ${name}\n}\n`,
    'terraform.tfvars': values,
  });
  const textFor = async (files, options = {}) =>
    combined(await environment(undefined, files, CREATES_GROUP, ['staff'], options)).files['main.tf'];

  it('tests a collection that its name is taken from', async () => {
    const text = await textFor(named('variable "teams" {}', 'var.teams[0]', 'teams = ["staff"]'));
    expect(text).toContain('toset(jsonencode(var.teams) == jsonencode(["staff"]) ? ["staff"] : [])');
  });

  it('tests what names another member of its group, so that they are imported in the same places', async () => {
    const text = `variable "policy" { default = "p" }\n${USER}resource "aws_iam_user_policy" "p" {\n  user = aws_iam_user.u.name\n  name = var.policy\n}\n`;
    const creates = { ...CREATES_USER, 'aws_iam_user_policy.p': {} };
    const { files } = combined(await environment(undefined, text, creates, ['a', 'a:p'], {}));
    expect(files['imports.tf'].match(/var.policy == "p"/g)).toHaveLength(2);
  });
});
