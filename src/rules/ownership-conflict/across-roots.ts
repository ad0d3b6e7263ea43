// Objects that a checked root manages and another root does too. With a base, only those that the change adds to it.
import type { DeploymentContext } from '../../engine/context.ts';
import type { Collected, Join, JoinedFinding, JoinFact, Joining } from '../../engine/join.ts';
import { doubtfulDefaults } from '../../engine/severity.ts';
import { mergeSuspects, suspectIn, type Suspect } from '../../engine/suspect.ts';
import type { Inputs } from '../../eval/cell.ts';
import { Evaluation } from '../../eval/evaluation.ts';
import { providerArgument, providerConfigOf } from '../../eval/provider-config.ts';
import type { Root } from '../../eval/root.ts';
import { inventoryOf } from '../../forecast/simulation/inventory.ts';
import { isApplied, titleOf } from '../../model/deployment.ts';
import { groupBy, groupsOf } from '../../model/group.ts';
import { placeOf } from '../../objects/place.ts';
import { globalNameOf } from '../../providers/index.ts';
import type { Focus } from '../../scenarios/scenario.ts';
import { importsTo } from '../../semantic/addresses.ts';
import { localModulesOf } from '../../semantic/graph.ts';
import { harmOf } from './agreement.ts';
import { sharedCandidatesIn } from './candidates.ts';
import {
  claimsOnObject,
  claimsOnPart,
  contestsAmong,
  labelOf,
  switchesOf,
  type Claim,
  type Contest,
} from './claims.ts';

/** A deployment manages an object. The topic is the type by which it does. */
interface Managed extends JoinFact {
  readonly key: string;
}

const rootOf = ({ instance }: Claim): Root => instance.scope.evaluation.root;

/** The inputs that decide whether the instance exists, and what it names. */
function inputsOf({ type, instance, naming }: Claim): Inputs {
  const config = providerConfigOf(instance);
  const names = globalNameOf(type) ? [] : [...(config.block?.attributes.keys() ?? [])];
  const settings = names.flatMap((name) => providerArgument(config, name) ?? []);
  return [...naming, ...settings].reduce((bits, { inputs }) => bits | inputs, switchesOf(instance));
}

/** Its claims that hold in every deployment, by the types that other roots have too or that are in conflict with those. */
function claimsAgainst(elsewhere: ReadonlySet<string>, root: Root, focus: Focus = () => true): Claim[] {
  const candidates = sharedCandidatesIn(root.tree, elsewhere).filter(({ node, block }) => focus(node, block.address));
  if (candidates.length === 0) return [];
  const evaluation = Evaluation.of(root);
  const claims = candidates.flatMap(({ node, block, own, isNamed, needsAccount }) => {
    return evaluation.scopesAt(node).flatMap((scope) => {
      const isPlaced =
        (isNamed || needsAccount) &&
        (!!globalNameOf(block.type) || placeOf(scope.standIn(block), []).account?.id !== undefined);
      const instances = isPlaced || !needsAccount ? (scope.instances(block) ?? []) : [];
      return instances.flatMap((one) => [
        ...(isPlaced && isNamed ? claimsOnObject(one) : []),
        ...own.flatMap((conflict) => claimsOnPart(one, conflict)),
      ]);
    });
  });
  const doubtful = doubtfulDefaults(evaluation);
  return claims.filter((claim) => claim.holdsEverywhere && (inputsOf(claim) & doubtful) === 0n);
}

function factsOf(claims: readonly Claim[], isOld: boolean, except: readonly { key: string }[] = []): Managed[] {
  const left = new Set(except.map(({ key }) => key));
  return claims.flatMap(({ key, type }) => (left.has(key) ? [] : { topic: type, key, isOld }));
}

/** Only a block that the change reaches can bring a new claim, or have had it at the base. */
function collect(context: DeploymentContext, elsewhere: ReadonlySet<string>): Managed[] {
  if (!context.isChecked) return factsOf(claimsAgainst(elsewhere, context.root), true);
  let focus: Focus | undefined;
  const isReached: Focus = (...place) => (focus ??= context.focus)(...place);
  const claims = claimsAgainst(elsewhere, context.root, isReached);
  const former = claims.length > 0 ? context.former : undefined;
  return factsOf(claims, false, former && claimsAgainst(elsewhere, former, isReached));
}

function collectOld(context: DeploymentContext, raised: ReadonlySet<string>): Managed[] {
  const claims = context.former ? claimsAgainst(raised, context.root) : [];
  return claims.length > 0 ? factsOf(claims, true, collect(context, raised)) : [];
}

/** A root that another one calls, or that a Terragrunt unit applies, may never be applied by itself. */
function areApart(a: Root, b: Root): boolean {
  const isUsedBy = (used: Root, user: Root): boolean =>
    used.deployment.standing !== 'declared' &&
    localModulesOf(user.tree).some(({ directory }) => directory === used.tree.module.directory);
  return a.deployment.root !== b.deployment.root && !isUsedBy(a, b) && !isUsedBy(b, a);
}

/** CI may give a variable another value than its default, and the pairing of values with a root may be a guess. */
function restsOnGuess(claim: Claim): boolean {
  const { evaluation } = claim.instance.scope;
  const { deployment, tree, assignments } = evaluation.root;
  const defaulted = [...tree.module.variables.keys()].filter((name) => !assignments.some((one) => one.name === name));
  const inputs = inputsOf(claim);
  return deployment.origin.guessed === true || defaulted.some((name) => (inputs & evaluation.bitOf(name)) !== 0n);
}

const CONSEQUENCES = {
  undone: 'so each apply undoes the other',
  fails: 'so the second apply fails or takes it over',
  shared: 'so either can change or destroy it behind the back of the other',
};

function describe(contest: Contest): Suspect {
  const { earlier, later } = contest;
  const { scope, block, configAddress } = later.instance;
  const [there, subject] = [titleOf(rootOf(earlier).deployment), later.conflict?.subject ?? 'the same object'];
  const isImported = (one: Claim): boolean => importsTo(rootOf(one).tree.module, one.instance.configAddress).length > 0;
  const harm = !later.conflict && [earlier, later].some(isImported) ? 'shared' : (harmOf(contest) ?? 'shared');
  return suspectIn(scope, block.address, {
    rule: 'ownership-conflict',
    severity: harm === 'shared' || [earlier, later].some(restsOnGuess) ? 'warning' : 'error',
    message: `\`${configAddress}\` here and \`${earlier.instance.configAddress}\` in \`${there}\` both manage ${subject}, ${CONSEQUENCES[harm]}`,
    at: labelOf(later, 'this names the object that they share'),
    related: [labelOf(earlier, `\`${there}\` names it too`)],
    help: 'manage it in one root only, and have the other let go of it with a `removed` block that does not destroy',
    cause: `${subject} in another root`,
  });
}

/** Evaluates again the few deployments that claim an object which another root claims too. */
function findings(facts: readonly Collected<Managed>[], { open }: Joining): JoinedFinding[] {
  const shared = groupBy(facts, ({ key }) => key)
    .filter((all) => all.some(({ root }) => root !== all[0].root) && all.some(({ isOld }) => !isOld))
    .flat();
  const types = new Set(shared.map(({ topic }) => topic));
  const [old, added] = [new Set<Claim>(), new Set<Claim>()];
  for (const own of groupsOf(shared, (fact) => titleOf(fact)).values()) {
    const sides = new Map(own.map(({ key, isOld }) => [key, isOld ? old : added]));
    for (const claim of open ? claimsAgainst(types, open(own[0]).root) : []) sides.get(claim.key)?.add(claim);
  }
  // Each is told once, in the root that came to the object last.
  const matters = (contest: Contest): boolean =>
    added.has(contest.later) && areApart(rootOf(contest.earlier), rootOf(contest.later)) && !!harmOf(contest);
  const found = contestsAmong([...old, ...added], matters).map(describe);
  return [...groupsOf(found, ({ scope }) => scope.evaluation)].flatMap(([{ root }, suspects]) =>
    mergeSuspects(suspects).map(({ finding }) => ({ deployment: root.deployment, finding })),
  );
}

export const acrossRoots: Join<Managed> = {
  topics: ({ root }) => (isApplied(root) ? [...inventoryOf(root.tree).managedTypes] : []),
  scope: (topics) => (topics.length > 0 ? 'paths' : undefined),
  mayCollect: ({ root }, elsewhere) => sharedCandidatesIn(root.tree, elsewhere).length > 0,
  collect,
  collectOld,
  findings,
};
