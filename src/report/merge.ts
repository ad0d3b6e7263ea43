import type { CheckOptions } from '../check/options.ts';
import { fingerprintOf, identitiesOf } from '../check/report/fingerprint.ts';
import { mergeEnvironments, toReported } from '../check/report/reported.ts';
import { publishedFinding } from '../check/secrets/door.ts';
import { verdictOf } from '../check/verdict.ts';
import type { Joining } from '../engine/join.ts';
import { applyOrderOf } from '../model/apply-order.ts';
import { distinctBy } from '../model/group.ts';
import { reportSchema, type Report, type ReportedFinding, type RootReport, type Verdict } from '../model/report.ts';
import { RULES } from '../rules/index.ts';

export interface ReportFile {
  readonly name: string;
  readonly text: string;
}

/** Each job has taken its secrets out, and `merge` is given none. */
const asItIs = (text: string): string => text;
const WORST_FIRST: readonly Verdict[] = ['incomplete', 'fail', 'pass'];

function incompleteReport(note: string): Report {
  return { formatVersion: 1, verdict: 'incomplete', roots: [], findings: [], notes: [note], errors: [note] };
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
  return distinctBy(items, (item) => JSON.stringify(item));
}

function unlessEmpty<T>(items: readonly T[]): T[] | undefined {
  return items.length > 0 ? distinct(items) : undefined;
}

/** Joins the facts that each job took from its plans. The jobs have redacted them, and applied their settings. */
function findingsAcrossJobs(roots: readonly RootReport[], known: readonly ReportedFinding[]): ReportedFinding[] {
  const joined = RULES.flatMap(({ name, join }) => {
    if (!join?.planned) return [];
    const findingsIn: Joining['findingsIn'] = ({ root }) =>
      known.flatMap((one) => (one.root === root && one.rule === name ? { ...one, fix: undefined } : []));
    const { fromReport } = join.planned;
    const facts = roots.flatMap((one) =>
      fromReport(one).map((fact) => ({ ...fact, root: one.path, environment: one.environment })),
    );
    return join.findings(facts, { findingsIn });
  });
  return mergeEnvironments(
    joined.map(({ deployment: { root, environment }, finding }) => {
      const [identity = ''] = identitiesOf([finding]);
      const environments = environment === undefined ? undefined : [environment];
      const fingerprint = fingerprintOf(root, identity);
      return toReported(publishedFinding(finding, asItIs), { root, environments, old: false, fingerprint }, asItIs);
    }),
  );
}

/** Whether a finding between jobs says more of the same objects than one of a single job does. */
function supersedes(own: ReportedFinding, other: ReportedFinding): boolean {
  return (
    own.root === other.root &&
    (own.severity === 'error' || other.severity === 'warning') &&
    RULES.some((rule) => rule.name === own.rule && rule.supersedes?.[other.rule]) &&
    other.destroys?.every((address) => own.destroys?.includes(address)) === true
  );
}

/** One report with the worst verdict. A file that is not a report, or an expected root that none has, makes it incomplete. */
export function mergeReports(
  files: readonly ReportFile[],
  expectedRoots: readonly string[],
  failOn: CheckOptions['failOn'],
): Report {
  const reports = files.map(parseReport);
  const roots = distinct(reports.flatMap((report) => report.roots));
  const reported = new Set(roots.map((root) => root.path));
  const missing = expectedRoots
    .filter((path) => !reported.has(path))
    .map((path): RootReport => ({ path, planned: false, error: 'its job left no report', notes: [] }));

  const isChecked = (path: string | undefined): boolean => roots.some((root) => root.path === path && !root.error);
  const known = distinct(reports.flatMap((report) => report.findings)).filter(
    ({ destroyedBy }) => !isChecked(destroyedBy),
  );
  const ignored = reports.flatMap((report) => report.ignored ?? []);
  const acrossJobs = findingsAcrossJobs(roots, known).filter(({ fingerprint }) => !ignored.includes(fingerprint));

  const verdicts = [...reports.map((report) => report.verdict), verdictOf({ roots: missing }, acrossJobs, failOn)];
  // One job may read a file that lies outside the paths of another.
  const complete = reports.filter((report) => report.verdict !== 'incomplete' || report.unread);
  const unread = complete[0]?.unread?.filter((path) => complete.every((report) => report.unread?.includes(path)));
  const all = [...roots, ...missing].sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
  return {
    formatVersion: 1,
    verdict: WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? 'incomplete',
    roots: all,
    findings: [...known.filter((other) => !acrossJobs.some((own) => supersedes(own, other))), ...acrossJobs],
    applyOrder: applyOrderOf(all),
    notes: distinct(reports.flatMap((report) => report.notes)),
    affectedOnly: reports.length === 0 || reports.some((report) => report.affectedOnly) || undefined,
    errors: unlessEmpty(reports.flatMap((report) => report.errors ?? [])),
    unread: unlessEmpty(unread ?? []),
    ignored: unlessEmpty(ignored),
    rulesOff: unlessEmpty(reports.flatMap((report) => report.rulesOff ?? [])),
  };
}
