import type { Type } from '../model/type.ts';
import type { Marks } from './marks.ts';
import type { Mapping, Sequence, Unknown } from './value.ts';

export interface PartsSummary {
  readonly unknown: Unknown | undefined;
  readonly opaque: boolean;
  readonly size: number;
  readonly marks: Marks;
}

/** What has been worked out about the items or entries of a collection. */
interface PartsMemo {
  contents: PartsSummary | undefined;
  type: Type | undefined;
  hasUncertainType: boolean | undefined;
  fingerprint: string | undefined;
}

class Adopter {
  constructor(target: object) {
    return target;
  }
}

/**
 * Keeps the memo in a private field of the array or map itself. Values share their parts, so an unremembered search
 * could take exponential time; and most are short-lived, so a weak map would cost more in garbage collection than it saves.
 */
class Remembered extends Adopter {
  readonly #memo: PartsMemo = {
    contents: undefined,
    type: undefined,
    hasUncertainType: undefined,
    fingerprint: undefined,
  };

  static of(parts: object): PartsMemo {
    return (#memo in parts ? parts : new Remembered(parts)).#memo;
  }
}

export function memoOf(collection: Sequence | Mapping): PartsMemo {
  return Remembered.of('items' in collection ? collection.items : collection.entries);
}
