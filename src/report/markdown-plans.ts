import { distinct, groupBy } from '../model/group.ts';
import type { Report, RootReport } from '../model/report.ts';
import {
  bulletList,
  code,
  fitting,
  folded,
  measure,
  paragraphs,
  prose,
  tableRow,
  titledList,
  type Space,
} from './markdown-escape.ts';
import { codeBlock } from './markdown-finding.ts';
import { objectTable } from './objects.ts';
import { ASSUMPTION, changeLines, countsOf, equalOutlooks, orderLines, outlookOf, sourceOf } from './outlook.ts';
import { rootNames, someOf } from './wording.ts';

const USUAL_COLUMNS = ['add', 'change', 'destroy', 'import'];
/** A longer table is folded away. */
const OPEN_ROWS = 10;

function table(header: readonly string[], alignment: readonly string[], rows: readonly string[], space: Space): string {
  const head = [tableRow(header), tableRow(alignment)].join('\n');
  const { kept, rest } = fitting(rows, { ...space, bytes: space.bytes - measure(head) });
  return kept.length === 0 ? rest : [head, ...kept, ...(rest ? [tableRow([rest])] : [])].join('\n');
}

function named(roots: readonly RootReport[]): string {
  return someOf(rootNames(roots).map(code));
}

/** Each deployment's counts. Equal ones share a row, and where that leaves many, so do those with the same counts. */
export function outlookTable({ roots }: Report, space: Space): string {
  if (!roots.some((root) => outlookOf(root) ?? root.noForecast)) return '';
  const equal = equalOutlooks(roots).map((same) => {
    const outlook = outlookOf(same[0]);
    const isCounted = outlook && !outlook.failed && same[0].error === undefined;
    return { same, source: sourceOf(same[0]), counts: isCounted ? countsOf(outlook) : undefined };
  });
  const used = equal.flatMap(({ counts = [] }) => [...counts].flatMap(([name, count]) => (count > 0 ? name : [])));
  const columns = distinct([...USUAL_COLUMNS, ...used]);
  const cellsOf = ({ source, counts }: (typeof equal)[number]): string[] => [
    source,
    ...columns.map((name) => {
      const count = counts?.get(name);
      return name === 'destroy' && count ? `**${count}**` : String(count ?? '–');
    }),
  ];
  const isCrowded = equal.length > Math.min(OPEN_ROWS, space.rows);
  const alike = groupBy(equal, (one) => (isCrowded ? cellsOf(one).join() : one));
  const rows = alike.map((group) => tableRow([named(group.flatMap(({ same }) => same)), ...cellsOf(group[0])]));
  const counts = table(['deployment', 'from', ...columns], [':--', ':--', ...columns.map(() => '--:')], rows, space);
  const isForecast = roots.some((root) => outlookOf(root)?.source === 'forecast');
  const text = paragraphs([counts, isForecast && `<sub>${ASSUMPTION}</sub>`]);
  return Math.min(rows.length, space.rows) > OPEN_ROWS ? folded('What it does in each deployment', text) : text;
}

/** Each change with its cause, or why a deployment has no forecast. */
export function changeLists({ roots }: Report, space: Space): string {
  const entries = equalOutlooks(roots).flatMap((same) => {
    const [{ plan, noForecast }] = same;
    const title = `${named(same)} · ${sourceOf(same[0])}`;
    if (noForecast && !plan) return `${title}: ${prose(noForecast.reason)}`;
    const lines = changeLines(same[0]);
    return lines.length > 0 ? paragraphs([title, codeBlock(lines, 'diff')]) : [];
  });
  const { kept, rest } = fitting(entries, space);
  return paragraphs([...kept, rest]);
}

export function orderSection(report: Report, space: Space): string {
  return titledList('Apply in this order', orderLines(report).map(prose), space);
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
