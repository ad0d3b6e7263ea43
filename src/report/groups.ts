import type { Report, ReportedFinding } from '../model/report.ts';
import { rootName } from './wording.ts';

/** One fault in a shared module is a finding in every root that calls it. A reader needs it once. */
export interface FindingGroup {
  readonly finding: ReportedFinding;
  readonly members: readonly ReportedFinding[];
}

export interface NoteGroup {
  readonly text: string;
  /** Empty for a note on the whole report. */
  readonly roots: readonly string[];
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** New before old, errors before warnings, and otherwise in the report's order. */
export function findingGroups(report: Report): FindingGroup[] {
  const rank = ({ finding }: FindingGroup): number => (finding.old ? 2 : 0) + (finding.severity === 'error' ? 0 : 1);
  return groupBy(report.findings, ({ rule, severity, old, file, line, column, address, message, fix }) =>
    JSON.stringify([rule, severity, old, file, line, column, address, message, fix?.diff]),
  )
    .map((members) => ({ finding: members[0], members }))
    .sort((a, b) => rank(a) - rank(b));
}

/** The roots that have the finding. Empty where the file's own directory says it all. */
export function rootsOf({ members }: FindingGroup): string[] {
  const isObvious = ({ root, file, environments }: ReportedFinding): boolean =>
    !environments?.length && (file.slice(0, Math.max(0, file.lastIndexOf('/'))) || '.') === root;
  if (members.every(isObvious)) return [];
  const names = members.map(({ root, environments }) =>
    environments?.length ? `${root} (${environments.join(', ')})` : root,
  );
  return [...new Set(names)];
}

function byText(notes: readonly { text: string; root: string }[]): NoteGroup[] {
  return groupBy(notes, ({ text }) => text).map((same) => ({
    text: same[0].text,
    roots: same.map(({ root }) => root),
  }));
}

export function errorGroups({ roots }: Report): NoteGroup[] {
  return byText(
    roots.flatMap((root) => (root.error === undefined ? [] : [{ text: root.error, root: rootName(root) }])),
  );
}

export function noteGroups({ roots, notes }: Report): NoteGroup[] {
  return [
    ...notes.map((text) => ({ text, roots: [] })),
    ...byText(roots.flatMap((root) => root.notes.map((text) => ({ text, root: rootName(root) })))),
  ];
}
