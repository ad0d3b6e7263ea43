import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkIn, repository, unknownCount } from '../support/check.ts';
import { realTofu } from '../support/tofu.ts';
import { toolEnv } from '../support/tools.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

const DSN = 'user=app;Kestrel-7741';
/** Any case or order of the secret's letters. */
const LEAK = /kestrel|lertsek|S2VzdHJlb/i;
const PART = 'split(";", var.dsn)[1]';
const output = (name, value) => `output "${name}" { value = ${value} }\n`;

test("no part or transform of a secret comes through tofu's errors, by whatever way it gets there", async () => {
  const failing = [
    output('part', `tonumber(${PART})`),
    output('upper', `tonumber(upper(${PART}))`),
    output('reversed', 'tonumber(local.reversed)'),
    output('encoded', `cidrhost(base64encode(${PART}), 1)`),
    output('attribute', 'tonumber(terraform_data.holder.input)'),
    output('module_output', 'tonumber(module.echo.text)'),
    output('unmarked', 'tonumber(nonsensitive(lower(var.marked)))'),
    output('untracked_file', 'tonumber(substr(file("token.txt"), 0, var.length))'),
    output('untracked_values', 'tonumber(upper(var.from_file))'),
    `resource "terraform_data" "each" {\n  for_each = { a = ${PART} }\n  input = tonumber(each.value)\n}\n`,
    `module "checked" {\n  source = "./checked"\n  text = upper(${PART})\n}\n`,
    `data "external" "script" { program = ["sh", "-c", "echo $0 | tr a-z A-Z >&2; exit 1", ${PART}] }\n`,
  ];
  const cwd = repository({
    'main.tf': `variable "dsn" {}\nvariable "from_file" {}\nvariable "length" { default = 9 }\nvariable "marked" { sensitive = true }
      locals { reversed = strrev(${PART}) }
      resource "terraform_data" "holder" { input = ${PART} }
      module "echo" {\n source = "./echo"\n text = ${PART}\n}\n${failing.join('')}`,
    'echo/main.tf': `variable "text" {}\n${output('text', 'title(var.text)')}`,
    'checked/main.tf':
      'variable "text" {\n validation {\n condition = length(var.text) < 3\n error_message = "Got ${var.text}."\n}\n}\n',
  });
  writeFiles(cwd, { 'token.txt': 'Kestrel-in-a-file', 'ci.auto.tfvars': 'from_file = "Kestrel-in-values"\n' });
  const env = toolEnv({ TF_VAR_marked: 'KESTREL-MARKED' });
  const report = await checkIn(cwd, { env, vars: [`dsn=${DSN}`] });

  expect(report.findings.filter(({ rule }) => rule === 'plan-error')).toHaveLength(failing.length);
  expect(JSON.stringify(report)).not.toMatch(LEAK);
  expect(report.findings.find(({ address }) => address === 'output.part').notes.join()).toContain('`var.dsn`');

  const tofu = realTofu(cwd, { env });
  await tofu.init();
  const { stdout } = await tofu.run(['plan', '-json', `-var=dsn=${DSN}`]);
  const details = stdout.split('\n').flatMap((line) => JSON.parse(line).diagnostic?.detail ?? []);
  expect(details.filter((detail) => LEAK.test(detail))).toHaveLength(failing.length);
});

test("nor through a provider's error about an import, which has no place", async () => {
  const cwd = workspace({
    'main.tf': `variable "dsn" {}
      resource "random_integer" "a" {\n min = 1\n max = 2\n}
      import {\n to = random_integer.a\n id = "\${upper(${PART})},1,2"\n}`,
  });
  const report = await checkIn(cwd, { vars: [`dsn=${DSN}`] });
  expect(report.findings).toMatchObject([{ rule: 'plan-error', notes: [expect.stringContaining('`var.dsn`')] }]);
  expect(JSON.stringify(report)).not.toMatch(LEAK);
});

test('an error that depends on no secret keeps its text, beside one that does', async () => {
  const main = `variable "dsn" {}\nvariable "word" { default = "word" }\n${output('secret', `tonumber(${PART})`)}${output('open', 'tonumber(upper(var.word))')}`;
  const { findings } = await checkIn(workspace({ 'main.tf': main }), { vars: [`dsn=${DSN}`] });
  expect(findings.map(({ notes }) => notes.join())).toEqual([
    expect.stringContaining('is not shown'),
    expect.stringContaining('cannot convert "WORD" to number'),
  ]);
});

test.each(['off', 'auto'])('a key that is computed from a secret is masked, with `plan: %s`', async (plan) => {
  const cwd = workspace({
    'main.tf': `variable "dsn" {}
      resource "terraform_data" "a" { for_each = toset([upper(${PART})]) }
      ${output('absent', `terraform_data.a[lower(${PART})].id`)}`,
  });
  const report = await checkIn(cwd, { plan, vars: [`dsn=${DSN}`] });
  expect(report.roots[0].planned).toBe(plan === 'auto');
  expect(JSON.stringify(report)).not.toMatch(LEAK);
});

describe.each(['off', 'auto'])('a value that does not parse is not quoted, with `plan: %s`', (plan) => {
  const main = 'variable "password" {}\nvariable "list" {\n  type    = list(string)\n  default = []\n}\n';

  test.each([
    ['a string without its end', 'terraform.tfvars', 'password = "Kestrel-7741\n'],
    ['a value without quotes', 'terraform.tfvars', 'password = Kestrel 7741\n'],
    ['a bare word', 'terraform.tfvars', 'password = Kestrel\n'],
    ['a bad escape', 'terraform.tfvars', 'password = "a\\qKestrel"\n'],
    ['a line of its own', 'terraform.tfvars', 'password = "a"\nKestrel-7741\n'],
    ['JSON', 'terraform.tfvars.json', '{ "password": Kestrel }\n'],
  ])('%s', async (_, name, text) => {
    const report = await checkIn(workspace({ 'main.tf': main, [name]: text }), { plan });
    if (plan === 'auto') expect(report.verdict).not.toBe('pass');
    expect(JSON.stringify(report)).not.toMatch(LEAK);
  });

  test('on the command line, or in a file outside the repository', async () => {
    const cwd = repository({ 'main.tf': main });
    const varFiles = [join(workspace({ 'a.tfvars': 'password = Kestrel 7741\n' }), 'a.tfvars')];
    for (const options of [
      { vars: ['password=a', 'list=[Kestrel, "a'] },
      { vars: ['password=a', 'list=Kestrel()'] },
      { varFiles },
    ]) {
      const report = await checkIn(cwd, { plan, ...options });
      if (plan === 'auto') expect(report.verdict).not.toBe('pass');
      expect(JSON.stringify(report)).not.toMatch(LEAK);
    }
  });
});

test.each(['off', 'auto'])('a value that the source shows does not mask an address, with `plan: %s`', async (plan) => {
  const cwd = workspace({ 'main.tf': `variable "env" {}\n${unknownCount('production')}` });
  const report = await checkIn(cwd, { plan, vars: ['env=production'] });
  expect(report.findings).toMatchObject([{ address: 'terraform_data.production' }]);
  expect(JSON.stringify(report)).not.toContain('***');
});

test('what a failing script prints is not shown, as it may have fetched a secret by itself', async () => {
  const cwd = repository({ 'main.tf': 'data "external" "login" { program = ["sh", "login.sh"] }\n' });
  writeFiles(cwd, { 'login.sh': 'echo "+ curl -u deploy:Kestrel-fetched" >&2; exit 3' });
  const report = await checkIn(cwd, { plan: 'required' });

  expect(report.findings).toMatchObject([{ rule: 'plan-error', address: 'data.external.login' }]);
  expect(report.findings[0].notes.join()).toContain('exit status 3');
  expect(JSON.stringify(report)).not.toMatch(LEAK);
});
