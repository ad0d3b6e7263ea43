import type { Evaluation } from '../eval/evaluation.ts';
import type { ForecastError } from '../forecast/errors/diagnostic.ts';
import type { Forecast } from '../forecast/index.ts';
import type { Finding } from '../model/finding.ts';
import type { PlanDiagnostic } from '../model/plan.ts';
import { encloses, type Range } from '../model/range.ts';
import type { ModuleNode } from '../semantic/graph.ts';
import type { DeploymentContext } from './context.ts';
import { locate, type ErrorLocation } from './error-location.ts';
import { answersFor, restsOnWorkspace } from './invalid.ts';
import type { Rule } from './rule.ts';
import { confirmed, doubtAbout, doubted } from './severity.ts';
import { findingOf, identityOf, type FindingDraft, type Suspect } from './suspect.ts';

interface PlacedFinding {
  readonly finding: Finding;
  /** The module that it is in. */
  readonly node: ModuleNode;
}

interface LocatedError<Kind extends PlanDiagnostic = PlanDiagnostic> {
  readonly error: Kind;
  readonly location: ErrorLocation | undefined;
}

/**
 * The findings for the errors of the plan, or of the forecast where no plan ran, by their identity. Each error goes to
 * the suspect that predicted it, or else to the first rule that explains it.
 */
export function explainPlanErrors(
  context: DeploymentContext,
  suspects: readonly Suspect[],
  rules: readonly Rule[],
  invalid: readonly PlanDiagnostic[],
): ReadonlyMap<string, PlacedFinding> {
  const { evaluation, plan } = context;
  const explained = (located: LocatedError, predicted: readonly Suspect[]): PlacedFinding[] => {
    // Several calls of a module share its lines: one that fails as things are goes before one that only could.
    const current = predicted.filter(({ finding }) => finding.witness === undefined);
    if (predicted.length > 0)
      return (current.length > 0 ? current : predicted).map(({ finding, scope }) => ({ finding, node: scope.node }));
    const description = describe(located, context, rules);
    const { address = '', node = evaluation.rootScope.node } = located.location ?? {};
    return description ? [{ finding: findingOf(address, description), node }] : [];
  };
  const ofPlan = (located: LocatedError, evidence: Finding['evidence']): PlacedFinding[] =>
    explained(
      located,
      suspects.filter((suspect) => predicts(suspect, located)),
    ).map(({ finding, node }) => ({ finding: confirmed(finding, evidence), node }));

  const ofForecast = (located: LocatedError<ForecastError>, forecast: Forecast): PlacedFinding[] => {
    const { error, location } = located;
    const isPredicted = (suspect: Suspect): boolean =>
      predicts(suspect, located) && (error.isInText ?? suspect.scope.node === location?.node);
    // What the rules make of the value as this plan sees it has the trail to the object that the change touches.
    const own = rules.flatMap((rule) => (error.cell && rule.checkArgument?.(error.cell, context)) ?? []);
    const [fresh, known] = [own.filter(isPredicted), suspects.filter(isPredicted)];
    const doubt = doubtAbout(error, forecast);
    if (known.some(({ failure }) => doubt ?? failure?.needsNewerProvider)) return [];
    // A library's defaults are not meant to be used all together.
    if (doubt && context.deployment.standing === 'library' && !error.isInText) return [];
    // It may lie in a file that is no module's, such as Terragrunt's.
    const place = !location && { at: { range: error.range, text: '' } };
    return explained(located, fresh.length > 0 ? fresh : known).map(({ finding, node }) => ({
      finding: { ...(doubt ? doubted(finding, doubt) : confirmed(finding, 'source')), ...place },
      node,
    }));
  };

  const ofValidation = (located: LocatedError): PlacedFinding[] => {
    const { error, location } = located;
    // One with no place is about the providers that a module's callers would give it.
    if (!location || context.forecast?.errors.some(({ address }) => address === location.address)) return [];
    if (restsOnWorkspace(location)) return [];
    if (answersFor(location, context)) return ofPlan(located, 'source');
    context.note(
      `\`validate\` refuses \`${location.address}\`, which is not held against this change: ${error.summary}`,
    );
    return [];
  };

  const forecast = plan ? undefined : context.forecast;
  const found = forecast
    ? firstCauses(
        evaluation,
        forecast.errors.filter((error) => !isOfBrokenLink(error, context)),
      ).flatMap((one) => ofForecast(one, forecast))
    : firstCauses(evaluation, plan?.errors ?? []).flatMap((one) => ofPlan(one, 'plan'));
  found.push(...firstCauses(evaluation, invalid).flatMap(ofValidation));
  const findings = new Map<string, PlacedFinding>();
  for (const one of found) {
    const identity = identityOf(one.finding);
    if (findings.get(identity)?.finding.severity !== 'error') findings.set(identity, one);
  }
  return findings;
}

/** Those are reported with the output that causes them. */
function isOfBrokenLink({ range }: ForecastError, { links, deployment }: DeploymentContext): boolean {
  const isSame = ({ source, start }: Range): boolean => source.path === range.source.path && start === range.start;
  return links?.brokenIn(deployment).some(({ places }) => places.some(isSame)) === true;
}

function predicts({ failure }: Suspect, { error, location }: LocatedError): boolean {
  const point = location && { ...location.range, end: location.range.start };
  return !!point && !!failure?.isReportedAs(error) && failure.places.some((place) => encloses(place, point));
}

function describe(
  { error, location }: LocatedError,
  context: DeploymentContext,
  rules: readonly Rule[],
): FindingDraft | undefined {
  for (const rule of rules) {
    const description = rule.explainPlanError?.(error, location, context);
    if (description) return description;
  }
  return undefined;
}

/** When the expression of a `count` or `for_each` fails, tofu also reports that it has no usable value. */
function firstCauses<Kind extends PlanDiagnostic>(
  evaluation: Evaluation,
  errors: readonly Kind[],
): LocatedError<Kind>[] {
  const all = errors.map((error) => ({ error, location: locate(evaluation, error) }));
  const isOfValue = ({ summary }: PlanDiagnostic): boolean =>
    /^Invalid (count|enabled|for_each( set)?) argument$/.test(summary);
  const failed = new Set(all.flatMap(({ error, location }) => (!isOfValue(error) && location?.attribute) || []));
  return all.filter(
    ({ error, location }) => !(isOfValue(error) && location?.attribute && failed.has(location.attribute)),
  );
}
