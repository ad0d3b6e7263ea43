import { withoutKeys } from '../../model/address.ts';
import { listed } from '../../model/listed.ts';

const REASONS = {
  unlisted: 'the type is not in the table of import IDs',
  unreadable: 'the module could not be read',
  'no-lookup': 'the cloud assigns the ID, and no lookup lists the type',
  nameless: 'no name or `Name` tag tells the object from others',
  sensitive: 'the ID would hold a sensitive value',
  unknown: 'what identifies the object is not known until apply',
  provider: 'the root module cannot name the provider configuration',
  'no-values': 'the plan gave no values',
  failed: 'the provider gave an error when asked',
  shared: 'several instances have the same name',
  unanswered: 'the extra plans gave no answer',
} as const;

export type Gap = keyof typeof REASONS;

const MOST_NAMED = 5;

/** The planned creates of which nobody can say whether they exist, by reason. */
export class Gaps {
  readonly #addresses = new Map<Gap, Set<string>>();

  add(gap: Gap, ...creates: readonly { readonly instance: string }[]): void {
    for (const { instance } of creates) {
      this.#addresses.set(gap, (this.#addresses.get(gap) ?? new Set<string>()).add(withoutKeys(instance)));
    }
  }

  notes(): string[] {
    return [...this.#addresses]
      .map(([gap, addresses]) => `not checked for an existing object, as ${REASONS[gap]}: ${firstFew([...addresses])}`)
      .sort();
  }
}

export function firstFew(addresses: readonly string[]): string {
  return listed(addresses.toSorted(), MOST_NAMED);
}
