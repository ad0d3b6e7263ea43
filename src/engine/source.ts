import type { DeploymentContext } from './context.ts';
import type { Rule } from './rule.ts';
import { isAllowed, type Scenario, scenariosOf } from './scenarios.ts';
import { identityOf, mergeSuspects, type Suspect } from './suspect.ts';

function suspectsIn(context: DeploymentContext, rules: readonly Rule[]): Suspect[] {
  return mergeSuspects(rules.flatMap((rule) => rule.check?.(context) ?? []));
}

function asWarning(suspect: Suspect, { text }: Scenario): Suspect {
  return { ...suspect, finding: { ...suspect.finding, severity: 'warning', witness: text } };
}

/** Everything that the source alone suggests: as the deployment is, and then in each scenario. */
export function examineSource(context: DeploymentContext, rules: readonly Rule[]): Suspect[] {
  const inputs = context.sites.reduce((bits, cell) => bits | cell.inputs, 0n);
  const suspects = suspectsIn(context, rules);
  const known = new Set(suspects.map(({ finding }) => identityOf(finding)));
  for (const scenario of scenariosOf(context.evaluation, inputs)) {
    const fresh = suspectsIn(context.inScenario(scenario), rules).filter(
      ({ finding }) => !known.has(identityOf(finding)),
    );
    if (fresh.length === 0 || !isAllowed(scenario)) continue;
    for (const suspect of fresh) known.add(identityOf(suspect.finding));
    suspects.push(...fresh.map((suspect) => asWarning(suspect, scenario)));
  }
  return suspects;
}
