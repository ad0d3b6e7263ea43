import type { PlanSummary, Report, RootReport } from '../model/report.ts';
import { groupBy, sum } from './collections.ts';
import { code, folded, paragraphs, prose, tableRow } from './markdown-escape.ts';
import { codeBlock } from './markdown-finding.ts';
import { bulletList, fitting, measure, type Space } from './markdown-space.ts';
import { objectTable } from './objects.ts';
import { printable } from './printable.ts';
import { rootNames, someOf } from './wording.ts';

const ACTIONS = ['add', 'change', 'destroy', 'import'] as const;
const SIGNS = { add: '+', change: '!', destroy: '-', import: '#' } as const;
/** A longer table of plans is folded away. */
const OPEN_ROWS = 10;

function table(header: readonly string[], alignment: readonly string[], rows: readonly string[], space: Space): string {
  const head = [tableRow(header), tableRow(alignment)].join('\n');
  const { kept, rest } = fitting(rows, { ...space, bytes: space.bytes - measure(head) });
  return kept.length === 0 ? rest : [head, ...kept, ...(rest ? [tableRow([rest])] : [])].join('\n');
}

function changeCount({ plan }: RootReport): number {
  return plan ? sum(ACTIONS.map((action) => plan[action].length)) : 0;
}

function planCells({ plan, error }: RootReport): string[] {
  if (error !== undefined || !plan || plan.failed) {
    const unplanned = error === undefined ? 'source only' : '❗ not checked';
    return [plan?.failed ? '❌ failed' : unplanned, ...ACTIONS.map(() => '–')];
  }
  const count = (action: (typeof ACTIONS)[number]): string =>
    action === 'destroy' && plan.destroy.length > 0 ? `**${plan.destroy.length}**` : String(plan[action].length);
  return ['planned', ...ACTIONS.map(count)];
}

function named(roots: readonly RootReport[]): string {
  return someOf(rootNames(roots).map(code));
}

function worstFirst(roots: readonly RootReport[]): RootReport[] {
  const rank = (root: RootReport): number =>
    [root.error !== undefined || root.plan?.failed, root.plan?.destroy.length, changeCount(root), true].findIndex(
      Boolean,
    );
  return [...roots].sort((a, b) => rank(a) - rank(b));
}

/** Each deployment's counts. Where there are many, those with the same counts share a row. */
export function plansSection({ roots }: Report, space: Space): string {
  if (!roots.some((root) => root.plan)) return '';
  const sorted = worstFirst(roots);
  const isCrowded = roots.length > Math.min(OPEN_ROWS, space.rows);
  const alike = isCrowded ? groupBy(sorted, (root) => planCells(root).join()) : sorted.map((root) => [root] as const);
  const rows = alike.map((same) => tableRow([named(same), ...planCells(same[0])]));
  const counts = table(['root', 'plan', ...ACTIONS], [':--', ':--', ...ACTIONS.map(() => '--:')], rows, space);
  return Math.min(rows.length, space.rows) > OPEN_ROWS ? folded('Plans', counts) : counts;
}

function addresses(plan: PlanSummary): string {
  const lines = (['destroy', 'add', 'change', 'import'] as const).flatMap((action) =>
    plan[action].map((address) => `${SIGNS[action]} ${action.padEnd(7)} ${printable(address)}`),
  );
  return codeBlock(lines, 'diff');
}

export function changesSection({ roots }: Report, space: Space): string {
  const lists = worstFirst(roots).flatMap((root) =>
    root.plan && !root.plan.failed && changeCount(root) > 0 ? [{ root, text: addresses(root.plan) }] : [],
  );
  const entries = groupBy(lists, ({ text }) => text).map((same) =>
    paragraphs([named(same.map(({ root }) => root)), same[0].text]),
  );
  const { kept, rest } = fitting(entries, space);
  return entries.length > 0 ? folded('Planned changes', paragraphs([...kept, rest])) : '';
}

export function objectsSection(report: Report, space: Space): string {
  const objects = objectTable(report);
  if (!objects) return '';
  const { columns, rows, legend } = objects;
  const cell = (text: string): string => (text === 'exists' ? '**exists**' : text);
  const grid = table(
    ['does it exist already?', ...columns.map(code)],
    [':--', ...columns.map(() => ':--')],
    rows.map(({ address, cells }) => tableRow([code(address), ...cells.map(cell)])),
    { ...space, bytes: space.bytes * 0.7 },
  );
  return paragraphs([grid, bulletList(legend.map(prose), { ...space, bytes: space.bytes - measure(grid) })]);
}
