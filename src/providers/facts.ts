import { cached } from '../model/cache.ts';
import type { AttributeFacts } from './attribute.ts';
import { Catalog } from './catalog.ts';
import { argumentDefault } from './changes.ts';
import type { DeletionFacts, Protection } from './deletion.ts';
import { generatedImportId } from './generated/index.ts';
import ROUND_TRIPS from './generated/round-trips.ts';
import { needsLookup, type ImportId } from './id-template.ts';
import type { AttributePath, PluralLookup, SingularLookup } from './lookup.ts';
import type { Conflict } from './ownership.ts';
import type { Provider } from './provider.ts';
import { providerOf } from './registry.ts';
import type { ArgumentText, DataSource, LifecycleFacts, ResourceType } from './resource-type.ts';
import type { ObjectSearch, SingleSearch, Subject } from './search.ts';

const catalogs = new Map<Provider, Catalog>();

/** A provider's tables are built when one of its types is first asked about. */
function catalogOf(type: string): Catalog | undefined {
  const provider = providerOf(type);
  return provider && catalogFor(provider);
}

export function catalogFor(provider: Provider): Catalog {
  return cached(catalogs, provider, () => new Catalog(provider));
}

export function resourceType(type: string): ResourceType {
  return catalogOf(type)?.records.get(type) ?? {};
}

export function lifecycleOf(type: string): LifecycleFacts {
  return resourceType(type).lifecycle ?? {};
}

export function attributeFacts(type: string, path: AttributePath): AttributeFacts {
  const { attributes } = resourceType(type);
  return (attributes && Object.hasOwn(attributes, path) && attributes[path]) || {};
}

/** The attributes of a type that have a fact, in the order of its record. */
export function attributesWith(type: string, fact: keyof AttributeFacts): AttributePath[] {
  const { attributes = {} } = resourceType(type);
  return Object.keys(attributes).filter((path) => attributes[path]?.[fact]);
}

export function dataSource(type: string): DataSource {
  return catalogOf(type)?.dataSources.get(type) ?? {};
}

export function pluralLookup(type: string): PluralLookup | undefined {
  return catalogOf(type)?.lookups.plural.get(type);
}

/** A lookup of one object that fails the plan when there is none. */
export function singularLookup(type: string): SingularLookup | undefined {
  const row = catalogOf(type)?.lookups.singular.get(type);
  return row?.whenAbsent ? undefined : row;
}

/** A lookup of one object that gives null attributes when there is none. */
export function nullableLookup(type: string): SingularLookup | undefined {
  const row = catalogOf(type)?.lookups.singular.get(type);
  return row?.whenAbsent ? row : undefined;
}

/** The lookups that see the objects of a resource type. */
export function lookupsOf(type: string): { plural: PluralLookup[]; singular: SingularLookup[] } {
  const { plural, singular } = catalogOf(type)?.lookups ?? {};
  return { plural: plural?.values(type) ?? [], singular: singular?.values(type) ?? [] };
}

/** How to find a resource's own object with a lookup that does not fail when there is none. */
export function identityOf(type: string): ObjectSearch | undefined {
  const { find } = resourceType(type);
  const listing = find && catalogOf(type)?.listingOf(type);
  return listing && ((subject) => find(subject, listing));
}

/** The same with a lookup that fails when there is none, which only a probe can afford. */
export function singleSearchOf(type: string): ((subject: Subject) => SingleSearch | undefined) | undefined {
  const { findOne } = resourceType(type);
  const reader = findOne && catalogOf(type)?.readerOf(type);
  const absent = providerOf(type)?.notFound;
  if (!reader || !absent) return undefined;
  return (subject) => {
    const search = findOne(subject, reader);
    return search && { ...search, absent };
  };
}

/** Whether a plan can tell that such an object exists already. */
export function isFindable(type: string): boolean {
  const row = importIdOf(type);
  if (!row || row.alwaysImports) return false;
  return !needsLookup(row) || identityOf(type) !== undefined || singleSearchOf(type) !== undefined;
}

/** The live content that creating it replaces without a word: `the policy of one bucket`. */
export function overwritesOf(type: string): string | undefined {
  const withItsLike = conflictsOwnedBy(type).find(({ rival }) => rival.type === type && !rival.when);
  return resourceType(type).overwrites ?? withItsLike?.subject;
}

/** What a create does under a name that is taken. Undefined where it makes a second object, or we do not know. */
export function secondCreateOf(type: string): DeletionFacts['secondCreate'] {
  const { secondCreate } = lifecycleOf(type);
  if (secondCreate) return secondCreate;
  const onDuplicate = importIdOf(type)?.onDuplicate;
  if (overwritesOf(type) || onDuplicate === 'takes-over') return { outcome: 'overwrites', evidence: 'documentation' };
  return onDuplicate === 'fails' ? { outcome: 'fails', evidence: 'documentation' } : undefined;
}

/** What can stop a destroy. `isDefault` is whether an object that leaves the argument out is protected. */
export function protectionsOf(type: string): (Protection & { readonly isDefault: boolean })[] {
  const defaultOf = ({ argument }: Protection): unknown => argumentDefault(type, argument.split('.'));
  const shared = providerOf(type)?.protection;
  const all = [
    ...(lifecycleOf(type).protections ?? []),
    ...(shared && defaultOf(shared) !== undefined ? [shared] : []),
  ];
  return all.map((protection) => ({ ...protection, isDefault: defaultOf(protection) === protection.value }));
}

export function conflictsOwnedBy(type: string): Conflict[] {
  return resourceType(type).owns?.map((ownership) => ownership(type)) ?? [];
}

const importIds = new Map<string, ImportId | undefined>();

export function importIdOf(type: string): ImportId | undefined {
  return cached(importIds, type, () => findImportId(type));
}

/** A generated row yields to whatever a record says. */
function findImportId(type: string): ImportId | undefined {
  const record = resourceType(type);
  const generated = record.id || record.notImportable ? undefined : generatedImportId(type);
  const [id, ...fallbacks] = [record.id ?? generated?.id ?? []].flat();
  if (id === undefined) return undefined;
  const fails = !generated || record.lifecycle?.secondCreate?.outcome === 'fails';
  const create = record.create ?? (generated?.isSetting ? 'sets' : fails ? 'fails' : 'unknown');
  return {
    type,
    id,
    fallbacks,
    onDuplicate: create === 'sets' ? 'takes-over' : create,
    isSetting: create === 'sets',
    assigned: record.assigned,
    alwaysImports: record.alwaysImports,
    evidence: ROUND_TRIPS.includes(`\n${type}\n`) ? 'emulator' : generated ? 'generated' : 'documentation',
  };
}

/** The argument whose value names one object, or the one that this is a setting of, in all accounts. */
export function globalNameOf(type: string): string | undefined {
  return attributesWith(type, 'isGlobalName')[0];
}

/** The argument that names the file that a resource of this type writes on the runner. */
export function fileArgumentOf(type: string): string | undefined {
  return attributesWith(type, 'isFilePath')[0];
}

/** What to do instead, for a type that is known to have no importer. */
export function cannotBeImported(type: string): string | undefined {
  return resourceType(type).notImportable;
}

/** What, besides the account, sets apart the objects that a resource type makes or a data source finds. */
export function placeSettings(type: string, mode: 'managed' | 'data' = 'managed'): string[] {
  const catalog = catalogOf(type);
  const lookup = mode === 'data' ? (pluralLookup(type) ?? catalog?.lookups.singular.get(type)) : undefined;
  const { globalSettings = [], regionalSettings = [] } = providerOf(type) ?? {};
  return [...globalSettings, ...((lookup?.global ?? catalog?.isGlobal(type)) ? [] : regionalSettings)];
}

/**
 * An attribute that the resource does not set, where the cloud defaults it or derives it from arguments. Arguments
 * may hold markers for unknown text, so they are only joined.
 */
export function derivedAttribute(type: string, attribute: string, argument: ArgumentText): string | undefined {
  const { derived, kind } = resourceType(type);
  if (attribute === 'cloud_kind') return kind;
  const template = derived && Object.hasOwn(derived, attribute) ? derived[attribute] : undefined;
  if (typeof template !== 'string') return template?.(argument);
  const parts = template.split(/[{}]/).map((part, at) => {
    return at % 2 === 0 ? part : (argument(part) ?? derivedAttribute(type, part, argument));
  });
  return parts.includes(undefined) ? undefined : parts.join('');
}
