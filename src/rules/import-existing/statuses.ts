import { withoutKeys } from '../../model/address.ts';
import { cached } from '../../model/cache.ts';
import { listed } from '../../model/listed.ts';
import type { ObjectStatus } from '../../engine/context.ts';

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

/** Whether the object of each planned create exists. */
export class Statuses {
  readonly #objects = new Map<string, ObjectStatus>();
  readonly #doubts = new Map<Reason, { addresses: Set<string>; error: string | undefined }>();

  set(instance: string, status: 'exists' | 'absent'): void {
    this.#objects.set(instance, { address: instance, status });
  }

  /** `error` is the provider's. */
  doubt(instance: string, reason: Reason, error?: string): void {
    const text = error ? `${REASONS[reason]}: ${error}` : REASONS[reason];
    this.#objects.set(instance, { address: instance, status: 'unknown', reason: text });
    const alike = cached(this.#doubts, reason, () => ({ addresses: new Set<string>(), error }));
    alike.addresses.add(withoutKeys(instance));
  }

  objects(): ObjectStatus[] {
    return [...this.#objects.values()].sort((a, b) => (a.address < b.address ? -1 : 1));
  }

  /** One for each reason. */
  notes(): string[] {
    const notes = [...this.#doubts].map(([reason, { addresses, error }]) => {
      const because = error ? `${REASONS[reason]} (${error})` : REASONS[reason];
      return `could not tell whether an object exists already, because ${because}: ${firstFew([...addresses])}`;
    });
    return notes.sort();
  }
}
