import { Evaluation } from '../../eval/evaluation.ts';
import { changesInPlan, changesInSource, type Changes, type Revision } from './changes.ts';
import { chanceMatchTest } from './chance-matches.ts';
import { pairInPlan } from './compare-plan.ts';
import { pairInSource } from './compare-source.ts';
import { isLookup, type Tracked } from './objects.ts';
import { objectsIn, type Pair, type Pairing } from './pairing.ts';

/** What a change does to one deployment, and which of the objects that it destroys come back in it. */
export interface Comparison extends Pairing {
  readonly changes: Changes;
  readonly evidence: 'source' | 'plan';
}

export function compare(revision: Revision, evaluation = Evaluation.of(revision.root)): Comparison {
  const { plan } = revision;
  const source = changesInSource(revision, evaluation);
  // A failed plan is partial, and one against an empty state says nothing of the places where the code is applied.
  const isTelling = plan !== undefined && !plan.failed && !(plan.emptyState && source.destroyed.length > 0);
  const changes = isTelling ? changesInPlan(plan, evaluation, source) : source;
  const evidence = isTelling ? 'plan' : 'source';

  // What refers to an object was paired on the strength of that object's pair, so each rejection starts again.
  const rejected = new Set<Tracked>();
  for (;;) {
    const pairing = paired(changes, { ...revision, plan: isTelling ? plan : undefined }, rejected);
    const isByChance = chanceMatchTest(changes, pairing);
    const wrong = pairing.pairs.filter(isByChance);
    for (const object of objectsIn(wrong)) rejected.add(object);
    if (wrong.length > 0) continue;
    const pairs = pairing.pairs.filter(({ to }) => !isLookup(to));
    const ambiguous = pairing.ambiguous.filter((pair) => !isLookup(pair.to) && !isByChance(pair));
    return { changes, evidence, pairs, ambiguous };
  }
}

/** Whether some kind of object is both destroyed and added, apart from those that are paired already. */
function mayPair({ destroyed, added }: Changes, pairs: readonly Pair[]): boolean {
  const taken = objectsIn(pairs);
  const isOpen = (object: Tracked): boolean => !taken.has(object) && !isLookup(object);
  const kinds = new Set(destroyed.filter(isOpen).map(({ kind }) => kind));
  return added.some((object) => isOpen(object) && kinds.has(object.kind));
}

function paired(changes: Changes, { root, former, plan }: Revision, excluded: ReadonlySet<Tracked>): Pairing {
  const none = { pairs: [], ambiguous: [] };
  const source: Pairing = former && mayPair(changes, []) ? pairInSource(changes, former, root, excluded) : none;
  if (!plan?.values || !mayPair(changes, source.pairs)) return source;
  const { pairs, ambiguous } = pairInPlan(changes, plan, plan.values, source.pairs, excluded);
  const settled = objectsIn([...pairs, ...ambiguous]);
  const stillOpen = source.ambiguous.filter(({ from, to }) => !settled.has(from) && !settled.has(to));
  return { pairs, ambiguous: [...ambiguous, ...stillOpen] };
}
