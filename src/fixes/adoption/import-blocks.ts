import type { DraftBlock, Match } from '../../providers/identities/search.ts';
import { freeName, joinedText, quoted } from '../../providers/identities/text.ts';
import { importBlock, inRegion, readMatch, writeBlocks } from '../../providers/identities/write.ts';
import { idPartsFor, importIdOf, SETTING_SOURCES } from '../../providers/import-ids/index.ts';
import { pluralLookup } from '../../providers/lookups/index.ts';
import { refuse } from '../advice.ts';
import { afterKeyword } from '../syntax/print.ts';
import type { Described, Finder, Found } from './finder.ts';
import { conjunction, filledIn, varies } from './instances.ts';
import { addressOf } from './site.ts';

/** Imports each instance whose object the search finds. */
export function searchedImport(finder: Finder, { described, search, lookupAt }: Found): DraftBlock {
  const where = writeBlocks([
    { type: '', ...search.body, attributes: { ...described.settings, ...search.body.attributes } },
  ]);
  return importWhere(finder, described, search.match, lookupAt, where);
}

/** The import ID, where it follows from the resource's arguments. */
export function knownId({ placed, subject }: Described): string | undefined {
  const row = importIdOf(placed.block.type);
  const parts = row && idPartsFor(row, (path) => !!subject.argument(path.join('.')));
  const texts = parts?.map((part) => {
    if (part.kind === 'text') return quoted(part.text);
    if (part.kind === 'attribute') return subject.argument(part.path.join('.')) ?? '';
    const { type, attribute } = SETTING_SOURCES[part.setting];
    return `${subject.declare(type, part.setting, { attributes: {} })}.${attribute}`;
  });
  return texts && joinedText(...texts);
}

/** For a type that no lookup lists: imports the IDs in a new variable, which is set only where the object exists. */
export function listedImport(
  finder: Finder,
  described: Described,
): { block: DraftBlock; variable: string; id: string | undefined } {
  const variable = finder.names.ofVariable(described.placed);
  const description = quoted(
    `The import IDs of existing objects that ${addressOf(described.placed)} adopts in this environment.`,
  );
  finder.declared.set(`var.${variable}`, {
    type: 'variable',
    labels: [variable],
    attributes: { description, type: 'set(string)', default: '[]' },
  });
  const id = knownId(described);
  const listed = (): string => `var.${variable}`;
  const match: Match = id ? { kind: 'name', listed, name: id, id } : { kind: 'ids', ids: listed };
  return {
    block: importWhere(finder, described, match, () => '', Object.values(described.settings).join()),
    variable,
    id,
  };
}

/** For a type without a lookup of its own: the guard's lookup will do if it lists an argument that is in the ID. */
export function importByOldLookup(finder: Finder, described: Described): DraftBlock | undefined {
  const { placed, subject } = described;
  const [old, another] = finder.oldLookups;
  const row = old && pluralLookup(old.block.type);
  if (!row || another || old.site.caller || old.block.repetition) return undefined;
  const template = importIdOf(placed.block.type)?.id ?? '';
  for (const [result, element] of Object.entries(row.results)) {
    const all = (lookup: string): string => `coalesce(${lookup}.${result}, [])`;
    for (const [field, attribute] of typeof element === 'string' ? [['', element] as const] : Object.entries(element)) {
      const name = template.includes(`{${attribute}}`) ? subject.argument(attribute) : undefined;
      const id = name && knownId(described);
      if (!name || !id) continue;
      const listed = field ? (lookup: string): string => `[for found in ${all(lookup)} : found.${field}]` : all;
      return importWhere(finder, described, { kind: 'name', listed, name, id }, () => old.block.address, '');
    }
  }
  return undefined;
}

/** Imports `id` where `found` holds. */
export function testedImport(finder: Finder, described: Described, id: string, found: string): DraftBlock {
  const { instances, settings } = described;
  const when = instances.flags.length > 0 ? `(${conjunction(instances.flags)}) && ${found}` : found;
  const attributes = {
    for_each: `toset(${when} ? [${id}] : [])`,
    to: instances.target,
    id: inRegion('each.value', settings.region),
  };
  return withoutSecrets(finder, { type: 'import', attributes });
}

/** `where` is all else that says which object is meant. */
function importWhere(
  finder: Finder,
  described: Described,
  match: Match,
  lookupAt: Found['lookupAt'],
  where: string,
): DraftBlock {
  const { placed, instances, repeated, settings } = described;
  const { region } = settings;
  if (!repeated) {
    const when = instances.flags.length > 0 ? conjunction(instances.flags) : undefined;
    return withoutSecrets(finder, importBlock(match, lookupAt(''), { to: instances.target, when, region }));
  }
  const sample = readMatch(match, '');
  if (instances.loops.some((_, loop) => !varies(where + sample.found, loop))) {
    refuse(`the instances of \`${addressOf(placed)}\` have the same name or tags, so it is not clear which is which`);
  }
  const { kind, collection } = repeated;
  const taken = [collection, sample.found];
  const [key, value] =
    kind === 'count' ? [freeName('index', ...taken), ''] : [freeName('key', ...taken), freeName('value', ...taken)];
  const found = filledIn(readMatch(match, lookupAt(key)).found, repeated.names(key, value));
  // The keys of a map are strings, so a count's index travels as the value.
  const ownKey = kind === 'count' ? 'each.value' : 'each.key';
  const own = repeated.names(ownKey, 'each.value');
  const head =
    kind === 'count'
      ? `${key} in range(${collection}) : ${key} => ${key}`
      : `${key}, ${value} ${afterKeyword('in', collection)} : ${key} => ${value}`;
  const attributes = {
    for_each: `{\n  for ${head}\n  ${afterKeyword('if', found)}\n}`,
    to: filledIn(instances.target, own),
    id: filledIn(inRegion(readMatch(match, lookupAt(ownKey)).id, region), own),
  };
  withoutSecrets(finder, { type: 'import', attributes: { found: sample.found, id: sample.id } });
  return withoutSecrets(finder, { type: 'import', attributes });
}

/** OpenTofu rejects a sensitive import ID, and Terraform prints it. */
function withoutSecrets(finder: Finder, block: DraftBlock): DraftBlock {
  const text = Object.values(block.attributes).join();
  // A template may have been joined into a longer one.
  const isShown = [...finder.terms.secrets].some((secret) => text.includes(secret.replace(/^"|"$/g, '')));
  return isShown ? refuse('the import ID would be a sensitive value') : block;
}

/** `blocks`, each after the declarations that it is the first to need. */
export function withDeclarations(finder: Finder, blocks: readonly DraftBlock[]): DraftBlock[] {
  const ordered = new Set<DraftBlock>();
  const add = (block: DraftBlock): void => {
    const words = writeBlocks([block]).match(/\b(?:data\.[\w-]+|local|var)\.[\p{L}\p{N}_-]+/gu) ?? [];
    for (const needed of words.flatMap((word) => finder.declared.get(word) ?? [])) {
      if (needed !== block && !ordered.has(needed)) add(needed);
    }
    ordered.add(block);
  };
  blocks.forEach(add);
  return [...ordered];
}
