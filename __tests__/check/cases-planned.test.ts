import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkIn, contentsOf } from '../support/check.ts';
import { placesOf, recordedCases } from '../support/recorded-case.ts';
import { CASES, caseWorkspace } from '../support/workspace.ts';

// AWS cases take a quarter of a minute each: scripts/sweeps/cases.ts runs those.
const cases = recordedCases(CASES).filter(
  ({ name, providers, skip }) =>
    !skip?.includes('plan') && !providers.includes('aws') && !existsSync(join(CASES, name, 'existing')),
);

test.each(cases)('$name with a real plan', async ({ name, findings }) => {
  const cwd = caseWorkspace(name);
  const before = contentsOf(cwd);
  const report = await checkIn(cwd, { plan: 'required' });

  expect(report.roots[0].planned).toBe(true);
  expect(report.roots.slice(1).filter(({ planned, origin }) => planned || origin.kind !== 'workspace')).toEqual([]);
  expect(report.roots[0].error).toBeUndefined();
  expect(placesOf(report.findings)).toEqual(placesOf(findings));
  expect(contentsOf(cwd)).toEqual(before);
});
