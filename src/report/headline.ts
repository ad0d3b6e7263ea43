import { distinct, groupBy } from '../model/group.ts';
import { listed } from '../model/listed.ts';
import type { Report, RootReport } from '../model/report.ts';
import { findingGroups, type FindingGroup } from './groups.ts';
import { counted, sum } from './wording.ts';

/** Fewer undecided arguments than this, or a smaller share, are not worth the headline. */
const FEWEST_UNDECIDED = 3;
const SMALLEST_SHARE = 0.25;

function whatWouldDecide(roots: readonly RootReport[]): string[] {
  const causes = roots.flatMap(({ undecided }) => undecided ?? []);
  const byName = groupBy(
    causes.flatMap(({ variables }) => variables),
    String,
  );
  const variables = byName.sort((a, b) => b.length - a.length).map(([name]) => name);
  const values = [
    ...(variables.length > 0 ? [`values for ${listed(variables)}`] : []),
    ...(causes.some(({ workspace }) => workspace) ? ['a workspace'] : []),
  ];
  return [
    ...(values.length > 0 ? [`${values.join(' and ')} in \`.tofu-converge.yml\``] : []),
    ...(causes.some(({ unreadModules }) => unreadModules > 0) ? ['`plan: init`'] : []),
    ...(causes.length === 0 || causes.some(({ lookups }) => lookups > 0) ? ['a plan with credentials'] : []),
  ];
}

/** How much the source left open in roots that had no plan, if that is much, and what would settle it. */
function undecided(unplanned: readonly RootReport[]): string | undefined {
  const open = sum(unplanned.map(({ repetitions }) => repetitions?.opaque ?? 0));
  const total = open + sum(unplanned.map(({ repetitions }) => repetitions?.decided ?? 0));
  const unreadIn = (same: readonly RootReport[]): number =>
    Math.max(...same.map((root) => root.undecided?.unreadModules ?? 0));
  const modules = sum(groupBy(unplanned, ({ path }) => path).map(unreadIn));
  const unread = modules > 0 ? `${counted(modules, 'module')} not read` : undefined;
  if (open < FEWEST_UNDECIDED || open < total * SMALLEST_SHARE) return unread;
  const needs = whatWouldDecide(unplanned).join(', and ') || 'a plan';
  const share = `${open} of ${total} \`count\` and \`for_each\` arguments are undecided, and need ${needs}`;
  return unread ? `${share}; ${unread}` : share;
}

function newCounts(groups: readonly FindingGroup[]): string[] {
  return (['error', 'warning'] as const).flatMap((severity) => {
    const count = groups.filter(({ finding }) => !finding.old && finding.severity === severity).length;
    return count > 0 ? [counted(count, severity)] : [];
  });
}

/** The result in one line. It never reads as clean without saying what was left out. */
export function headline(report: Report, groups: readonly FindingGroup[] = findingGroups(report)): string {
  const { roots, unread = [] } = report;
  const incomplete = report.verdict === 'incomplete';
  const unreadPart = unread.length > 0 ? [`${counted(unread.length, 'changed file')} not read`] : [];
  if (roots.length === 0 && groups.length === 0) {
    return [incomplete ? 'nothing was checked' : 'no affected roots', ...unreadPart].join(', ');
  }

  const noun = distinct(roots.map(({ path }) => path)).length < roots.length ? 'deployment' : 'root';
  const checked = roots.filter((root) => root.error === undefined);
  const failedPlans = checked.filter((root) => root.plan?.failed).length;
  const unplanned = checked.filter((root) => !root.planned);
  const old = groups.filter(({ finding }) => finding.old).length;

  const parts: string[] = [];
  if (checked.length < roots.length) parts.push(`${counted(roots.length - checked.length, noun)} could not be checked`);
  else if (incomplete) parts.push('the check is incomplete');
  parts.push(...newCounts(groups));
  if (parts.length === 0) parts.push(old > 0 ? 'no new findings' : 'no findings');
  if (old > 0) parts.push(counted(old, 'old finding'));
  if (failedPlans > 0) parts.push(`${counted(failedPlans, 'plan')} failed`);
  parts.push(...unreadPart);

  if (unplanned.length === 0) return parts.join(', ');
  const where = unplanned.length < checked.length ? ` in ${unplanned.length} of ${counted(roots.length, noun)}` : '';
  // What a change does not reach leaves nothing of it open.
  const gap = undecided(unplanned.filter(({ forecast }) => forecast?.undecided.length !== 0));
  return `${parts.join(', ')} (source only${where})${gap ? `; ${gap}` : ''}`;
}
