// Objects that a checked root manages and another root does too. With a base, only those that the change takes hold of.
import type { DeploymentContext } from '../../engine/context.ts';
import type { Collected, Join, JoinedFinding, JoinFact, Joining } from '../../engine/join.ts';
import { mergeSuspects } from '../../engine/suspect.ts';
import { argumentNames } from '../../eval/arguments.ts';
import type { Root } from '../../eval/root.ts';
import { isApplied, titleOf } from '../../model/deployment.ts';
import { groupsOf } from '../../model/group.ts';
import { inventoryOf } from '../../simulate/inventory.ts';
import { clashOf, describeClash } from './clashes.ts';
import { conflictsAmong, holdsIn, mayHold, type Hold } from './holds.ts';

/** A deployment manages an object. The topic is the type by which it does. */
interface Managed extends JoinFact {
  readonly key: string;
}

/** Its holds by the types that other roots have too, or that are in conflict with those. */
function holdsAgainst(elsewhere: ReadonlySet<string>, root: Root): Hold[] {
  const { managedTypes, modules } = inventoryOf(root.tree);
  const conflicts = conflictsAmong(new Set([...managedTypes, ...elsewhere]));
  const partners = conflicts.flatMap(({ owner, rival }) => [
    ...(elsewhere.has(owner.type) ? [rival.type] : []),
    ...(elsewhere.has(rival.type) ? [owner.type] : []),
  ]);
  const settings = new Set(modules.flatMap(({ providers }) => [...providers.values()].flatMap(argumentNames)));
  const types = [...managedTypes].filter(
    (type) => (elsewhere.has(type) || partners.includes(type)) && mayHold(type, settings, conflicts),
  );
  return holdsIn(root, new Set(types), conflicts);
}

function collect(context: DeploymentContext, elsewhere: ReadonlySet<string>): Managed[] {
  const holds = holdsAgainst(elsewhere, context.root);
  const former = context.isChecked && holds.length > 0 ? context.former : undefined;
  const old = new Set(former && holdsAgainst(elsewhere, former).map(({ key }) => key));
  return holds.flatMap(({ key, instance: { block } }) =>
    block.mode === 'module' ? [] : { topic: block.type, key, isOld: !context.isChecked || old.has(key) },
  );
}

/** Evaluates again the few deployments that hold an object which another root holds too. */
function findings(facts: readonly Collected<Managed>[], { open }: Joining): JoinedFinding[] {
  const shared = [...groupsOf(facts, ({ key }) => key).values()]
    .filter((all) => all.some(({ root }) => root !== all[0].root) && all.some(({ isOld }) => !isOld))
    .flat();
  const types = new Set(shared.map(({ topic }) => topic));
  const holds = [...groupsOf(shared, (fact) => titleOf(fact)).values()].flatMap((own) => {
    const isOld = new Map(own.map((fact) => [fact.key, fact.isOld]));
    const all = open ? holdsAgainst(types, open(own[0]).root) : [];
    return all.flatMap((hold) => (isOld.has(hold.key) ? { ...hold, isOld: isOld.get(hold.key) } : []));
  });
  // Each clash is told once, in the root that came to the object last.
  const inOrder = holds.toSorted((a, b) => Number(b.isOld) - Number(a.isOld));
  const found = [...groupsOf(inOrder, ({ key }) => key).values()].flatMap((all) =>
    all.flatMap((own, at) => {
      const other = own.isOld ? undefined : all.find((one, index) => index < at && clashOf(own, one));
      const clash = other && clashOf(own, other);
      return other && clash ? describeClash(own, other, clash) : [];
    }),
  );
  return [...groupsOf(found, ({ scope }) => scope.evaluation)].flatMap(([{ root }, suspects]) =>
    mergeSuspects(suspects).map(({ finding }) => ({ deployment: root.deployment, finding })),
  );
}

export const acrossRoots: Join<Managed> = {
  topics: ({ root }) => (isApplied(root) ? [...inventoryOf(root.tree).managedTypes] : []),
  scope: (topics) => (topics.length > 0 ? 'paths' : undefined),
  collect,
  findings,
};
