import { isWithin } from '../../model/address.ts';
import { unlessEmpty } from '../../model/group.ts';
import { unplannedNote } from '../../model/notes.ts';
import type { RootReport } from '../../model/report.ts';
import { notesOnUnread } from '../../repository/module-tree.ts';
import type { Examination } from '../examine/examine.ts';
import type { LoadedDeployment, Run } from '../load.ts';
import type { PlanOutcome } from '../plan/evidence.ts';
import type { Redact } from '../secrets/redact.ts';
import { whyIncomplete } from '../verdict.ts';
import { changesOf } from './changes.ts';

export function rootReportOf(outcome: PlanOutcome, examination: Examination, run: Run, redact: Redact): RootReport {
  const { loaded, planned, plan, skipped } = outcome;
  const { root: path, environment, origin } = loaded.deployment;
  const { repetitions, undecided } = examination;
  const error = whyIncomplete(outcome, examination.findings, run.options);
  const awaited = run.links?.awaitedBy(loaded.deployment) ?? [];
  const notes = [
    ...(skipped && !error ? [unplannedNote(skipped)] : []),
    ...(plan?.failed && !error ? ['the plan failed, so it did not reach all of the configuration'] : []),
    ...outcome.notes,
    ...examination.notes,
  ];
  const changes = changesOf(outcome, examination.context, run, redact);
  const unrelated = changes.forecast ? notesApartFrom(changes.forecast.undecided, loaded, examination) : [];
  return {
    path,
    environment,
    origin,
    planned,
    error,
    notes: [...new Set(notes)],
    unrelatedNotes: unlessEmpty(notes.filter((note) => unrelated.includes(note))),
    ...changes,
    after: unlessEmpty(awaited.map((one) => ({ path: one.root, environment: one.environment }))),
    repetitions,
    undecided,
    objects: unlessEmpty(examination.context.objects),
  };
}

/** A change that reaches an unread module or an open block leaves it undecided, so the others do not concern it. */
function notesApartFrom(
  undecided: readonly string[],
  { unreadModules }: LoadedDeployment,
  { openBlocks }: Examination,
): string[] {
  const isApart = (address: string): boolean =>
    !undecided.some((one) => isWithin(one, address) || isWithin(address, one));
  const modules = unreadModules.filter(({ address }) => isApart(address));
  return [
    ...[modules, ...modules.map((one) => [one])].flatMap(notesOnUnread),
    ...(openBlocks?.addresses.every(isApart) ? [openBlocks.note] : []),
  ];
}
