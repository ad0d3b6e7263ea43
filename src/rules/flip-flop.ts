import type { DeploymentContext } from '../engine/context.ts';
import type { Absorb, Rule } from '../engine/rule.ts';
import { suspectAt, type Suspect } from '../engine/suspect.ts';
import { chainTo, dependsOnWorld, type Cell } from '../eval/cell.ts';
import { adoptionFix } from '../fixes/adopt.ts';
import { convergenceOf, isUndecided } from '../forecast/simulation/convergence.ts';
import { lookupIn, type Assumption, type Observation } from '../forecast/simulation/observation.ts';
import { oscillationsOf, type Oscillation } from '../forecast/simulation/oscillation.ts';
import { feedbackBlocksOf } from '../forecast/simulation/readers.ts';
import { survivesDestroy } from '../forecast/simulation/rounds.ts';
import { isWithin, withoutKeys } from '../model/address.ts';
import type { CycleEdge, Finding, Label } from '../model/finding.ts';
import type { Plan } from '../model/plan.ts';
import { encloses, textOf, type Range } from '../model/range.ts';
import { isTrue } from '../semantic/constants.ts';
import { lifecycleArgument, repeatableBlocks } from '../semantic/module.ts';
import { chainLabels } from './shared/trail.ts';

const MOST_APPLIES_SHOWN = 5;

const ASSUMPTIONS: Readonly<Record<Assumption, string>> = {
  documentation: 'the provider was not run: this assumes that the data source behaves as its documentation says',
  convention: 'this assumes, from its name and arguments, that the data source lists objects of this type',
  'assigned-name': 'this assumes that the cloud gives the object the name that the data source looks for',
  script: 'the script was not run: this assumes that it reports whether the object exists',
  'unread-script': 'the script was not run: this assumes that the answer which creates the object means "not found"',
  provisioner: 'the provisioner was not run: this assumes that it writes the file that it names',
};

function appliesOf({ presence, returns }: Oscillation): string[] {
  const steps = presence.map((exists, at) =>
    exists === (presence[at - 1] ?? false) ? 'no change' : exists ? '+ create' : '- DESTROY',
  );
  return returns
    ? steps.slice(0, MOST_APPLIES_SHOWN)
    : [...steps.slice(0, steps.indexOf('- DESTROY') + 1), 'no change'];
}

function messageOf({ address, returns }: Oscillation, applies: readonly string[]): string {
  if (!returns) return `\`${address}\` is created by the first apply, then destroyed, and it does not come back`;
  const rhythm = applies.slice(1).includes('no change') ? 'again and again' : 'on alternate applies';
  return `\`${address}\` is created, then destroyed, ${rhythm}`;
}

/** An import cures a guard that sees only objects whose own guards see them too. */
function remedyFor(oscillation: Oscillation, all: ReadonlyMap<string, Oscillation>): Pick<Finding, 'help' | 'fix'> {
  const { guard, block, causes, returns } = oscillation;
  if (!returns || !causes.every(({ switchedBy }) => switchedBy !== undefined && all.get(switchedBy)?.seesItself))
    return {
      help: 'use a variable to decide whether it exists, instead of a lookup of what this configuration creates',
    };
  const lookups = [...new Set(causes.flatMap((cause) => lookupIn(cause) ?? []))];
  const isByList = lookups.length > 0 && !causes.some(({ assumption }) => assumption?.endsWith('script'));
  const help = isByList
    ? 'remove the condition so that it is always managed, and add an `import` block for environments where it already exists'
    : 'remove the condition: once it is in the state, later applies do not create it again';
  // An edit keeps the branch for "not found", so we must be sure which one that is.
  if (causes.some(({ assumption }) => assumption === 'unread-script' || assumption === 'provisioner')) return { help };
  return { help, fix: adoptionFix({ scope: guard.scope, block, lookups, unstable: [...all.keys()] }) };
}

/** From the lookup, through the values that carry its answer to the guard, to the object that it finds. */
function storyOf({ guard, causes: [cause], seesItself }: Oscillation): Label[] {
  const { reader, asks, matched, object, assumption } = cause;
  const lookup = lookupIn(cause);
  const isSource = (cell: Cell): boolean =>
    'block' in reader ? cell.block === lookup : cell.fileReads.includes(reader);
  const sought = seesItself ? 'the object that this creates' : `\`${object.configAddress}\``;
  const verb = assumption?.endsWith('script') ? 'runs a script that is asked about' : 'looks for';
  const question = `${lookup ? `\`${lookup.address}\` ${verb}` : verb} ${sought}`;
  const labels = (ranges: readonly Range[], otherwise: Range | undefined, text: string): Label[] =>
    (ranges.length > 0 || !otherwise ? ranges : [otherwise]).map((range) => ({ range, text }));
  return [
    ...labels(asks, lookup?.block.header, question),
    ...chainLabels(chainTo(guard, isSource, dependsOnWorld) ?? []).reverse(),
    ...labels(matched, object.block.block.header, 'the object is created with this, so the next plan finds it'),
  ].filter(({ range }) => !encloses(guard.range, range));
}

function nameOfReader({ reader }: Observation): string {
  return 'block' in reader ? reader.configAddress : textOf(reader).replace(/\s+/g, ' ');
}

/** Where a block switches itself off by way of others: each block, the lookup that sees it, and what that switches. */
function cycleOf(start: Oscillation, all: ReadonlyMap<string, Oscillation>): CycleEdge[] | undefined {
  if (start.seesItself) return undefined;
  const paths = new Map<Oscillation, CycleEdge[]>([[start, []]]);
  for (const [{ address, causes, presence }, later] of paths) {
    for (const cause of causes) {
      const seen = all.get(cause.switchedBy ?? '');
      if (!seen) continue;
      const edges = [
        { from: seen.address, to: nameOfReader(cause), label: 'is found by' },
        { from: nameOfReader(cause), to: address, label: presence[0] ? 'switches off' : 'switches on' },
        ...later,
      ];
      if (seen === start) return edges;
      if (!paths.has(seen)) paths.set(seen, edges);
    }
  }
  return undefined;
}

function describe(oscillation: Oscillation, all: ReadonlyMap<string, Oscillation>): Suspect {
  const { guard, block, causes, presence, returns } = oscillation;
  const applies = appliesOf(oscillation);
  const preventsDestroy = isTrue(lifecycleArgument(block, 'prevent_destroy'));
  // One cause that takes nothing on trust is enough.
  const assumptions = causes.some(({ assumption }) => !assumption) ? [] : causes.flatMap((one) => one.assumption ?? []);
  return suspectAt(guard, {
    rule: flipFlop.name,
    severity: returns && assumptions.length === 0 ? 'error' : 'warning',
    message: messageOf(oscillation, applies),
    at: {
      range: guard.range,
      text: presence[0]
        ? 'this creates the object when nothing is found, and destroys it when something is'
        : 'this switches the object on and off as the other objects come and go',
    },
    related: storyOf(oscillation),
    applies,
    cycle: cycleOf(oscillation, all),
    notes: [
      ...new Set(assumptions.map((assumption) => ASSUMPTIONS[assumption])),
      ...(oscillation.seesItself && survivesDestroy(causes[0].object)
        ? ['the object itself is kept, but it leaves the state, so later changes to this block have no effect']
        : []),
      ...(preventsDestroy ? ['with `prevent_destroy`, every plan after the first apply fails instead'] : []),
    ],
    ...remedyFor(oscillation, all),
  });
}

/** Says so first where this very plan is the one that destroys. */
function withPlannedDestruction(finding: Finding, { returns }: Oscillation, plan: Plan): Finding {
  const { address, applies = [] } = finding;
  if (!plan.changes.some((change) => change.action === 'delete' && isWithin(withoutKeys(change.address), address)))
    return finding;
  const sequel = returns ? 'and later applies keep creating and destroying it' : 'and it does not come back';
  return {
    ...finding,
    message: `THIS PLAN DESTROYS \`${address}\`, ${sequel}`,
    applies: applies[0] === '+ create' ? [...applies.slice(1), ...(returns ? ['- DESTROY'] : [])].slice(0, 3) : applies,
    evidence: 'plan',
  };
}

/** Whether a scenario could simulate differently from the deployment itself. */
function changesFeedback(context: DeploymentContext): boolean {
  if (context.evaluation.conditions.variation?.assumed.size) return true;
  const blocks = feedbackBlocksOf(context.root.tree);
  const isChanged = (guard: Cell | undefined): boolean => !!guard && context.isChanged(guard);
  return context.evaluation
    .scopes()
    .some((scope) =>
      repeatableBlocks(scope.module).some((block) => blocks.has(block) && isChanged(scope.repetition(block))),
    );
}

function check(context: DeploymentContext): Suspect[] {
  const { evaluation, plan, root } = context;
  if (feedbackBlocksOf(root.tree).size === 0 || (context.scenario && !changesFeedback(context))) return [];
  const { feedsBack, inEmptyCloud, amongOtherObjects } = convergenceOf(evaluation, plan);
  if (!feedsBack) return [];
  if (isUndecided(inEmptyCloud())) context.wantsPlanValues = true;
  return [inEmptyCloud(), amongOtherObjects() ?? []]
    .flat()
    .map(oscillationsOf)
    .flatMap((all) =>
      [...all.values()].map((oscillation) => {
        const suspect = describe(oscillation, all);
        return plan ? { ...suspect, finding: withPlannedDestruction(suspect.finding, oscillation, plan) } : suspect;
      }),
    );
}

/** A guard that fails the plan today is reported as that. */
const unlessFailing: Absorb = (own, other) => (other.severity === 'warning' ? own : undefined);

export const flipFlop: Rule = {
  name: 'flip-flop',
  summary: 'An object is created and destroyed on alternate applies',
  supersedes: { 'unknown-count': unlessFailing, 'unknown-for-each': unlessFailing, 'import-existing': unlessFailing },
  watches: ({ node, block }) => (feedbackBlocksOf(node.root.tree).get(block) === 'driver' ? ['feedback'] : []),
  check,
};
