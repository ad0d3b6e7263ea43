import type { Forecast } from '../../forecast/index.ts';
import type { PlanAction, PlanFacts } from '../../model/plan.ts';
import type { PlanSummary, ReportedForecast, RootReport } from '../../model/report.ts';
import type { Examination } from '../examine/examine.ts';
import type { CheckOptions } from '../options.ts';
import type { PlanOutcome } from '../plan/evidence.ts';
import type { Redact } from '../secrets/redact.ts';
import { whyIncomplete } from '../verdict.ts';

export function rootReportOf(
  outcome: PlanOutcome,
  examination: Examination,
  options: CheckOptions,
  redact: Redact,
): RootReport {
  const { loaded, planned, plan, skipped } = outcome;
  const { root: path, environment, origin } = loaded.deployment;
  const { repetitions, undecided } = examination;
  const { objects } = examination.context;
  const { forecast } = examination.context;
  const error = whyIncomplete(outcome, examination.findings, options);
  const notes = [
    ...(skipped && !error ? [`not planned: ${skipped}`] : []),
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
    plan: plan && summaryOf(plan, redact),
    forecast: forecast && !forecast.failed ? forecastOf(forecast, redact) : undefined,
    repetitions,
    undecided,
    objects:
      objects.length > 0
        ? objects.map((one) => ({ ...one, address: redact(one.address), reason: one.reason && redact(one.reason) }))
        : undefined,
  };
}

function forecastOf({ changes, undecided }: Forecast, redact: Redact): ReportedForecast {
  return {
    changes: changes.flatMap(({ address, action, previousAddress, importId, because }) =>
      action === 'read'
        ? []
        : {
            address: redact(address),
            action: action === 'no-op' ? 'none' : action,
            movedFrom: previousAddress && redact(previousAddress),
            imported: importId === undefined ? undefined : true,
            because,
          },
    ),
    undecided,
  };
}

function summaryOf({ failed, changes }: PlanFacts, redact: Redact): PlanSummary {
  const addresses = (selected: PlanFacts['changes']): string[] => selected.map(({ address }) => redact(address)).sort();
  const doing = (...actions: PlanAction[]): string[] =>
    addresses(changes.filter(({ action }) => actions.includes(action)));
  return {
    failed,
    add: doing('create', 'replace'),
    change: doing('update'),
    destroy: doing('delete', 'replace'),
    import: addresses(changes.filter(({ importId }) => importId !== undefined)),
  };
}
