import type { Report, RootReport, Verdict } from '../model/report.ts';
import { reportSchema } from './schema.ts';

export interface ReportFile {
  readonly name: string;
  readonly text: string;
}

const WORST_FIRST: readonly Verdict[] = ['incomplete', 'fail', 'pass'];

function incompleteReport(note: string): Report {
  return { formatVersion: 1, verdict: 'incomplete', roots: [], findings: [], notes: [note] };
}

function parseReport({ name, text }: ReportFile): Report {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return incompleteReport(`\`${name}\` is not a report: it is not JSON`);
  }
  const parsed = reportSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  return incompleteReport(`\`${name}\` is not a report: \`${issue?.path.join('.') || '.'}\`: ${issue?.message}`);
}

function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** One report with the worst verdict. A file that is not a report, or an expected root that none has, makes it incomplete. */
export function mergeReports(files: readonly ReportFile[], expectedRoots: readonly string[]): Report {
  const reports = files.map(parseReport);
  const roots = distinct(reports.flatMap((report) => report.roots));
  const reported = new Set(roots.map((root) => root.path));
  const missing = expectedRoots
    .filter((path) => !reported.has(path))
    .map((path): RootReport => ({ path, planned: false, error: 'its job left no report', notes: [] }));
  const verdicts = [...reports.map((report) => report.verdict), missing.length > 0 ? 'incomplete' : 'pass'];
  return {
    formatVersion: 1,
    verdict: WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? 'incomplete',
    roots: [...roots, ...missing].sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path)),
    findings: distinct(reports.flatMap((report) => report.findings)),
    notes: distinct(reports.flatMap((report) => report.notes)),
  };
}
