import { UNCONFIRMED, withdrawn } from '../../fixes/advice.ts';
import { applyEdits, clash, linesAfter } from '../../fixes/edits.ts';
import { withoutKeys } from '../../model/address.ts';
import type { Finding, Fix } from '../../model/finding.ts';
import type { PlanDiagnostic, PlanFacts, PlannedChange, PlanValues } from '../../model/plan.ts';
import type { Planner } from '../../model/planner.ts';
import { destroys, hazardOf, needsValues, overwritten } from './adoption-hazards.ts';

/** Every plan reruns the configuration's scripts. A further one is needed only after a fix was withdrawn. */
const MOST_PLANS = 3;

type Fixable = Finding & { readonly fix: Fix };

/** A plan of the configuration with several fixes made. */
interface Trial {
  readonly batch: readonly Fixable[];
  readonly before: PlanFacts;
  readonly after: PlanFacts;
  readonly values: PlanValues | undefined;
  readonly environment: string;
}

/** Plans the fixed text. Each fix comes back with what the plan said of it, or as advice where it would do harm. */
export async function confirmFixes(
  findings: readonly Finding[],
  { planner, plan }: { readonly planner?: Planner; readonly plan?: PlanFacts },
): Promise<Finding[]> {
  const fixable = findings.filter((finding): finding is Fixable => !!finding.fix?.edits.length);
  const verdicts = new Map<Finding, Fix>();
  let waiting = fixable.filter(
    ({ fix, severity }) => fix.safety === 'unsafe' || (plan?.failed && severity === 'error'),
  );
  for (let plans = 0; planner && plan && waiting.length > 0 && plans < MOST_PLANS; plans++) {
    const trial = await attempt(compatible(waiting), plan, planner);
    const refusals = refusalsIn(trial);
    for (const [finding, reason] of refusals) verdicts.set(finding, withdrawn(finding.fix, reason));
    if (refusals.size === 0) for (const finding of trial.batch) verdicts.set(finding, confirmed(finding, trial));
    waiting = waiting.filter((finding) => !verdicts.has(finding));
  }
  return findings.map((finding) => {
    const fix = verdicts.get(finding) ?? (finding.fix?.imports?.length ? unconfirmed(finding.fix) : undefined);
    return fix ? { ...finding, fix } : finding;
  });
}

function compatible(findings: readonly Fixable[]): Fixable[] {
  const batch: Fixable[] = [];
  for (const next of findings) {
    if (!batch.some(({ fix }) => clash(fix, next.fix))) batch.push(next);
  }
  return batch;
}

async function attempt(batch: readonly Fixable[], before: PlanFacts, planner: Planner): Promise<Trial> {
  const replan = await planner.replan({ files: applyEdits(batch.flatMap(({ fix }) => fix.edits)) });
  const values = needsValues(replan.facts.changes) ? await replan.values() : undefined;
  return { batch, before, after: replan.facts, values, environment: planner.environment };
}

/** Whether an instance belongs to the finding's block, or to one that its fix imports. */
function concerns({ address, fix }: Fixable, instance: string): boolean {
  const block = withoutKeys(instance);
  return [address, ...(fix.imports ?? [])].some((own) => block === own || block.startsWith(`${own}.`));
}

function importsOf(finding: Fixable, { after }: Trial): PlannedChange[] {
  return after.changes.filter(({ address, importId }) => importId !== undefined && concerns(finding, address));
}

function isCausedBy(error: PlanDiagnostic, finding: Fixable, { batch }: Trial): boolean {
  const { place, detail } = error;
  const all = batch.flatMap(({ fix }) => fix.edits);
  const isInEdit = finding.fix.edits.some((edit) => {
    if (edit.range.source.path !== place?.file) return false;
    const { first, last } = linesAfter(edit, all);
    return place.line <= last && first <= place.endLine;
  });
  // A failed import has no place. Its address is only in the text.
  const named = withoutKeys(`${error.address ?? ''} ${detail}`.replaceAll('\\"', '"')).split(/[^\w.-]+/);
  return isInEdit || named.some((word) => finding.fix.imports?.includes(word));
}

function explain({ summary, detail }: PlanDiagnostic, { fix }: Fixable): string {
  if (fix.imports?.length && /zero or one element/.test(detail)) {
    return 'more than one object matches the lookup, so it is not clear which to import';
  }
  if (fix.imports?.length && /sensitive/i.test(detail) && /import|for_each/.test(summary)) {
    return 'the import ID would be a sensitive value';
  }
  return `the fixed code fails to plan (${summary})`;
}

function refusalsIn(trial: Trial): Map<Fixable, string> {
  const { batch, before, after, values, environment } = trial;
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
      .map((one) => hazardOf(one, after.changes, values))
      .find(Boolean);
    refuse(finding, hazard ?? (error && explain(error, finding)));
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

function unconfirmed(fix: Fix): Fix {
  return fix.notes.includes(UNCONFIRMED) ? fix : { ...fix, notes: [UNCONFIRMED, ...fix.notes] };
}

function confirmed(finding: Fixable, trial: Trial): Fix {
  const { fix } = finding;
  const { batch, before, after, values, environment } = trial;
  const kept = fix.notes.filter((note) => note !== UNCONFIRMED);
  if (after.failed) {
    const cause = after.errors[0] ? ` (${after.errors[0].summary})` : '';
    return {
      ...fix,
      notes: [`no plan has confirmed this fix: with it, the plan in ${environment} still fails${cause}`, ...kept],
    };
  }
  const others = new Set(batch.map((one) => one.fix.edits)).size - 1;
  const company = others > 0 ? `, with ${others === 1 ? 'one other fix' : `${others} other fixes`}` : '';
  const imports = importsOf(finding, trial);
  const destroyed = `${after.changes.filter(destroys).length} to destroy`;
  const counts = fix.imports?.length ? `${imports.length} to import, ${destroyed}` : `no errors, ${destroyed}`;
  const notes = [`confirmed by a plan in ${environment}${company}: ${counts}`];

  for (const { address, type } of imports) {
    const change = values?.changes.get(address);
    const settings = change ? overwritten(type, change) : [];
    if (settings.length > 0) notes.push(`adopting \`${address}\` overwrites its live ${settings.join(', ')}`);
  }
  const isNew = ({ address, action }: PlannedChange): boolean =>
    action === 'create' && concerns(finding, address) && !before.changes.some((old) => old.address === address);
  const created = before.failed || !fix.imports?.length ? undefined : after.changes.find(isNew);
  if (created) notes.push(`\`${created.address}\` would be created there, although the old guard found something`);
  return { ...fix, notes: [...notes, ...kept] };
}
