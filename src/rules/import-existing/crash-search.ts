import type { Probe } from './probes.ts';

function typesOf(probes: readonly Probe[]): string[] {
  return [...new Set(probes.map(({ create }) => create.row.type))];
}

function firstHalf<Item>(items: readonly Item[]): Item[] {
  return items.slice(0, Math.ceil(items.length / 2));
}

/**
 * A crash of the provider takes the answers of a whole plan with it, so this halves the probes until one is left to
 * blame. It finds the type first, and lets the other types have their answers before it goes on, as plans may run out.
 */
export class CrashSearch {
  /** One of these crashes the provider. */
  #suspects: readonly Probe[] = [];
  /** Suspects that are all of one type. */
  readonly #putOff: (readonly Probe[])[] = [];

  /** Which of the open probes the next plan may hold. `askable` leaves out those that need one that is not given. */
  choose(open: readonly Probe[], askable: (probes: readonly Probe[]) => Probe[]): Probe[] {
    this.#suspects = this.#suspects.filter((probe) => open.includes(probe));
    if (typesOf(this.#suspects).length === 1) {
      this.#putOff.push(this.#suspects);
      this.#suspects = [];
    }
    if (this.#suspects.length > 0) {
      const types = firstHalf(typesOf(this.#suspects));
      return askable(this.#suspects.filter(({ create }) => types.includes(create.row.type)));
    }
    const putOff = new Set(this.#putOff.flat().map(({ create }) => create.row.type));
    const others = askable(open.filter(({ create }) => !putOff.has(create.row.type)));
    if (others.length > 0) return others;
    this.#suspects = this.#putOff.shift()?.filter((probe) => open.includes(probe)) ?? [];
    const half = askable(firstHalf(this.#suspects));
    return half.length > 0 ? half : askable(open);
  }

  /** Returns the probe to blame, once there is one. */
  record(asked: readonly Probe[], unanswered: readonly Probe[], hasCrashed: boolean): Probe | undefined {
    const suspects = hasCrashed ? unanswered : this.#suspects.filter((probe) => !asked.includes(probe));
    this.#suspects = suspects.length > 1 ? suspects : [];
    return suspects.length === 1 ? suspects[0] : undefined;
  }
}
