import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/eval/limits.ts';
import { RULE_NAMES } from '../../src/rules/index.ts';
import { checkIn } from '../support/check.ts';
import { PROJECT } from '../support/tools.ts';
import { workspace } from '../support/workspace.ts';

const NEEDS_PLAN = ['destroy-recreate', 'import-existing', 'provider-unknown-value', 'plan-error'];
const page = (name) => readFileSync(join(PROJECT, 'docs', name), 'utf8');

async function rulesOfExample(rule, heading) {
  const [, example] = new RegExp(`## ${heading}\n[^]*?\`\`\`hcl\n([^]*?)\`\`\``).exec(page(`rules/${rule}.md`));
  const settings = rule === 'unknown-input' ? { '.tofu-converge.yml': `rules:\n  ${rule}: warning\n` } : {};
  const { findings } = await checkIn(workspace({ 'main.tf': example, ...settings }), { plan: 'off' });
  return findings.map((finding) => finding.rule);
}

test.each(RULE_NAMES)('the page of %s has examples that behave as it says', async (rule) => {
  expect(page(`rules/${rule}.md`)).toMatch(/## What it finds[^]*## Why it matters/);
  expect(page('findings.md')).toContain(`(rules/${rule}.md)`);
  expect(await rulesOfExample(rule, 'A bad example')).toEqual(NEEDS_PLAN.includes(rule) ? [] : [rule]);
  expect(await rulesOfExample(rule, 'A good example')).toEqual([]);
});

test.each(Object.entries(LIMITS))('the limit %s is documented', (_, limit) => {
  expect(page('findings.md')).toMatch(new RegExp(`\\| ${limit.toLocaleString('en')} +\\|`));
});
