import type { Label } from './finding.ts';
import { lineStarts, positionAt, type Range } from './range.ts';
import type { Location, ReportedLabel } from './report.ts';

/** A report is input, and may name any line. */
const LAST_LINE = 1_000_000;

export function locationOf({ source, start, end }: Range): Location {
  const last = positionAt(source, end);
  return { file: source.path, ...positionAt(source, start), endLine: last.line, endColumn: last.column };
}

export function reportedLabel({ range, text }: Label, hide: (line: string) => string): ReportedLabel {
  const location = locationOf(range);
  const starts = lineStarts(range.source);
  const line = range.source.text.slice(starts[location.line - 1], starts[location.line]);
  return { ...location, text, source: hide(line.replace(/\r?\n$/, '')) };
}

/** The range of a label that was read from a report. Its file is blank but for the one line that the report has. */
export function rangeOfLabel({ file, line, column, endLine, endColumn, source }: ReportedLabel): Range {
  const above = '\n'.repeat(Math.max(0, Math.min(line, LAST_LINE) - 1));
  const end = endLine === line ? endColumn - 1 : source.length;
  return { source: { path: file, text: above + source }, start: above.length + column - 1, end: above.length + end };
}
