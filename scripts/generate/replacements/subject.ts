// One resource type under test: makes objects of it that could be in a state, and plans changes to them.
import { isDeepStrictEqual } from 'node:util';
import { applied, configured, valueAt, type Member, type Settings, type Values } from './members.ts';
import { ProviderDied, type PlannedChange, type Plugin } from './plugin.ts';
import { Samples, TIMES } from './samples.ts';

/** A few recursive types have tens of thousands of members. Their deepest ones get no fact. */
const MOST_MEMBERS = 1200;
const MOST_DEATHS = 24;
/** `id` and `tags_all` only look like arguments. A `*_wo_version` needs a write-only value beside it. */
const NOT_ASKED = /^(id|tags_all)$|_wo_version$/;

export class GaveUp extends Error {}

/** An applied configuration, whose next plan replaces nothing. */
export interface Existing {
  readonly settings: Settings;
  readonly state: Values;
  /** The plan that created it. */
  readonly created: Values;
  /** Those of the members asked for that it has. */
  readonly members: readonly Member[];
}

export function halves<Item>(items: readonly Item[]): Item[][] {
  const half = Math.ceil(items.length / 2);
  return [items.slice(0, half), items.slice(half)];
}

/** The arguments and blocks to ask about, level by level. */
export function argumentsOf(level: readonly Member[], room = MOST_MEMBERS): Member[] {
  const asked = level.filter(({ settable, path }) => settable && !NOT_ASKED.test(path.join('.')));
  if (asked.length === 0 || asked.length > room) return [];
  const below = asked.flatMap(({ members }) => members);
  return [...asked, ...argumentsOf(below, room - asked.length)];
}

export class Subject {
  readonly samples = new Samples();
  readonly members: readonly Member[];
  readonly asked: readonly Member[];
  readonly #plugin: Plugin;
  readonly #type: string;
  /** Members that the provider refused. They are asked about alone, so as not to spoil a group again. */
  readonly refused = new Set<Member>();
  /** Optional arguments without which the provider plans nothing. */
  #needed: readonly Member[] = [];
  #plansLeft: number;
  #deaths = 0;

  constructor(plugin: Plugin, type: string, members: readonly Member[], plans: number) {
    this.#plugin = plugin;
    this.#type = type;
    this.#plansLeft = plans;
    this.members = members;
    this.asked = argumentsOf(members);
  }

  get leaves(): Member[] {
    return this.asked.filter(({ nesting }) => !nesting);
  }

  async learnSamples(): Promise<void> {
    const config = configured(this.members, this.adding(new Map(), this.leaves, 0));
    this.samples.learn(this.leaves, (await this.#surviving(this.#plugin.validate(this.#type, config))) ?? []);
  }

  /** Sets `members`, and adds the blocks around them and whatever is then required. */
  adding(before: Settings, members: readonly Member[], round: number): Settings {
    const settings = new Map(before);
    const add = (member: Member): void => {
      if (member.parent && !settings.has(member.parent)) add(member.parent);
      settings.set(member, this.samples.of(member, round));
      addRequired(member.members);
    };
    const addRequired = (among: readonly Member[]): void => {
      for (const member of among) if (member.required && !settings.has(member)) add(member);
    };
    addRequired(this.members);
    for (const member of this.#needed) if (!settings.has(member)) add(member);
    members.forEach(add);
    return settings;
  }

  /** Where required arguments are not enough, finds the fewest others that are. */
  async learnNeeds(): Promise<void> {
    if (await this.#create([], 0)) return;
    const [largest] = (await this.objectsWith(this.leaves, 0)).sort((a, b) => b.members.length - a.members.length);
    if (!largest) throw new GaveUp('it plans no object');
    let needed = largest.members;
    const drop = async (group: readonly Member[]): Promise<void> => {
      const rest = needed.filter((member) => !group.includes(member));
      if (await this.#create(rest, 0)) needed = rest;
      else if (group.length > 1) for (const half of halves(group)) await drop(half);
    };
    await drop(needed);
    this.#needed = needed;
    this.refused.clear();
  }

  /** The members that can go together, and then each refused one. */
  groupsOf(members: readonly Member[]): Member[][] {
    const alone = members.filter((member) => this.refused.has(member));
    return [members.filter((member) => !alone.includes(member)), ...alone.map((member) => [member])];
  }

  /** As few objects as have all of `members` between them, since the provider refuses some together. */
  async objectsWith(members: readonly Member[], round: number): Promise<Existing[]> {
    const objects: Existing[] = [];
    const make = async (group: readonly Member[]): Promise<void> => {
      const whole = await this.#create(group, round);
      if (whole) objects.push(whole);
      else if (group.length > 1) for (const half of halves(group)) await make(half);
      else if (group[0]) this.refused.add(group[0]);
    };
    for (const group of this.groupsOf(members)) await make(group);
    return objects;
  }

  /** Undefined where the provider refuses. Like tofu, it drops a reason to replace where nothing differs. */
  async plan(state: Values | null, settings: Settings): Promise<PlannedChange | undefined> {
    if (this.#plansLeft-- === 0) throw new GaveUp('too many plans');
    const proposed = configured(this.members, settings, state ?? undefined);
    const config = configured(this.members, settings);
    const change = await this.#surviving(this.#plugin.plan(this.#type, state, proposed, config));
    if (!change || !state) return change;
    const differs = (path: readonly string[]): boolean => {
      const member = this.#memberAt(path);
      return !member || !isDeepStrictEqual(valueAt(member, state), valueAt(member, change.planned));
    };
    return { ...change, replacePaths: change.replacePaths.filter(differs) };
  }

  #memberAt([name, ...rest]: readonly string[], among = this.members): Member | undefined {
    const member = among.find((one) => one.name === name);
    return (member && this.#memberAt(rest, member.members)) ?? member;
  }

  async #create(members: readonly Member[], round: number): Promise<Existing | undefined> {
    const settings = this.adding(new Map(), members, round);
    const created = (await this.plan(null, settings))?.planned;
    if (!created) return undefined;
    // Where the provider cannot read our answers, it gets only an ID. Those that parse theirs want a time.
    const answers = [
      (member: Member) => this.samples.answer(member),
      ({ name }: Member) => (name === 'id' ? TIMES[0] : null),
    ];
    for (const answer of answers) {
      const state = applied(this.members, created, answer);
      const again = await this.plan(state, settings);
      if (again?.replacePaths.length === 0) return { settings, state, created, members };
    }
    return undefined;
  }

  async #surviving<Answer>(call: Promise<Answer>): Promise<Answer | undefined> {
    try {
      return await call;
    } catch (error) {
      if (!(error instanceof ProviderDied)) throw error;
      if (++this.#deaths === MOST_DEATHS) throw new GaveUp(error.message);
      return undefined;
    }
  }
}
