import type { PlanSummary, Report, RootReport } from '../model/report.ts';
import { errorGroups, type NoteGroup, noteGroups } from './groups.ts';
import { code, folded, paragraphs, prose, tableRow } from './markdown-escape.ts';
import { codeBlock } from './markdown-finding.ts';
import { printable, printableLines } from './printable.ts';
import { counted, rootName, someOf } from './wording.ts';

const ACTIONS = ['add', 'change', 'destroy', 'import'] as const;
const SIGNS = { add: '+', change: '!', destroy: '-', import: '#' } as const;
/** Longer lists are folded away. */
const OPEN_ROWS = 10;

export type Measure = (text: string) => number;

/** The leading entries that fit `room`, then a count of the rest. */
export function fitting(entries: readonly string[], room: number, measure: Measure): { kept: string[]; rest: string } {
  let used = 0;
  const kept = entries.filter((entry) => (used += measure(entry) + 2) <= room);
  const left = entries.length - kept.length;
  return { kept, rest: left > 0 ? `… and ${left} more, in the job's log and the JSON report.` : '' };
}

function changeCount({ plan }: RootReport): number {
  return plan ? ACTIONS.reduce((sum, action) => sum + plan[action].length, 0) : 0;
}

function planRow(root: RootReport): string {
  const { plan } = root;
  const name = code(rootName(root));
  if (root.error !== undefined || !plan || plan.failed) {
    const unplanned = root.error === undefined ? 'source only' : '❗ not checked';
    return tableRow([name, plan?.failed ? '❌ failed' : unplanned, ...ACTIONS.map(() => '–')]);
  }
  const count = (action: (typeof ACTIONS)[number]): string =>
    action === 'destroy' && plan.destroy.length > 0 ? `**${plan.destroy.length}**` : String(plan[action].length);
  return tableRow([name, 'planned', ...ACTIONS.map(count)]);
}

function addresses(name: string, plan: PlanSummary): string {
  const lines = (['destroy', 'add', 'change', 'import'] as const).flatMap((action) =>
    plan[action].map((address) => `${SIGNS[action]} ${action.padEnd(7)} ${printable(address)}`),
  );
  return paragraphs([code(name), codeBlock(lines, 'diff')]);
}

/** Each root's counts, with the addresses folded away. Roots that need a look come first. */
export function plansSection({ roots }: Report, room: number, measure: Measure): string {
  if (!roots.some((root) => root.plan)) return '';
  const rank = (root: RootReport): number =>
    [root.error !== undefined || root.plan?.failed, root.plan?.destroy.length, changeCount(root), true].findIndex(
      Boolean,
    );
  const sorted = [...roots].sort((a, b) => rank(a) - rank(b));
  const rows = fitting(sorted.map(planRow), room, measure);
  const table = paragraphs([
    [tableRow(['root', 'plan', ...ACTIONS]), '| :-- | :-- | --: | --: | --: | --: |', ...rows.kept].join('\n'),
    rows.rest,
  ]);
  const lists = sorted.flatMap((root) =>
    root.plan && !root.plan.failed && changeCount(root) > 0 ? [addresses(rootName(root), root.plan)] : [],
  );
  const { kept, rest } = fitting(lists, room - measure(table), measure);
  return paragraphs([
    roots.length > OPEN_ROWS ? folded(`Plans of ${counted(roots.length, 'root')}`, table) : `**Plans**\n\n${table}`,
    lists.length > 0 && folded('Planned changes', paragraphs([...kept, rest])),
  ]);
}

function rootList({ roots }: NoteGroup): string {
  return someOf(roots.map(code));
}

export function errorsSection(report: Report, room: number, measure: Measure): string {
  const entries = errorGroups(report).map((group) =>
    paragraphs([`❗ **${rootList(group)} could not be checked**`, codeBlock(printableLines(group.text), 'text')]),
  );
  const { kept, rest } = fitting(entries, room, measure);
  return paragraphs([...kept, rest]);
}

export function notesSection(report: Report, room: number, measure: Measure): string {
  const entries = noteGroups(report).map((group) =>
    group.roots.length === 0 || group.roots.join() === '.'
      ? `- ${prose(group.text)}`
      : `- ${rootList(group)}: ${prose(group.text)}`,
  );
  if (entries.length === 0) return '';
  const { kept, rest } = fitting(entries, room, measure);
  const list = paragraphs([kept.join('\n'), rest]);
  return entries.length > OPEN_ROWS ? folded(`Not checked (${entries.length})`, list) : `**Not checked**\n\n${list}`;
}
