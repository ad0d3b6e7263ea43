import { expect, test } from 'vitest';
import { checkIn } from './support/check.ts';
import { recordedCases } from './support/recorded-case.ts';
import { CASES, caseWorkspace } from './support/workspace.ts';

const NEEDS_PLAN = ['import-existing', 'provider-unknown-value'];

function blocksFromSource({ findings: [first], latent, outcome, providers, blocks }) {
  if (blocks !== undefined) return blocks === true;
  if (latent || outcome === 'wrong-value' || ['perpetual-diff', 'fallible-lookup'].includes(first.rule)) return false;
  return first.rule !== 'flip-flop' || !providers.includes('external');
}

test.each(recordedCases(CASES))('$name, from source', async (recorded) => {
  const expected = recorded.findings.filter(({ rule }) => !NEEDS_PLAN.includes(rule));
  const { findings } = await checkIn(caseWorkspace(recorded.name), { plan: 'off' });
  const found = findings
    .map(({ rule, address, file, line, severity }) => ({ rule, address, file, line, severity }))
    .sort((a, b) => a.line - b.line);
  expect(found).toEqual(
    expected.map((one) => ({ ...one, severity: blocksFromSource(recorded) ? 'error' : 'warning' })),
  );
});
