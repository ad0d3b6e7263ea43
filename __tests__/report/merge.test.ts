import { expect, it } from 'vitest';
import { mergeReports } from '../../src/report/merge.ts';
import { plannedRoot, reportedFinding, reportWith } from '../support/reports.ts';

const file = (report) => ({ name: 'report.json', text: JSON.stringify(report) });
const clean = reportWith([], { roots: [plannedRoot('b')] });
const faulty = reportWith([reportedFinding({ root: 'a' })], { roots: [plannedRoot('a')] });

it('keeps every root and finding once, under the worst verdict', () => {
  expect(mergeReports([clean, faulty, faulty].map(file), ['a', 'b'], 'error')).toEqual({
    ...faulty,
    roots: [plannedRoot('a'), plannedRoot('b')],
  });
});

it('passes when no root was expected', () => {
  expect(mergeReports([], [], 'error').verdict).toBe('pass');
});

it('is incomplete when a root has no report', () => {
  const { verdict, roots } = mergeReports([file(clean)], ['a', 'b'], 'error');
  expect(verdict).toBe('incomplete');
  expect(roots[0]).toMatchObject({ path: 'a', error: 'its job left no report' });
});

it.each([
  ['{"formatVersion": 1, "ver', 'it is not JSON'],
  [JSON.stringify({ ...clean, formatVersion: 2 }), '`formatVersion`'],
  [JSON.stringify({ ...clean, findings: [{ ...reportedFinding(), line: 'x' }] }), '`findings.0.line`'],
])('is incomplete, and keeps the other findings, when a file is not a report (%#)', (text, cause) => {
  const merged = mergeReports([{ name: 'bad.json', text }, file(faulty)], ['a'], 'error');
  expect(merged).toMatchObject({ verdict: 'incomplete', findings: faulty.findings });
  expect(merged.notes[0]).toContain(`\`bad.json\` is not a report: ${cause}`);
});
