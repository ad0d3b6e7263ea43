import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Root } from '../../eval/root.ts';
import { SYMBOL_OPEN } from '../../eval/symbol.ts';
import { ANY_KEY, inModule, parseAddress, printAddress, stepOf, type AddressStep } from '../../model/address.ts';
import { providerFactsOf } from '../../objects/attributes.ts';
import type { Changes } from './changes.ts';
import { describer, isSetting, type Description } from './description.ts';
import { chainOf, type Tracked } from './objects.ts';
import { goingAlong, matchesOf, objectsIn, uniqueAmong, type Pair, type Pairing } from './pairing.ts';
import { keptUsersIn } from './users.ts';

function labelOf({ names, description }: Description): string | undefined {
  return Object.entries(names).join() || description;
}

function haveOneName({ identity: old }: Description, { identity: now }: Description): boolean {
  return old.uniqueName !== undefined && old.uniqueName.text === now.uniqueName?.text;
}

/** An argument that only one side sets says nothing, as a module often spells out the defaults. */
function agree(old: Description, now: Description): boolean {
  if (old.identity.uniqueName && now.identity.uniqueName && !haveOneName(old, now)) return false;
  return [...old.values].every(([name, text]) => isSetting(text) || (now.values.get(name) ?? text) === text);
}

/** From the strictest. A looser one is tried only where no stricter one pairs anything. */
const COMPARISONS: readonly ((old: Description, now: Description, keepsResource: () => boolean) => boolean)[] = [
  (old, now) => old.body === now.body && old.description === now.description && old.tags.join() === now.tags.join(),
  haveOneName,
  (old, now) => labelOf(old) !== undefined && labelOf(old) === labelOf(now) && agree(old, now),
  // A module often adds tags to those that it is given.
  (old, now) =>
    old.body === now.body &&
    labelOf(old) === labelOf(now) &&
    (old.tags.length > 0 || old.body !== '') &&
    old.tags.every((tag) => now.tags.includes(tag)),
  // A key with another setting is still the one that its alias points at. A password of another length is not.
  (old, now, keepsResource) =>
    labelOf(old) === undefined && providerFactsOf(old.instance)?.isLocal !== true && agree(old, now) && keepsResource(),
];

function withoutStandInKeys(address: string): string {
  if (!address.includes(SYMBOL_OPEN)) return address;
  const isStandIn = ({ key }: AddressStep): boolean => typeof key === 'string' && key.startsWith(SYMBOL_OPEN);
  return printAddress(parseAddress(address).map((step) => (isStandIn(step) ? stepOf(step, ANY_KEY) : step)));
}

/** One name for both addresses of each object that has moved, so that references to it compare equal. */
function commonNames({ destroyed, added, continued }: Changes, pairs: readonly Pair[]): (address: string) => string {
  const names = new Map<string, string>();
  const blockOf = ({ scope, block }: BlockInstance): string =>
    withoutStandInKeys(inModule(scope.address, block.address));
  for (const { steps, instance } of [...destroyed, ...added]) {
    const undecided = instance ? chainOf(instance).filter((_, at) => steps[at]?.key === ANY_KEY) : [];
    for (const one of undecided) names.set(blockOf(one), 'undecided');
  }
  const renamed = continued.filter(([from, to]) => from.address !== to.address);
  for (const [from, to] of [...renamed, ...pairs.map((pair) => [pair.from, pair.to] as const)]) {
    if (!from.instance) continue;
    const name = withoutStandInKeys(to.instance.address);
    const own = [from.instance, to.instance].map(({ address }) => withoutStandInKeys(address));
    const blocks = to.steps.at(-1)?.key === ANY_KEY ? [from.instance, to.instance].map(blockOf) : [];
    for (const address of [...own, ...blocks]) names.set(address, name);
  }
  return (address) => names.get(withoutStandInKeys(address)) ?? withoutStandInKeys(address);
}

/** Pairs by the arguments at the base and the head. Each round can pair the objects that refer to the last one's. */
export function pairInSource(changes: Changes, former: Root, root: Root, excluded: ReadonlySet<Tracked>): Pairing {
  const pairs: Pair[] = [];
  for (;;) {
    const paired = objectsIn(pairs);
    const isOpen = (object: Tracked): boolean =>
      object.instance !== undefined && !paired.has(object) && !excluded.has(object);
    const renamed = commonNames(changes, pairs);
    const [before, after] = [describer(former, renamed), describer(root, renamed)];
    const keptUsers = keptUsersIn(changes, pairs);
    const ambiguous: Pair[] = [];
    const count = pairs.length;
    for (const isSame of COMPARISONS) {
      const undecided = objectsIn(ambiguous);
      const destroyed = changes.destroyed.filter((one) => isOpen(one) && !one.isDeliberate && !undecided.has(one));
      const added = changes.added.filter((one) => isOpen(one) && !undecided.has(one));
      const found = uniqueAmong(
        matchesOf(destroyed, added, (pair) => {
          const [old, now] = [before(pair.from.formerSteps), after(pair.to.steps)];
          const keepsResource = (): boolean => keptUsers(pair).some(({ argument }) => argument !== undefined);
          return old !== undefined && old.context === now?.context && isSame(old, now, keepsResource);
        }),
      );
      pairs.push(...found.pairs);
      ambiguous.push(...found.ambiguous);
      if (pairs.length > count) break;
    }
    if (pairs.length === count)
      pairs.push(...uniqueAmong(ambiguous.filter((pair) => keptUsers(pair).length > 0)).pairs);
    if (pairs.length === count) pairs.push(...goingAlong(ambiguous, pairs));
    if (pairs.length === count) return { pairs, ambiguous };
  }
}
