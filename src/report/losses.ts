import { withoutKeys } from '../model/address.ts';
import { groupBy } from '../model/group.ts';
import type { ReportedFinding, RootReport } from '../model/report.ts';
import { outlookOf } from './outlook.ts';
import { deploymentsOf, rootNames } from './wording.ts';

/** One object, and the deployments that would destroy it for the same cause. */
export interface ListedLoss {
  readonly address: string;
  /** `next` and `later` are applies of which only a finding tells. */
  readonly source: 'plan' | 'forecast' | 'next' | 'later';
  /** It is created again at the same address. */
  readonly isReplaced?: boolean;
  /** The kind of store, where it holds data. */
  readonly holds?: string;
  readonly cause?: string;
  /** A finding tells how to keep it. */
  readonly hasFinding: boolean;
  readonly roots: readonly string[];
}

interface LossIn {
  readonly loss: Omit<ListedLoss, 'roots'>;
  readonly path: string;
  readonly environment?: string;
}

function keyOf(path: string, address: string): string {
  return JSON.stringify([path, withoutKeys(address)]);
}

/** What the plans and forecasts destroy, and what the findings add to that. Data comes first. */
export function lossesOf(roots: readonly RootReport[], findings: readonly ReportedFinding[]): ListedLoss[] {
  const told = findings.flatMap(lossesIn);
  const withFinding = new Set(told.map(({ path, loss }) => loss.source === 'next' && keyOf(path, loss.address)));
  const shown = roots.flatMap((root): LossIn[] => {
    const { path, environment, destroyed } = root;
    const details = new Map(destroyed?.map((one) => [one.address, one]));
    const outlook = outlookOf(root);
    return (outlook?.changes ?? []).flatMap(({ address, action }) => {
      if (!outlook || (action !== 'delete' && action !== 'replace')) return [];
      const { holds, cause } = details.get(address) ?? {};
      const hasFinding = withFinding.has(keyOf(path, address));
      const loss = { address, source: outlook.source, isReplaced: action === 'replace', holds, cause, hasFinding };
      return { loss, path, environment };
    });
  });
  const known = new Set(shown.map(({ path, loss }) => keyOf(path, loss.address)));
  const others = told.filter(({ path, loss }) => loss.source === 'later' || !known.has(keyOf(path, loss.address)));
  const rank = ({ holds, source, isReplaced }: ListedLoss): number =>
    [holds, source !== 'later' && !isReplaced, isReplaced, true].findIndex(Boolean);
  return groupBy([...others, ...shown], ({ loss }) => JSON.stringify(loss))
    .map((same) => ({ ...same[0].loss, roots: rootNames(same) }))
    .sort((a, b) => rank(a) - rank(b));
}

/** A finding that needs other values than today's destroys nothing yet. */
function lossesIn(finding: ReportedFinding): LossIn[] {
  const { destroyedBy, destroys, applies, witness } = finding;
  const isLater = !destroys && !witness && applies?.some((step) => step.startsWith('-'));
  const deployments = destroyedBy === undefined ? deploymentsOf(finding) : [{ path: destroyedBy }];
  return (isLater ? [finding.address] : (destroys ?? [])).flatMap((address) =>
    deployments.map((one) => ({ ...one, loss: { address, source: isLater ? 'later' : 'next', hasFinding: true } })),
  );
}
