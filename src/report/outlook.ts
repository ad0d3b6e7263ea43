import { cached } from '../model/cache.ts';
import { groupBy } from '../model/group.ts';
import { listed } from '../model/listed.ts';
import type { PlanSummary, Report, ReportedChange, ReportedForecast, RootReport } from '../model/report.ts';
import { printable } from './printable.ts';
import { rootName } from './wording.ts';

const MOST_IN_A_STEP = 10;

export const ASSUMPTION =
  'A forecast comes from the source, not from a plan. It assumes that the base is applied and that nothing has drifted.';

/** What a change does to one deployment. Where a real plan ran, it takes the forecast's place. */
export interface Outlook extends ReportedForecast {
  readonly source: 'plan' | 'forecast';
  readonly failed: boolean;
}

/** As tofu counts: a replacement is added and destroyed. The first four are always in a table. */
const COUNTS = {
  add: ({ action }) => action === 'create' || action === 'replace',
  change: ({ action }) => action === 'update',
  destroy: ({ action }) => action === 'delete' || action === 'replace',
  import: ({ imported }) => imported === true,
  'change or replace': ({ action }) => action === 'change',
  move: ({ movedFrom }) => movedFrom !== undefined,
  forget: ({ action }) => action === 'forget',
} satisfies Record<string, (change: ReportedChange) => boolean>;

/** Worst first, each with its sign in a diff. */
const VERBS: Readonly<Record<ReportedChange['action'], string>> = {
  delete: '- destroy',
  replace: '- replace',
  change: '! change or replace',
  update: '! change',
  create: '+ add',
  forget: '# forget',
  none: '# keep',
};

const outlooks = new WeakMap<RootReport, Outlook>();

export function outlookOf(root: RootReport): Outlook | undefined {
  const { plan, forecast, noForecast } = root;
  if (plan) return cached(outlooks, root, () => ofPlan(plan));
  if (root.error !== undefined || (!forecast && noForecast?.kind !== 'fails')) return undefined;
  return { source: 'forecast', failed: !forecast, changes: [], undecided: [], ...forecast };
}

function ofPlan({ failed, add, change, destroy, forget = [], move = [], import: imports }: PlanSummary): Outlook {
  const changes = new Map<string, ReportedChange>();
  const note = (address: string, fields: Partial<ReportedChange>): unknown =>
    changes.set(address, { address, action: 'none', ...changes.get(address), ...fields });
  for (const address of add) note(address, { action: 'create' });
  for (const address of destroy) note(address, { action: changes.has(address) ? 'replace' : 'delete' });
  for (const address of change) note(address, { action: 'update' });
  for (const address of forget) note(address, { action: 'forget' });
  for (const address of imports) note(address, { imported: true });
  for (const { from, to } of move) note(to, { movedFrom: from });
  return { source: 'plan', failed, changes: [...changes.values()], undecided: [] };
}

export function countsOf({ changes, undecided }: Outlook): Map<string, number> {
  const counts = Object.entries(COUNTS).map(([name, has]) => [name, changes.filter(has).length] as const);
  return new Map([...counts, ['undecided', undecided.length]]);
}

/** Leaves out the counts that are zero. */
export function countsInWords(outlook: Outlook): string {
  if (outlook.failed) return outlook.source === 'plan' ? 'the plan failed' : 'its plan would fail';
  const counts = [...countsOf(outlook)].filter(([, count]) => count > 0);
  return (
    counts.map(([name, count]) => `${count} ${name === 'undecided' ? '' : 'to '}${name}`).join(', ') || 'no changes'
  );
}

/** A line for each change, with its cause, and for each block that is undecided. They are lines of a diff. */
export function changeLines(root: RootReport): string[] {
  const outlook = outlookOf(root);
  if (!outlook || outlook.failed) return [];
  const destroyed = new Map(root.destroyed?.map((one) => [one.address, one]));
  const order = Object.keys(VERBS);
  const rank = ({ action, address }: ReportedChange): number =>
    destroyed.get(address)?.holds ? -1 : order.indexOf(action);
  const line = ({ address, action, because, movedFrom, imported }: ReportedChange): string => {
    const { holds, cause = because && `because of ${because.join(', ')}` } = destroyed.get(address) ?? {};
    const remarks = [cause?.replaceAll('`', ''), movedFrom && `moved from ${movedFrom}`, imported && 'imported'];
    const what = `${VERBS[action].padEnd(9)} ${address}${holds ? ` (${holds})` : ''}`;
    return [what, ...remarks.filter(Boolean)].join(', ');
  };
  const changes = outlook.changes.toSorted((a, b) => rank(a) - rank(b)).map(line);
  return [...changes, ...outlook.undecided.map((address) => `? undecided ${address}`)].map(printable);
}

const alike = new WeakMap<readonly RootReport[], [RootReport, ...RootReport[]][]>();

/** The deployments to which just the same happens, worst first. */
export function equalOutlooks(roots: readonly RootReport[]): [RootReport, ...RootReport[]][] {
  const keyOf = (root: RootReport): string =>
    JSON.stringify([sourceOf(root), root.plan ? '' : root.noForecast?.reason, changeLines(root)]);
  const rank = ([root]: [RootReport, ...RootReport[]]): number => {
    const { failed, changes = [], undecided = [] } = outlookOf(root) ?? {};
    const hasData = root.destroyed?.some(({ holds }) => holds);
    const marks = [root.error ?? failed, hasData, changes.some(COUNTS.destroy), changes.length, undecided.length, true];
    return marks.findIndex(Boolean);
  };
  return cached(alike, roots, () => groupBy(roots, keyOf).sort((a, b) => rank(a) - rank(b)));
}

/** Where what is said of a deployment comes from. */
export function sourceOf(root: RootReport): string {
  const outlook = outlookOf(root);
  if (outlook?.source === 'plan' && outlook.failed) return '❌ failed';
  if (root.error !== undefined) return '❗ not checked';
  if (!outlook) return root.noForecast ? 'no forecast' : 'source only';
  if (outlook.source === 'plan') return 'planned';
  return `${outlook.failed ? '❌ forecast to fail' : 'forecast'}${root.origin?.guessed ? ', with guessed values' : ''}`;
}

/** The order in which to apply, with one line of prose for each step. */
export function orderLines({ applyOrder = [] }: Report): string[] {
  return applyOrder.map((step, at) => `${at === 0 ? 'first' : 'then'} ${listed(step.map(rootName), MOST_IN_A_STEP)}`);
}
