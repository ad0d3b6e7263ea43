import { append } from '../model/group.ts';
import { withDeletionFacts } from './deletion.ts';
import { generatedReads } from './generated/index.ts';
import { pluralOf, singularOf, wordsOf, type RowContext } from './lookup-rows.ts';
import type { PluralLookup, SingularLookup } from './lookup.ts';
import type { Provider } from './provider.ts';
import type { DataSource, ResourceType } from './resource-type.ts';
import type { Listing } from './search.ts';

/** Lookups by name. A run meets few of them, so each is read from its record when it is first asked for. */
class Table<Row> {
  readonly #entries = new Map<string, { readonly sees: readonly string[]; readonly build: () => Row; row?: Row }>();

  add(name: string, sees: readonly string[], build: () => Row): void {
    this.#entries.set(name, { sees, build });
  }

  get(name: string): Row | undefined {
    const entry = this.#entries.get(name);
    return entry && (entry.row ??= entry.build());
  }

  /** Those that see a resource type, or all. */
  values(type?: string): Row[] {
    const entries = [...this.#entries].filter(([, { sees }]) => type === undefined || sees.includes(type));
    return entries.map(([, entry]) => (entry.row ??= entry.build()));
  }
}

interface Lookups {
  readonly plural: Table<PluralLookup>;
  readonly singular: Table<SingularLookup>;
}

function recordsOf(provider: Provider): Map<string, ResourceType> {
  const records = new Map(provider.resourceTypes.flatMap((table) => Object.entries(table())));
  for (const [type, read] of generatedReads(provider.name)) records.set(type, { read, ...records.get(type) });
  for (const [types, facts] of provider.deletions?.() ?? []) {
    for (const type of types) {
      const record = records.get(type);
      records.set(type, { ...record, lifecycle: withDeletionFacts(record?.lifecycle ?? {}, facts) });
    }
  }
  for (const [type, path, facts] of provider.attributeRows?.() ?? []) {
    const { attributes, ...record } = records.get(type) ?? {};
    records.set(type, { ...record, attributes: { ...attributes, [path]: { ...attributes?.[path], ...facts } } });
  }
  return records;
}

/** One provider's records, and the lookups that they describe. */
export class Catalog {
  readonly records: ReadonlyMap<string, ResourceType>;
  readonly dataSources: ReadonlyMap<string, DataSource>;
  readonly #provider: Provider;
  #lookups: Lookups | undefined;

  constructor(provider: Provider) {
    this.#provider = provider;
    this.records = recordsOf(provider);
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
    const rows = this.lookups.plural.values(type);
    const inventory = rows.find((row) => this.dataSources.has(row.type));
    return rows[0] && { ...rows[0], kind, inventory: inventory && { ...inventory, kind } };
  }

  /** The lookup that reads one object of a type. */
  readerOf(type: string): Listing | undefined {
    const [row] = this.lookups.singular.values(type);
    const [singleId] = [this.records.get(type)?.id ?? []].flat();
    return row && { type: row.type, criteria: row.criteria, results: {}, kind: '', singleId };
  }

  #buildLookups(): Lookups {
    const { plural, singular }: Lookups = { plural: new Table(), singular: new Table() };
    const records = [...this.records];
    const borrowers = new Map<string, string[]>();
    for (const [type, { lookedUpAs: lender }] of records) if (lender) append(borrowers, lender, type);
    const evidence = (isTested: boolean | undefined): RowContext['evidence'] =>
      isTested ? 'emulator' : 'documentation';

    for (const [type, { read = [], list = [], filters, tested }] of records) {
      const types = [type, ...(borrowers.get(type) ?? [])];
      const context = (use: string): RowContext => {
        return { types, filters, isGlobal: this.isGlobal(type), evidence: evidence(tested?.includes(use)) };
      };
      for (const row of [read].flat().map((one) => (typeof one === 'string' ? { by: one } : one))) {
        for (const name of wordsOf(row.type ?? type))
          singular.add(name, types, () => singularOf(name, row, context('read')));
      }
      for (const row of [list].flat()) {
        for (const name of wordsOf(row.type ?? `${type}s`))
          plural.add(name, types, () => pluralOf(name, row, context('list')));
      }
    }
    const kinds = records.flatMap(([type, { kind }]) => (kind ? [type] : []));
    for (const [name, { read, inventory, tested }] of this.dataSources) {
      const context = { types: [], filters: undefined, isGlobal: this.isGlobal(name), evidence: evidence(tested) };
      if (read) singular.add(name, [], () => singularOf(name, read, context));
      if (inventory) plural.add(name, kinds, () => pluralOf(name, inventory, { ...context, types: kinds }));
    }
    return { plural, singular };
  }
}
