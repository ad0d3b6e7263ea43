import { named, symbolicText } from '../eval/symbol.ts';
import { isSequence, type Value } from '../eval/value.ts';
import { plainString, quoted } from '../hcl/text.ts';
import {
  attributeFacts,
  attributesWith,
  globalNameOf,
  identityArguments,
  importIdOf,
  importIdText,
} from '../providers/index.ts';
import { needsLookup, providerOf, type AttributePath } from '../providers/index.ts';
import { canonical } from './canonical.ts';
import type { Place, Texts } from './place.ts';
import { isPlain } from './text-match.ts';

/** What an object is in the cloud, whatever its address, deployment or revision. */
export interface Identity {
  readonly type: string;
  readonly place: Place;
  /** The IDs that an import would take for it, where they are wholly known. */
  readonly ids: readonly string[];
  /** The import ID that its values give. */
  readonly importId?: ComposedName;
  /** What no other object of its type in its place can have, in one spelling. */
  readonly uniqueName?: ComposedName;
  /** No object in another account or region has its `uniqueName` either. */
  readonly isGlobal?: boolean;
  /** For one that was read from the cloud: the IDs that every reading of it has. */
  readonly serial?: string;
}

/** An object's value at a path. Undefined where it has none. */
export type ValueAt = (path: AttributePath) => Value | undefined;

export interface ComposedName {
  /** With symbols for the parts that are not known. */
  readonly text: string;
  /** The arguments that it is made from. */
  readonly from: readonly AttributePath[];
}

function importIdFrom(type: string, valueAt: ValueAt, { defaults }: Place): ComposedName | undefined {
  const row = importIdOf(type);
  const argument = (path: string): string | null | undefined => {
    const value = valueAt(path);
    if (value === undefined) return undefined;
    const texts = (isSequence(value) ? value.items : [value]).map(symbolicText);
    if (!texts.every((text) => text !== undefined)) return null;
    return isSequence(value) ? `[${texts.map(quoted).join(', ')}]` : texts.map(quoted).join();
  };
  const setting = (name: string): string | undefined => argument(name) ?? (defaults?.[name] && quoted(defaults[name]));
  const built = row && importIdText(row, { tags: new Map(), argument, setting });
  if (!built || (needsLookup(row) && built.arguments.length === 0)) return undefined;
  return { text: plainString(built.id) ?? named(built.id)(), from: built.arguments };
}

function joinedFrom(from: readonly AttributePath[], valueAt: ValueAt): ComposedName | undefined {
  const texts = from.map((path) => symbolicText(valueAt(path)));
  return texts.length > 0 && texts.every(Boolean) ? { text: texts.join('/'), from } : undefined;
}

function uniqueNameFrom(
  type: string,
  valueAt: ValueAt,
  place: Place,
  importId?: ComposedName,
): ComposedName | undefined {
  const [row, globalName] = [importIdOf(type), globalNameOf(type)];
  if (globalName && identityArguments(type, undefined).includes(globalName)) return joinedFrom([globalName], valueAt);
  // All that name no network are in the default one.
  const orDefault: ValueAt = (path) => {
    const usual = attributeFacts(type, path).defaultsToLookup;
    return valueAt(path) ?? (usual && named(`default ${usual.type}`)());
  };
  if (!row || needsLookup(row)) return joinedFrom(attributesWith(type, 'isUnique'), orDefault);
  if (!importId || !row.fallbacks?.length) return importId;
  // An ID has a shorter form where the resource leaves its project or region to the provider.
  const inherited = [...Object.keys(place.region), ...(providerOf(type)?.lookupsInherit ?? [])];
  const spelledOut: ValueAt = (path) =>
    valueAt(path) ?? (inherited.includes(path) ? place.defaults?.[path] : undefined);
  return { ...importId, text: importIdFrom(type, spelledOut, place)?.text ?? importId.text };
}

/** From values of any kind: a configuration's, a modelled state's or a plan's. */
export function identify(type: string, place: Place, valueAt: ValueAt): Identity {
  const importId = importIdFrom(type, valueAt, place);
  return {
    type,
    place,
    ids: importId && isPlain(importId.text) ? [importId.text] : [],
    importId,
    uniqueName: uniqueNameFrom(type, valueAt, place, importId),
    isGlobal: globalNameOf(type) !== undefined,
  };
}

/** By path, what people call an object. Unlike its identity, these may change, and two objects may share them. */
export function namesFrom(paths: readonly AttributePath[], valueAt: ValueAt): Texts {
  return Object.fromEntries(
    paths.map((path) => [path, canonical(valueAt(path) ?? '')] as const).filter(([, text]) => text),
  );
}
