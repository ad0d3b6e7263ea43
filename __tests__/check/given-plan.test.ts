import { rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { checkIn, CLEAN } from '../support/check.ts';
import { realTofu } from '../support/tofu.ts';
import { toolEnv } from '../support/tools.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

const FILES = {
  'main.tf': `variable "size" { default = 1 }
    resource "terraform_data" "a" { input = "blue" }
    module "part" { source = "./part" }\n`,
  'part/main.tf': CLEAN,
};

async function withPlanOf(files, binary = 'tofu') {
  const cwd = workspace(files);
  const tofu = realTofu(cwd, { binary });
  await tofu.init();
  await tofu.run(['plan', '-out=plan'], { reject: true });
  writeFiles(cwd, { 'plan.json': (await tofu.run(['show', '-json', 'plan'])).stdout });
  return cwd;
}

test.each(['tofu', 'terraform'])("%s's plan counts only for the code that it was made from", async (binary) => {
  const cwd = await withPlanOf(FILES, binary);
  const after = (files) => {
    writeFiles(cwd, { ...FILES, ...files });
    return checkIn(cwd, { planJson: 'plan.json' });
  };
  expect(await after({})).toMatchObject({ verdict: 'pass', roots: [{ planned: true }] });

  for (const [files, difference] of [
    [{ 'main.tf': FILES['main.tf'] + CLEAN }, 'it lacks `terraform_data.fine`'],
    [{ 'part/main.tf': 'locals {}\n' }, 'the code has no `module.part.terraform_data.fine`'],
    [{ 'main.tf': FILES['main.tf'].replace('blue', 'green') }, '`terraform_data.a` has another `input`'],
    [{ 'main.tf': FILES['main.tf'].replace('= 1', '= 2') }, '`var.size` has another default'],
  ]) {
    expect(await after(files)).toMatchObject({
      verdict: 'incomplete',
      roots: [{ planned: false, error: expect.stringContaining(difference) }],
    });
  }
});

test.each([
  [
    'var files',
    (stage) => ({ 'in.tf': 'variable "a" {}\nlocals { stage = var.a }\n', 'terraform.tfvars': `a = "${stage}"` }),
  ],
  ['locals', (stage) => ({ 'in.tf': `locals { stage = "${stage}" }\n` })],
])('the plan of a root that differs only in its %s is refused', async (_, valuesOf) => {
  const rootOf = (stage) => ({
    'main.tf': 'resource "terraform_data" "a" { input = local.stage }\n',
    ...valuesOf(stage),
  });
  const planOf = async (stage) => join(await withPlanOf(rootOf(stage)), 'plan.json');
  const cwd = workspace();
  for (const stage of ['dev', 'prod']) writeFiles(join(cwd, stage), rootOf(stage));
  const errorIn = async (root, planJson) => (await checkIn(cwd, { paths: [root], planJson })).roots[0].error;

  const plan = await planOf('dev');
  expect(await errorIn('dev', plan)).toBeUndefined();
  expect(await errorIn('prod', plan)).toContain('its values are those of `dev`');
  expect(await errorIn('prod', await planOf('set by the pipeline'))).toBeUndefined();
});

test("Terragrunt's plan is read in place of a plan of our own", async () => {
  const cwd = workspace({
    'modules/app/main.tf':
      'variable "names" { type = set(string) }\nresource "terraform_data" "a" { for_each = var.names }\n',
    'live/terragrunt.hcl': 'terraform {\n  source = "../modules//app"\n}\ninputs = { names = ["x"] }\n',
  });
  const terragrunt = realTofu(join(cwd, 'live'), { binary: 'terragrunt', env: toolEnv({ TG_TF_PATH: 'tofu' }) });
  await terragrunt.run(['plan', `-out=${join(cwd, 'plan')}`], { reject: true });
  writeFiles(cwd, { 'plan.json': (await terragrunt.run(['show', '-json', join(cwd, 'plan')])).stdout });
  rmSync(join(cwd, 'plan'));

  expect(await checkIn(cwd, { planJson: 'plan.json', env: { PATH: delimiter } })).toMatchObject({
    verdict: 'pass',
    roots: [{ path: 'live', planned: true, plan: { add: ['terraform_data.a["x"]'] } }],
  });
});

test('a plan that failed, and so hides its errors, makes the check incomplete', async () => {
  const plan = JSON.stringify({ format_version: '1.2', planned_values: {}, errored: true });
  const report = await checkIn(workspace({ 'main.tf': CLEAN, 'plan.json': plan }), { planJson: 'plan.json' });
  expect(report).toMatchObject({ verdict: 'incomplete', roots: [{ error: expect.stringContaining('failed') }] });
});

test('one plan cannot stand for two roots', async () => {
  const cwd = workspace({ 'a/main.tf': CLEAN, 'b/main.tf': CLEAN, 'plan.json': '{}' });
  await expect(checkIn(cwd, { planJson: 'plan.json' })).rejects.toThrow(/one root/);
});
