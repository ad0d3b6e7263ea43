import { createRequire } from 'node:module';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { expect, it } from 'vitest';
import { RULE_NAMES } from '../../src/rules/index.ts';
import { renderSarif } from '../../src/report/sarif.ts';
import { label, reportedFinding, reportWith, rootReport } from '../support/reports.ts';

const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
// The schema is written in draft 4, whose keywords mean the same in Ajv's draft 7 except for these two.
const isSarif = ajv.compile(
  Object.fromEntries(Object.entries(schema).filter(([key]) => !['id', '$schema'].includes(key))),
);

const sarifOf = async (report) => JSON.parse(await renderSarif(report));

it('validates against SARIF 2.1.0, with every rule, a fix and a root that failed', async () => {
  const file = 'my envs/größe (1).tf';
  const fix = { safety: 'safe', title: 'drop it', notes: [], suggestion: { file, line: 2, endLine: 3, lines: ['x'] } };
  const labels = [label(2, 'a = b', 'b', 'here', file), label(5, 'c = d', 'd', 'there')];
  const findings = RULE_NAMES.map((rule, at) => reportedFinding({ rule, labels, fix, old: at % 2 === 1 }));
  const roots = [rootReport({ error: 'init failed', notes: ['source only'] })];
  const sarif = await sarifOf(reportWith(findings, { affectedOnly: true, verdict: 'incomplete', roots }));

  expect(isSarif(sarif), ajv.errorsText(isSarif.errors)).toBe(true);
  expect(isSarif({ ...sarif, runs: [{ ...sarif.runs[0], results: [{ level: 'fatal' }] }] })).toBe(false);
  const [{ results, invocations }] = sarif.runs;
  expect(decodeURIComponent(results[0].locations[0].physicalLocation.artifactLocation.uri)).toBe(file);
  expect(results.slice(0, 2).map(({ baselineState }) => baselineState)).toEqual(['new', 'unchanged']);
  expect(invocations[0].executionSuccessful).toBe(false);
});

const runOf = async (...parts) => (await sarifOf(reportWith(...parts))).runs[0];

it('has the same fingerprints after lines move, and leaves the hash of the line to upload-sarif', async () => {
  const fingerprints = async (fields) => (await runOf([reportedFinding(fields)])).results[0].partialFingerprints;
  expect(await fingerprints({ line: 40 })).toEqual(await fingerprints({ line: 2 }));
  expect(await fingerprints({ address: 'aws_vpc.other' })).not.toEqual(await fingerprints({}));
  expect(Object.keys(await fingerprints({}))).toEqual(['tofuConverge/v1']);
});

it("gives a check of some roots a category of its own, so that it closes no other root's alerts", async () => {
  const category = async (affectedOnly, ...paths) =>
    (await runOf([], { affectedOnly, roots: paths.map((path) => rootReport({ path })) })).automationDetails?.id;
  expect(await category(false, 'a', 'b')).toBeUndefined();
  expect(await category(true, 'a', 'b')).toBe(await category(true, 'b', 'a'));
  const parts = [await category(true), await category(true, 'a'), await category(true, 'a', 'b')];
  expect(new Set(parts).size).toBe(3);
  for (const part of parts) expect(part).toMatch(/^tofu-converge\/.+\/$/);
});
