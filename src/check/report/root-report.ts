import { unplannedNote } from '../../model/notes.ts';
import type { RootReport } from '../../model/report.ts';
import type { Examination } from '../examine/examine.ts';
import type { Run } from '../load.ts';
import type { PlanOutcome } from '../plan/evidence.ts';
import type { Redact } from '../secrets/redact.ts';
import { whyIncomplete } from '../verdict.ts';
import { changesOf } from './changes.ts';

export function rootReportOf(outcome: PlanOutcome, examination: Examination, run: Run, redact: Redact): RootReport {
  const { loaded, planned, plan, skipped } = outcome;
  const { root: path, environment, origin } = loaded.deployment;
  const { repetitions, undecided } = examination;
  const { objects } = examination.context;
  const error = whyIncomplete(outcome, examination.findings, run.options);
  const notes = [
    ...(skipped && !error ? [unplannedNote(skipped)] : []),
    ...(plan?.failed && !error ? ['the plan failed, so it did not reach all of the configuration'] : []),
    ...outcome.notes,
    ...examination.notes,
  ];
  return {
    path,
    environment,
    origin,
    planned,
    error: error && redact(error),
    notes: [...new Set(notes)].map((note) => redact(note)),
    ...changesOf(outcome, examination.context, run, redact),
    repetitions,
    undecided,
    objects:
      objects.length > 0
        ? objects.map((one) => ({ ...one, address: redact(one.address), reason: one.reason && redact(one.reason) }))
        : undefined,
  };
}
