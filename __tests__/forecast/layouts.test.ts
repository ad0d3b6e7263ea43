import { describe, expect, test } from 'vitest';
import { checkIn, commit, git, repository } from '../support/check.ts';

async function afterChange(base, head) {
  const cwd = repository(base);
  commit(cwd, head);
  const { findings, roots } = await checkIn(cwd, { plan: 'off', base: 'main' });
  return {
    errors: findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule),
    changes: roots.flatMap(({ forecast }) => forecast.changes.map(({ action, address }) => `${action} ${address}`)),
  };
}

const unit = (inputs) => `terraform {\n  source = "../module"\n}\ninputs = {\n${inputs}\n}\n`;

describe('the inputs of a Terragrunt unit', () => {
  test('are parsed where a string is given for a collection', async () => {
    const module = `variable "names" {
      type = list(string)
    }
    resource "terraform_data" "each" {
      for_each = toset(var.names)
    }`;
    const result = await afterChange(
      { 'module/main.tf': module, 'live/terragrunt.hcl': unit('names = ["a"]') },
      { 'live/terragrunt.hcl': unit('names = jsonencode(["a", "b"])') },
    );
    expect(result).toEqual({ errors: [], changes: ['create terraform_data.each["b"]'] });
  });

  describe('that hold an absolute path', () => {
    const module = `variable "script" {}
    variable "size" {}
    resource "terraform_data" "by_path" {
      triggers_replace = var.script
    }
    resource "terraform_data" "by_content" {
      triggers_replace = file(var.script)
    }
    resource "terraform_data" "sized" {
      input = var.size
    }`;
    const sized = (size) => unit(`script = "\${get_terragrunt_dir()}/run.sh"\nsize = ${size}`);
    const base = { 'module/main.tf': module, 'live/terragrunt.hcl': sized(1), 'live/run.sh': 'one' };

    test('do not change because the base lies elsewhere', async () => {
      const { changes } = await afterChange(base, { 'live/terragrunt.hcl': sized(2) });
      expect(changes).toEqual(['update terraform_data.sized']);
    });

    test("read the base's own file", async () => {
      const { changes } = await afterChange(base, { 'live/terragrunt.hcl': sized(2), 'live/run.sh': 'two' });
      expect(changes).toEqual(['replace terraform_data.by_content', 'update terraform_data.sized']);
    });
  });
});

test('files outside the modules are read at the base too', async () => {
  const root = (size) => `terraform {\n  backend "local" {}\n}
    resource "terraform_data" "script" {
      for_each         = fileset("../jobs", "*.py")
      triggers_replace = filemd5("../jobs/\${each.key}")
    }
    resource "terraform_data" "sized" {
      input = ${size}
    }`;
  const base = { 'app/main.tf': root(1), 'jobs/same.py': 'one', 'jobs/edited.py': 'one' };
  const { changes } = await afterChange(base, { 'app/main.tf': root(2), 'jobs/edited.py': 'two' });
  expect(changes.sort()).toEqual(['replace terraform_data.script["edited.py"]', 'update terraform_data.sized']);
});

test('a file that a sparse checkout lacks was not deleted', async () => {
  const root = (count) => `terraform {\n  backend "local" {}\n}
    resource "terraform_data" "a" {
      count = ${count}
      input = file("logo.svg")
    }`;
  const cwd = repository({ 'main.tf': root(1), 'logo.svg': '<svg/>' });
  commit(cwd, { 'main.tf': root(2) });
  git(cwd, 'sparse-checkout', 'set', '--no-cone', '*.tf');
  expect((await checkIn(cwd, { plan: 'off', base: 'main' })).findings).toEqual([]);
});
