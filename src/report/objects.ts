import { distinct, groupBy } from '../model/group.ts';
import type { Report, RootReport } from '../model/report.ts';
import { counted, rootNames, someOf } from './wording.ts';

const MOST_COLUMNS = 6;
const NOT_CREATED = '–';

/** Whether each object that a plan would create is there already, in each environment. Prose has code in backticks. */
export interface ObjectTable {
  readonly columns: readonly string[];
  /** Those that exist somewhere come first. */
  readonly rows: readonly { readonly address: string; readonly cells: readonly string[] }[];
  readonly legend: readonly string[];
}

function columnName(roots: readonly RootReport[], isOneRoot: boolean): string {
  const environments = roots.flatMap(({ environment }) => environment ?? []);
  if (isOneRoot && environments.length === 0) return 'status';
  return someOf(isOneRoot && environments.length === roots.length ? environments : rootNames(roots), 2);
}

/** Undefined where every object is absent, as in most pull requests. */
export function objectTable(report: Report): ObjectTable | undefined {
  const roots = report.roots.filter(({ objects = [] }) => objects.length > 0);
  const all = roots.flatMap(({ objects = [] }) => objects);
  if (all.every(({ status }) => status === 'absent')) return undefined;

  // Past a readable width, environments with the same answers share a column.
  const alike = groupBy(roots, (root) => (roots.length > MOST_COLUMNS ? JSON.stringify(root.objects) : root));
  const hasExisting = ([root]: [RootReport, ...RootReport[]]): number =>
    Number(root.objects?.some(({ status }) => status === 'exists'));
  if (alike.length > MOST_COLUMNS) alike.sort((a, b) => hasExisting(b) - hasExisting(a));
  const shown = alike.slice(0, MOST_COLUMNS);
  const answers = shown.map(([root]) => new Map(root.objects?.map((object) => [object.address, object])));
  const objects = answers.flatMap((column) => [...column.values()]);
  const reasons = distinct(objects.flatMap(({ status, reason }) => (status === 'unknown' && reason ? [reason] : [])));

  const rank = (cells: readonly string[]): number =>
    cells.includes('exists') ? 0 : cells.every((cell) => cell === 'absent' || cell === NOT_CREATED) ? 2 : 1;
  const rows = distinct(objects.map(({ address }) => address))
    .map((address) => ({
      address,
      cells: answers.map((column) => {
        const { status = NOT_CREATED, reason } = column.get(address) ?? {};
        if (status !== 'unknown') return status;
        return reason ? `could not tell (${reasons.indexOf(reason) + 1})` : 'could not tell';
      }),
    }))
    .sort((a, b) => rank(a.cells) - rank(b.cells));

  const left = alike.slice(MOST_COLUMNS).flat().length;
  const isOneRoot = distinct(roots.map(({ path }) => path)).length === 1;
  return {
    columns: shown.map((same) => columnName(same, isOneRoot)),
    rows,
    legend: [
      ...reasons.map((reason, at) => `(${at + 1}) ${reason}`),
      ...(rows.some(({ cells }) => cells.includes(NOT_CREATED))
        ? [`(${NOT_CREATED}) this plan does not create it`]
        : []),
      ...(left > 0 ? [`the JSON report has ${counted(left, 'more environment')}`] : []),
    ],
  };
}
