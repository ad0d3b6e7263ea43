import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isMapping, isNull, isSequence } from '../../src/eval/value.ts';
import { ConfigFile, mergedInputs } from '../../src/repository/deployments/terragrunt/config-file.ts';
import { UnitReading } from '../../src/repository/deployments/terragrunt/reading.ts';
import { Repository } from '../../src/repository/repository.ts';
import { loadFile } from '../../src/repository/source-files.ts';
import { checkIn, repository } from '../support/check.ts';
import { realTofu } from '../support/tofu.ts';
import { toolEnv } from '../support/tools.ts';

const UNIT = 'live/prod/app';
const UNDECIDED = Symbol('undecided');

function plain(value) {
  if (typeof value !== 'object') return value;
  if (isNull(value)) return null;
  if (isSequence(value)) return value.items.map(plain);
  if (!isMapping(value)) return UNDECIDED;
  return Object.fromEntries([...value.entries].map(([name, entry]) => [name, plain(entry)]));
}

function inputsIn(cwd, env = {}) {
  const { checkout } = new Repository(cwd);
  const reading = new UnitReading(join(cwd, UNIT), { env }, { checkout, parse: (path) => loadFile(path, path) });
  return plain(mergedInputs(ConfigFile.open(join(cwd, UNIT, 'terragrunt.hcl'), reading)));
}

const include = (label, rest = '') =>
  `include "${label}" {\n  path = find_in_parent_folders("${label}.hcl")\n  ${rest}\n}\n`;
const LAYERED = {
  'root.hcl': 'inputs = { tags = { a = 1, b = 1 }, zones = ["a"], size = 1, only_root = true }\n',
  'live/env.hcl': 'inputs = { tags = { b = 2, c = 2 }, zones = ["b"], size = 2 }\n',
};
const OWN = 'inputs = { tags = { c = 3 }, zones = ["c"] }\n';
const PATHS = `inputs = {
  own      = get_terragrunt_dir()
  original = get_original_terragrunt_dir()
  parent   = get_parent_terragrunt_dir()
  to       = path_relative_to_include()
  from     = path_relative_from_include()
  top      = get_repo_root()
  down     = get_path_from_repo_root()
  up       = get_path_to_repo_root()
  found    = find_in_parent_folders("root.hcl")
  absent   = find_in_parent_folders("absent.hcl", "fallback")
}
`;

test.each([
  ['shallow includes', LAYERED, include('root') + include('env') + OWN],
  ['deep includes', LAYERED, ['root', 'env'].map((name) => include(name, 'merge_strategy = "deep"')).join('') + OWN],
  ['a deep and a shallow include', LAYERED, include('root', 'merge_strategy = "deep"') + include('env') + OWN],
  ['an include that is not merged', LAYERED, include('root') + include('env', 'merge_strategy = "no_merge"') + OWN],
  ['the path functions in an included file', { 'root.hcl': PATHS }, include('root')],
  ['the path functions in the unit', { 'root.hcl': '' }, include('root') + PATHS],
  [
    'the path functions in a file that is read',
    { 'root.hcl': '', 'live/paths.hcl': PATHS },
    `${include('root')}inputs = read_terragrunt_config(find_in_parent_folders("paths.hcl")).inputs`,
  ],
  [
    'an exposed include',
    { 'root.hcl': 'locals {\n  name = basename(get_terragrunt_dir())\n}\ninputs = { size = 2 }\n' },
    `${include('root', 'expose = true')}inputs = { name = include.root.locals.name, twice = include.root.inputs.size * 2 }`,
  ],
  [
    'values from other files',
    {
      'live/prod/env.hcl':
        'locals {\n  stage = "prod"\n  zones = [for zone in ["a", "b"] : "${local.stage}-${zone}"]\n}\n',
      'live/prod/values.yaml': 'replicas: 3\n',
      'live/prod/common.tfvars': 'owner = "platform"\nports = [80, 443]\n',
    },
    `locals {
      env      = read_terragrunt_config(find_in_parent_folders("env.hcl"))
      optional = read_terragrunt_config("absent.hcl", { locals = { debug = false } })
    }
    inputs = merge(local.env.locals, local.optional.locals, yamldecode(file("../values.yaml")),
      jsondecode(read_tfvars_file("../common.tfvars")), { has = fileexists("override.yaml") })`,
  ],
  [
    'defaults of features and of the environment',
    {},
    'feature "beta" {\n  default = true\n}\ninputs = { beta = feature.beta.value, region = get_env("NO_SUCH_NAME", "eu") }',
  ],
  [
    'features from `TG_FEATURE`',
    {},
    `${['on', 'size', 'kept'].map((name, at) => `feature "${name}" {\n  default = ${[false, 0, 1][at]}\n}\n`).join('')}
    inputs = { on = feature.on.value, size = feature.size.value, kept = feature.kept.value }`,
    { TG_FEATURE: 'on=true,size=2' },
  ],
  [
    'the mocks of a disabled dependency',
    {},
    `dependency "db" {
      config_path  = "../db"
      enabled      = false
      mock_outputs = { size = 2 }
    }
    inputs = { size = dependency.db.outputs.size }`,
  ],
])('inputs are those that `terragrunt render` gives: %s', async (_, files, unit, env = {}) => {
  const cwd = repository({ ...files, [`${UNIT}/terragrunt.hcl`]: `${unit}\n` });
  const terragrunt = realTofu(join(cwd, UNIT), { binary: 'terragrunt', env: toolEnv({ TG_TF_PATH: 'tofu', ...env }) });
  const { inputs } = JSON.parse((await terragrunt.run(['render', '--format=json'], { reject: true })).stdout);

  expect(Object.keys(inputs)).not.toEqual([]);
  expect(inputsIn(cwd, env)).toEqual(inputs);
});

test("a stack's units have the places and the inputs that `terragrunt stack generate` gives them", async () => {
  const member = (type, source, path, rest) =>
    `${type} "${path.replace('/', '_')}" {\n  source = "${source}"\n  path = "${path}"\n  ${rest}\n}\n`;
  const cwd = repository({
    'root.hcl': PATHS,
    'units/app/own.txt': 'from the template',
    'units/app/terragrunt.hcl': `${include('root')}inputs = {
      size  = values.size
      tier  = try(values.tier, "basic")
      text  = file("own.txt")
      stage = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals.stage
    }\n`,
    'stacks/zone/env.hcl': 'locals {\n  stage = "of the inner stack"\n}\n',
    'stacks/zone/terragrunt.stack.hcl': member(
      'unit',
      '${get_repo_root()}/units/app',
      'inner',
      'values = { size = values.size + 1 }',
    ),
    'live/env.hcl': 'locals {\n  stage = "live"\n}\n',
    'live/terragrunt.stack.hcl': [
      'locals {\n  size = 2\n}\n',
      member('unit', '../units/app', 'eu/app', 'values = { size = local.size, tier = "gold" }'),
      member('unit', '../units//app', 'beside', 'values = { size = 3 }\n  no_dot_terragrunt_stack = true'),
      member('stack', '../stacks/zone', 'zone', 'values = { size = 5 }'),
    ].join(''),
  });
  const { checkout, units } = new Repository(cwd);
  const ours = units.stackAt(join(cwd, 'live/terragrunt.stack.hcl')).units.map((placement) => {
    const reading = new UnitReading(
      placement.template,
      { env: {}, placement },
      { checkout, parse: (path) => loadFile(path, path) },
    );
    return [placement.place, plain(mergedInputs(ConfigFile.open(join(placement.place, 'terragrunt.hcl'), reading)))];
  });
  const terragrunt = (directory, args) =>
    realTofu(directory, { binary: 'terragrunt', env: toolEnv({ TG_TF_PATH: 'tofu' }) }).run(args, { reject: true });
  await terragrunt(join(cwd, 'live'), ['stack', 'generate']);

  expect(ours).toHaveLength(3);
  for (const [place, inputs] of ours) {
    expect(inputs).toEqual(JSON.parse((await terragrunt(place, ['render', '--format=json'])).stdout).inputs);
  }
});

test("a dependency's output, a command, a decrypted file and the job's environment are not decided", () => {
  const cwd = repository({
    [`${UNIT}/terragrunt.hcl`]: `dependency "vpc" {
      config_path  = "../vpc"
      mock_outputs = { id = "mock" }
    }
    inputs = {
      id      = dependency.vpc.outputs.id
      command = run_cmd("echo", "x")
      locked  = sops_decrypt_file("secrets.yaml")
      token   = get_env("API_TOKEN")
      stage   = get_env("STAGE")
    }\n`,
  });
  const undecided = Object.fromEntries(['id', 'command', 'locked', 'token'].map((name) => [name, UNDECIDED]));
  expect(inputsIn(cwd, { API_TOKEN: 'planted', STAGE: 'prod' })).toEqual({ ...undecided, stage: 'prod' });
});

describe('from source', () => {
  const main =
    'resource "terraform_data" "node" { count = var.replicas }\noutput "a" { value = terraform_data.node[0].id }\n';
  const generate =
    'generate "variables" {\n path = "variables.tf"\n if_exists = "overwrite"\n contents = "variable \\"replicas\\" { type = number }"\n}\n';
  const unit = (rest, inTerraform = '') =>
    `terraform {\n  source = "../../modules//app"\n${inTerraform}\n}\n${generate}${rest}\n`;

  test('a var file in `extra_arguments` wins over the inputs, for a variable that is generated', async () => {
    const extra =
      'extra_arguments "values" {\n commands = ["plan"]\n optional_var_files = ["${get_terragrunt_dir()}/local.tfvars"]\n}';
    const cwd = repository({
      'modules/app/main.tf': main,
      'live/none/terragrunt.hcl': unit('inputs = { replicas = 1 }', extra),
      'live/none/local.tfvars': 'replicas = 0\n',
      'live/one/terragrunt.hcl': unit('inputs = { replicas = 1 }', extra),
    });
    expect((await checkIn(cwd, { plan: 'off' })).findings).toMatchObject([
      { rule: 'empty-index', severity: 'error', root: 'live/none', file: 'modules/app/main.tf' },
    ]);
  });

  test("an unset variable is taken to be the unit's folder only where that leads to a file, and is named otherwise", async () => {
    const inputs = 'inputs = jsondecode(read_tfvars_file("../${get_env("STAGE")}.tfvars"))';
    const cwd = repository({
      'modules/app/main.tf': main,
      'live/dev.tfvars': 'replicas = 0\n',
      'live/dev/terragrunt.hcl': unit(inputs),
      'live/sandbox/terragrunt.hcl': unit(inputs),
    });
    const saying = (words) => ({ notes: expect.arrayContaining([expect.stringContaining(words)]) });
    expect(await checkIn(cwd, { plan: 'off' })).toMatchObject({
      findings: [{ rule: 'empty-index', severity: 'warning', root: 'live/dev' }],
      roots: [saying('was taken to be `dev`'), saying('what depends on `STAGE` was not checked')],
    });
  });

  test('a unit that does not parse is named, and one with a BOM and CRLF is read', async () => {
    const cwd = repository({
      'modules/app/main.tf': main,
      'live/broken/terragrunt.hcl': unit('inputs = {'),
      'live/saved/terragrunt.hcl': `\uFEFF${unit('inputs = { replicas = 0 }')}`.replaceAll('\n', '\r\n'),
    });
    expect((await checkIn(cwd, { plan: 'off' })).findings).toMatchObject([
      { rule: 'syntax', file: 'live/broken/terragrunt.hcl' },
      { rule: 'empty-index', root: 'live/saved' },
    ]);
  });
});
