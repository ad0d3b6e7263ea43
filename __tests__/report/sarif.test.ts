import { createRequire } from 'node:module';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { expect, it } from 'vitest';
import { RULE_NAMES } from '../../src/model/rule.ts';
import { renderSarif } from '../../src/report/sarif.ts';
import { label, reportedFinding, reportWith, rootReport } from '../support/reports.ts';

const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
// The schema is written in draft 4, whose keywords mean the same in Ajv's draft 7 except for these two.
const isSarif = ajv.compile(
  Object.fromEntries(Object.entries(schema).filter(([key]) => !['id', '$schema'].includes(key))),
);

const sarifOf = (report) => JSON.parse(renderSarif(report));

it('validates against SARIF 2.1.0, with every rule, a fix and a root that failed', () => {
  const file = 'my envs/größe (1).tf';
  const fix = { safety: 'safe', title: 'drop it', notes: [], suggestion: { file, line: 2, endLine: 3, lines: ['x'] } };
  const labels = [label(2, 'a = b', 'b', 'here', file), label(5, 'c = d', 'd', 'there')];
  const findings = RULE_NAMES.map((rule, at) => reportedFinding({ rule, labels, fix, old: at % 2 === 1 }));
  const roots = [rootReport({ error: 'init failed', notes: ['source only'] })];
  const sarif = sarifOf(reportWith(findings, { verdict: 'incomplete', roots }));

  expect(isSarif(sarif), ajv.errorsText(isSarif.errors)).toBe(true);
  expect(isSarif({ ...sarif, runs: [{ ...sarif.runs[0], results: [{ level: 'fatal' }] }] })).toBe(false);
  const [{ results, invocations }] = sarif.runs;
  expect(decodeURIComponent(results[0].locations[0].physicalLocation.artifactLocation.uri)).toBe(file);
  expect(results.slice(0, 2).map(({ baselineState }) => baselineState)).toEqual(['new', 'unchanged']);
  expect(invocations[0].executionSuccessful).toBe(false);
});

it('has the same fingerprints after lines move, and other ones for another finding', () => {
  const fingerprints = (fields) =>
    sarifOf(reportWith([reportedFinding(fields)])).runs[0].results[0].partialFingerprints;
  expect(fingerprints({ line: 40 })).toEqual(fingerprints({ line: 2 }));
  expect(fingerprints({ address: 'aws_vpc.other' })).not.toEqual(fingerprints({}));
});
