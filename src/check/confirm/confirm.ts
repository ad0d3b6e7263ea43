import type { Root } from '../../eval/root.ts';
import { UNCONFIRMED, withCaveats, withdrawn } from '../../fixes/advice.ts';
import { applyEdits, clash, linesAfter } from '../../fixes/edits.ts';
import { isWithin, withoutKeys } from '../../model/address.ts';
import type { Finding, Fix } from '../../model/finding.ts';
import { NO_CONFIRMATION } from '../../model/notes.ts';
import { fullTextOf, type PlanDiagnostic, type PlanFacts, type PlannedChange } from '../../model/plan.ts';
import type { Planner, ReplanRequest } from '../../model/planner.ts';
import { destroys, hazardOf, needsValues, overwritten, type Adopting } from './adoption-hazards.ts';

/** Every plan reruns the configuration's scripts. A further one is needed only after a fix was withdrawn. */
const MOST_PLANS = 3;

type Fixable = Finding & { readonly fix: Fix };

/** What tofu has to offer. Nothing, in a check from source. */
interface Planning {
  readonly planner?: Planner;
  readonly plan?: PlanFacts;
  readonly root?: Root;
}

/** A plan of the configuration with several fixes made. */
interface Trial extends Adopting {
  readonly batch: readonly Fixable[];
  readonly before: PlanFacts;
  readonly after: PlanFacts;
  readonly environment: string;
}

/** Plans the fixed text. Each fix comes back with what the plan said of it, or as advice where it would do harm. */
export async function confirmFixes(
  findings: readonly Finding[],
  { planner, plan, root }: Planning,
): Promise<Finding[]> {
  const verdicts = new Map<Finding, Fix>();
  let waiting = worthPlanning(findings, plan?.failed);
  for (let plans = 0; planner && plan && waiting.length > 0 && plans < MOST_PLANS; plans++) {
    const batch = compatible(waiting);
    const { facts: after, values: show } = await planner.replan(trialOf(batch));
    const values = needsValues(after.changes) ? await show() : undefined;
    const { environment } = planner;
    const trial = { batch, before: plan, after, changes: after.changes, values, root, environment };
    const refusals = refusalsIn(trial);
    for (const [finding, reason] of refusals) verdicts.set(finding, withdrawn(finding.fix, reason));
    if (refusals.size === 0) for (const finding of batch) verdicts.set(finding, confirmed(finding, trial));
    waiting = waiting.filter((finding) => !verdicts.has(finding));
  }
  return findings.map((finding) => {
    const fix = verdicts.get(finding) ?? (finding.fix?.imports?.length ? unconfirmed(finding.fix) : undefined);
    return fix ? { ...finding, fix } : finding;
  });
}

/** The first plan that `confirmFixes` would ask for, so that it can run beside the root's own. */
export function expectedTrial(findings: readonly Finding[]): ReplanRequest | undefined {
  const batch = compatible(worthPlanning(findings));
  return batch.length > 0 ? trialOf(batch) : undefined;
}

function worthPlanning(findings: readonly Finding[], planFailed = false): Fixable[] {
  return findings.filter(
    (finding): finding is Fixable =>
      !!finding.fix?.edits.length && (finding.fix.safety === 'unsafe' || (planFailed && finding.severity === 'error')),
  );
}

function trialOf(batch: readonly Fixable[]): ReplanRequest {
  return { files: applyEdits(batch.flatMap(({ fix }) => fix.edits)) };
}

function compatible(findings: readonly Fixable[]): Fixable[] {
  const batch: Fixable[] = [];
  for (const next of findings) {
    if (!batch.some(({ fix }) => clash(fix, next.fix))) batch.push(next);
  }
  return batch;
}

/** Whether an instance belongs to the finding's block, or to one that its fix imports. */
function concerns({ address, fix }: Fixable, instance: string): boolean {
  const block = withoutKeys(instance);
  return [address, ...(fix.imports ?? [])].some((own) => isWithin(block, own));
}

function importsOf(finding: Fixable, { after }: Pick<Trial, 'after'>): PlannedChange[] {
  return after.changes.filter(({ address, importId }) => importId !== undefined && concerns(finding, address));
}

function isCausedBy(error: PlanDiagnostic, finding: Fixable, { batch }: Trial): boolean {
  const { place } = error;
  const all = batch.flatMap(({ fix }) => fix.edits);
  const isInEdit = finding.fix.edits.some((edit) => {
    if (edit.range.source.path !== place?.file) return false;
    const { first, last } = linesAfter(edit, all);
    return place.line <= last && first <= place.endLine;
  });
  // A failed import has no place. Its address is only in the text.
  const named = withoutKeys(`${error.address ?? ''} ${fullTextOf(error)}`.replaceAll('\\"', '"')).split(/[^\w.-]+/);
  return isInEdit || named.some((word) => finding.fix.imports?.includes(word));
}

function explain(error: PlanDiagnostic, { fix }: Fixable): string {
  const [{ summary }, text] = [error, fullTextOf(error)];
  if (fix.imports?.length && /zero or one element/.test(text)) {
    return 'more than one object matches the lookup, so it is not clear which to import';
  }
  if (fix.imports?.length && /sensitive/i.test(text) && /import|for_each/.test(summary)) {
    return 'the import ID would be a sensitive value';
  }
  return `the fixed code fails to plan (${summary})`;
}

function refusalsIn(trial: Trial): Map<Fixable, string> {
  const { batch, before, after, environment } = trial;
  const isOld = (error: PlanDiagnostic): boolean =>
    before.errors.some(
      (old) => old.summary === error.summary && old.detail === error.detail && old.place?.file === error.place?.file,
    );
  const newErrors = after.errors.filter((error) => !isOld(error));
  const refusals = new Map<Fixable, string>();
  const refuse = (finding: Fixable, reason: string | undefined): void => {
    if (reason) refusals.set(finding, `in ${environment}, ${reason}`);
  };

  for (const finding of batch) {
    const error = newErrors.find((one) => isCausedBy(one, finding, trial));
    const hazard = importsOf(finding, trial)
      .map((one) => hazardOf(one, trial))
      .find(Boolean);
    refuse(
      finding,
      hazard ?? (error ? explain(error, finding) : (missedBy(finding, trial) ?? duplicateOf(finding, trial))),
    );
  }
  // A plan that failed before may have hidden what appears now.
  if (refusals.size > 0 || before.failed) return refusals;

  const [error] = newErrors;
  const wasDestroyed = new Set(before.changes.filter(destroys).map(({ address }) => address));
  const lost = after.changes.find((change) => destroys(change) && !wasDestroyed.has(change.address));
  const suspect = error ? error.address : lost?.address;
  const suspects = batch.filter((finding) => suspect !== undefined && concerns(finding, suspect));
  for (const finding of suspects.length > 0 ? suspects : batch) {
    refuse(finding, error ? explain(error, finding) : lost && `the fixed code would destroy \`${lost.address}\``);
  }
  return refusals;
}

function missedBy({ fix }: Fixable, { after }: Trial): string | undefined {
  const isCreated = (instance: string): boolean =>
    after.changes.some(({ address, action }) => address === instance && action === 'create');
  const missed = fix.existing?.find(({ instance }) => isCreated(instance));
  return missed && `the lookup misses the object of \`${missed.instance}\`, which would still be created`;
}

/** Where the old guard found something that the new lookup does not, the fix would make a second object. */
function duplicateOf(finding: Fixable, { before, after }: Trial): string | undefined {
  const isGuarded = (change: PlannedChange): boolean => concerns(finding, change.address);
  const wasSkipped = !before.failed && !before.changes.some(isGuarded) && !finding.fix.existing;
  const created = after.changes.find((change) => change.action === 'create' && isGuarded(change));
  const isSecond = created && wasSkipped && finding.fix.imports?.length && importsOf(finding, { after }).length === 0;
  return isSecond
    ? `the guard finds an object that differs from \`${created.address}\`, which would be created beside it`
    : undefined;
}

function unconfirmed(fix: Fix): Fix {
  return withCaveats({ ...fix, notes: [UNCONFIRMED, ...fix.notes] }, UNCONFIRMED);
}

function confirmed(finding: Fixable, trial: Trial): Fix {
  const { fix } = finding;
  const { batch, after, environment } = trial;
  if (after.failed) {
    const cause = after.errors[0] ? ` (${after.errors[0].summary})` : '';
    const note = `${NO_CONFIRMATION}with it, the plan in ${environment} still fails${cause}`;
    return { ...fix, notes: [note, ...fix.notes] };
  }
  // The imports of existing objects are joined into one fix later.
  const joined = fix.existing ? batch.filter((one) => one.fix.existing) : [finding];
  const others = new Set(batch.map((one) => !!one.fix.existing || one.fix.edits)).size - 1;
  const together = others > 0 ? `, with ${others === 1 ? 'one other fix' : `${others} other fixes`}` : '';
  const imports = importsOf(finding, trial);
  const destroyed = `${after.changes.filter(destroys).length} to destroy`;
  const all = after.changes.filter(
    ({ address, importId }) => importId !== undefined && joined.some((one) => concerns(one, address)),
  );
  const counts = fix.imports?.length ? `${all.length} to import, ${destroyed}` : `no errors, ${destroyed}`;
  // A block that has a finding of its own speaks for itself.
  const reported = new Set(batch.map(({ address }) => address));
  const own = imports.filter(
    ({ address }) => withoutKeys(address) === finding.address || !reported.has(withoutKeys(address)),
  );
  const overwrites = own.flatMap((change) => {
    const settings = overwritten(change, trial).join(', ');
    return settings ? [`in ${environment}, adopting \`${change.address}\` overwrites its live ${settings}`] : [];
  });
  const notes = [`confirmed by a plan in ${environment}${together}: ${counts}`, ...overwrites, ...fix.notes];
  return { ...fix, notes, confirmedIn: [environment] };
}
