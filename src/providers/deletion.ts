// What destroying an object does, and what stops it.
import type { AttributePath } from './lookup.ts';

/**
 * `emulator`: it ran against the provider, in scripts/sweeps/deletions.ts or on disk. `two-sources`: the provider's
 * source or the description of the cloud's API bears the documentation out. Only those two may make a finding an error.
 */
export type DeletionEvidence = 'emulator' | 'two-sources' | 'documentation';

interface Evidenced {
  readonly evidence: DeletionEvidence;
}

export interface ArgumentValue {
  readonly argument: AttributePath;
  readonly value: string | number | boolean;
}

/** A destroy fails while the existing object has this value. */
export interface Protection extends ArgumentValue, Evidenced {
  /** It does not fail where this other argument is set. */
  readonly unlessSet?: AttributePath;
}

export interface DeletionFacts {
  /** It holds data or a secret that a new one will not have. This is the word for it: `table`, `bucket`. */
  readonly holds?: string;
  readonly protections?: readonly Protection[];
  /** A destroy fails while it has contents, unless this argument is true. */
  readonly emptiedBy?: Evidenced & { readonly argument: AttributePath };
  /** The cloud removes it along with the parent that `argument` names, and a new parent of that name lacks it. */
  readonly goesWith?: readonly (Evidenced & { readonly parent: string; readonly argument: AttributePath })[];
  /** It cannot be deleted while this argument of a `user` points at it. */
  readonly heldBy?: readonly (Evidenced & { readonly user: string; readonly argument: AttributePath })[];
  /** For days or for good after a destroy, a create under the same name fails. */
  readonly nameHeld?: Evidenced & { readonly unless?: ArgumentValue };
  /** What a create does under a name that is taken. */
  readonly secondCreate?: Evidenced & { readonly outcome: 'fails' | 'overwrites' };
}

/** One fact about several types, as most of these are. */
export type DeletionRow = readonly [types: readonly string[], facts: DeletionFacts];

/** Writes the rows of one provider. Lists of types are words without the provider's name. */
export function deletionRows(provider: string, evidence: DeletionEvidence) {
  const typesIn = (words: string): string[] => words.split(/\s+/).map((word) => `${provider}_${word}`);
  const row = (types: string, facts: DeletionFacts): DeletionRow => [typesIn(types), facts];
  return {
    hold: (word: string, types: string) => row(types, { holds: word }),
    protectedBy: (argument: string, value: ArgumentValue['value'], types: string, unlessSet?: string) =>
      row(types, { protections: [{ argument, value, unlessSet, evidence }] }),
    emptiedBy: (argument: string, types: string) => row(types, { emptiedBy: { argument, evidence } }),
    goWith: (parents: string, argument: string, types: string) =>
      row(types, { goesWith: typesIn(parents).map((parent) => ({ parent, argument, evidence })) }),
    heldBy: (users: string, argument: string, types: string) =>
      row(types, { heldBy: typesIn(users).map((user) => ({ user, argument, evidence })) }),
    nameHeld: (types: string, unless?: ArgumentValue) => row(types, { nameHeld: { unless, evidence } }),
    secondCreate: (outcome: 'fails' | 'overwrites', types: string) =>
      row(types, { secondCreate: { outcome, evidence } }),
  };
}

/** Adds a row's facts to those that a type has. Lists grow. */
export function withDeletionFacts<Facts extends DeletionFacts>(known: Facts, more: DeletionFacts): Facts {
  const { protections = [], goesWith = [], heldBy = [] } = known;
  return {
    ...known,
    ...more,
    ...(more.protections && { protections: [...protections, ...more.protections] }),
    ...(more.goesWith && { goesWith: [...goesWith, ...more.goesWith] }),
    ...(more.heldBy && { heldBy: [...heldBy, ...more.heldBy] }),
  };
}
