import { WORLD, type Cell } from '../eval/cell.ts';
import { parseAddress } from '../model/address.ts';
import { cached } from '../model/cache.ts';
import type { DeploymentContext } from './context.ts';
import type { Rule } from './rule.ts';
import { Batch, blockScenarios, type Switch } from '../scenarios/for-blocks.ts';
import { argumentScenarios } from '../scenarios/for-arguments.ts';
import { assumedOnTheWay, witnessOf, type Scenario } from '../scenarios/scenario.ts';
import { identityOf as identityOfSolution } from '../scenarios/solutions.ts';
import { blocksAlong, graphOf, type BlockAt } from '../semantic/graph.ts';
import { identityOf, mergeSuspects, type Suspect } from './suspect.ts';

/** Each costs a run over the whole deployment. */
const MOST_RETRIALS = 24;

/** Everything that the source alone suggests: as the deployment is, and then in each scenario. */
export function examineSource(context: DeploymentContext, rules: readonly Rule[]): Suspect[] {
  // Rules that simulate take over what has been evaluated, so these come first.
  const inArguments = context.checkedCells.flatMap((cell) => inArgument(cell, context, rules));
  const current = [...inWhole(context, rules), ...inArguments];
  const found = new Map(mergeSuspects(current).map((suspect) => [identityOf(suspect.finding), suspect]));
  const isNew = ({ finding }: Suspect): boolean => !found.has(identityOf(finding));
  const keep = (suspect: Suspect, values: string): void => {
    const witness = needsEmptyState(suspect, context) ? `${values} and a new environment` : values;
    const finding = { ...suspect.finding, severity: 'warning' as const, witness };
    if (isNew(suspect)) found.set(identityOf(finding), { ...suspect, finding });
  };

  // Nobody gets as far as combining a switch with others while turning it off stops the plan by itself.
  const stopping = new Set<string>();
  for (const { scenario, cells } of argumentScenarios(context.solver, context.focus)) {
    const [first, second] = scenario.settings;
    if (second && scenario.settings.some(({ text }) => stopping.has(text))) continue;
    const varied = context.inScenario(scenario);
    for (const cell of cells.filter((one) => varied.isChanged(one))) {
      const fresh = inArgument(cell, varied, rules).filter(isNew);
      if (fresh.length === 0 || !scenario.isAllowed) continue;
      const assumed = assumedOnTheWay(cell.scope, cell.instance?.block);
      // A lookup may well find nothing in the very environment whose values make the fault.
      if (assumed.length > 0 && context.deployment.environment !== undefined && (cell.inputs & ~WORLD) !== 0n) continue;
      const witness = witnessOf(scenario.settings, assumed);
      for (const suspect of fresh) if (witness) keep(suspect, witness);
      const stops = assumed.length === 0 && fresh.some(({ failure }) => failure && !failure.hiddenByState);
      if (stops && first && !second && first.value === false) stopping.add(first.text);
    }
  }

  const watching = rules.filter(({ watches }) => watches);
  const topicsOf = (at: BlockAt): string[] => watching.flatMap((rule) => rule.watches?.(at) ?? []);
  const retrials = new Retrials(context, watching);
  for (const { scenario, batch } of blockScenarios(context.solver, topicsOf, context.focus)) {
    for (const suspect of inWhole(context.inScenario(scenario), watching).filter(isNew)) {
      const traced = retrials.trace(suspect, batch, scenario);
      if (traced) keep(traced.suspect, witnessOf(traced.settings, assumedOnTheWay(traced.suspect.scope)));
    }
  }
  return [...found.values()];
}

/** The object whose value is unknown exists today, so the other values alone would not make the plan fail. */
function needsEmptyState({ failure }: Suspect, { root, evaluation }: DeploymentContext): boolean {
  const address = failure?.hiddenByState?.address;
  const at = address === undefined ? undefined : blocksAlong(graphOf(root.tree), parseAddress(address)).at(-1);
  return root.hasState && !!at && evaluation.scopesAt(at.node).some((scope) => scope.instances(at.block)?.length);
}

function inArgument(cell: Cell, context: DeploymentContext, rules: readonly Rule[]): Suspect[] {
  if (cell.kind !== 'repetition' && cell.failures.length === 0 && cell.splats.length === 0) return [];
  return rules.flatMap((rule) => rule.checkArgument?.(cell, context) ?? []);
}

function inWhole(context: DeploymentContext, rules: readonly Rule[]): Suspect[] {
  return mergeSuspects(rules.flatMap((rule) => rule.check?.(context) ?? []));
}

/** Finds which of a batch's settings a finding needs, by running the rules again with only those. */
class Retrials {
  private readonly context: DeploymentContext;
  private readonly rules: readonly Rule[];
  private readonly results = new Map<string, { scenario: Scenario; suspects: ReadonlyMap<string, Suspect> }>();

  constructor(context: DeploymentContext, rules: readonly Rule[]) {
    this.context = context;
    this.rules = rules;
  }

  trace(
    suspect: Suspect,
    batch: Batch,
    whole: Scenario,
  ): { suspect: Suspect; settings: Scenario['settings'] } | undefined {
    const { finding, scope } = suspect;
    const own = batch.own(finding.address);
    if (this.results.size >= MOST_RETRIALS)
      return own[0] && whole.isAllowed ? { suspect, settings: own[0].solution } : undefined;
    const involved = batch.involvedIn(finding, scope);
    const others = involved.filter((one) => !own.includes(one));
    const pairs = own.flatMap((one) => others.map((other) => [one, other]));
    for (const switches of [...[...own, ...others].map((one) => [one]), ...pairs, [...own, ...others]]) {
      const { scenario, suspects } = this.run(switches);
      const again = suspects.get(identityOf(finding));
      if (again && scenario.isAllowed) return { suspect: again, settings: scenario.settings };
    }
    return undefined;
  }

  private run(switches: readonly Switch[]): { scenario: Scenario; suspects: ReadonlyMap<string, Suspect> } {
    const batch = new Batch();
    for (const one of switches) batch.add(one);
    const scenario = batch.scenario(this.context.evaluation);
    const key = [
      identityOfSolution(scenario.settings),
      ...switches.flatMap(({ assumed }) => assumed.map(({ address }) => address)),
    ].join();
    return cached(this.results, key, () => ({
      scenario,
      suspects: new Map(
        inWhole(this.context.inScenario(scenario), this.rules).map((one) => [identityOf(one.finding), one]),
      ),
    }));
  }
}
