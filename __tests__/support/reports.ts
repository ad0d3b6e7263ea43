import { createHash } from 'node:crypto';

/** A label on the first occurrence of `part` in a line of source. */
export function label(line, source, part, text, file = 'main.tf') {
  const column = source.indexOf(part) + 1;
  return { file, line, column, endLine: line, endColumn: column + part.length, text, source };
}

export function reportedFinding(fields = {}) {
  const at = fields.labels?.[0] ?? label(fields.line ?? 2, '  count = local.n', 'local.n', 'here', fields.file);
  const { file, line, column, endLine, endColumn } = at;
  const identity = JSON.stringify([fields.root, fields.address, file]);
  return {
    rule: 'flip-flop',
    severity: 'error',
    root: '.',
    address: 'aws_vpc.main',
    message: `\`${fields.address ?? 'aws_vpc.main'}\` is created, then destroyed, on alternate applies`,
    evidence: 'source',
    old: false,
    fingerprint: createHash('sha256').update(identity).digest('hex').slice(0, 32),
    ...{ file, line, column, endLine, endColumn },
    labels: [at],
    notes: [],
    ...fields,
  };
}

export function rootReport(fields = {}) {
  return { path: '.', planned: false, notes: [], ...fields };
}

export function plannedRoot(path, plan = {}) {
  return rootReport({
    path,
    planned: true,
    plan: { failed: false, add: [], change: [], destroy: [], import: [], ...plan },
  });
}

export function reportWith(findings = [], fields = {}) {
  const verdict = findings.some(({ old, severity }) => !old && severity === 'error') ? 'fail' : 'pass';
  return { formatVersion: 1, verdict, roots: [rootReport()], findings, notes: [], ...fields };
}
