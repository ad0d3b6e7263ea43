import { posix } from 'node:path';
import { isWithin, splitAtModule } from '../model/address.ts';
import { distinct, groupBy } from '../model/group.ts';
import { NO_CONFIRMATION } from '../model/notes.ts';
import type { Report, ReportedFinding, ReportedFix } from '../model/report.ts';
import { deploymentsOf, rootNames } from './wording.ts';

/** What a reader takes for one fault: a line however many deployments reach it, or all that one caller's value breaks. */
export interface FindingGroup {
  /** The member that is shown in full. */
  readonly finding: ReportedFinding;
  readonly members: readonly ReportedFinding[];
  /** An earlier group's finding, under which the same edit or snippet is shown already. */
  readonly fixShownWith?: ReportedFinding;
}

/** Fills in the edits that the report holds only once. */
export function withSharedFixes(findings: readonly ReportedFinding[]): ReportedFinding[] {
  const fixes = new Map(findings.map(({ fingerprint, fix }) => [fingerprint, fix]));
  return findings.map((finding) => {
    const { fix } = finding;
    const shared = fix?.sameAs === undefined ? undefined : fixes.get(fix.sameAs);
    return fix && shared ? { ...finding, fix: { ...fix, diff: shared.diff, suggestion: shared.suggestion } } : finding;
  });
}

/** The block is part of it, as a generated JSON file has all its blocks on one line. */
function placeOf({ rule, file, line, address }: ReportedFinding): string {
  return JSON.stringify([rule, file, line, splitAtModule(address).local]);
}

function sameFault(findings: readonly ReportedFinding[]): [ReportedFinding, ...ReportedFinding[]][] {
  const callerOf = ({ root, caller, old }: ReportedFinding): string => JSON.stringify([root, caller, old]);
  const called = findings.filter(({ caller }) => caller !== undefined);
  const byCaller = groupBy(called, callerOf);
  const places = new Map(byCaller.map((same) => [callerOf(same[0]), distinct(same.map(placeOf)).sort().join()]));
  return groupBy(findings, (finding) => `${finding.old}${places.get(callerOf(finding)) ?? placeOf(finding)}`);
}

function weight({ severity, fix, evidence }: ReportedFinding): number {
  return (severity === 'error' ? 4 : 0) + (fix?.diff ? 2 : 0) + (evidence === 'plan' ? 1 : 0);
}

/** New before old, errors before warnings, and otherwise in the report's order. */
export function findingGroups(report: Report): FindingGroup[] {
  const rank = ({ finding }: FindingGroup): number => (finding.old ? 2 : 0) + (finding.severity === 'error' ? 0 : 1);
  const shown = new Map<string | undefined, ReportedFinding>();
  return sameFault(withSharedFixes(report.findings))
    .map((members) => ({ finding: members.reduce((a, b) => (weight(b) > weight(a) ? b : a)), members }))
    .sort((a, b) => rank(a) - rank(b))
    .map((group) => {
      const code = group.finding.fix?.diff ?? group.finding.fix?.snippet;
      const fixShownWith = shown.get(code);
      if (code && !fixShownWith) shown.set(code, group.finding);
      return { ...group, fixShownWith };
    });
}

export function newGroups(report: Report): FindingGroup[] {
  return findingGroups(report).filter(({ finding }) => !finding.old);
}

/** What gets one comment: the new findings of one rule that the same code cures have one cause. */
export function causeGroups(report: Report): FindingGroup[] {
  const leaderOf = ({ finding, fixShownWith }: FindingGroup): string =>
    finding.rule + (fixShownWith ?? finding).fingerprint;
  return groupBy(newGroups(report), leaderOf).map((same) => {
    const [{ finding, fixShownWith }] = same;
    // The code is for all of them, so each one's warnings go with it.
    const notes = distinct(same.flatMap((group) => group.finding.fix?.notes ?? []));
    const fix = finding.fix && { ...finding.fix, notes };
    return { finding: { ...finding, fix }, members: same.flatMap(({ members }) => members), fixShownWith };
  });
}

/** The roots that have the finding, with their environments. Empty where the file's own directory says it all. */
export function rootsOf({ members }: FindingGroup): string[] {
  const isObvious = ({ root, file, environments }: ReportedFinding): boolean =>
    !environments?.length && posix.dirname(file) === root;
  return members.every(isObvious) ? [] : rootNames(members.flatMap(deploymentsOf));
}

/** The module calls that reach the fault. Empty where the finding's own address names the only one. */
export function callersOf({ finding, members }: FindingGroup): string[] {
  const callers = members.flatMap(({ caller, address }) => caller ?? (splitAtModule(address).module || []));
  return callers.every((caller) => isWithin(splitAtModule(finding.address).module, caller) && caller === callers[0])
    ? []
    : distinct(callers);
}

/** One member for each thing that the shown finding leaves unsaid: another line, or another message for the same line. */
export function othersOf({ finding, members }: FindingGroup): ReportedFinding[] {
  const gist = (member: ReportedFinding): string =>
    placeOf(member) + member.message.replace(/\bmodule\.[\w-]+\.?/g, '');
  return groupBy([finding, ...members], gist)
    .slice(1)
    .map(([first]) => first);
}

/** One member for each edit that differs from the shown finding's. */
export function otherFixesOf({ finding, members }: FindingGroup): ReportedFinding[] {
  const others = members.filter(({ fix }) => fix?.diff && fix.diff !== finding.fix?.diff);
  return groupBy(others, ({ fix }) => fix?.diff ?? '').map(([first]) => first);
}

/** The caveats that several groups have, which are said once for all of them. */
export function sharedCaveats(groups: readonly FindingGroup[]): string[] {
  const isAnyConfirmed = groups.some(({ finding }) => finding.fix?.confirmedIn);
  const all = groups
    .flatMap(({ finding }) => distinct(finding.fix?.caveats ?? []))
    .filter((caveat) => !isAnyConfirmed || !caveat.startsWith(NO_CONFIRMATION));
  return groupBy(all, String).flatMap(([caveat, again]) => (again === undefined ? [] : [caveat]));
}

export function ownNotes(fix: ReportedFix, saidElsewhere: readonly string[]): string[] {
  return fix.notes.filter((note) => !saidElsewhere.includes(note));
}
