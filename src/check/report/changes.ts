// What the report says of a deployment's plan and its forecast. It holds no values.
import type { DeploymentContext } from '../../engine/context.ts';
import { locate } from '../../engine/error-location.ts';
import { answersFor, restsOnWorkspace } from '../../engine/invalid.ts';
import type { Root } from '../../eval/root.ts';
import type { ForecastChange } from '../../forecast/changes.ts';
import type { Forecast } from '../../forecast/index.ts';
import { parseAddress, withoutKeys } from '../../model/address.ts';
import { unlessEmpty } from '../../model/group.ts';
import { listed } from '../../model/listed.ts';
import type { Plan, PlanAction, PlanDiagnostic } from '../../model/plan.ts';
import type { PlanSummary, ReportedForecast, RootReport } from '../../model/report.ts';
import { lifecycleOf } from '../../providers/index.ts';
import { hasBlock } from '../../semantic/graph.ts';
import type { Run } from '../load.ts';
import type { PlanOutcome } from '../plan/evidence.ts';
import type { Redact } from '../secrets/redact.ts';

export function changesOf(
  outcome: PlanOutcome,
  context: DeploymentContext,
  run: Run,
  redact: Redact,
): Pick<RootReport, 'plan' | 'forecast' | 'noForecast' | 'destroyed'> {
  const { plan } = outcome;
  const noForecast = run.base && whyNoForecast(outcome, context, run);
  const forecast = noForecast ? undefined : context.forecast;
  return {
    plan: plan && summaryOf(plan),
    forecast: forecast && forecastOf(forecast, redact),
    noForecast,
    destroyed: unlessEmpty(destroyedBy(plan ?? forecast, forecast)),
  };
}

function whyNoForecast(
  { loaded: { problems, root }, invalid = [] }: PlanOutcome,
  context: DeploymentContext,
  run: Run,
): RootReport['noForecast'] {
  const [problem] = problems;
  // What is left of such a file would read as the deletion of the rest.
  if (problem) return { kind: 'unreadable', reason: `\`${problem.at.range.source.path}\` does not parse` };
  if (!run.former) return { kind: 'unreadable', reason: 'the base could not be read' };
  if (root.tree.module.files.length === 0) return { kind: 'unknown', reason: 'its module was not read' };
  const { forecast } = context;
  if (!forecast) return { kind: 'unknown', reason: 'the base does not show what its state holds' };
  const stopsPlan = (refused: PlanDiagnostic): boolean => {
    const location = locate(context.evaluation, refused);
    // One with no place is about the providers that a module's callers would give it.
    return !!location && !restsOnWorkspace(location) && answersFor(location, context);
  };
  const error = forecast.errors[0] ?? invalid.find(stopsPlan);
  return error && { kind: 'fails', reason: described(error) };
}

function described({ summary, detail, place }: PlanDiagnostic): string {
  return `${summary}${place ? ` at \`${place.file}:${place.line}\`` : ''}${detail && `: ${detail}`}`;
}

/** A real plan does not always say why. The forecast does, where it expects the same. */
function destroyedBy(facts: Plan | undefined, forecast: Forecast | undefined): NonNullable<RootReport['destroyed']> {
  const expected = new Map(forecast?.changes.map((change) => [change.address, change]));
  return (facts?.changes ?? []).flatMap(({ address, type, action }) => {
    if (action !== 'delete' && action !== 'replace') return [];
    const same = expected.get(address);
    const paths = facts?.values?.changes.get(address)?.replacePaths ?? [];
    const forcing = [...new Set(paths.map(([name]) => String(name)))];
    const cause =
      becauseOf(forcing) ??
      (forecast && same?.action === action ? causeOf(same, forecast.planning.evaluation.root) : undefined);
    const { holds } = lifecycleOf(type);
    return (holds ?? cause) === undefined ? [] : { address, holds, cause };
  });
}

function becauseOf(names: readonly string[] = []): string | undefined {
  return names.length > 0 ? `because of ${listed(names)}` : undefined;
}

function causeOf({ action, because, removal, parsedAddress }: ForecastChange, root: Root): string | undefined {
  if (action === 'replace') return becauseOf(because);
  if (removal) return 'as a `removed` block asks';
  return hasBlock(root, parsedAddress) ? 'as this instance is no longer declared' : 'as its block is gone';
}

/** A masked key names no instance, so a block that has one is undecided. */
function forecastOf({ changes, undecided }: Forecast, redact: Redact): ReportedForecast {
  const keysOf = (address: string): string => JSON.stringify(parseAddress(address).map(({ key }) => key));
  const isMasked = (address = ''): boolean => keysOf(redact(address)) !== keysOf(address);
  const masked = changes.filter(({ address, previousAddress }) => isMasked(address) || isMasked(previousAddress));
  const blocks = new Set(
    masked.flatMap(({ address, previousAddress }) => [address, previousAddress ?? address].map(withoutKeys)),
  );
  return {
    changes: changes.flatMap(({ address, action, previousAddress, importId, because }) =>
      action === 'read' || blocks.has(withoutKeys(address))
        ? []
        : {
            address,
            action: action === 'no-op' ? 'none' : action,
            movedFrom: previousAddress,
            imported: importId === undefined ? undefined : true,
            because,
          },
    ),
    undecided: [...new Set([...undecided, ...blocks])].sort(),
  };
}

function summaryOf({ failed, changes }: Plan): PlanSummary {
  const addresses = (selected: Plan['changes']): string[] => selected.map(({ address }) => address).sort();
  const doing = (...actions: PlanAction[]): string[] =>
    addresses(changes.filter(({ action }) => actions.includes(action)));
  const move = changes.flatMap(({ address, previousAddress }) =>
    previousAddress ? { from: previousAddress, to: address } : [],
  );
  return {
    failed,
    add: doing('create', 'replace'),
    change: doing('update'),
    destroy: doing('delete', 'replace'),
    import: addresses(changes.filter(({ importId }) => importId !== undefined)),
    forget: unlessEmpty(doing('forget')),
    move: unlessEmpty(move),
  };
}
