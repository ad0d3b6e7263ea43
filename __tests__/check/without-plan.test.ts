import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkIn, CLEAN, commit, contentsOf, git, repository, tofuAfter, unknownCount } from '../support/check.ts';
import { toolEnv, TOOLS_BIN } from '../support/tools.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

const BACKEND = 'terraform {\n  backend "local" {}\n}\n';

describe('`plan: init`', () => {
  test('downloads modules once for all environments, and opens no backend', async () => {
    const cwd = repository({
      'main.tf': `terraform {\n  backend "http" { address = "http://127.0.0.1:9" }\n}
        variable "stage" {}
        module "remote" { source = "git::file://${repository({ 'main.tf': unknownCount() })}" }`,
      'env/dev.tfvars': 'stage = "dev"\n',
      'env/prod.tfvars': 'stage = "prod"\n',
    });
    const log = join(workspace(), 'log');
    const before = contentsOf(cwd);
    const { findings, roots } = await checkIn(cwd, { plan: 'init', binary: tofuAfter(`echo "$*" >> "${log}"`) });

    expect(roots.map(({ environment, planned }) => [environment, planned])).toEqual([
      ['dev', false],
      ['prod', false],
    ]);
    expect(findings[0]).toMatchObject({ rule: 'unknown-count', file: 'main.tf', line: 5, evidence: 'source' });
    expect(readFileSync(log, 'utf8')).toMatch(/^init .*-backend=false.*\nvalidate .*\n$/);
    expect(contentsOf(cwd)).toEqual(before);
  });

  test('does not hold it against a change that `validate` knows only the workspace `default`', async () => {
    const root = (size) => `terraform {\n  backend "local" {}\n}
      locals {
        size = { dev = 1, prod = ${size} }[terraform.workspace]
      }
      resource "terraform_data" "a" { input = local.size }`;
    const cwd = repository({ 'main.tf': root(2) });
    commit(cwd, { 'main.tf': root(3) });
    const { findings, roots } = await checkIn(cwd, { plan: 'init', base: 'main' });
    expect(findings).toEqual([]);
    expect(roots.map(({ forecast }) => forecast.changes.length)).toEqual([0, 1]);
  });

  test('keeps the forecast where `validate` refuses only what the change does not reach', async () => {
    const root = (input) => `${BACKEND}resource "terraform_data" "a" { input = ${input} }
      resource "terraform_data" "old" {\n provisioner "local-exec" {}\n}`;
    const cwd = repository({ 'main.tf': root(1) });
    commit(cwd, { 'main.tf': root(2) });
    const { findings, roots } = await checkIn(cwd, { plan: 'init', base: 'main' });
    expect(findings).toEqual([]);
    expect(roots[0].notes.join()).toContain('not held against this change');
    expect(roots[0].forecast.changes).toMatchObject([{ address: 'terraform_data.a', action: 'update' }]);
  });

  test('reads a module that is named by its path under `.terraform/modules`', async () => {
    const collection = repository({ 'main.tf': '', 'member/main.tf': unknownCount() });
    const cwd = repository({
      'main.tf': `module "__all__" { source = "git::file://${collection}" }
        module "member" { source = "./.terraform/modules/__all__/member" }`,
    });
    expect((await checkIn(cwd, { plan: 'off' })).findings).toEqual([]);
    expect((await checkIn(cwd, { plan: 'init' })).findings).toMatchObject([
      { rule: 'unknown-count', address: 'module.member.terraform_data.b', line: 2 },
    ]);
  });

  test('reads the schema of a provider that the product does not ship', async () => {
    // The same program, under an address of which nothing is known.
    const mirror = workspace();
    cpSync(
      join(TOOLS_BIN, '../plugins/registry.opentofu.org/hashicorp/random'),
      join(mirror, 'registry.opentofu.org/example/random'),
      { recursive: true },
    );
    writeFiles(mirror, { rc: `provider_installation {\n filesystem_mirror {\n path = "${mirror}"\n }\n}\n` });
    const cwd = workspace({
      'main.tf': `terraform {\n required_providers {\n random = { source = "example/random" }\n }\n}
        resource "random_id" "a" { byte_length = 1 }
        resource "terraform_data" "b" { count = length(random_id.a.hex) }`,
    });
    const env = toolEnv({ TF_CLI_CONFIG_FILE: join(mirror, 'rc') });

    expect((await checkIn(cwd, { env, plan: 'off' })).findings).toEqual([]);
    expect((await checkIn(cwd, { env, plan: 'init' })).findings).toMatchObject([{ rule: 'unknown-count', line: 7 }]);
  });

  test('a download that fails leaves a live root unchecked, and an example with a note', async () => {
    const call = `module "remote" { source = "git::file://${workspace()}/absent" }\n`;
    const cwd = workspace({ 'example/main.tf': call, 'live/main.tf': BACKEND + call });
    const cause = expect.stringContaining('Failed to download module');

    expect(await checkIn(cwd, { plan: 'init' })).toMatchObject({
      verdict: 'incomplete',
      roots: [{ error: undefined, notes: expect.arrayContaining([cause]) }, { error: cause }],
    });
  });

  test('runs nothing where the code must not run', async () => {
    const options = { plan: 'init', binary: tofuAfter('exit 9'), cannotPlan: "the code is a fork's" };
    expect(await checkIn(workspace({ 'main.tf': BACKEND + CLEAN }), options)).toMatchObject({
      verdict: 'pass',
      roots: [{ notes: [expect.stringContaining("a fork's")] }],
    });
  });

  test("in a git hook, cloning a module leaves the user's index alone", async () => {
    const cwd = repository({ 'main.tf': `module "a" { source = "git::file://${repository({ 'other.tf': CLEAN })}" }` });
    const env = toolEnv({ GIT_INDEX_FILE: join(cwd, '.git', 'index') });
    expect((await checkIn(cwd, { plan: 'init', env })).verdict).toBe('pass');
    expect(git(cwd, 'status', '--porcelain')).toBe('');
  });
});

describe('a root whose plan could only fail for want of variables', () => {
  const main = `${BACKEND}variable "stage" {}\n${CLEAN}`;

  test('is checked from source in its environments, and the note says how to get plans', async () => {
    const cwd = workspace({ 'main.tf': main, 'env/dev.tfvars': 'stage = "a"\n', 'env/prod.tfvars': 'stage = "b"\n' });
    const { verdict, roots } = await checkIn(cwd, { binary: tofuAfter('exit 9') });

    expect(verdict).toBe('pass');
    expect(roots).toMatchObject(
      ['dev', 'prod'].map((environment) => ({
        environment,
        notes: [expect.stringMatching(/`dev`, `prod`.*`tofu-converge init`/)],
      })),
    );
  });

  test('has its remote modules read all the same, and a download that fails is only noted', async () => {
    const calling = (url) => `${main}module "remote" { source = "git::file://${url}" }\n`;
    const cwd = workspace({
      'fails/main.tf': calling(`${workspace()}/absent`),
      'reads/main.tf': calling(repository({ 'main.tf': unknownCount() })),
    });
    expect(await checkIn(cwd)).toMatchObject({
      verdict: 'pass',
      findings: [{ rule: 'unknown-count', root: 'reads' }],
      roots: [
        { planned: false, notes: expect.arrayContaining([expect.stringContaining('Failed to download module')]) },
        { planned: false },
      ],
    });
  });

  test('is planned, and fails, where the change itself adds the variable', async () => {
    const cwd = repository({ 'main.tf': BACKEND + CLEAN });
    commit(cwd, { 'main.tf': main });
    expect(await checkIn(cwd)).toMatchObject({
      verdict: 'pass',
      roots: [{ notes: [expect.stringContaining('no value for `stage`')] }],
    });
    expect(await checkIn(cwd, { base: 'main' })).toMatchObject({ verdict: 'fail', findings: [{ rule: 'plan-error' }] });
  });
});
