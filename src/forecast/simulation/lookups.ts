import {
  nullableLookup,
  pluralLookup,
  providerOf,
  singularLookup,
  type PluralLookup,
  type SingularLookup,
} from '../../providers/index.ts';

/** A kind of data source that finds managed objects. */
export type Lookup = {
  readonly type: string;
  /** The managed types that it finds. */
  readonly finds: readonly string[];
  /** Set where we go by the provider's documentation alone, or by nothing but the data source's name. */
  readonly assumption: 'documentation' | 'convention' | undefined;
} & (
  | { readonly whenAbsent: 'empty'; readonly row: PluralLookup | undefined }
  | { readonly whenAbsent: 'fails' | 'null'; readonly row: SingularLookup }
  /** It has the name of a managed type, and either fails or gives null. */
  | { readonly whenAbsent: 'unknown'; readonly row: undefined }
);

/** How providers name a list of `x_network`: `x_networks`, `x_all_networks`, `x_network_ids`, `x_networks_list_v2`. */
const LIST_ENDINGS = [
  [/s(_list)?$/, ''],
  [/es(_list)?$/, ''],
  [/ies(_list)?$/, 'y'],
  [/_(ids|names|list|summaries|instances)$/, ''],
] as const;

/** The types that a data source may list, going by its name. */
function singularsOf(type: string): string[] {
  const version = /_v\d+$/.exec(type)?.[0] ?? '';
  const plural = type.slice(0, type.length - version.length).replace(/_all(?=_)/, '');
  const singulars = LIST_ENDINGS.flatMap(([ending, instead]) =>
    ending.test(plural) ? plural.replace(ending, instead) : [],
  );
  return [...new Set(singulars.flatMap((singular) => [singular + version, singular]))];
}

/** From the provider's facts where there are any, and else from how the data source is named after a managed type. */
export function lookupOf(type: string, managedTypes: ReadonlySet<string>): Lookup | undefined {
  const assumption = providerOf(type)?.neverRun ? 'documentation' : undefined;
  const [list, nullable, failing] = [pluralLookup(type), nullableLookup(type), singularLookup(type)];
  if (list) return { type, finds: list.lists, assumption, whenAbsent: 'empty', row: list };
  if (nullable) return { type, finds: nullable.reads, assumption: 'documentation', whenAbsent: 'null', row: nullable };
  if (failing) return { type, finds: failing.reads, assumption, whenAbsent: 'fails', row: failing };
  if (providerOf(type)?.isLocal) return undefined;
  const guess = { type, assumption: 'convention', row: undefined } as const;
  if (managedTypes.has(type)) return { ...guess, finds: [type], whenAbsent: 'unknown' };
  const finds = singularsOf(type).filter((singular) => managedTypes.has(singular));
  return finds.length > 0 ? { ...guess, finds, whenAbsent: 'empty' } : undefined;
}
