import { isSyntaxError } from '../../model/syntax.ts';
import { UNCONFIRMED } from '../../fixes/advice.ts';
import { asLineChange, unifiedDiff } from '../../fixes/edits.ts';
import { isVarFile } from '../../semantic/file-names.ts';
import type { Finding, Fix, Label } from '../../model/finding.ts';
import { groupsOf } from '../../model/group.ts';
import { locationOf, reportedLabel } from '../../model/label.ts';
import { NO_CONFIRMATION } from '../../model/notes.ts';
import type { ReportedFinding, ReportedFix } from '../../model/report.ts';
import { type Redact, withoutQuoted, withoutValue } from '../secrets/redact.ts';

const NOT_PLANNED_ELSEWHERE =
  'the other environments were not planned: check that the next plan there destroys nothing';

/** The last line of defence: tofu's own text was redacted when it was read. */
export function redacted(finding: Finding, redact: Redact): Finding {
  const { at, related, message, notes, help, witness, applies, cycle, fix } = finding;
  // What a var file that does not parse holds is not known, and the parser quotes from it.
  const hide = (text: string): string =>
    isBrokenVarFile(finding) ? withoutQuoted(text, (quoted) => !/\w/.test(quoted)) : redact(text, at.range);
  const label = ({ range, text }: Label): Label => ({ range, text: hide(text) });
  return {
    ...finding,
    at: label(at),
    related: related.map(label),
    message: hide(message),
    notes: notes.map(hide),
    applies: applies?.map(hide),
    cycle: cycle?.map((edge) => ({ ...edge, from: redact(edge.from), to: redact(edge.to) })),
    help: help && redact(help),
    witness: witness && redact(witness),
    fix: fix && {
      ...fix,
      title: hide(fix.title),
      notes: fix.notes.map(hide),
      snippet: fix.snippet && redact(fix.snippet),
    },
  };
}

export function toReported(
  finding: Finding,
  facts: Pick<ReportedFinding, 'root' | 'environments' | 'old' | 'fingerprint'>,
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
    ...facts,
    labels: at.range.source.text
      ? [{ ...at, range: focus ?? at.range }, ...related].map((label) => reportedLabel(label, hide))
      : [],
    applies,
    destroys: destroys?.map((address) => redact(address)),
    destroyedBy,
    cycle,
    caller,
    notes,
    help,
    witness,
    fix: fix && toFix(fix, redact),
  };
}

function isBrokenVarFile(finding: Finding): boolean {
  return isSyntaxError(finding) && isVarFile(finding.at.range.source.path);
}

function toFix(fix: Fix, redact: Redact): ReportedFix {
  const { safety, title, notes, caveats, confirmedIn, command, snippet, edits } = fix;
  if (edits.length === 0) return { safety, title, notes, caveats, snippet };
  // Masking inside an edit would corrupt it.
  if (edits.some(({ text, range }) => addsSecret(text, range.source.text, redact))) {
    return { safety, title, notes: [...notes, "the edit is not shown, as it holds a variable's value"] };
  }
  return {
    safety,
    title,
    notes,
    caveats,
    confirmedIn,
    command,
    snippet,
    diff: unifiedDiff(edits),
    suggestion: asLineChange(fix),
  };
}

function addsSecret(text: string, source: string, redact: Redact): boolean {
  const strings = text.match(/"(?:[^"\\\n]|\\.)*"/g) ?? [];
  return strings.some((string) => redact(string) !== string && !source.includes(string));
}

/** One finding for all the environments that have it, in a stable order. */
export function mergeEnvironments(findings: readonly ReportedFinding[]): ReportedFinding[] {
  const weight = ({ old, severity, evidence }: ReportedFinding): number =>
    (old ? 0 : 4) + (severity === 'error' ? 2 : 0) + (evidence === 'plan' ? 1 : 0);
  const merged = [...groupsOf(findings, ({ fingerprint }) => fingerprint).values()].map((same) => ({
    // A fix covers all environments, so the words of the one that loses most agree with it best.
    ...same
      .toSorted((a, b) => weight(b) - weight(a) || (b.destroys?.length ?? 0) - (a.destroys?.length ?? 0))
      .reduce(mergePair),
    environments: same.length > 1 ? same.flatMap(({ environments = [] }) => environments) : same[0].environments,
  }));
  return merged.sort(
    (a, b) =>
      compare(a.root, b.root) ||
      compare(a.file, b.file) ||
      a.line - b.line ||
      a.column - b.column ||
      compare(a.rule, b.rule) ||
      compare(a.address, b.address),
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

/** Unlike `localeCompare`, the same on every machine. */
function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
