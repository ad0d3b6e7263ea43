import { Refusal, unlessRefused } from '../../fixes/advice.ts';
import { providerInRoot, type ProviderChoice } from '../../fixes/imports/place.ts';
import { ImportWriter } from '../../fixes/imports/writer.ts';
import { plainString } from '../../hcl/text.ts';
import { append, groupBy } from '../../model/group.ts';
import { isSensitiveAt, valueAt, type Path } from '../../model/plan-values.ts';
import type { ChangeValues } from '../../model/plan.ts';
import { attributeFacts, attributesWith, needsLookup, providerOf, type Subject } from '../../providers/index.ts';
import { importsTo } from '../../semantic/addresses.ts';
import type { PlannedCreate } from './creates.ts';
import { byId, byReference, bySearch, type ProbeBuilder, type ProbeQuery } from './questions.ts';
import type { Reason } from './statuses.ts';
import { compositionOf, plannedArgument, textOf, type Follow } from './values.ts';

/** One way to learn whether the object of a planned create exists. */
export interface Probe extends ProbeQuery {
  readonly create: PlannedCreate;
  readonly planned: ChangeValues;
  /** Names the blocks that ask it. */
  readonly label: string;
  /** Undefined where the root cannot name the provider, so that only the resource itself can import the object. */
  readonly place: ProviderChoice | undefined;
  /** The creates whose live attributes it reads. It has no answer unless their objects exist. */
  readonly needs: readonly PlannedCreate[];
  /** The instances that its identifying arguments refer to. */
  readonly owners: readonly string[];
  /** The cloud would accept a second such object, so what is found may be someone else's. */
  readonly mayRepeat: boolean;
}

/** The local value that holds the live object of a create. A data source that reads it is not put off until apply. */
export function liveObjectOf({ serial }: PlannedCreate): string {
  return `tofu_converge_live_${serial}`;
}

/** The probes of all of a plan's creates. Each create comes after those that its probes need. */
export class Probes {
  readonly writer = new ImportWriter();
  /** The best first, or why there is none. Empty for a resource that asks to overwrite what is there. */
  readonly byCreate = new Map<PlannedCreate, readonly Probe[] | Reason>();
  readonly #creates: ReadonlyMap<string, PlannedCreate>;
  readonly #values: ReadonlyMap<string, ChangeValues>;
  readonly #prefix: string;
  readonly #started = new Set<PlannedCreate>();
  /** By instance: the arguments of other creates that hold its ID, where its type has no name to go by. */
  readonly #referrers = new Map<string, { create: PlannedCreate; argument: string }[]>();

  /** `prefix` starts the names of the blocks. */
  constructor(
    creates: readonly PlannedCreate[],
    values: ReadonlyMap<string, ChangeValues>,
    prefix = 'tofu_converge_probe',
  ) {
    this.#prefix = prefix;
    this.#creates = new Map(creates.map((create) => [create.instance, create]));
    this.#values = values;
    for (const create of creates) {
      for (const argument of attributesWith(create.row.type, 'holdsIdOf')) {
        const { instance = '' } = compositionOf(create, [argument]).whole ?? {};
        if (this.#creates.get(instance)?.row.type !== attributeFacts(create.row.type, argument).holdsIdOf) continue;
        append(this.#referrers, instance, { create, argument });
      }
    }
    for (const create of creates) this.#of(create);
    this.#dropShared();
  }

  #of(create: PlannedCreate): readonly Probe[] | Reason {
    if (!this.#started.has(create)) {
      this.#started.add(create);
      this.byCreate.set(create, this.#build(create));
    }
    return this.byCreate.get(create) ?? 'parent';
  }

  #canBeRead(create: PlannedCreate): boolean {
    const probes = this.#of(create);
    return typeof probes !== 'string' && probes[0]?.place !== undefined;
  }

  #build(create: PlannedCreate): Probe[] | Reason {
    const { row, instance, serial } = create;
    const planned = this.#values.get(instance);
    if (!planned) return 'no-values';
    if (attributesWith(row.type, 'allowsTakeover').some((name) => valueAt(planned.after, [name]) === true)) return [];
    const referrers = (this.#referrers.get(instance) ?? []).filter((one) => this.#canBeRead(one.create));
    const ways = [
      ...referrers.map((one) => byReference({ instance: one.create.instance, attribute: one.argument })),
      ...(needsLookup(row) ? bySearch(row.type) : [byId]),
    ];
    const probes = ways.map((ask, at) => this.#probe(create, planned, `${this.#prefix}_${serial}_${at}`, ask));
    const usable = probes.filter((probe) => typeof probe !== 'string');
    // A second search would repeat the first, unless that one can miss the object.
    const last = usable.findIndex(({ isConclusive }) => isConclusive);
    if (usable.length > 0) return last === -1 ? usable : usable.slice(0, last + 1);
    return probes.filter((probe) => typeof probe === 'string').find((reason) => reason !== 'nameless') ?? 'nameless';
  }

  #probe(create: PlannedCreate, planned: ChangeValues, label: string, ask: ProbeBuilder): Probe | Reason {
    const { scope, block, row } = create;
    const needs = new Set<PlannedCreate>();
    const follow: Follow = ({ instance, attribute }) => {
      const parent = this.#creates.get(instance);
      if (!parent) return this.#plannedText(instance, [attribute]);
      if (!this.#canBeRead(parent)) return 'parent';
      needs.add(parent);
      return { text: `local.${liveObjectOf(parent)}.${attribute}` };
    };
    const [obstacles, owners]: [Reason[], string[]] = [[], []];
    const argument: Subject['argument'] = (name) => {
      const read = plannedArgument(create, planned, name.split('.'), follow);
      if (typeof read === 'string') obstacles.push(read);
      else if (read.owner) owners.push(read.owner);
      return typeof read === 'string' ? null : read.text;
    };
    const provider = unlessRefused(() => providerInRoot({ node: scope.node, block }));
    const regionArgument = providerOf(row.type)?.regionArgument ?? '';
    const region = (block.arguments.attributes.has(regionArgument) && argument(regionArgument)) || undefined;
    const place = { provider: String(provider), region };
    const question = ask({ create, argument, place, label, writer: this.writer, follow });
    // A search that had to leave an argument out would match more than the resource's own object.
    if (obstacles[0]) return obstacles[0];
    if (!question) return 'nameless';
    const isInRoot = !(provider instanceof Refusal || block.providerKey);
    if (!isInRoot && !isSelfContained(create, question)) return 'provider';
    const mayRepeat = row.onDuplicate === 'duplicates' || question.by[0] === providerOf(row.type)?.tags?.argument;
    const asked = { create, planned, label, needs: [...needs], owners, mayRepeat };
    return { ...question, ...asked, place: isInRoot ? place : undefined };
  }

  #plannedText(instance: string, path: Path): ReturnType<Follow> {
    const planned = this.#values.get(instance);
    const text = planned && !isSensitiveAt(planned, path) ? textOf(valueAt(planned.after, path)) : undefined;
    return text ? { text } : 'unknown';
  }

  /** Instances that one search would find alike cannot be told apart. */
  #dropShared(): void {
    const firsts = [...this.byCreate.values()].flatMap((probes) =>
      typeof probes === 'string' ? [] : probes.slice(0, 1),
    );
    for (const alike of groupBy(firsts, ({ search }) => search))
      if (alike[0].search && alike.length > 1) for (const { create } of alike) this.byCreate.set(create, 'shared');
  }
}

/** An import into the resource itself needs no provider, but it can have no lookup, nor a second import beside it. */
function isSelfContained({ scope, address }: PlannedCreate, { id }: ProbeQuery): boolean {
  return plainString(id) !== undefined && importsTo(scope.evaluation.rootScope.module, address).length === 0;
}
