import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/eval/limits.ts';
import { renderText } from '../../src/report/text.ts';
import { RULE_NAMES, RULES } from '../../src/rules/index.ts';
import { checkIn, commit, repository } from '../support/check.ts';
import { PROJECT } from '../support/tools.ts';
import { workspace } from '../support/workspace.ts';

const NEEDS_PLAN = ['destroy-recreate', 'import-existing', 'provider-unknown-value', 'plan-error'];
const NEEDS_BASE = ['data-loss', 'failing-replace', 'lost-on-replace', 'needless-replace'];
const page = (name) => readFileSync(join(PROJECT, 'docs', name), 'utf8');

async function reportOnExample(rule, heading) {
  const [, example] = new RegExp(`## ${heading}\n[^]*?\`\`\`hcl\n([^]*?)\`\`\``).exec(page(`rules/${rule}.md`));
  const settings = rule === 'unknown-input' ? { '.tofu-converge.yml': `rules:\n  ${rule}: warning\n` } : {};
  // An example with several files names each in a comment.
  const files = [...example.matchAll(/^# (\S+\/main\.tf)\n([^]*?)(?=^# \S+\.tf$|(?![^]))/gm)].map((one) =>
    one.slice(1),
  );
  if (files.length > 0) return checkIn(workspace(Object.fromEntries(files)), { plan: 'off' });
  if (!NEEDS_BASE.includes(rule)) return checkIn(workspace({ 'main.tf': example, ...settings }), { plan: 'off' });
  // A line that the change edits ends in `# was: VALUE`.
  const backend = { 'backend.tf': 'terraform {\n  backend "local" {}\n}\n' };
  const base = example.replace(/= .* # was: /g, '= ').replace(/^# tofu-converge.*\n/m, '');
  const cwd = repository({ 'main.tf': base, ...backend });
  commit(cwd, { 'main.tf': example });
  return checkIn(cwd, { plan: 'off', base: 'main' });
}

async function rulesOfExample(rule, heading) {
  return (await reportOnExample(rule, heading)).findings.map((finding) => finding.rule);
}

test.each(RULE_NAMES)('the page of %s has examples that behave as it says', async (rule) => {
  expect(page(`rules/${rule}.md`)).toMatch(/## What it finds[^]*## Why it matters/);
  expect(await rulesOfExample(rule, 'A bad example')).toEqual(NEEDS_PLAN.includes(rule) ? [] : [rule]);
  expect(await rulesOfExample(rule, 'A good example')).toEqual([]);
});

test.each(RULE_NAMES.filter((rule) => !NEEDS_PLAN.includes(rule)))('the text output of %s', async (rule) => {
  expect(renderText(await reportOnExample(rule, 'A bad example'), { colour: false })).toMatchSnapshot();
});

test('the table of rules follows from their list', async () => {
  const path = join(PROJECT, 'docs', 'findings.md');
  const rows = RULES.map(({ name, summary }) => `| [${name}](rules/${name}.md) | ${summary} |\n`);
  const text = page('findings.md').replace(/^\| Rule .*\n(\|.*\n)+/m, `| Rule | Finds |\n| - | - |\n${rows.join('')}`);
  await expect(await format(text, { ...(await resolveConfig(path)), filepath: path })).toMatchFileSnapshot(path);
});

test.each(Object.entries(LIMITS))('the limit %s is documented', (_, limit) => {
  expect(page('findings.md')).toMatch(new RegExp(`\\| ${limit.toLocaleString('en')} +\\|`));
});
