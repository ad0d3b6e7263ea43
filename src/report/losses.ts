import { withoutKeys } from '../model/address.ts';
import type { ReportedFinding, RootReport } from '../model/report.ts';
import { distinct, groupBy } from './collections.ts';
import { nameWithEnvironments, rootNames } from './wording.ts';

/** Objects that the same deployments would destroy. */
export interface Loss {
  readonly roots: readonly string[];
  readonly destroyed: readonly string[];
  /** Destroyed, and created again at the same address. */
  readonly replaced: readonly string[];
}

export function plannedLosses(roots: readonly RootReport[]): Loss[] {
  const losses = roots.flatMap((root) => {
    const { add = [], destroy = [] } = root.plan ?? {};
    const added = new Set(add);
    const destroyed = destroy.filter((address) => !added.has(address));
    const replaced = destroy.filter((address) => added.has(address));
    return destroy.length > 0 ? [{ root, destroyed, replaced }] : [];
  });
  return groupBy(losses, ({ destroyed, replaced }) => JSON.stringify([destroyed, replaced])).map((same) => ({
    roots: rootNames(same.map(({ root }) => root)),
    destroyed: same[0].destroyed,
    replaced: same[0].replaced,
  }));
}

function byDeployments(
  findings: readonly ReportedFinding[],
  addressesOf: (finding: ReportedFinding) => readonly string[],
): Loss[] {
  const nameOf = ({ root, destroyedBy, environments = [] }: ReportedFinding): string =>
    destroyedBy ?? nameWithEnvironments(root, environments);
  const inRoots = groupBy(findings, nameOf)
    .map((same) => ({ name: nameOf(same[0]), destroyed: distinct(same.flatMap(addressesOf)) }))
    .filter(({ destroyed }) => destroyed.length > 0);
  return groupBy(inRoots, ({ destroyed }) => destroyed.join()).map((same) => ({
    roots: same.map(({ name }) => name),
    destroyed: same[0].destroyed,
    replaced: [],
  }));
}

/** What the findings say that the next apply destroys, where the plans of their roots do not show it. */
export function nextLosses(findings: readonly ReportedFinding[], roots: readonly RootReport[]): Loss[] {
  const keyOf = (root: string, address: string): string => JSON.stringify([root, withoutKeys(address)]);
  const planned = new Set(roots.flatMap(({ path, plan }) => plan?.destroy.map((one) => keyOf(path, one)) ?? []));
  return byDeployments(findings, ({ root, destroyedBy = root, destroys = [] }) =>
    destroys.filter((address) => !planned.has(keyOf(destroyedBy, address))),
  );
}

/** What is destroyed after it was created. A finding that needs other values than today's destroys nothing yet. */
export function laterLosses(findings: readonly ReportedFinding[]): Loss[] {
  return byDeployments(findings, ({ address, applies, destroys, witness }) =>
    !destroys && !witness && applies?.some((step) => step.startsWith('-')) ? [address] : [],
  );
}
