import type { Severity } from '../model/finding.ts';
import type { PlanSummary, Report, ReportedFinding, RootReport } from '../model/report.ts';

const NAMES_SHOWN = 3;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a, b, c and 197 more` */
export function someOf(names: readonly string[]): string {
  if (names.length <= NAMES_SHOWN + 1) return names.join(', ');
  return `${names.slice(0, NAMES_SHOWN).join(', ')} and ${names.length - NAMES_SHOWN} more`;
}

export function rootName({ path, environment }: RootReport): string {
  return environment === undefined ? path : `${path} (${environment})`;
}

export function countNew(report: Report, severity: Severity): number {
  return report.findings.filter((finding) => !finding.old && finding.severity === severity).length;
}

/** Leaves out the counts that are zero. */
export function planCounts(plan: PlanSummary): string {
  if (plan.failed) return 'the plan failed';
  const counts = (['import', 'add', 'change', 'destroy'] as const)
    .filter((action) => plan[action].length > 0)
    .map((action) => `${plan[action].length} to ${action}`);
  return counts.join(', ') || 'no changes';
}

/** The result in one line. It never reads as clean without saying what was left out. */
export function headline(report: Report): string {
  const { roots, findings } = report;
  const incomplete = report.verdict === 'incomplete';
  if (roots.length === 0 && findings.length === 0) return incomplete ? 'nothing was checked' : 'no affected roots';

  const checked = roots.filter((root) => root.error === undefined);
  const failedPlans = checked.filter((root) => root.plan?.failed).length;
  const unplanned = checked.filter((root) => !root.planned).length;
  const old = findings.filter((finding) => finding.old).length;
  const found = (['error', 'warning'] as const)
    .filter((severity) => countNew(report, severity) > 0)
    .map((severity) => counted(countNew(report, severity), severity));

  const parts: string[] = [];
  if (checked.length < roots.length)
    parts.push(`${counted(roots.length - checked.length, 'root')} could not be checked`);
  else if (incomplete) parts.push('the check is incomplete');
  if (found.length > 0) parts.push(found.join(', '));
  else if (parts.length === 0) parts.push(old > 0 ? 'no new findings' : 'no findings');
  if (old > 0) parts.push(counted(old, 'old finding'));
  if (failedPlans > 0) parts.push(`${counted(failedPlans, 'plan')} failed`);

  if (unplanned === 0) return parts.join(', ');
  return `${parts.join(', ')} (source only${unplanned < checked.length ? ` in ${unplanned} of ${roots.length} roots` : ''})`;
}

export function fixCommand({ root, fix }: ReportedFinding): string {
  const path = root.startsWith('-') ? `./${root}` : root;
  const quoted = /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
  return `tofu-converge fix${fix?.safety === 'unsafe' ? ' --unsafe' : ''}${root === '.' ? '' : ` ${quoted}`}`;
}

/** A latent finding's notes also say what would set it off. */
export function notesOf({ notes, witness, message }: ReportedFinding): readonly string[] {
  const isSaid = witness === undefined || [message, ...notes].some((text) => text.includes(witness));
  return isSaid ? notes : [...notes, `it fails with ${witness}`];
}
