// Asks a provider what each change to one type does. Many arguments change in one plan, and a group is split only
// where the answer does not say which of them it is about.
import { isDeepStrictEqual } from 'node:util';
import { ExtData } from '@msgpack/msgpack';
import { UNKNOWN, valueAt, type Member, type Settings, type Values } from './members.ts';
import { ProviderStuck } from './plugin.ts';
import { GaveUp, halves, type Existing, type Subject } from './subject.ts';

type Edit = 'changed' | 'added' | 'removed' | 'unknown';
type Edited = (group: readonly Member[]) => Settings;

/** What was seen of one type. Paths are joined with dots. */
export interface Observations {
  /** By path: the edits that were planned as a replacement, and as an update. */
  readonly edits: Record<string, { readonly replaced: Edit[]; readonly updated: Edit[] }>;
  readonly defaults: Record<string, string | number | boolean>;
  /** By argument: for each update of it alone, the attributes that became unknown. */
  readonly recomputed: Record<string, string[][]>;
  /** Each argument was changed both ways, added and removed. */
  hasEveryEdit?: boolean;
  /** Why some questions were not asked. */
  gaveUp?: string;
}

function isWithin(path: readonly string[], outer: readonly string[]): boolean {
  return outer.every((name, at) => path[at] === name);
}

function unknownIn(planned: Values): string[] {
  return Object.keys(planned).filter((name) => planned[name] instanceof ExtData);
}

function without(settings: Settings, members: readonly Member[]): Settings {
  return new Map([...settings].filter(([member]) => !members.includes(member)));
}

class Probe {
  readonly seen: Observations = { edits: {}, defaults: {}, recomputed: {} };
  readonly #subject: Subject;
  #recomputes = false;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  async run(rounds: number): Promise<void> {
    const subject = this.#subject;
    await subject.learnSamples();
    await subject.learnNeeds();
    const first = await this.#changeValues(0, [1]);
    const second = await this.#changeValues(1, rounds > 2 ? [0, 2] : [0]);
    for (const object of first) {
      const optional = object.members.filter(({ required, computed }) => !required && !computed);
      await this.#ask('removed', object, optional, (group) => without(object.settings, group));
    }
    await this.#addLevelByLevel();
    this.seen.hasEveryEdit = true;
    if (this.#recomputes) await this.#traceRecomputed([first, second]);
    const last = Math.min(rounds, subject.samples.rounds) - 1;
    for (let round = 2; round <= last; round++)
      await this.#changeValues(round, [round - 1, round < last ? round + 1 : 0]);
    // These come last, because they are what providers most often die of.
    for (const object of first) {
      const toUnknown: Edited = (group) =>
        new Map([...object.settings, ...group.map((one) => [one, UNKNOWN] as const)]);
      await this.#ask('unknown', object, object.members.filter(this.#neverReplaced), toUnknown);
    }
  }

  readonly #neverReplaced = ({ path }: Member): boolean => !this.seen.edits[path.join('.')]?.replaced.length;

  async #changeValues(from: number, targets: readonly number[]): Promise<Existing[]> {
    const subject = this.#subject;
    const isOpen = (member: Member): boolean => this.#neverReplaced(member) || subject.samples.varies(member);
    const objects = await subject.objectsWith(subject.leaves, from);
    for (const object of objects) {
      for (const to of targets) {
        const members = from + to > 1 ? object.members.filter(isOpen) : object.members;
        await this.#ask('changed', object, members, (group) => subject.adding(object.settings, group, to));
      }
    }
    return objects;
  }

  /** Adds each optional member to a block that has only what it must, and takes each such block away. */
  async #addLevelByLevel(): Promise<void> {
    const subject = this.#subject;
    for (let blocks: Member[] = [], depth = 1; depth === 1 || blocks.length > 0; depth++) {
      const level = subject.asked.filter(({ path }) => path.length === depth);
      for (const object of await subject.objectsWith(blocks, 0)) {
        const { settings, members } = object;
        const missing = level.filter((one) => !settings.has(one) && (!one.parent || members.includes(one.parent)));
        this.#noteDefaults(object, missing);
        // The state has the first sample for what the cloud computes.
        const add = (group: readonly Member[]): Settings =>
          group.reduce((sum, one) => subject.adding(sum, [one], one.computed ? 1 : 0), settings);
        await this.#ask('added', object, missing, add);
        await this.#ask('removed', object, members, (group) => without(settings, group));
      }
      blocks = level.filter(({ nesting }) => nesting);
    }
  }

  #noteDefaults({ created }: Existing, missing: readonly Member[]): void {
    for (const member of missing) {
      const value = valueAt(member, created);
      const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
      if (isScalar) this.seen.defaults[member.path.join('.')] = value;
    }
  }

  async #traceRecomputed(rounds: readonly (readonly Existing[])[]): Promise<void> {
    for (const [round, objects] of rounds.entries()) {
      for (const { members, settings, state } of objects) {
        // Made-up values can leave an object that never settles, and then nothing is the fault of one argument.
        if (unknownIn((await this.#subject.plan(state, settings))?.planned ?? {}).length > 0) continue;
        const updatable = members.filter(this.#neverReplaced);
        for (const name of new Set(updatable.map(({ path }) => path[0] ?? ''))) {
          const group = updatable.filter(({ path }) => path[0] === name);
          const change = await this.#subject.plan(state, this.#subject.adding(settings, group, 1 - round));
          if (change?.replacePaths.length !== 0 || isDeepStrictEqual(change.planned[name], state[name])) continue;
          (this.seen.recomputed[name] ??= []).push(unknownIn(change.planned));
        }
      }
    }
  }

  async #ask(edit: Edit, object: Existing, members: readonly Member[], edited: Edited): Promise<void> {
    for (const group of this.#subject.groupsOf(members)) await this.#askGroup(edit, object, group, edited);
  }

  async #askGroup(edit: Edit, object: Existing, group: readonly Member[], edited: Edited): Promise<void> {
    if (group.length === 0) return;
    const change = await this.#subject.plan(object.state, edited(group));
    if (change?.replacePaths.length === 0) {
      // A difference that the provider suppresses tells nothing.
      const moved = group.filter((one) => !isDeepStrictEqual(valueAt(one, object.state), valueAt(one, change.planned)));
      this.#note(moved, 'updated', edit);
      if (edit === 'changed') this.#recomputes ||= unknownIn(change.planned).length > 0;
      return;
    }
    if (group.length === 1) {
      if (change) this.#note(group, 'replaced', edit);
      else for (const member of group) this.#subject.refused.add(member);
      return;
    }

    const paths = change?.replacePaths ?? [];
    const named = group.filter((one) => paths.some((path) => isWithin(path, one.path)));
    // A path ends at a set, or at a block whose plan is decided as a whole.
    const suspects = group.filter((one) => !named.includes(one) && paths.some((path) => isWithin(one.path, path)));
    const rest = group.filter((one) => !named.includes(one) && !suspects.includes(one));
    this.#note(named, 'replaced', edit);
    const parts = rest.length === group.length ? halves(group) : [rest, ...suspects.map((one) => [one])];
    for (const part of parts) await this.#askGroup(edit, object, part, edited);
  }

  #note(members: readonly Member[], outcome: 'replaced' | 'updated', edit: Edit): void {
    for (const { path } of members) {
      const edits = (this.seen.edits[path.join('.')] ??= { replaced: [], updated: [] })[outcome];
      if (!edits.includes(edit)) edits.push(edit);
    }
  }
}

/** `rounds` is how many values of each argument to try, at most. */
export async function probe(subject: Subject, rounds: number): Promise<Observations> {
  const run = new Probe(subject);
  try {
    await run.run(rounds);
  } catch (error) {
    if (!(error instanceof GaveUp || error instanceof ProviderStuck)) throw error;
    run.seen.gaveUp = error.message;
  }
  return run.seen;
}
