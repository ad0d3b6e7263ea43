import { UNCONFIRMED } from '../../fixes/advice.ts';
import { asLineChange, unifiedDiff } from '../../fixes/edits.ts';
import type { DeploymentName } from '../../model/deployment.ts';
import type { Finding, Fix } from '../../model/finding.ts';
import { compareTexts, groupBy } from '../../model/group.ts';
import { locationOf, reportedLabel } from '../../model/label.ts';
import { NO_CONFIRMATION } from '../../model/notes.ts';
import type { ReportedFinding, ReportedFix } from '../../model/report.ts';
import type { ExaminedFinding } from '../examine/examine.ts';
import { isBrokenVarFile, type Public } from '../secrets/door.ts';
import { withoutValue, type Redact } from '../secrets/redact.ts';
import { fingerprintOf } from './fingerprint.ts';

const NOT_PLANNED_ELSEWHERE =
  'the other environments were not planned: check that the next plan there destroys nothing';

export function toReported(
  finding: Public<Finding>,
  { root, environment }: DeploymentName,
  { old, identity }: Pick<ExaminedFinding, 'old' | 'identity'>,
  redact: Redact,
): ReportedFinding {
  const { rule, severity, address, message, evidence, at, related, applies, notes, help, witness, fix } = finding;
  const { focus, cycle, caller, destroys, destroyedBy } = finding;
  const hide = isBrokenVarFile(finding) ? withoutValue : redact;
  return {
    rule,
    severity,
    address,
    ...locationOf(at.range),
    message,
    evidence,
    root,
    environments: environment === undefined ? undefined : [environment],
    old,
    fingerprint: fingerprintOf(root, identity),
    labels: at.range.source.text
      ? [{ ...at, range: focus ?? at.range }, ...related].map((label) => reportedLabel(label, hide))
      : [],
    applies,
    destroys,
    destroyedBy,
    cycle,
    caller,
    notes,
    help,
    witness,
    fix: fix && toFix(fix),
  };
}

function toFix(fix: Fix): ReportedFix {
  const { safety, title, notes, caveats, confirmedIn, command, snippet, edits } = fix;
  const advice = { safety, title, notes, caveats, snippet };
  if (edits.length === 0) return advice;
  return { ...advice, confirmedIn, command, diff: unifiedDiff(edits), suggestion: asLineChange(fix) };
}

/** One finding for all the environments that have it, in a stable order. */
export function mergeEnvironments(findings: readonly ReportedFinding[]): ReportedFinding[] {
  const weight = ({ old, severity, evidence }: ReportedFinding): number =>
    (old ? 0 : 4) + (severity === 'error' ? 2 : 0) + (evidence === 'plan' ? 1 : 0);
  const merged = groupBy(findings, ({ fingerprint }) => fingerprint).map((same) => ({
    // A fix covers all environments, so the words of the one that loses most agree with it best.
    ...same
      .toSorted((a, b) => weight(b) - weight(a) || (b.destroys?.length ?? 0) - (a.destroys?.length ?? 0))
      .reduce(mergePair),
    environments: same.length > 1 ? same.flatMap(({ environments = [] }) => environments) : same[0].environments,
  }));
  return merged.sort(
    (a, b) =>
      compareTexts(a.root, b.root) ||
      compareTexts(a.file, b.file) ||
      a.line - b.line ||
      a.column - b.column ||
      compareTexts(a.rule, b.rule) ||
      compareTexts(a.address, b.address),
  );
}

function mergePair(main: ReportedFinding, other: ReportedFinding): ReportedFinding {
  return {
    ...main,
    environments: [...(main.environments ?? []), ...(other.environments ?? [])],
    destroys: main.destroys && [...new Set([...main.destroys, ...(other.destroys ?? [])])],
    fix: mergeFixes(main, other),
  };
}

function mergeFixes(main: ReportedFinding, other: ReportedFinding): ReportedFix | undefined {
  // One text serves every environment, so a refusal in one holds for all.
  const [kept, dropped] =
    main.fix && main.fix.safety !== 'advice' && other.fix?.safety === 'advice' ? [other, main] : [main, other];
  const [fix, rest] = [kept.fix, dropped.fix];
  if (!fix || !rest) return fix;
  const own = fix.writtenFor ?? kept.environments;
  const code = fix.diff ?? fix.snippet;
  if (code !== (rest.diff ?? rest.snippet))
    return { ...fix, suggestion: undefined, writtenFor: code ? own : undefined };
  const writtenFor = (fix.writtenFor ?? rest.writtenFor) && [
    ...(own ?? []),
    ...(rest.writtenFor ?? dropped.environments ?? []),
  ];
  if (fix.safety === 'advice') return { ...fix, writtenFor };

  const confirmedIn = [...(fix.confirmedIn ?? []), ...(rest.confirmedIn ?? [])];
  const isConfirmed = confirmedIn.length > 0;
  const reworded = (note: string): string =>
    note === UNCONFIRMED ? NOT_PLANNED_ELSEWHERE : note.replace(NO_CONFIRMATION, '');
  const joined = (...notes: string[]): string[] => [...new Set(isConfirmed ? notes.map(reworded) : notes)];
  return {
    ...fix,
    notes: joined(...fix.notes, ...rest.notes),
    caveats: (fix.caveats ?? rest.caveats) && joined(...(fix.caveats ?? []), ...(rest.caveats ?? [])),
    confirmedIn: isConfirmed ? confirmedIn : undefined,
    suggestion: rest.suggestion && fix.suggestion,
    writtenFor,
  };
}
