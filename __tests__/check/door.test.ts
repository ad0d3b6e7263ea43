import { describe, expect, test } from 'vitest';
import { published } from '../../src/check/secrets/door.ts';
import { notingSecrets } from '../../src/check/secrets/planned.ts';
import { directoryDeployment } from '../../src/model/deployment.ts';
import { Repository } from '../../src/repository/repository.ts';
import { BACKEND, block, changed, fixIn, resource } from '../support/change.ts';
import { checkIn, contentsOf, repository } from '../support/check.ts';
import { toolEnv } from '../support/tools.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

const SECRET = 'Kestrel-7741';
const LEAK = /kes|lertsek|S2VzdHJlb|7741/i;
const FROM_SOURCE = { base: 'main', plan: 'off' };
const VARIABLE = 'variable "given" {}\n';

/** A block goes from `count` to `for_each`, so its `moved` block needs the new key. */
function rekeyed(key, more = {}) {
  const root = (...lines) => ({ 'app/main.tf': BACKEND + VARIABLE + resource('terraform_data.a', ...lines), ...more });
  return changed(root('count = 1', `input = ${key}`), root(`for_each = toset([${key}])`, 'input = each.key'));
}

async function expectHidden(cwd, options) {
  const before = contentsOf(`${cwd}/app`);
  const { report, diff, skipped } = await fixIn(cwd, options);
  expect(report.findings).toMatchObject([{ rule: 'destroy-recreate', fix: { safety: 'advice' } }]);
  expect(report.roots[0].forecast).toEqual({ changes: [], undecided: ['terraform_data.a'] });
  expect(JSON.stringify([report, diff, skipped.map(({ reason }) => reason)])).not.toMatch(LEAK);
  expect(contentsOf(`${cwd}/app`)).toEqual(before);
}

describe('a key that is made from a secret is neither printed nor written', () => {
  test.each([
    'upper(var.given)',
    'strrev(var.given)',
    'substr(var.given, 0, 3)',
    'base64encode(var.given)',
    '"a \\"${lower(var.given)}\\"\\n$${b}"',
  ])('%s', (key) => expectHidden(rekeyed(key), { env: toolEnv({ TF_VAR_given: SECRET }) }));

  test.each([
    ['a var file', 'upper(var.given)', 'ci.auto.tfvars', `given = "${SECRET}"\n`],
    [
      'a file that the code reads',
      'upper(jsondecode(file("${path.module}/ci.json")).a)',
      'ci.json',
      `{"a":"${SECRET}"}`,
    ],
  ])('%s, which git ignores', (_, key, name, text) => {
    const cwd = rekeyed(key, { '.gitignore': 'ci.*\n' });
    writeFiles(cwd, { [`app/${name}`]: text });
    return expectHidden(cwd, {});
  });
});

test.each([
  ['a stage', { env: toolEnv({ TF_VAR_given: 'staging' }) }, {}, 'db-staging'],
  ['a region', { vars: ['given=eu-west-1'] }, {}, 'db-eu-west-1'],
  ['a word of the code', { vars: ['given=blue'] }, { 'app/colours.tf': '# blue or green\n' }, 'db-blue'],
  ['a committed value', {}, { 'app/terraform.tfvars': 'given = "ledger"\n' }, 'db-ledger'],
])('%s is no secret, so the forecast and the fix name its key', async (_, options, files, key) => {
  const { report, diff } = await fixIn(rekeyed('"db-${var.given}"', files), options);
  expect(report.roots[0].forecast.changes.map(({ address }) => address)).toContain(`terraform_data.a["${key}"]`);
  expect(diff || report.findings[0].fix.snippet).toContain(`terraform_data.a["${key}"]`);
});

test('the keys of a deleted block are listed, although the root is given a secret', async () => {
  const cwd = changed(VARIABLE + resource('terraform_data.a', 'for_each = toset([upper("gone")])'), VARIABLE);
  const { roots } = await checkIn(cwd, { ...FROM_SOURCE, vars: [`given=${SECRET}`] });
  expect(roots[0].forecast.changes).toEqual([{ address: 'terraform_data.a["GONE"]', action: 'delete' }]);
});

test("keys from a dependency's output are listed, unless its root makes them from a secret", async () => {
  const producer = (zone) =>
    `${BACKEND}${VARIABLE}output "open" { value = "${zone}" }\noutput "closed" { value = "${zone}-\${var.given}" }\n`;
  const inputs = 'inputs = { open = dependency.net.outputs.open, closed = dependency.net.outputs.closed }\n';
  const keyed = (name) =>
    `variable "${name}" {}\n${resource(`terraform_data.${name}`, `for_each = toset([upper(var.${name})])`)}`;
  const base = {
    'net/terragrunt.hcl': '',
    'net/main.tf': producer('east'),
    'app/terragrunt.hcl': block('dependency "net"', 'config_path = "../net"') + inputs,
    'app/main.tf': BACKEND + keyed('open') + keyed('closed'),
  };
  const cwd = changed(base, { 'net/main.tf': producer('west') });
  const report = await checkIn(cwd, { ...FROM_SOURCE, env: toolEnv({ TF_VAR_given: SECRET }) });
  expect(report.roots.find(({ path }) => path === 'app').forecast).toMatchObject({
    changes: [{ address: 'terraform_data.open["WEST"]' }, { address: 'terraform_data.open["EAST"]' }],
    undecided: ['terraform_data.closed'],
  });
  expect(JSON.stringify(report)).not.toMatch(LEAK);
});

test("tofu's error does not quote what Terragrunt generates from outside the repository", async () => {
  const generate = (name, contents) =>
    block(`generate "${name}"`, `path = "${name}.tf"`, 'if_exists = "overwrite"', `contents = ${contents}`);
  const cwd = repository({
    '.gitignore': 'ci.txt\n',
    'unit/terragrunt.hcl':
      generate('part', '"locals { part = \\"${get_env("DSN")}\\" }"') + generate('whole', 'file("ci.txt")'),
    'unit/backend.tf': BACKEND,
    'unit/main.tf': ['part', 'whole']
      .map((name) => `output "${name}" { value = tonumber(upper(local.${name})) }\n`)
      .join(''),
  });
  writeFiles(cwd, { 'unit/ci.txt': `locals { whole = "${SECRET}" }\n` });
  const report = await checkIn(cwd, { env: toolEnv({ DSN: SECRET }) });
  expect(report.findings).toMatchObject([{ rule: 'plan-error' }, { rule: 'plan-error' }]);
  expect(JSON.stringify(report)).not.toMatch(LEAK);
});

test('what a plan makes of a secret and a lookup is known as secret, and the value beside it is not', async () => {
  const main = `${VARIABLE}data "external" "a" { program = ["true"] }\n${resource('terraform_data.a', 'input = { name = md5("${data.external.a.id}${var.given}"), size = data.external.a.id }')}`;
  const { root } = new Repository(workspace({ 'main.tf': main })).load(directoryDeployment('.'), {
    vars: [`given=${SECRET}`],
  });
  const change = {
    before: { input: { name: 'live-digest' } },
    after: { input: { name: 'next-digest', size: 'large' } },
  };
  const planner = { values: async () => ({ changes: new Map([['terraform_data.a', change]]) }) };
  await notingSecrets({ loaded: { root }, planner }).planner.values();
  expect(root.secrets.within('from live-digest to next-digest, large')).toEqual(['live-digest', 'next-digest']);
});

test('a field that the door has never heard of is searched too', () => {
  const redact = (text) => text.replace('error', '***');
  expect(published({ severity: 'error', later: [{ added: 'error' }] }, redact)).toEqual({
    severity: 'error',
    later: [{ added: '***' }],
  });
});
