import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkIn, CLEAN, commit, contentsOf, git, repository, scripts, unknownCount } from '../support/check.ts';
import { realTofu } from '../support/tofu.ts';
import { toolEnv, TOOLS_BIN } from '../support/tools.ts';
import { workspace } from '../support/workspace.ts';

const ROOT = `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_repo_root()}/states/\${path_relative_to_include()}.tfstate" }
}
`;
const NAMES = 'variable "names" { type = set(string) }\nresource "terraform_data" "a" { for_each = var.names }\n';

const unit = (source, rest = '', inTerraform = '') => `include "root" {
  path = find_in_parent_folders("root.hcl")
}
terraform {
  source = "${source}"
  ${inTerraform}
}
${rest}
`;

async function apply(directory) {
  const terragrunt = realTofu(directory, { binary: 'terragrunt', env: toolEnv({ TG_TF_PATH: 'tofu' }) });
  await terragrunt.run(['apply', '-auto-approve'], { reject: true });
  rmSync(join(directory, '.terragrunt-cache'), { recursive: true });
}

describe('a plan through Terragrunt', () => {
  test("has the unit's inputs, var files and state, runs no hook, and leaves the checkout as it was", async () => {
    const outside = workspace();
    const extras = `extra_arguments "values" {
    commands           = get_terraform_commands_that_need_vars()
    required_var_files = ["\${get_parent_terragrunt_dir()}/common.tfvars"]
  }
  before_hook "notify" {
    commands = ["plan"]
    execute  = ["touch", "${outside}/hook"]
  }`;
    const app = (names, rest = '') => unit('../../modules//app', `inputs = { names = ${names} }\n${rest}`, extras);
    const cwd = repository({
      'root.hcl': ROOT,
      'common.tfvars': 'copies = 1\n',
      'modules/app/main.tf': `${NAMES}variable "copies" {}\nresource "terraform_data" "b" { count = var.copies }\n`,
      'live/app/terragrunt.hcl': app('["kept", "gone"]'),
    });
    await apply(join(cwd, 'live/app'));
    commit(cwd, { 'live/app/terragrunt.hcl': app('["kept", "new"]', `download_dir = "${outside}/cache"`) });
    const before = contentsOf(cwd);

    expect((await checkIn(cwd, { paths: ['live'] })).roots).toMatchObject([
      {
        path: 'live/app',
        plan: { add: ['terraform_data.a["new"]'], destroy: ['terraform_data.a["gone"]'] },
        notes: ["the plan ran without Terragrunt's hooks (`notify`)"],
      },
    ]);
    expect(contentsOf(cwd)).toEqual(before);
    expect(contentsOf(outside)).toEqual({});
  });

  test("puts errors in the module's files or the unit's own, and confirms a fix, also in a linked worktree", async () => {
    const main = repository({
      'root.hcl': ROOT,
      'modules/counted/main.tf':
        'resource "terraform_data" "a" { count = 2 }\n\noutput "first" { value = terraform_data.a[*].id[0] }\n',
      'modules/plain/main.tf': CLEAN,
      'live/counted/terragrunt.hcl': unit('../../modules//counted'),
      'live/own/terragrunt.hcl': unit('../../modules//plain'),
      'live/own/extra.tf': '\noutput "a" { value = tonumber("x") }\n',
    });
    const cwd = join(workspace(), 'linked');
    git(main, 'worktree', 'add', cwd);

    expect((await checkIn(cwd, { paths: ['live'] })).findings).toMatchObject([
      {
        rule: 'splat-misuse',
        root: 'live/counted',
        file: 'modules/counted/main.tf',
        line: 3,
        evidence: 'plan',
        fix: { notes: expect.arrayContaining([expect.stringMatching(/^confirmed/)]) },
      },
      { rule: 'plan-error', root: 'live/own', file: 'live/own/extra.tf', line: 2 },
    ]);
  });

  test("uses a dependency's real outputs, and never its mocks", async () => {
    const dependency = `dependency "network" {
  config_path  = "../network"
  mock_outputs = { zones = ["mock", "other"] }
}
inputs = { names = dependency.network.outputs.zones }`;
    const cwd = repository({
      'root.hcl': ROOT,
      'modules/network/main.tf': 'output "zones" {\n  value = [md5("east")]\n  sensitive = true\n}\n',
      'modules/app/main.tf': NAMES,
      'live/network/terragrunt.hcl': unit('../../modules//network'),
      'live/app/terragrunt.hcl': unit('../../modules//app', dependency),
    });
    expect(await checkIn(cwd, { paths: ['live/app'] })).toMatchObject({
      verdict: 'pass',
      roots: [
        { planned: false, notes: expect.arrayContaining([expect.stringContaining('a dependency does not have')]) },
      ],
    });

    await apply(join(cwd, 'live/network'));
    const before = contentsOf(cwd);
    // An output may be sensitive, and loses that mark on its way here.
    expect((await checkIn(cwd, { paths: ['live/app'] })).roots[0].plan.add).toEqual(['terraform_data.a["***"]']);
    expect(contentsOf(cwd)).toEqual(before);
  });

  test('runs no hook of a dependency that is written in JSON', async () => {
    const outside = workspace();
    const hook = { commands: ['init', 'output'], execute: ['touch', join(outside, 'hook')] };
    const cwd = repository({
      'network/main.tf': 'output "zones" { value = ["east"] }\n',
      'network/terragrunt.hcl.json': JSON.stringify({ terraform: { before_hook: { notify: hook } } }),
      'app/main.tf': NAMES,
      'app/terragrunt.hcl':
        'dependency "a" { config_path = "../network" }\ninputs = { names = dependency.a.outputs.zones }\n',
    });
    await realTofu(join(cwd, 'network')).apply();

    expect((await checkIn(cwd, { paths: ['app'] })).roots[0].plan.add).toHaveLength(1);
    expect(contentsOf(outside)).toEqual({});
  });

  const generating = (path) => `generate "a" {\n  path = "${path}"\n  if_exists = "overwrite"\n  contents = ""\n}\n`;
  test.each([
    ['a `generate` path of `app`', generating('${get_env("CHECKOUT")}/app/made.tf'), ''],
    ['a `generate` path of `network`', '', generating('${get_env("CHECKOUT")}/made.tf')],
    ['an `include` of `app`', 'include "a" { path = "${get_env("CHECKOUT")}/root.hcl" }', ''],
  ])('is not tried where %s leads into the checkout', async (cause, app, network) => {
    const cwd = repository({
      'root.hcl': '',
      'network/main.tf': CLEAN,
      'network/terragrunt.hcl': network,
      'app/main.tf': CLEAN,
      'app/terragrunt.hcl': `dependency "a" { config_path = "../network" }\n${app}`,
    });
    const before = contentsOf(cwd);
    expect((await checkIn(cwd, { paths: ['app'], env: toolEnv({ CHECKOUT: cwd }) })).roots).toMatchObject([
      { planned: false, notes: expect.arrayContaining([expect.stringContaining(cause)]) },
    ]);
    expect(contentsOf(cwd)).toEqual(before);
  });

  test("Terragrunt's own error gives its place, and none of the values that it quotes", async () => {
    const inputs = 'inputs = { names = [tonumber(split(":", get_env("DSN"))[1])] }';
    const cwd = repository({
      'root.hcl': ROOT,
      'modules/app/main.tf': NAMES,
      'live/terragrunt.hcl': unit('../modules//app', inputs),
    });
    const report = await checkIn(cwd, { paths: ['live'], env: toolEnv({ DSN: 'app:Kestrel-7741' }) });

    expect(report).toMatchObject({
      verdict: 'incomplete',
      roots: [{ error: expect.stringContaining('`live/terragrunt.hcl:8`') }],
    });
    expect(JSON.stringify(report)).not.toContain('Kestrel');
  });

  test('is not tried without Terragrunt, or where a hook chooses the workspace', async () => {
    const hook = 'before_hook "pick" {\n commands = ["plan"]\n execute = ["tofu", "workspace", "select", "dev"]\n}';
    const cwd = repository({
      'root.hcl': ROOT,
      'modules/app/main.tf': CLEAN,
      'live/hooked/terragrunt.hcl': unit('../../modules//app', '', hook),
      'live/plain/terragrunt.hcl': unit('../../modules//app'),
    });
    const env = toolEnv({ PATH: scripts({ tofu: `exec "${TOOLS_BIN}/tofu" "$@"` }) });

    expect((await checkIn(cwd, { paths: ['live'], env })).roots).toMatchObject([
      { planned: false, notes: [expect.stringContaining('its hook `pick` chooses the workspace')] },
      { planned: false, notes: [expect.stringContaining('`terragrunt` is not on `PATH`')] },
    ]);
  });
});

describe('a unit whose source is remote', () => {
  function remoteUnit(files, inputs) {
    const source = `git::file://${repository(files)}//app?ref=main`;
    return repository({ 'root.hcl': ROOT, 'live/terragrunt.hcl': unit(source, `inputs = ${inputs}`) });
  }

  test.each([
    ['init', 'source'],
    ['auto', 'plan'],
  ])('with `plan: %s` is read with its inputs, and its findings stand at its `source`', async (plan, evidence) => {
    const cwd = remoteUnit(
      {
        'app/main.tf': `variable "on" { type = bool }\nmodule "part" {\n  source = "../part"\n  count = var.on ? 1 : 0\n}\n`,
        'part/main.tf': unknownCount(),
      },
      '{ on = true }',
    );
    const { findings, roots } = await checkIn(cwd, { plan });

    expect(findings).toMatchObject([{ rule: 'unknown-count', file: 'live/terragrunt.hcl', line: 5, evidence }]);
    expect(roots[0].notes.join()).not.toContain('is remote');
    expect(existsSync(join(cwd, 'live/.terragrunt-cache'))).toBe(false);
  });

  test('keeps the findings that the base has too as old', async () => {
    const cwd = remoteUnit({ 'app/main.tf': NAMES + unknownCount() }, '{ names = ["a"] }');
    const text = readFileSync(join(cwd, 'live/terragrunt.hcl'), 'utf8');
    commit(cwd, { 'live/terragrunt.hcl': text.replace('"a"', '"b"') });

    expect(await checkIn(cwd, { plan: 'init', base: 'main' })).toMatchObject({
      verdict: 'pass',
      findings: [{ rule: 'unknown-count', old: true }],
    });
  });
});
