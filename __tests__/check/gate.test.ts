import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkIn, cli, commit, contentsOf, git, repository } from '../support/check.ts';
import { workspace } from '../support/workspace.ts';

const BACKEND = 'terraform {\n  backend "local" {}\n}\n';

function call(name, source, inputs) {
  return `module "${name}" {\n  source = "${source}"\n  ${inputs}\n}\n`;
}

async function fixesIn(files, options = {}) {
  const cwd = typeof files === 'string' ? files : workspace(files);
  const { findings } = await checkIn(cwd, { plan: 'off', ...options });
  const fixes = findings.flatMap(({ fix, old }) => (fix && !old ? fix : []));
  expect(fixes).not.toEqual([]);
  return fixes;
}

async function expectAdvice(files, reason, options) {
  for (const fix of await fixesIn(files, options)) {
    expect(fix).toMatchObject({ safety: 'advice', notes: expect.arrayContaining([expect.stringMatching(reason)]) });
    expect(fix.diff ?? fix.suggestion).toBeUndefined();
  }
}

async function expectEdits(files, safety, options) {
  for (const fix of await fixesIn(files, options)) expect(fix.safety, fix.notes.join('\n')).toBe(safety);
}

describe('a module that is keyed anew for one caller', () => {
  const files = {
    'attach/main.tf':
      'variable "ids" { type = list(string) }\nresource "terraform_data" "attach" {\n  for_each = toset(var.ids)\n  input = each.value\n}\n',
    'lab/main.tf': `resource "terraform_data" "node" {\n  count = 2\n}\n${call('attach', '../attach', 'ids = terraform_data.node[*].id')}`,
  };
  const prod = (ids) => ({ ...files, 'prod/main.tf': BACKEND + call('attach', '../attach', `ids = ${ids}`) });
  const DESTROYS = /in `prod`, `module.attach.terraform_data.attach\["i-1"\]` would be destroyed/;

  test('is found among many edits that are harmless', async () => {
    const names = Array.from({ length: 20 }, (_, at) => `ids${at}`);
    const inputs = (valueOf) => names.map((name) => `${name} = ${valueOf(name)}`).join('\n');
    const fixes = await fixesIn({
      'attach/main.tf': names
        .map((name) => files['attach/main.tf'].replaceAll('ids', name).replace('"attach"', `"${name}"`))
        .join(''),
      'lab/main.tf': files['lab/main.tf'].replace(
        /ids = .*/,
        inputs(() => 'terraform_data.node[*].id'),
      ),
      'prod/main.tf':
        BACKEND +
        call(
          'attach',
          '../attach',
          inputs((name) => (name === 'ids13' ? '["i-1"]' : '[]')),
        ),
    });
    expect(fixes.map(({ safety }) => safety === 'advice')).toEqual(names.map((name) => name === 'ids13'));
  });

  test.each([[[]], [['lab']]])('is left as it is by `fix %s`', async (paths) => {
    const cwd = workspace(prod('["i-1"]'));
    const before = contentsOf(cwd);
    const { stderr } = await cli(cwd, ['fix', ...paths, '--unsafe', '--plan', 'off']);
    expect(stderr).toMatch(DESTROYS);
    expect(contentsOf(cwd)).toEqual(before);
  });

  test('is edited where no other caller has instances', () => expectEdits(prod('[]'), 'safe'));

  test('is not edited for a caller whose keys the source does not tell', () =>
    expectAdvice({ ...prod('var.ids'), 'prod/variables.tf': 'variable "ids" {}' }, /could get other keys/));

  test('is not edited for a caller that the settings exclude', () =>
    expectAdvice({ ...prod('["i-1"]'), '.tofu-converge.yml': 'exclude: [prod]\n' }, DESTROYS));

  test('is not edited for a second call in the same root', () =>
    expectAdvice(
      { ...files, 'lab/other.tf': call('other', '../attach', 'ids = ["i-1"]') },
      /module.other.* destroyed/,
    ));

  test('is not edited for another environment of the caller', () =>
    expectAdvice(
      {
        ...prod('var.ids'),
        'prod/variables.tf': 'variable "ids" { default = [] }',
        'prod/eu.tfvars': 'ids = ["i-1"]',
        '.tofu-converge.yml': 'roots:\n  prod:\n    environments:\n      - name: eu\n        var-files: [eu.tfvars]\n',
      },
      /in `prod \(eu\)`/,
      { paths: ['lab'] },
    ));

  test('is not edited for a Terragrunt unit', () =>
    expectAdvice(
      { ...files, 'live/terragrunt.hcl': 'terraform {\n  source = "../attach"\n}\ninputs = { ids = ["i-1"] }\n' },
      /in `live`.* destroyed/,
      { paths: ['lab'] },
    ));

  test('is not edited where an example shows that others use it', () =>
    expectAdvice(
      {
        'main.tf': files['attach/main.tf'],
        'examples/lab/main.tf': files['lab/main.tf'].replace('../attach', '../..'),
      },
      /callers outside the repository/,
    ));

  test('is not edited from a sparse checkout', async () => {
    const cwd = repository(prod('["i-1"]'));
    git(cwd, 'sparse-checkout', 'set', 'attach', 'lab');
    await expectAdvice(cwd, /sparse checkout lacks `prod\/main.tf`/);
  });
});

test('a fix that was tried only with the others is no one-click suggestion', async () => {
  const blocks = Array.from({ length: 22 }, (_, at) => `resource "terraform_data" "a${at}" {\n  for_each = ["a"]\n}\n`);
  const fixes = await fixesIn({ 'main.tf': blocks.join('') });
  expect(fixes.map(({ safety }) => safety)).toEqual(blocks.map(() => 'safe'));
  expect(fixes.filter(({ suggestion }) => suggestion)).toHaveLength(20);
});

test('`values()` is not put around what another caller passes as a list', () =>
  expectAdvice(
    {
      'ids/main.tf': 'variable "nodes" {}\noutput "ids" {\n  value = var.nodes[*].id\n}\n',
      'a/main.tf': `resource "terraform_data" "n" {\n  for_each = toset(["x"])\n}\n${call('ids', '../ids', 'nodes = terraform_data.n')}`,
      'b/main.tf': call('ids', '../ids', 'nodes = [{ id = "one" }]'),
    },
    /in `b`, `module.ids.output.ids` would no longer plan/,
  ));

test('a module for others gets an edit of what fails for every caller', () =>
  expectEdits(
    {
      'main.tf':
        'variable "names" { type = list(string) }\nresource "terraform_data" "a" {\n  for_each = var.names\n}\n',
      'examples/a/main.tf': call('a', '../..', 'names = ["x"]'),
    },
    'safe',
  ));

describe('a guard', () => {
  const guarded = (lookup = 'var.name', more = '') => `variable "name" {}
data "aws_vpcs" "hub" {
  tags = { Name = ${lookup} }
}
resource "aws_vpc" "hub" {
  count = length(data.aws_vpcs.hub.ids) == 0 ? 1 : 0
  tags  = { Name = var.name }
  ${more}
}
`;
  const root = (name, before = '') => `${BACKEND}${before}${call('net', '../net', `name = "${name}"`)}`;
  const files = { 'net/main.tf': guarded(), 'dev/main.tf': root('dev'), 'prod/main.tf': root('prod') };
  const alone = (settings, text = guarded()) => ({
    'main.tf': `terraform {\n  backend "local" {}\n  ${settings}\n}\n${text}`,
    'terraform.tfvars': 'name = "hub"',
  });

  test('in a shared module goes in one fix, whose printed command imports in every root', async () => {
    const cwd = workspace(files);
    const [{ command }] = await fixesIn(cwd);
    expect(command).toBe('tofu-converge fix dev prod --unsafe --plan off');
    expect((await cli(cwd, command.split(' ').slice(1))).exitCode).toBe(0);
    for (const name of ['dev', 'prod']) expect(readFileSync(join(cwd, name, 'main.tf'), 'utf8')).toContain('import {');
  });

  test('stays for a root that was not checked', () =>
    expectAdvice(files, /in `prod`, .* get no `import` block/, { paths: ['dev'] }));

  test('stays for a root that ignores the finding', () =>
    expectAdvice(
      { ...files, 'prod/main.tf': root('prod', '# tofu-converge:ignore flip-flop theirs\n') },
      /is ignored/,
    ));

  test('stays for a call in the same root that ignores the finding', () => {
    const other = `# tofu-converge:ignore flip-flop theirs\n${call('theirs', '../net', 'name = "theirs"')}`;
    return expectAdvice({ 'net/main.tf': guarded(), 'dev/main.tf': root('dev') + other }, /is ignored/);
  });

  test('stays for a root whose finding is old', async () => {
    const cwd = repository({ 'net/main.tf': guarded(), 'prod/main.tf': root('prod') });
    commit(cwd, { 'dev/main.tf': root('dev'), 'prod/notes.tf': '# touched\n' });
    await expectAdvice(cwd, /in `prod`/, { base: 'main' });
  });

  test("stays for a call that looks for someone else's object", () => {
    const calls = [
      call('own', '../net', 'name = "a"\n  hub = "a"'),
      call('spoke', '../net', 'name = "b"\n  hub = "shared"'),
    ];
    const net = `variable "hub" {}\n${guarded('var.hub')}`;
    return expectAdvice(
      { 'net/main.tf': net, 'dev/main.tf': BACKEND + calls.join('') },
      /module.spoke.*someone else's/,
    );
  });

  test('stays where two calls would import one object', () => {
    const calls = ['a', 'b'].map((name) => call(name, '../net', 'name = "hub"'));
    return expectAdvice(
      { 'net/main.tf': guarded(), 'dev/main.tf': BACKEND + calls.join('') },
      /imported twice|same object/,
    );
  });

  test('stays in a module that has no caller here', () =>
    expectAdvice({ 'modules/net/main.tf': guarded() }, /a module for others to call/));

  test('stays in a root that another root calls', () =>
    expectAdvice(
      { 'net/main.tf': BACKEND + guarded(), 'net/terraform.tfvars': 'name = "a"', 'dev/main.tf': root('dev') },
      /only a root/,
    ));

  test.each(['~> 1.5.0', '< 1.7', '1.6.6'])('stays under `required_version = "%s"`', (version) =>
    expectAdvice(alone(`required_version = "${version}"`), /needs version 1\.7 or later/),
  );

  test.each(['>= 1.3', '~> 1.5'])('goes under `required_version = "%s"`', (version) =>
    expectEdits(alone(`required_version = "${version}"`), 'unsafe'),
  );

  test('in a file that two roots link to is removed once', async () => {
    const values = (name) => ({ [`${name}/backend.tf`]: BACKEND, [`${name}/terraform.tfvars`]: `name = "${name}"` });
    const cwd = workspace({ 'shared/net.hcl': guarded(), ...values('dev'), ...values('prod') });
    for (const name of ['dev', 'prod']) symlinkSync('../shared/net.hcl', join(cwd, name, 'net.tf'));
    expect((await cli(cwd, ['fix', '--unsafe', '--plan', 'off'])).exitCode).toBe(0);
    expect(readFileSync(join(cwd, 'shared/net.hcl'), 'utf8').match(/^import \{/gm)).toHaveLength(1);
  });
});

function change(base, head) {
  const cwd = repository(base);
  commit(cwd, head);
  return cwd;
}

const WITH_BASE = { base: 'main' };

describe('keys that are unknown in a new environment', () => {
  const pets = `${BACKEND}resource "random_pet" "p" {\n  count = 2\n}\n`;
  const keyed = `${pets}resource "terraform_data" "x" {\n  for_each = toset(random_pet.p[*].id)\n}\n`;

  test('stay where a state may hold them, and the rewrite is not shown', async () => {
    const [fix] = await fixesIn({ 'main.tf': keyed });
    expect(fix).toMatchObject({ safety: 'advice', snippet: undefined });
    expect(fix.notes.join()).toMatch(/could get other keys.*`moved`/);
  });

  test('are rewritten in a block that the change adds', () =>
    expectEdits(change({ 'main.tf': pets }, { 'main.tf': keyed }), 'safe', WITH_BASE));

  test('stay where the change only adds one', async () => {
    const cwd = change({ 'main.tf': keyed }, { 'main.tf': keyed.replace('count = 2', 'count = 3') });
    const { findings } = await checkIn(cwd, { plan: 'off', ...WITH_BASE });
    expect(findings.map(({ fix }) => fix?.safety)).toEqual(['advice']);
  });
});

describe('a `moved` block with keys', () => {
  const text = (type, argument, repetition, value, variable = 'default = ["a", "b"]') =>
    `${BACKEND}variable "names" {\n  ${variable}\n}\nresource "${type}" "x" {\n  ${repetition}\n  ${argument} = ${value}\n}\n`;
  const rekeyed = (type, argument, files = {}, variable) =>
    change(
      { ...files, 'main.tf': text(type, argument, 'count = length(var.names)', 'var.names[count.index]', variable) },
      { 'main.tf': text(type, argument, 'for_each = toset(var.names)', 'each.key', variable) },
    );

  test('is written from a default where a wrong pairing would only replace what is destroyed without it', () =>
    expectEdits(rekeyed('aws_sqs_queue', 'name'), 'unsafe', WITH_BASE));

  test('is not written from a default where a wrong pairing would rename an object', () =>
    expectAdvice(rekeyed('aws_iam_user', 'name'), /pipeline.*would rename/, WITH_BASE));

  test('is written from values that a file sets', () =>
    expectEdits(rekeyed('aws_iam_user', 'name', { 'terraform.tfvars': 'names = ["a", "b"]' }), 'unsafe', WITH_BASE));

  test('is not written for one var file where another has the names in another order', () => {
    const files = { 'dev.tfvars': 'names = ["a", "b"]', 'prod.tfvars': 'names = ["b", "a"]' };
    const options = { ...WITH_BASE, varFiles: ['dev.tfvars'] };
    return expectAdvice(rekeyed('aws_sqs_queue', 'name', files, ''), /prod/, options);
  });
});

test('a move that one environment asks for does not rename an object of another that has a move of its own', async () => {
  const users = (repetition, name) =>
    `${BACKEND}variable "names" {}\nresource "aws_iam_user" "x" {\n  ${repetition}\n  name = ${name}\n}\n`;
  const cwd = change(
    {
      'main.tf': users('count = length(var.names)', 'var.names[count.index]'),
      'dev.tfvars': 'names = ["a", "b"]',
      'prod.tfvars': 'names = ["a", "c"]',
    },
    { 'main.tf': users('for_each = toset(var.names)', 'each.key'), 'prod.tfvars': 'names = ["a", "b"]' },
  );
  const { findings } = await checkIn(cwd, { plan: 'off', ...WITH_BASE });
  expect(findings.map(({ rule }) => rule)).toContain('destroy-recreate');
  expect(findings.map(({ fix }) => fix?.diff ?? '').join()).not.toContain('aws_iam_user.x[1]');
});

test('a rename in a module gets its `moved` block where two calls make equal objects', async () => {
  const block = (name) => ({
    'm/main.tf': `resource "terraform_data" "${name}" {\n  triggers_replace = ["same"]\n}\n`,
  });
  const cwd = repository({ 'main.tf': BACKEND + call('a', './m', '') + call('b', './m', ''), ...block('old') });
  commit(cwd, block('new'));
  await expectEdits(cwd, 'unsafe', { base: 'main' });
});
