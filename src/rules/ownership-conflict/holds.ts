// Objects that two roots manage at once. Roots may be applied to different accounts, so a name alone proves nothing.
import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Cell, Inputs } from '../../eval/cell.ts';
import { Evaluation } from '../../eval/evaluation.ts';
import { providerArgument, providerConfigOf } from '../../eval/provider-config.ts';
import type { Root } from '../../eval/root.ts';
import { SYMBOL_OPEN } from '../../eval/symbol.ts';
import { isWhollyKnown } from '../../eval/value.ts';
import {
  conflictsOwnedBy,
  globalNameOf,
  identityArguments,
  importIdOf,
  providerOf,
  uniquenessOf,
} from '../../providers/index.ts';
import type { Conflict, Uniqueness } from '../../providers/index.ts';
import { graphOf, type BlockAt } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { follow } from '../../semantic/resolve.ts';
import { claimedNames } from '../../simulate/claims.ts';
import { descend } from '../../objects/attributes.ts';
import { doubtfulDefaults } from '../../engine/severity.ts';
import { canonical, ownIdOf, regionOf } from '../destroy-recreate/identity.ts';
import { chainOf } from '../destroy-recreate/objects.ts';

/** An instance's hold on an object. Holds of different roots are on one object exactly where their keys are equal. */
export interface Hold {
  readonly key: string;
  readonly instance: BlockInstance;
  /** The arguments that name the object. */
  readonly naming: readonly Cell[];
  /** Set where it holds a part of the object, as one side of a known conflict. */
  readonly side?: { readonly conflict: Conflict; readonly role: 'owner' | 'rival' };
}

/** What the patterns match in the provider's settings. */
function matchesIn(instance: BlockInstance, settings: Uniqueness['account']): string[] {
  const config = providerConfigOf(instance);
  return settings.flatMap(([path, pattern]) => {
    const [name = '', ...rest] = path.split('.');
    const cell = providerArgument(config, name);
    return (cell && pattern.exec(canonical(descend(cell.value, rest)))?.[0]) ?? [];
  });
}

/** Its account and region, where the source fixes both. */
function fixedPlaceOf(instance: BlockInstance, type: string, { account }: Uniqueness): string | undefined {
  const [fixed] = account.length > 0 ? matchesIn(instance, account) : [providerOf(type)?.globalSettings?.join()];
  const place = fixed === undefined ? undefined : JSON.stringify([fixed, regionOf(instance)]);
  return place?.includes(SYMBOL_OPEN) ? undefined : place;
}

function holdsOf(instance: BlockInstance, type: string, conflicts: readonly Conflict[]): Hold[] {
  const uniqueness = uniquenessOf(type);
  if (!uniqueness) return [];
  const place = fixedPlaceOf(instance, type, uniqueness);
  const globalName = globalNameOf(type);
  const keyOf = (subject: unknown, name: string, where: string): string =>
    JSON.stringify([subject, name, where, matchesIn(instance, uniqueness.cloud)]);

  const parts = conflicts.flatMap((conflict) =>
    (['owner', 'rival'] as const).flatMap((role): Hold[] => {
      const claim = conflict[role];
      if (claim.type !== type) return [];
      const [names, [first]] = [claim.key.flat(), claim.key];
      const naming = names.flatMap((name) => instance.argument(name) ?? []);
      const hasGlobalId = naming.some(({ value }) => typeof value === 'string' && uniqueness.globalId.test(value));
      const where = hasGlobalId || (globalName && [first].flat().includes(globalName)) ? 'anywhere' : place;
      if (where === undefined) return [];
      const subject = [conflict.owner.type, conflict.rival.type, conflict.subject];
      return claimedNames(instance, claim, conflict)
        .filter((name) => !name.includes(SYMBOL_OPEN))
        .map((name) => ({ key: keyOf(subject, name, where), instance, naming, side: { conflict, role } }));
    }),
  );
  // Several roots may switch on one service or grant one role, and only a second create of a named object fails.
  if (importIdOf(type)?.onDuplicate !== 'fails') return parts;
  const named = globalName && identityArguments(type, undefined).includes(globalName) && instance.argument(globalName);
  if (named) {
    const { value } = named;
    const isKnown = typeof value === 'string' && value !== '';
    return isKnown ? [{ key: keyOf(type, value, 'anywhere'), instance, naming: [named] }, ...parts] : parts;
  }
  const id = place === undefined ? undefined : ownIdOf(instance);
  if (place === undefined || !id || id.madeFrom.length === 0) return parts;
  // A fixed account and region stand for the settings that the ID leaves open.
  const isKnown =
    id.madeFrom.every(({ value }) => isWhollyKnown(value) && value !== '') &&
    (id.known !== undefined || uniqueness.account.length > 0);
  return isKnown ? [{ key: keyOf(type, id.text, place), instance, naming: id.madeFrom }, ...parts] : parts;
}

/** The inputs that decide whether the instance exists, and what it names. */
export function inputsOf({ instance, naming }: Hold): Inputs {
  const repetitions = chainOf(instance).flatMap(({ scope, block }) => scope.repetition(block) ?? []);
  const config = providerConfigOf(instance);
  const settings = [...(config.block?.attributes.keys() ?? [])].flatMap((name) => providerArgument(config, name) ?? []);
  const needsPlace = globalNameOf(instance.block.mode === 'module' ? '' : instance.block.type) === undefined;
  return [...naming, ...repetitions, ...(needsPlace ? settings : [])].reduce((bits, { inputs }) => bits | inputs, 0n);
}

/** The conflicts that these types can be in. */
export function conflictsAmong(types: ReadonlySet<string>): Conflict[] {
  return [...types].flatMap(conflictsOwnedBy).filter(({ rival }) => types.has(rival.type));
}

function conflictsOf(type: string, conflicts: readonly Conflict[]): Conflict[] {
  return conflicts.filter(({ owner, rival }) => owner.type === type || rival.type === type);
}

/** A root's holds on objects of the given types whose identity is certain. */
export function holdsIn(root: Root, types: ReadonlySet<string>, conflicts: readonly Conflict[]): Hold[] {
  if (types.size === 0) return [];
  const evaluation = new Evaluation(root);
  const doubtful = doubtfulDefaults(evaluation);
  const holds = graphOf(root.tree)
    .all()
    .flatMap((node) =>
      [...node.module.resources.values()].flatMap((block) => {
        if (block.mode !== 'managed' || !types.has(block.type)) return [];
        const own = conflictsOf(block.type, conflicts);
        const mayBeNamed = mayNameGlobally({ node, block }, own);
        return evaluation
          .scopesAt(node)
          .flatMap((scope) =>
            mayBeNamed || isPlaced(scope.standIn(block), block.type) ? (scope.instances(block) ?? []) : [],
          )
          .flatMap((instance) => holdsOf(instance, block.type, own));
      }),
    );
  return holds.filter((hold) => (inputsOf(hold) & doubtful) === 0n);
}

function isPlaced(instance: BlockInstance, type: string): boolean {
  const uniqueness = uniquenessOf(type);
  return !!uniqueness && (uniqueness.account.length === 0 || matchesIn(instance, uniqueness.account).length > 0);
}

/** It has a global name, or is given an ID that may be written out. That of another block's object never is. */
function mayNameGlobally({ node, block }: BlockAt<Resource>, conflicts: readonly Conflict[]): boolean {
  const claims = conflicts.flatMap(({ owner, rival }) => [owner, rival]).filter(({ type }) => type === block.type);
  const naming = claims.flatMap(({ key }) => key.flat()).flatMap((name) => block.arguments.attributes.get(name) ?? []);
  return (
    globalNameOf(block.type) !== undefined ||
    naming.some(({ value }) => follow(node, value).referent?.kind !== 'resource')
  );
}

/** Whether a type could have a hold at all, as the root's text alone tells. It spares evaluating most roots. */
export function mayHold(type: string, providerSettings: ReadonlySet<string>, conflicts: readonly Conflict[]): boolean {
  const uniqueness = uniquenessOf(type);
  if (!uniqueness) return false;
  const { account } = uniqueness;
  const mayBePlaced = account.length === 0 || account.some(([path]) => providerSettings.has(path.replace(/\..*/, '')));
  const isInConflict = conflictsOf(type, conflicts).length > 0;
  return (
    isInConflict || ((mayBePlaced || globalNameOf(type) !== undefined) && importIdOf(type)?.onDuplicate === 'fails')
  );
}
