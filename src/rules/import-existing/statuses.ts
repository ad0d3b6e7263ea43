import type { DeploymentContext, ObjectStatus } from '../../engine/context.ts';
import { withoutKeys } from '../../model/address.ts';
import { compareTexts, distinct, groupBy } from '../../model/group.ts';
import { listed } from '../../model/listed.ts';

/** Why it is not known whether an object exists. Each completes "because". */
const REASONS = {
  unlisted: 'no import ID is known for this resource type',
  unreadable: 'its module could not be read',
  'no-lookup': 'the cloud assigns its ID, and no data source can search for it',
  nameless: 'no name or `Name` tag tells it from other objects',
  sensitive: 'its import ID would hold a sensitive value',
  unknown: 'what identifies it is not known until apply',
  parent: 'it is identified by another object that could not be checked',
  unreferenced: 'it has no name, and the object that would point to it was not found',
  provider: 'the root module has no access to its provider configuration',
  'no-values': 'the plan gave no values',
  shared: 'several instances have the same name',
  'look-alike': 'the object with its name differs in what identifies it, or belongs to another resource',
  failed: 'the search for it failed',
  crashed: 'the provider crashed while searching for it',
  unanswered: 'the extra plans did not reach it',
  'not-searched': 'a plan that was given as a file cannot search the cloud',
} as const;

export type Reason = keyof typeof REASONS;

const MOST_NAMED = 5;

export function firstFew(addresses: readonly string[]): string {
  return listed(addresses.toSorted(), MOST_NAMED);
}

/** Whether the object of a planned create exists. */
export interface Status {
  readonly instance: string;
  readonly status: ObjectStatus['status'];
  readonly reason?: Reason;
  /** The provider's. */
  readonly error?: string;
}

/** Lists each object, and makes one note for each reason of doubt. */
export function record(statuses: readonly Status[], context: DeploymentContext): void {
  const notes = groupBy(statuses, ({ reason }) => reason).flatMap((alike) => {
    const [{ reason, error }] = alike;
    if (!reason) return [];
    const addresses = firstFew(distinct(alike.map(({ instance }) => withoutKeys(instance))));
    return `could not tell whether an object exists already, because ${REASONS[reason]}${error ? ` (${error})` : ''}: ${addresses}`;
  });
  context.note(...notes.sort());
  for (const { instance, status, reason, error } of statuses.toSorted((a, b) => compareTexts(a.instance, b.instance)))
    context.noteObject({
      address: instance,
      status,
      ...(reason && { reason: REASONS[reason] + (error ? `: ${error}` : '') }),
    });
}
