import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { analyse } from '../src/rules/analyse.ts';
import { lineOf, rootAt } from './support/analyse.ts';
import { CASES, caseWorkspace } from './support/workspace.ts';

const NEEDS_PLAN = ['import-existing', 'provider-unknown-value'];
const names = readdirSync(CASES, { recursive: true })
  .filter((path) => path.endsWith('case.json'))
  .map(dirname)
  .sort();

function blocksFromSource({ findings: [first], latent, outcome, providers }) {
  if (latent || outcome === 'wrong-value' || ['perpetual-diff', 'fallible-lookup'].includes(first.rule)) return false;
  return first.rule !== 'flip-flop' || !providers.includes('external');
}

test.each(names)('%s, from source', (name) => {
  const recorded = JSON.parse(readFileSync(join(CASES, name, 'case.json'), 'utf8'));
  const expected = recorded.findings.filter(({ rule }) => !NEEDS_PLAN.includes(rule));
  const { findings } = analyse(rootAt(caseWorkspace(name)));
  const found = findings
    .map(({ rule, address, at, severity }) => ({
      rule,
      address,
      file: at.range.source.path,
      line: lineOf(at),
      severity,
    }))
    .sort((a, b) => a.line - b.line);
  expect(found).toEqual(
    expected.map((one) => ({ ...one, severity: blocksFromSource(recorded) ? 'error' : 'warning' })),
  );
});
