import { withdrawn } from '../../fixes/advice.ts';
import { printBlockAddress } from '../../model/address.ts';
import { titleOf } from '../../model/deployment.ts';
import type { Finding, Fix } from '../../model/finding.ts';
import { groupsOf } from '../../model/group.ts';
import { byDestination, pairHandovers } from '../../model/handover.ts';
import { keepableTypes, keptElsewhere, type Neighbours } from './keepers.ts';
import { described, type Leftover, type Leftovers } from './leftovers.ts';
import { titleFor, transferFixes, type Destination, type Transfers } from './transfer-fix.ts';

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

/**
 * `findingsOf` gives what was found in a deployment by itself. `neighbours` is undefined where none of the checked
 * deployments destroys anything.
 */
export function migrationsAmong(
  sides: readonly Leftovers[],
  findingsOf: (side: Leftovers) => readonly Finding[],
  neighbours: Neighbours | undefined,
): Migration[] {
  const deployed = sides.filter(isDeployed);
  const types = typesInTransit(deployed);
  const keepable = keepableTypes(neighbours?.roots ?? []);
  const objects = deployed.flatMap((side) => {
    const isWanted = ({ type, formerSteps }: Leftover): boolean =>
      types.has(type) || (!!formerSteps && keepable.has(type));
    return described(side, isWanted);
  });
  const { transfers, ambiguous } = pairHandovers(objects);
  const matched = new Set([...transfers, ...ambiguous].map(({ from }) => from));
  const unmatched = objects.filter((one) => one.action === 'destroy' && !one.isDeliberate && !matched.has(one));
  const unintended = [
    ...transfers.filter(({ from, to }) => !from.isDeliberate || to.action === 'import'),
    ...(neighbours ? keptElsewhere(unmatched, neighbours) : []),
  ];
  const arrivals = new Set(
    unintended.map(({ to }) => `${titleOf(to.side.revision.root.deployment)} ${printBlockAddress(to.steps)}`),
  );
  const destinationOf = (side: Leftovers): Destination => ({
    findings: findingsOf(side),
    arrivesEverywhere: (block) =>
      (side.revision.root.siblings?.() ?? []).every(({ deployment }) =>
        arrivals.has(`${titleOf(deployment)} ${block}`),
      ),
  });
  const routes = groupsOf(byDestination(unintended), ([{ from, to }]) =>
    JSON.stringify([from.root, from.environment, to.root, to.environment, to.isKept]),
  );
  return [
    ...[...routes.values()].flatMap((groups) =>
      [...transferFixes(groups, destinationOf(groups[0][0].to.side))].map(([group, fix]) => ({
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
