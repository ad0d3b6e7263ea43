import { argumentNames } from '../../eval/arguments.ts';
import type { Root } from '../../eval/root.ts';
import { titleOf } from '../../model/deployment.ts';
import type { Finding } from '../../model/finding.ts';
import { groupsOf } from '../../model/group.ts';
import type { RuleName } from '../../model/rule.ts';
import { UserError } from '../../model/user-error.ts';
import { importsTo } from '../../semantic/addresses.ts';
import { localModulesOf } from '../../semantic/graph.ts';
import { undoEachOther } from '../../simulate/claims.ts';
import { inventoryOf } from '../../simulate/inventory.ts';
import type { DeploymentContext } from '../../engine/context.ts';
import { mergeSuspects, suspectAt, type Suspect } from '../../engine/suspect.ts';
import { conflictsAmong, holdsIn, inputsOf, mayHold, type Hold } from './holds.ts';

const rootOf = ({ instance }: Hold): Root => instance.scope.evaluation.root;

/** One that is certainly applied somewhere. One that cannot be loaded says so in its own check. */
function appliedRoot(context: DeploymentContext): Root | undefined {
  if (context.deployment.origin.kind === 'library' || context.deployment.onlyIfPlanned) return undefined;
  try {
    return context.root.hasState ? context.root : undefined;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** A root that another one calls, or that a Terragrunt unit applies, may never be applied by itself. */
function areApart(a: Root, b: Root): boolean {
  const isUsedBy = (used: Root, user: Root): boolean =>
    used.deployment.origin.kind !== 'terragrunt' &&
    localModulesOf(user.tree).some(({ directory }) => directory === used.tree.module.directory);
  return a.deployment.root !== b.deployment.root && !isUsedBy(a, b) && !isUsedBy(b, a);
}

/** `undone`: each apply undoes the other's. `shared`: they agree today, and each can destroy what the other needs. */
function clashOf(own: Hold, other: Hold): 'undone' | 'shared' | undefined {
  if (!areApart(rootOf(own), rootOf(other))) return undefined;
  if (!own.side) return 'shared';
  const { conflict, role } = own.side;
  if (role === other.side?.role) return undefined;
  const [owner, rival] = role === 'owner' ? [own, other] : [other, own];
  if (undoEachOther(conflict, owner.instance, rival.instance)) return 'undone';
  return conflict.owner.type === conflict.rival.type && conflict.agreeOn && !conflict.agreeOnAny ? 'shared' : undefined;
}

/** CI may give a variable another value than its default, and the pairing of values with a root may be a guess. */
function restsOnGuess(hold: Hold): boolean {
  const { evaluation } = hold.instance.scope;
  const { deployment, tree, assignments } = evaluation.root;
  const isDefaulted = (name: string): boolean => !assignments.some((one) => one.name === name);
  const inputs = inputsOf(hold);
  const defaulted = [...tree.module.variables.keys()].filter(isDefaulted);
  return deployment.origin.guessed === true || defaulted.some((name) => (inputs & evaluation.bitOf(name)) !== 0n);
}

function describe(own: Hold, other: Hold, clash: 'undone' | 'shared', rule: RuleName): Suspect {
  const { scope, block, configAddress } = own.instance;
  const there = titleOf(rootOf(other).deployment);
  const subject = own.side?.conflict.subject ?? 'the same object';
  const isImported = (hold: Hold): boolean =>
    importsTo(rootOf(hold).tree.module, hold.instance.configAddress).length > 0;
  const failsToCreate = !own.side && !isImported(own) && !isImported(other);
  const harm =
    clash === 'undone'
      ? 'so each apply undoes the other'
      : failsToCreate
        ? 'so the second apply fails or takes it over'
        : 'so either can change or destroy it behind the back of the other';
  const isCertain = (clash === 'undone' || failsToCreate) && !restsOnGuess(own) && !restsOnGuess(other);
  const label = ({ naming, instance }: Hold, text: string): Finding['at'] => ({
    range: naming[0]?.attribute ?? naming[0]?.range ?? instance.block.block.header,
    text,
  });
  return suspectAt(
    { scope, address: block.address },
    {
      rule,
      severity: isCertain ? 'error' : 'warning',
      message: `\`${configAddress}\` here and \`${other.instance.configAddress}\` in \`${there}\` both manage ${subject}, ${harm}`,
      at: label(own, 'this names the object that they share'),
      related: [label(other, `\`${there}\` names it too`)],
      help: 'manage it in one root only, and have the other let go of it with a `removed` block that does not destroy',
      cause: `${subject} in another root`,
    },
  );
}

/** What a deployment holds, without the evaluation behind it: those of a whole repository would fill the memory. */
interface Outline {
  readonly root: Root;
  readonly isWanted: (type: string) => boolean;
  /** The types that hold each object, by its key. */
  readonly types: ReadonlyMap<string, readonly string[]>;
  readonly isFresh: (key: string) => boolean;
}

function typesByKey(holds: readonly Hold[]): Outline['types'] {
  const typeOf = ({ instance: { block } }: Hold): string[] => (block.mode === 'module' ? [] : [block.type]);
  return new Map([...groupsOf(holds, ({ key }) => key)].map(([key, group]) => [key, group.flatMap(typeOf)]));
}

/** Evaluates again the few deployments that hold an object which another root holds too. */
function sharedHolds(
  outlines: readonly Outline[],
  holdsOf: (root: Root, isWanted: Outline['isWanted']) => Hold[],
): { all: Hold[]; fresh: Set<Hold> } {
  const [firstRoots, shared] = [new Map<string, string>(), new Set<string>()];
  for (const { root, types } of outlines) {
    for (const key of types.keys()) {
      if (!firstRoots.has(key)) firstRoots.set(key, root.deployment.root);
      else if (firstRoots.get(key) !== root.deployment.root) shared.add(key);
    }
  }
  const fresh = new Set<Hold>();
  const all = outlines.flatMap(({ root, isWanted, types, isFresh }) => {
    const isShared = [...types.keys()].some((key) => shared.has(key));
    const holds = isShared ? holdsOf(root, isWanted).filter(({ key }) => shared.has(key)) : [];
    for (const hold of holds) if (isFresh(hold.key)) fresh.add(hold);
    return holds;
  });
  return { all, fresh };
}

/** Objects that a checked root manages and another root does too. With a base, only those that the change takes hold of. */
export function twoOwners(contexts: readonly DeploymentContext[], rule: RuleName): Suspect[] {
  if (new Set(contexts.map(({ deployment }) => deployment.root)).size < 2) return [];
  const roots = new Map(
    contexts.flatMap((context) => [appliedRoot(context) ?? []].flat().map((root) => [context, root] as const)),
  );
  const declared = [...roots.values()].flatMap(({ tree, deployment }) =>
    [...inventoryOf(tree).managedTypes].map((type) => ({ type, root: deployment.root })),
  );
  const byType = groupsOf(declared, ({ type }) => type);
  const conflicts = conflictsAmong(new Set(byType.keys()));
  const partners = new Map<string, string[]>([...byType.keys()].map((type) => [type, [type]]));
  for (const { owner, rival } of conflicts) {
    partners.get(owner.type)?.push(rival.type);
    partners.get(rival.type)?.push(owner.type);
  }
  const holdsOf = (root: Root, isWanted: (type: string) => boolean): Hold[] => {
    const { managedTypes, modules } = inventoryOf(root.tree);
    const settings = new Set(modules.flatMap(({ providers }) => [...providers.values()].flatMap(argumentNames)));
    const types = [...managedTypes].filter((type) => isWanted(type) && mayHold(type, settings, conflicts));
    return holdsIn(root, new Set(types), conflicts);
  };

  const checked = [...roots].filter(([context]) => context.isChecked);
  const held = checked.map(([context, root]): Outline => {
    const isElsewhere = (type: string): boolean =>
      byType.get(type)?.some((one) => one.root !== root.deployment.root) === true;
    const isWanted = (type: string): boolean => partners.get(type)?.some(isElsewhere) === true;
    const types = typesByKey(holdsOf(root, isWanted));
    const former = types.size > 0 ? context.former : undefined;
    const old = new Set(former && holdsOf(former, isWanted).map(({ key }) => key));
    return { root, isWanted, types, isFresh: (key) => !old.has(key) };
  });
  const freshTypes = held.flatMap(({ types, isFresh }) =>
    [...types].flatMap(([key, all]) => (isFresh(key) ? all : [])),
  );
  const wanted = new Set([...new Set(freshTypes)].flatMap((type) => partners.get(type) ?? []));
  const isWanted = (type: string): boolean => wanted.has(type);
  const unchecked = [...roots].flatMap(([context, root]): Outline[] =>
    context.isChecked ? [] : [{ root, isWanted, types: typesByKey(holdsOf(root, isWanted)), isFresh: () => false }],
  );
  const { all, fresh } = sharedHolds([...unchecked, ...held], holdsOf);

  // Each clash is told once, in the root that came to the object last.
  const inOrder = [...all.filter((hold) => !fresh.has(hold)), ...fresh];
  const found = [...groupsOf(inOrder, ({ key }) => key).values()].flatMap((holds) =>
    holds.flatMap((own, at) => {
      const other = fresh.has(own) ? holds.find((one, index) => index < at && clashOf(own, one)) : undefined;
      const clash = other && clashOf(own, other);
      return other && clash ? describe(own, other, clash, rule) : [];
    }),
  );
  return [...groupsOf(found, ({ scope }) => scope.evaluation).values()].flatMap(mergeSuspects);
}
