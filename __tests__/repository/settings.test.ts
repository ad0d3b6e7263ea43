import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { SETTINGS_SCHEMA } from '../../src/repository/settings-schema.ts';
import { parseSettings } from '../../src/repository/settings.ts';
import { UserError } from '../../src/model/user-error.ts';
import { PROJECT } from '../support/tools.ts';

const TOP = resolve('/repo');
const parse = (text, cwd = '.') => parseSettings(text, { cwd: join(TOP, cwd), directory: TOP });

test.each([undefined, '', '# nothing yet\n', 'rules:\nexclude:\n'])('%j changes nothing', async (text) => {
  const settings = await parse(text);
  expect([settings.severities, settings.isExcluded('a'), settings.environmentsOf('a')]).toEqual([{}, false, []]);
});

test('the example in the manual works from any directory', async () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync(join(PROJECT, 'docs', 'configuration.md'), 'utf8'));
  const settings = await parse(`\uFEFF${example.replaceAll('\n', '\r\n')}`, 'stacks');
  expect(settings.severities).toEqual({ 'perpetual-diff': 'error', 'escape-block': 'off' });
  expect(['../examples/a', 'app'].map(settings.isExcluded)).toEqual([true, false]);
  expect(settings.environmentsOf('app')).toEqual([
    { name: 'dev', workspace: 'dev', varFiles: ['app/dev.tfvars'], backendConfig: [] },
    {
      name: 'prod',
      varFiles: ['../shared/prod.tfvars', 'app/prod.tfvars'],
      backendConfig: ['app/prod.s3.tfbackend', 'key=app/prod.tfstate'],
    },
  ]);
});

test('a glob excludes what it matches and all below it', async () => {
  const { isExcluded } = await parse('exclude: [./old/, "**/fixtures", "examples/**", "**/*.gen.tf", "!keep"]');
  const excluded = ['old', 'old/a/main.tf', 'a/.b/fixtures/c', 'fixtures', 'examples/a', 'a/b.gen.tf'];
  expect([...excluded, '.', 'older', 'a/old', 'a/main.tf'].filter(isExcluded)).toEqual(excluded);
});

test("a root's own entry wins over a glob", async () => {
  const entry = (key, name) => `  "${key}": { environments: [{ name: ${name} }] }\n`;
  const { environmentsOf } = await parse(
    `roots:\n${entry('envs/*', 'any')}${entry('./envs/b/', 'own')}${entry('.', 'top')}`,
  );
  expect(['envs/a', 'envs/b', '.', 'envs/a/c'].map((root) => environmentsOf(root)[0]?.name)).toEqual([
    'any',
    'own',
    'top',
    undefined,
  ]);
});

test.each([
  ['rule: {}', '`rule` is not a setting'],
  ['rules: { flipflop: off }', '`rules.flipflop` is not a rule'],
  ['rules: { flip-flop: false }', '`rules.flip-flop` must be one of error, warning, off'],
  ['exclude: examples', '`exclude` must be a list'],
  ['exclude: ["", 1]', '`exclude[0]` must not be empty; `exclude[1]` must be text'],
  [
    'roots: { a: { environments: [{ var_files: [] }] } }',
    '`roots.a.environments[0].name` is missing; `roots.a.environments[0].var_files` is not a setting',
  ],
  [
    'roots: { a: { environments: [{ name: x }, { name: x }] } }',
    '`roots.a.environments[1].name` repeats an earlier name',
  ],
  ['- a', 'the file must be a mapping'],
])('%s is refused by its key', async (text, message) => {
  await expect(parse(text)).rejects.toThrow(new UserError(`.tofu-converge.yml: ${message}`));
});

test.each(['exclude:\n  - **/a', 'rules: {}\nrules: {}', 'rules:\n\ta: b'])('%j is not YAML', async (text) => {
  await expect(parse(text)).rejects.toThrow(/^\.tofu-converge\.yml is not valid YAML: .+$/);
});

test('the JSON Schema is in step (`vitest -u` rewrites it)', async () => {
  const schema = JSON.stringify(z.toJSONSchema(SETTINGS_SCHEMA, { target: 'draft-7' }), null, 2);
  const text = await format(schema, { parser: 'json', printWidth: 120 });
  await expect(text).toMatchFileSnapshot(join(PROJECT, 'docs', 'tofu-converge.schema.json'));
});
