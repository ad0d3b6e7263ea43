import type { CheckOptions } from '../check/options.ts';
import { identitiesOf } from '../check/report/fingerprint.ts';
import { mergeEnvironments, toReported } from '../check/report/reported.ts';
import { publishedFinding } from '../check/secrets/door.ts';
import { incompleteReport, verdictOf } from '../check/verdict.ts';
import type { Joining } from '../engine/join.ts';
import { applyOrderOf } from '../model/apply-order.ts';
import { compareTexts, distinctBy, unlessEmpty } from '../model/group.ts';
import { jsonIn } from '../model/plan-values.ts';
import { reportSchema, type Report, type ReportedFinding, type RootReport, type Verdict } from '../model/report.ts';
import { RULES } from '../rules/index.ts';

export interface ReportFile {
  readonly name: string;
  readonly text: string;
}

/** Each job has taken its secrets out, and `merge` is given none. */
const asItIs = (text: string): string => text;
const WORST_FIRST: readonly Verdict[] = ['incomplete', 'fail', 'pass'];

function parseReport({ name, text }: ReportFile): Report {
  const json = jsonIn(text);
  if (json === undefined) return incompleteReport(`\`${name}\` is not a report: it is not JSON`);
  const parsed = reportSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  return incompleteReport(`\`${name}\` is not a report: \`${issue?.path.join('.') || '.'}\`: ${issue?.message}`);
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
    joined.map(({ deployment, finding }) => {
      const [identity = ''] = identitiesOf([finding]);
      return toReported(publishedFinding(finding, asItIs), deployment, { old: false, identity }, asItIs);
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
  const united = <Item>(partOf: (report: Report) => readonly Item[] | undefined): Item[] =>
    distinctBy(
      reports.flatMap((report) => partOf(report) ?? []),
      (item) => JSON.stringify(item),
    );
  const roots = united((report) => report.roots);
  const reported = new Set(roots.map((root) => root.path));
  const missing = expectedRoots
    .filter((path) => !reported.has(path))
    .map((path): RootReport => ({ path, planned: false, error: 'its job left no report', notes: [] }));

  const isChecked = (path: string | undefined): boolean => roots.some((root) => root.path === path && !root.error);
  const known = united((report) => report.findings).filter(({ destroyedBy }) => !isChecked(destroyedBy));
  const ignored = united((report) => report.ignored);
  const acrossJobs = findingsAcrossJobs(roots, known).filter(({ fingerprint }) => !ignored.includes(fingerprint));

  const verdicts = [...reports.map((report) => report.verdict), verdictOf({ roots: missing }, acrossJobs, failOn)];
  // One job may read a file that lies outside the paths of another.
  const complete = reports.filter((report) => report.verdict !== 'incomplete' || report.unread);
  const unread = complete[0]?.unread?.filter((path) => complete.every((report) => report.unread?.includes(path)));
  const all = [...roots, ...missing].sort((a, b) => compareTexts(a.path, b.path));
  return {
    formatVersion: 1,
    verdict: WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? 'incomplete',
    roots: all,
    findings: [...known.filter((other) => !acrossJobs.some((own) => supersedes(own, other))), ...acrossJobs],
    applyOrder: applyOrderOf(all),
    notes: united((report) => report.notes),
    affectedOnly: reports.length === 0 || reports.some((report) => report.affectedOnly) || undefined,
    errors: unlessEmpty(united((report) => report.errors)),
    unread: unlessEmpty(unread ?? []),
    ignored: unlessEmpty(ignored),
    rulesOff: unlessEmpty(united((report) => report.rulesOff)),
  };
}
