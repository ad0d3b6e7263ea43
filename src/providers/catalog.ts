import { pluralOf, singularOf, wordsOf, type RowContext } from './lookup-rows.ts';
import type { PluralLookup, SingularLookup } from './lookup.ts';
import type { Provider } from './provider.ts';
import type { DataSource, ResourceType } from './resource-type.ts';
import type { Listing } from './search.ts';

interface Lookups {
  readonly plural: Map<string, PluralLookup>;
  readonly singular: Map<string, SingularLookup>;
}

/** One provider's records, and the lookups that they describe. */
export class Catalog {
  readonly records: ReadonlyMap<string, ResourceType>;
  readonly dataSources: ReadonlyMap<string, DataSource>;
  readonly #provider: Provider;
  #lookups: Lookups | undefined;

  constructor(provider: Provider) {
    this.#provider = provider;
    this.records = new Map(provider.resourceTypes.flatMap((records) => Object.entries(records())));
    this.dataSources = new Map(Object.entries(provider.dataSources?.() ?? {}));
  }

  get lookups(): Lookups {
    return (this.#lookups ??= this.#buildLookups());
  }

  isGlobal(type: string): boolean {
    return this.records.get(type)?.isGlobal ?? this.#provider.globalTypes?.test(type) ?? false;
  }

  /** The lookup that lists a type: its own, or else the one for all types. */
  listingOf(type: string): Listing | undefined {
    const kind = this.records.get(type)?.kind ?? '';
    const rows = [...this.lookups.plural.values()].filter(({ lists }) => lists.includes(type));
    const inventory = rows.find((row) => this.dataSources.has(row.type));
    return rows[0] && { ...rows[0], kind, inventory: inventory && { ...inventory, kind } };
  }

  /** The lookup that reads one object of a type. */
  readerOf(type: string): Listing | undefined {
    const row = [...this.lookups.singular.values()].find(({ reads }) => reads.includes(type));
    const [singleId] = [this.records.get(type)?.id ?? []].flat();
    return row && { type: row.type, criteria: row.criteria, results: {}, kind: '', singleId };
  }

  #buildLookups(): Lookups {
    const { plural, singular }: Lookups = { plural: new Map(), singular: new Map() };
    const records = [...this.records];
    const borrowers = records.filter(([, { lookedUpAs }]) => lookedUpAs);
    const evidence = (isTested: boolean | undefined): RowContext['evidence'] =>
      isTested ? 'emulator' : 'documentation';

    for (const [type, { read = [], list = [], filters, tested }] of records) {
      const types = [type, ...borrowers.flatMap(([other, { lookedUpAs }]) => (lookedUpAs === type ? [other] : []))];
      const context = (use: string): RowContext => {
        return { types, filters, isGlobal: this.isGlobal(type), evidence: evidence(tested?.includes(use)) };
      };
      for (const row of [read].flat().map((one) => (typeof one === 'string' ? { by: one } : one))) {
        for (const name of wordsOf(row.type ?? type)) singular.set(name, singularOf(name, row, context('read')));
      }
      for (const row of [list].flat()) {
        for (const name of wordsOf(row.type ?? `${type}s`)) plural.set(name, pluralOf(name, row, context('list')));
      }
    }
    const kinds = records.flatMap(([type, { kind }]) => (kind ? [type] : []));
    for (const [name, { read, inventory, tested }] of this.dataSources) {
      const context = { types: [], filters: undefined, isGlobal: this.isGlobal(name), evidence: evidence(tested) };
      if (read) singular.set(name, singularOf(name, read, context));
      if (inventory) plural.set(name, pluralOf(name, inventory, { ...context, types: kinds }));
    }
    return { plural, singular };
  }
}
