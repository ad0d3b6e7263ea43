import { withdrawn } from '../../fixes/advice.ts';
import type { Finding, Fix } from '../../model/finding.ts';
import { groupsOf } from '../../model/group.ts';
import { byDestination, pairHandovers } from '../../model/handover.ts';
import { described, type Leftovers } from './leftovers.ts';
import { titleFor, transferFixes, type Transfers } from './transfer-fix.ts';

/** The objects that go from one deployment into one block of another. */
export interface Migration {
  readonly transfers: Transfers;
  readonly isAmbiguous: boolean;
  readonly fix: Fix;
}

export const AMBIGUOUS = 'the match is ambiguous, as more than one root has an object of that name';

/** The types that one root destroys and another adds. Only objects of these are evaluated. */
function typesInTransit(sides: readonly Leftovers[]): Set<string> {
  const all = sides.flatMap(({ objects, revision }) =>
    objects.map((one) => ({ ...one, root: revision.root.deployment.root })),
  );
  const isInTransit = (objects: typeof all): boolean =>
    new Set(objects.map(({ root }) => root)).size > 1 &&
    new Set(objects.map(({ formerSteps }) => !formerSteps)).size > 1;
  return new Set(
    [...groupsOf(all, ({ type }) => type)].flatMap(([type, objects]) => (isInTransit(objects) ? type : [])),
  );
}

/** A library has no state of its own. */
function isDeployed({ revision, evidence }: Leftovers): boolean {
  return evidence === 'plan' || revision.root.deployment.origin.kind !== 'library';
}

/** `findingsOf` gives what was found in a deployment by itself. */
export function migrationsAmong(
  sides: readonly Leftovers[],
  findingsOf: (side: Leftovers) => readonly Finding[],
): Migration[] {
  const types = typesInTransit(sides);
  if (types.size === 0) return [];
  const objects = sides.filter(isDeployed).flatMap((side) => described(side, (type) => types.has(type)));
  const { transfers, ambiguous } = pairHandovers(objects);
  const unintended = transfers.filter(({ from, to }) => !from.isDeliberate || to.action === 'import');
  const routes = groupsOf(byDestination(unintended), ([{ from, to }]) =>
    [from.side, to.side].map((side) => sides.indexOf(side)).join(),
  );
  return [
    ...[...routes.values()].flatMap((groups) =>
      [...transferFixes(groups, findingsOf(groups[0][0].to.side))].map(([group, fix]) => ({
        transfers: group,
        isAmbiguous: false,
        fix,
      })),
    ),
    ...byDestination(ambiguous).map((group) => ({
      transfers: group,
      isAmbiguous: true,
      fix: withdrawn({ title: titleFor(group) }, AMBIGUOUS),
    })),
  ];
}
