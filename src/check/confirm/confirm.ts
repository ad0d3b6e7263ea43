import type { Root } from '../../eval/root.ts';
import { harmful, UNCONFIRMED, withCaveats } from '../../fixes/advice.ts';
import { applyEdits, clash } from '../../fixes/edits.ts';
import { concerns, harmsOf, isCausedBy } from '../../fixes/harms.ts';
import { destroys } from '../../fixes/import-harms.ts';
import { resetBy } from '../../fixes/imports/live-values.ts';
import { withoutKeys } from '../../model/address.ts';
import type { Finding, Fix } from '../../model/finding.ts';
import { NO_CONFIRMATION } from '../../model/notes.ts';
import type { Plan, PlannedChange } from '../../model/plan.ts';
import type { Planner, ReplanRequest } from '../../model/planner.ts';
import { batchesOf, sift, type Objection } from '../gate/sift.ts';

/** Every plan reruns the configuration's scripts. A further one is needed only after a fix was withdrawn. */
const MOST_PLANS = 3;

type Fixable = Finding & { readonly fix: Fix };

/** What tofu has to offer. Nothing, in a check from source. */
interface Planning {
  readonly planner?: Planner;
  readonly plan?: Plan;
  readonly root?: Root;
}

/** A plan of the configuration with several fixes made. */
interface Trial {
  readonly batch: readonly Fixable[];
  readonly after: Plan;
  readonly root: Root | undefined;
  readonly environment: string;
}

/** Plans the fixed text. Each fix comes back with what the plan said of it, or as advice where it would do harm. */
export async function confirmFixes(
  findings: readonly Finding[],
  { planner, plan, root }: Planning,
): Promise<Finding[]> {
  const verdicts = new Map<Finding, Fix>();
  let plans = 0;
  const refusals = await sift(worthPlanning(findings, plan?.failed), clashes, async (batch) => {
    if (!planner || !plan || ++plans > MOST_PLANS) return [];
    const { facts, values } = await planner.replan(trialOf(batch));
    const after = needsValues(facts.changes) ? { ...facts, values: await values() } : facts;
    const trial = { batch, after, root, environment: planner.environment };
    const objections = objectionsTo(trial, plan);
    if (objections.length === 0) for (const finding of batch) verdicts.set(finding, confirmed(finding, trial));
    return objections;
  });
  for (const [finding, reason] of refusals) verdicts.set(finding, harmful(finding.fix, reason));
  return findings.map((finding) => {
    const fix = verdicts.get(finding) ?? (finding.fix?.imports?.length ? unconfirmed(finding.fix) : undefined);
    return fix ? { ...finding, fix } : finding;
  });
}

/** The first plan that `confirmFixes` would ask for, so that it can run beside the root's own. */
export function expectedTrial(findings: readonly Finding[]): ReplanRequest | undefined {
  const [batch] = batchesOf(worthPlanning(findings), clashes);
  return batch && trialOf(batch);
}

function worthPlanning(findings: readonly Finding[], planFailed = false): Fixable[] {
  return findings.filter(
    (finding): finding is Fixable =>
      !!finding.fix?.edits.length && (finding.fix.safety === 'unsafe' || (planFailed && finding.severity === 'error')),
  );
}

function clashes(a: Fixable, b: Fixable): boolean {
  return clash(a.fix, b.fix);
}

function trialOf(batch: readonly Fixable[]): ReplanRequest {
  return { files: applyEdits(batch.flatMap(({ fix }) => fix.edits)) };
}

/** Whether judging these imports takes `show -json`, which costs as much as the plan. */
function needsValues(changes: readonly PlannedChange[]): boolean {
  const imports = changes.filter(({ importId }) => importId !== undefined);
  const mayCollide = (one: PlannedChange, other: PlannedChange): boolean =>
    other !== one && other.type === one.type && (destroys(other) || other.importId === one.importId);
  return imports.some((one) => one.action !== 'no-op' || changes.some((other) => mayCollide(one, other)));
}

/** Plans are too dear to search by halves, so a harm that is nobody's in particular is everybody's. */
function objectionsTo({ batch, after, root, environment }: Trial, before: Plan): Objection<Fixable>[] {
  const edits = batch.flatMap(({ fix }) => fix.edits);
  const corrects = batch.some(({ fix }) => fix.correctsValue);
  const changes = after.changes.filter(({ action, importId }) => !corrects || action !== 'update' || importId);
  const objections = harmsOf({ before, after: { ...after, changes }, root, edits, fixes: batch }).map((harm) => ({
    reason: `in ${environment}, ${harm.reason}`,
    against: batch.filter((finding) => isCausedBy(harm, finding, edits)),
  }));
  const placed = objections.filter(({ against }) => against.length > 0);
  return placed.length > 0 ? placed : objections.map(({ reason }) => ({ reason, against: batch }));
}

function unconfirmed(fix: Fix): Fix {
  return withCaveats({ ...fix, notes: [UNCONFIRMED, ...fix.notes] }, UNCONFIRMED);
}

function confirmed(finding: Fixable, { batch, after, root, environment }: Trial): Fix {
  const { fix } = finding;
  if (after.failed) {
    const cause = after.errors[0] ? ` (${after.errors[0].summary})` : '';
    const note = `${NO_CONFIRMATION}with it, the plan in ${environment} still fails${cause}`;
    return { ...fix, notes: [note, ...fix.notes] };
  }
  const importsOf = (some: readonly Fixable[]): PlannedChange[] =>
    after.changes.filter(
      ({ address, importId }) => importId !== undefined && some.some((one) => concerns(one, address)),
    );
  // The imports of existing objects are joined into one fix later.
  const joined = fix.existing ? batch.filter((one) => one.fix.existing) : [finding];
  const others = new Set(batch.map((one) => !!one.fix.existing || one.fix.edits)).size - 1;
  const together = others > 0 ? `, with ${others === 1 ? 'one other fix' : `${others} other fixes`}` : '';
  const outcome = fix.imports?.length ? `${importsOf(joined).length} to import` : 'no errors';
  const counts = `${outcome}, ${after.changes.filter(destroys).length} to destroy`;
  // A block that has a finding of its own speaks for itself.
  const reported = new Set(batch.map(({ address }) => address));
  const own = importsOf([finding]).filter(
    ({ address }) => withoutKeys(address) === finding.address || !reported.has(withoutKeys(address)),
  );
  const resets = own.flatMap((change) => resetBy(change, after.values, root));
  const notes = [`confirmed by a plan in ${environment}${together}: ${counts}`, ...fix.notes];
  return { ...fix, notes, resets, confirmedIn: [environment] };
}
