import type { Answers } from './answers.ts';
import { onlyGoesAlong, type PlannedCreate } from './creates.ts';
import type { Existing, Judge } from './ownership.ts';
import type { ProbeFile } from './probe-file.ts';
import type { Probe, Probes } from './probes.ts';
import type { Status } from './statuses.ts';

type Doubt = Pick<Status, 'reason' | 'error'>;

/** What came of a probe, or of all the probes of one create. */
type Outcome = Existing | 'absent' | Doubt;

function exists(outcome: Outcome | undefined): outcome is Existing {
  return typeof outcome === 'object' && 'probe' in outcome;
}

/** What is known so far of each planned create, over one or more plans. */
export class Inquiry {
  /** The probes that have no answer yet, by create. A create comes after those that it needs. */
  readonly #open = new Map<PlannedCreate, readonly Probe[]>();
  readonly #outcomes = new Map<PlannedCreate, Outcome>();
  readonly #owners = new Map<PlannedCreate, readonly string[]>();
  readonly #crashes = new CrashSearch();

  constructor({ byCreate }: Probes) {
    for (const [create, probes] of byCreate) {
      if (typeof probes === 'string') this.#outcomes.set(create, { reason: probes });
      else if (probes[0]) {
        this.#open.set(create, probes);
        this.#owners.set(create, probes[0].owners);
      }
    }
    this.#closeUnreachable();
  }

  /** What the next plan is to ask, with the probes that found the objects that those need. */
  nextProbes(): Probe[] {
    const all = new Set(this.#crashes.choose(this.#openProbes(), (probes) => this.#askable(probes)));
    for (const { needs } of all)
      for (const parent of needs.map((one) => this.#existing(one))) if (parent) all.add(parent.probe);
    return [...all];
  }

  async read(asked: readonly Probe[], file: ProbeFile, answers: Answers, judge: Judge): Promise<void> {
    // What a probe read of another object counts only if that turned out to be the right one.
    const isReady = ({ needs }: Probe): boolean =>
      needs.every((one) => this.#existing(one)?.probe === file.live.get(one));
    const unanswered: Probe[] = [];
    let hasProgress = false;
    for (const probe of this.#openProbes().filter((one) => asked.includes(one))) {
      if (!this.#open.has(probe.create) || !isReady(probe)) continue;
      const answer = answers.results.get(probe);
      hasProgress ||= !!answer;
      if (!answer) unanswered.push(probe);
      else if (answer.kind === 'found') this.#close(probe, await judge(probe, answer));
      else this.#close(probe, answer.kind === 'absent' ? 'absent' : { reason: 'failed', error: answer.error });
    }
    const silent = this.#openProbes().filter((probe) => asked.includes(probe));
    const culprit = this.#crashes.record(asked, silent, answers.crashed);
    if (culprit) this.#close(culprit, { reason: 'crashed' });
    for (const probe of answers.crashed ? [] : unanswered) {
      // Nothing hides a stand-in, so once the plan runs, its silence is an error that did not name it.
      const wasHidden = hasProgress && (!probe.place || !answers.reachedProvider);
      if (!wasHidden)
        this.#close(probe, { reason: answers.otherError ? 'failed' : 'unanswered', error: answers.otherError });
    }
    this.#closeUnreachable();
  }

  /** Records every status, and returns the objects that exist. */
  conclude(statuses: Status[]): Existing[] {
    for (const create of this.#open.keys()) this.#outcomes.set(create, { reason: 'unanswered' });
    const byInstance = new Map([...this.#outcomes].map(([{ instance }, outcome]) => [instance, outcome]));
    const objects = [...this.#outcomes.values()].filter(exists).filter(({ probe }) => !probe.create.row.isSetting);
    return [...this.#outcomes].flatMap(([create, outcome]) => {
      const { instance, row } = create;
      const owners = row.isSetting ? (this.#owners.get(create) ?? []).map((one) => byInstance.get(one)) : [];
      const owner =
        owners.find(exists) ?? objects.find(({ id }) => row.isSetting && exists(outcome) && outcome.id === id);
      // A setting cannot be there without the object that it belongs to, whatever its import says.
      if (outcome === 'absent' || owners.includes('absent')) statuses.push({ instance, status: 'absent' });
      else if (onlyGoesAlong(row) && !owner) return [];
      else if (!exists(outcome)) statuses.push({ instance, status: 'unknown', ...outcome });
      else {
        statuses.push({ instance, status: 'exists' });
        return [{ ...outcome, belongsTo: owner?.probe.create.address }];
      }
      return [];
    });
  }

  #existing(create: PlannedCreate): Existing | undefined {
    const outcome = this.#outcomes.get(create);
    return exists(outcome) ? outcome : undefined;
  }

  #openProbes(): Probe[] {
    return [...this.#open.values()].flat();
  }

  #askable(probes: readonly Probe[]): Probe[] {
    const asked = new Set<PlannedCreate>();
    return probes.filter(
      ({ create, needs }) => needs.every((one) => asked.has(one) || !this.#open.has(one)) && asked.add(create),
    );
  }

  #close(probe: Probe, outcome: Outcome): void {
    const { create } = probe;
    if (!this.#open.has(create)) return;
    const rest = exists(outcome) ? [] : (this.#open.get(create) ?? []).filter((other) => other !== probe);
    if (rest.length > 0) this.#open.set(create, rest);
    else this.#open.delete(create);
    const earlier = this.#outcomes.get(create);
    if (earlier === undefined || weightOf(outcome) >= weightOf(earlier)) this.#outcomes.set(create, outcome);
  }

  /** Nothing can lie inside an object that is still to be made. */
  #closeUnreachable(): void {
    for (const probe of this.#openProbes()) {
      const missing = probe.needs.find((one) => !this.#open.has(one) && !this.#existing(one));
      if (!missing) continue;
      const isAbsent = this.#outcomes.get(missing) === 'absent';
      const outcome: Outcome = isAbsent ? 'absent' : { reason: 'parent' };
      this.#close(probe, probe.way === 'reference' ? { reason: 'unreferenced' } : outcome);
    }
  }
}

/** Which outcome speaks for a create that has several probes. */
function weightOf(outcome: Outcome): number {
  if (outcome === 'absent') return 1;
  return exists(outcome) ? 3 : outcome.reason === 'unreferenced' ? 0 : 2;
}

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
class CrashSearch {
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
