import type { ModuleScope } from '../../eval/module-scope.ts';
import type { DraftBlock, DraftBody } from '../../hcl/draft.ts';
import { importIdOf, importIdText, needsLookup, pluralLookup, type SearchMatch } from '../../providers/index.ts';
import type { BlockAt } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { Refusal, refuse, unlessRefused } from '../advice.ts';
import { name } from '../syntax/nodes.ts';
import { LookupFinder, type FoundLookup, type ResourceInRoot } from './finder.ts';
import { importById, importByLookup, readMatch, type LookupAt } from './writer.ts';

/** Imports each instance whose object the search finds. */
export function searchedImport(finder: LookupFinder, { described, search, lookupAt }: FoundLookup): DraftBlock {
  return importWhere(finder, described, search.match, lookupAt, search.body);
}

/**
 * The blocks that import every instance of a resource, with one text for all environments. Where the object
 * `existsEverywhere` and no lookup finds it, the ID that its arguments give will do.
 */
export function importsFor(resource: BlockAt<Resource>, scope: ModuleScope, existsEverywhere: boolean): DraftBlock[] {
  const finder = new LookupFinder([resource], scope);
  const described = finder.describe(resource);
  const searched = unlessRefused(() => {
    const found = finder.find(described);
    if (!found || found.search.weak) refuse(described.obstacles[0] ?? 'no lookup finds it by its name');
    return searchedImport(finder, found);
  });
  if (!(searched instanceof Refusal)) return finder.writer.withDeclarations([searched]);
  if (!existsEverywhere) throw searched;
  const row = importIdOf(resource.block.type);
  const built = row && !needsLookup(row) && !described.repeated ? importIdText(row, described.subject) : undefined;
  if (!built || finder.secrets.size > 0) refuse('its arguments do not give it, and no lookup finds it');
  return finder.writer.withDeclarations([importById(described, built.id)]);
}

/** For a type without a lookup of its own: the guard's lookup will do if it lists an argument that is in the ID. */
export function importByOldLookup(finder: LookupFinder, described: ResourceInRoot): DraftBlock | undefined {
  const { type, subject } = described;
  const [old, another] = finder.oldLookups;
  const [lookup, row] = [old && pluralLookup(old.block.type), importIdOf(type)];
  if (!old || !lookup || !row || another || old.node.caller || old.block.repetition) return undefined;
  const known = importIdText(row, subject);
  for (const [result, element] of Object.entries(lookup.results)) {
    const all = (address: string): string => `coalesce(${address}.${result}, [])`;
    for (const [field, attribute] of typeof element === 'string' ? [['', element] as const] : Object.entries(element)) {
      const name = known?.arguments.includes(attribute) && subject.argument(attribute);
      if (!known || !name) continue;
      const listed = field ? (address: string): string => `[for found in ${all(address)} : found.${field}]` : all;
      return importWhere(finder, described, { kind: 'name', listed, name, id: known.id }, () => old.block.address);
    }
  }
  return undefined;
}

/** Imports `id` where `found` holds. */
export function testedImport(finder: LookupFinder, described: ResourceInRoot, id: string, found: string): DraftBlock {
  const { instances } = described;
  const block = importById({ ...described, instances: { ...instances, flags: [...instances.flags, name(found)] } }, id);
  refuseSecrets(finder, id);
  return block;
}

function importWhere(
  finder: LookupFinder,
  target: ResourceInRoot,
  match: SearchMatch,
  lookupAt: LookupAt,
  body?: DraftBody,
): DraftBlock {
  const block = importByLookup(target, match, lookupAt, body);
  refuseSecrets(finder, [...Object.values(readMatch(match, '')), target.place.region].join());
  return block;
}

/** OpenTofu rejects a sensitive import ID, and Terraform prints it. */
function refuseSecrets({ secrets }: LookupFinder, text: string): void {
  // A template may have been joined into a longer one.
  if ([...secrets].some((secret) => text.includes(secret.replace(/^"|"$/g, ''))))
    refuse('the import ID would be a sensitive value');
}
