import type { Rule } from '../engine/rule.ts';
import type { DeploymentContext } from '../engine/context.ts';
import { convergenceOf, isUndecided } from '../simulate/convergence.ts';
import type { BlockInstance } from '../eval/block-instance.ts';
import { chainTo, dependsOnWorld, type Cell } from '../eval/cell.ts';
import { adoptionFix } from '../fixes/adopt.ts';
import type { RepeatableBlock, Resource } from '../semantic/module.ts';
import { withoutKeys } from '../model/address.ts';
import type { Finding, Label } from '../model/finding.ts';
import type { PlanFacts } from '../model/plan.ts';
import { textOf } from '../model/range.ts';
import { declarationsOf } from '../simulate/inventory.ts';
import type { Sighting } from '../simulate/model-world.ts';
import { oscillationsOf, type Oscillation } from '../simulate/oscillation.ts';
import { guardsOf, type Simulation } from '../simulate/rounds.ts';
import { addressOf, suspectAt, type Suspect } from '../engine/suspect.ts';
import { chainLabels } from '../engine/trail.ts';

const MOST_APPLIES_SHOWN = 5;

function isWithin(address: string, outer: string): boolean {
  return address === outer || address.startsWith(`${outer}.`);
}

function lookupOf({ by }: Sighting): Resource | undefined {
  return 'block' in by && by.block.mode === 'data' ? by.block : undefined;
}

/** A module that only reads has nothing to destroy. */
function managesSomething({ scope }: Cell, block: RepeatableBlock): boolean {
  const child = block.mode === 'module' ? scope.tree.children.get(block.name) : undefined;
  return block.mode === 'managed' || (!!child && declarationsOf(child).managedTypes.size > 0);
}

function appliesOf(presence: readonly boolean[]): string[] {
  const steps = presence.map((exists, at) =>
    exists === (presence[at - 1] ?? false) ? 'no change' : exists ? '+ create' : '- DESTROY',
  );
  return steps.slice(0, MOST_APPLIES_SHOWN);
}

function storyOf(guard: Cell, sighting: Sighting, address: string): Label[] {
  const { by, asks, matched, object } = sighting;
  const lookup = lookupOf(sighting);
  const isOwn = isWithin(object.configAddress, address);
  const isSource = (cell: Cell): boolean => ('block' in by ? cell.block === lookup : cell.fileReads.includes(by));
  const sought =
    lookup?.type === 'external' ? 'is asked about this' : `looks for ${isOwn ? 'this' : `\`${object.configAddress}\``}`;
  const question = lookup ? `\`${lookup.address}\` ${sought}` : sought;
  const found = isOwn ? 'and is what that finds' : 'and this is what that finds';
  const places = (ranges: Sighting['asks'], instance: BlockInstance | undefined): Sighting['asks'] =>
    ranges.length > 0 || !instance ? ranges : [instance.block.block.header];
  return [
    ...places(asks, 'block' in by ? by : undefined).map((range) => ({ range, text: question })),
    ...chainLabels(chainTo(guard, isSource, dependsOnWorld) ?? []).reverse(),
    ...places(matched, object).map((range) => ({ range, text: found })),
  ].filter(
    ({ range }) =>
      range.source !== guard.range.source || range.start < guard.range.start || range.end > guard.range.end,
  );
}

function preventsDestroy(block: RepeatableBlock): boolean {
  const setting = block.mode === 'managed' ? block.lifecycle?.attributes.get('prevent_destroy') : undefined;
  return !!setting && textOf(setting.value) === 'true';
}

/** `selfSeen` holds the blocks whose own guard sees them. An import can cure those, and blocks that follow them. */
function describe(
  { guard, presence, sightings: all }: Oscillation,
  selfSeen: readonly string[],
  unstable: readonly string[],
): Suspect[] {
  const { block, scope } = guard;
  const address = addressOf(guard);
  // A lookup may also see objects that are always there, which play no part.
  const sightings = all.filter(({ object }) => unstable.some((one) => isWithin(object.configAddress, one)));
  const sighting = sightings.find(({ object }) => isWithin(object.configAddress, address)) ?? sightings[0];
  if (!block || !sighting || !managesSomething(guard, block)) return [];
  const lookups = [...new Set(sightings.flatMap((one) => lookupOf(one) ?? []))];
  const byScript = lookups.some(({ type }) => type === 'external');
  const curable = sightings.every(({ object }) => selfSeen.some((seen) => isWithin(object.configAddress, seen)));
  const applies = appliesOf(presence);
  const rhythm = applies.slice(1).includes('no change') ? 'again and again' : 'on alternate applies';
  const notes = [
    ...(byScript ? ['the script was not run: this holds if it reports whether that object exists'] : []),
    ...(preventsDestroy(block) ? ['with `prevent_destroy`, every plan after the first apply fails instead'] : []),
  ];
  const cure =
    lookups.length > 0 && !byScript ? 'and import it where it exists' : 'as the state remembers that it was made';
  const suspect = suspectAt(guard, {
    rule: flipFlop.name,
    severity: byScript ? 'warning' : 'error',
    message: `\`${address}\` is created, then destroyed, ${rhythm}`,
    at: { range: guard.range, text: presence[0] ? 'exists only while that finds nothing' : 'follows what that finds' },
    related: storyOf(guard, sighting, address),
    applies,
    notes,
    help: curable
      ? `always manage it, ${cure}`
      : 'decide it from a variable, not from a lookup of what this configuration manages',
    fix: curable ? adoptionFix({ scope, block, lookups, unstable }) : undefined,
  });
  return [suspect];
}

function flipFlopsIn(simulation: Simulation): Suspect[] {
  const oscillations = oscillationsOf(simulation);
  const selfSeen = oscillations
    .filter(({ guard, sightings }) => sightings.some(({ object }) => isWithin(object.configAddress, addressOf(guard))))
    .map(({ guard }) => addressOf(guard));
  // The instances of one module share a finding, and a fix is too costly to write for each.
  const distinct = new Map(oscillations.toReversed().map((oscillation) => [addressOf(oscillation.guard), oscillation]));
  return [...distinct.values()].flatMap((oscillation) => describe(oscillation, selfSeen, [...distinct.keys()]));
}

/** Puts it first where this very plan is the one that destroys. */
function withPlannedDestruction(finding: Finding, plan: PlanFacts): Finding {
  const doomed = plan.changes.filter(
    ({ action, address }) => action === 'delete' && isWithin(withoutKeys(address), finding.address),
  );
  if (doomed.length === 0) return finding;
  return {
    ...finding,
    message: `THIS PLAN DESTROYS \`${finding.address}\`, and a later one creates it again, for ever`,
    applies:
      finding.applies?.[0] === '+ create' ? [...finding.applies.slice(1), '- DESTROY'].slice(0, 3) : finding.applies,
    evidence: 'plan',
  };
}

function check(context: DeploymentContext): Suspect[] {
  const { evaluation, plan, root } = context;
  const { observedTypes, hasScript } = declarationsOf(root.tree);
  if (context.scenario) {
    if (observedTypes.size === 0 && !hasScript) return [];
    if (![...guardsOf(evaluation).values()].some(({ cell }) => context.isChanged(cell))) return [];
  }
  const { feedsBack, inEmptyCloud, amongOtherObjects } = convergenceOf(evaluation, plan);
  if (!feedsBack) return [];
  if (isUndecided(inEmptyCloud())) context.wantsPlanValues = true;
  return [inEmptyCloud(), amongOtherObjects()]
    .flatMap((simulation) => (simulation ? flipFlopsIn(simulation) : []))
    .map((suspect) => (plan ? { ...suspect, finding: withPlannedDestruction(suspect.finding, plan) } : suspect));
}

export const flipFlop: Rule = {
  name: 'flip-flop',
  summary: 'An object is created and destroyed on alternate applies',
  supersedes: ['unknown-count', 'unknown-for-each', 'import-existing'],
  // A guard that fails the plan today is reported as that.
  absorb: (own, other) => (other.severity === 'warning' ? own : undefined),
  check,
};
