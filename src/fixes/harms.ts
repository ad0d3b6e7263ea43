// The one list of harms. A fix is judged by what the plan does that it did not do without it, be it real or forecast.
import type { Root } from '../eval/root.ts';
import { ancestorsOf, awaitedThrough, dependenciesOf } from '../flow/dependencies.ts';
import { isSameBlock, isWithin, parseAddress, withoutKeys } from '../model/address.ts';
import type { Edit, Fix } from '../model/finding.ts';
import { groupsOf } from '../model/group.ts';
import { fullTextOf, type PlanAction, type PlanDiagnostic, type Plan, type PlannedChange } from '../model/plan.ts';
import { identityArguments } from '../providers/index.ts';
import { addressOf, graphOf } from '../semantic/graph.ts';
import { linesAfter } from './edits.ts';
import { destroys, harmOfImport, resourceAt, type ImportingChange } from './import-harms.ts';

export interface ComparedChange extends ImportingChange {
  /** In a forecast: it stands for instances that the source cannot count. */
  readonly isStandIn?: boolean;
}

export interface ComparedPlan extends Plan {
  readonly changes: readonly ComparedChange[];
  /** Only a forecast has it: blocks, and the root's outputs that may get another value. */
  readonly undecided?: readonly string[];
}

/** A fix, with the address of its finding. */
export interface FixAt {
  readonly address: string;
  readonly fix: Fix;
}

/** The plans of one deployment without some edits and with them. */
export interface PlanPair {
  readonly before: ComparedPlan;
  readonly after: ComparedPlan;
  readonly root: Root | undefined;
  readonly edits: readonly Edit[];
  /** The fixes that were written for this deployment. Only here does it count what they intend. */
  readonly fixes: readonly FixAt[];
  /** Whether those make a move, where there are other edits too. */
  readonly isOwnMove?: (move: PlannedChange) => boolean;
}

export interface Harm {
  readonly reason: string;
  readonly address?: string | undefined;
  readonly error?: PlanDiagnostic;
}

/** The gravest come first. */
export function harmsOf(pair: PlanPair): Harm[] {
  // A real plan stops at an error, so it may have hidden what appears now.
  const isPartial = pair.before.failed && !pair.before.undecided;
  const checks = [imports, errors, missedImports, ...(isPartial ? [] : [changes, pairings, creates, undecided])];
  return checks.flatMap((check) => check(pair));
}

/** Whether an instance belongs to the finding's block, or to one that its fix imports. */
export function concerns({ address, fix }: FixAt, instance: string): boolean {
  return [address, ...(fix.imports ?? [])].some((own) => isWithin(withoutKeys(instance), own));
}

export function isCausedBy({ address, error }: Harm, one: FixAt, edits: readonly Edit[]): boolean {
  if (!error) return address !== undefined && concerns(one, address);
  const { place } = error;
  const isInEdit = one.fix.edits.some((edit) => {
    if (edit.range.source.path !== place?.file) return false;
    const { first, last } = linesAfter(edit, edits);
    return place.line <= last && first <= place.endLine;
  });
  // A failed import has no place. Its address is only in the text.
  const named = withoutKeys(`${error.address ?? ''} ${fullTextOf(error)}`.replaceAll('\\"', '"')).split(/[^\w.-]+/);
  return isInEdit || named.some((word) => one.fix.imports?.includes(word));
}

function imports({ before, after, root }: PlanPair): Harm[] {
  const old = new Set(before.changes.flatMap(({ address, importId }) => (importId === undefined ? [] : address)));
  return after.changes.flatMap((change) => {
    const { address, importId } = change;
    const reason = importId !== undefined && !old.has(address) && harmOfImport(change, after, root);
    return reason ? { reason, address } : [];
  });
}

function errors({ before, after, fixes, edits }: PlanPair): Harm[] {
  const keyOf = ({ summary, detail, address, place }: PlanDiagnostic): string =>
    JSON.stringify([summary, detail, address, place?.file]);
  const old = new Set(before.errors.map(keyOf));
  const adopts = fixes.some(({ fix }) => fix.imports?.length);
  const harms = after.errors.flatMap((error) =>
    old.has(keyOf(error)) ? [] : { reason: explain(error, adopts), error },
  );
  // Curing an error shows what lies behind it, which is not the fix's doing.
  const revealsMore = before.failed && fixes.length > 0;
  return revealsMore ? harms.filter((harm) => fixes.some((one) => isCausedBy(harm, one, edits))) : harms;
}

function explain(error: PlanDiagnostic, adopts: boolean): string {
  const [{ summary, address }, text] = [error, fullTextOf(error)];
  if (adopts && /zero or one element/.test(text))
    return 'more than one object matches the lookup, so it is not clear which to import';
  if (adopts && /sensitive/i.test(text) && /import|for_each/.test(summary))
    return 'the import ID would be a sensitive value';
  return `${address ? `\`${withoutKeys(address)}\` would no longer plan` : 'the fixed code fails to plan'} (${summary})`;
}

function missedImports({ after, fixes }: PlanPair): Harm[] {
  const found = new Set(fixes.flatMap(({ fix }) => fix.existing ?? []).map(({ instance }) => instance));
  return after.changes
    .filter(({ address, action }) => action === 'create' && found.has(address))
    .map(({ address }) => ({
      address,
      reason: `the lookup misses the object of \`${address}\`, which would still be created`,
    }));
}

function objectOf({ address, previousAddress }: PlannedChange): string {
  return previousAddress ?? address;
}

/** An object is destroyed, let go or overwritten. */
function changes(pair: PlanPair): Harm[] {
  const { before, after } = pair;
  const planned = new Map(before.changes.map((change) => [objectOf(change), change]));
  return after.changes.flatMap((change) => {
    const { address, action, because = [] } = change;
    const old = planned.get(objectOf(change));
    if (['create', 'read', 'no-op'].includes(action) || (old && destroys(old))) return [];
    const isUpdate = action === 'update' || action === 'change';
    const more = because.filter((name) => !old?.because?.includes(name));
    const wasPlanned = isUpdate
      ? before.undecided?.includes(withoutKeys(address)) || (old && old.action !== 'no-op' && more.length === 0)
      : old?.action === action;
    if (wasPlanned || isMeant(address, action, pair)) return [];
    if (!isUpdate)
      return { address, reason: `\`${address}\` would be ${destroys(change) ? 'destroyed' : 'forgotten'}` };
    return { address, reason: `${more[0] ? `the \`${more[0]}\` of ` : ''}\`${address}\` would change` };
  });
}

/** A move that is right for the deployment that it was written for may turn one object into another elsewhere. */
function pairings({ before, after, isOwnMove }: PlanPair): Harm[] {
  const old = new Set(before.changes.map((change) => `${objectOf(change)} ${change.address}`));
  return after.changes.flatMap((change) => {
    const { address, previousAddress, type, action, because = [] } = change;
    if (!isOwnMove || !previousAddress || old.has(`${previousAddress} ${address}`)) return [];
    const [from, to] = [parseAddress(previousAddress), parseAddress(address)];
    const keysOf = (steps: typeof from): string => JSON.stringify(steps.flatMap(({ key }) => key ?? []));
    const isRekeyed = keysOf(from) !== keysOf(to) && because.length > 0;
    // What only goes along with its module is paired by its own name in the code.
    const isPicked = from.slice(-1).some((step) => !isSameBlock(step, to.at(-1)));
    const isRenamed = action !== 'replace' && identityArguments(type, undefined).some((one) => because.includes(one));
    const reason = `\`${previousAddress}\` and \`${address}\` differ in \`${because.join('`, `')}\`, so the move may pair two objects`;
    return (isRekeyed || (isPicked && isRenamed)) && !isOwnMove(change) ? { address, reason } : [];
  });
}

function creates(pair: PlanPair): Harm[] {
  const createsIn = ({ changes: all }: ComparedPlan): Map<string, ComparedChange[]> =>
    groupsOf(
      all.filter(({ action }) => action === 'create'),
      ({ address, isStandIn }) => `${withoutKeys(address)} ${!isStandIn}`,
    );
  const old = createsIn(pair.before);
  // What no state holds yet may get any key.
  return [...createsIn(pair.after)].flatMap(([block, now]) => {
    const was = old.get(block) ?? [];
    const added =
      now.length > was.length ? now.find((one) => !was.some((other) => other.address === one.address)) : undefined;
    const address = added?.address;
    if (!address || isMeant(address, 'create', pair)) return [];
    const adopter = pair.fixes.find((one) => one.fix.imports?.length && concerns(one, address));
    if (!adopter) return { address, reason: `\`${address}\` would be created` };
    // Where the old guard found something that the new lookup does not, the fix would make a second object.
    const isFound = pair.after.changes.some((one) => one.importId !== undefined && concerns(adopter, one.address));
    const reason = `the guard finds an object that differs from \`${address}\`, which would be created beside it`;
    return isFound ? [] : { address, reason };
  });
}

/** What the source does not tell has not been shown to be harmless. */
function undecided(pair: PlanPair): Harm[] {
  const { before, after } = pair;
  const old = new Set([...(before.undecided ?? []), ...before.changes.map(({ address }) => withoutKeys(address))]);
  return (after.undecided ?? [])
    .filter((address) => !old.has(address) && !isMeant(address, undefined, pair))
    .map((address) => ({
      address,
      reason: `\`${address}\` could get ${outputAt(address, pair.root) ? 'another value' : 'other keys or values, and be replaced'}`,
    }));
}

function outputAt(address: string, root: Root | undefined) {
  return [...(root?.tree.module.outputs ?? [])].find(([name]) => address === `output.${name}`)?.[1];
}

/** Without an action, whether it may be undecided. What depends on a block that is meant to change may follow it. */
function isMeant(address: string, action: PlanAction | undefined, { fixes, root }: PlanPair): boolean {
  const intents = fixes.flatMap(({ fix: { intends = [], imports: blocks = [] } }) => [
    ...intends,
    ...blocks.map((block) => ({ address: block, actions: ['update', 'change'] })),
  ]);
  const intentsOn = (block: string) => intents.filter((one) => isWithin(block, one.address));
  const own = intentsOn(withoutKeys(address));
  if (own.length > 0) return !action || own.some(({ actions }) => actions.includes(action));
  if (!root || intents.length === 0 || (action && !['create', 'update', 'change'].includes(action))) return false;
  const [block, output] = [resourceAt(address, root), outputAt(address, root)?.attributes.get('value')];
  const parents = output ? awaitedThrough(graphOf(root.tree), output.value) : block ? dependenciesOf(block) : [];
  return ancestorsOf(parents).some((one) => intentsOn(addressOf(one)).length > 0);
}
