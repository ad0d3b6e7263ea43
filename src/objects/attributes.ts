import { posix } from 'node:path';
import { attributeValue, derivedText } from '../eval/attributes.ts';
import type { BlockInstance } from '../eval/block-instance.ts';
import type { Cell } from '../eval/cell.ts';
import { providerArgument, providerConfigOf } from '../eval/provider-config.ts';
import { opaque, symbolicText, WORKING_DIRECTORY } from '../eval/symbol.ts';
import { entriesIn, isMapping, isNull, isSequence, NULL, tuple, type Value } from '../eval/value.ts';
import { walk } from '../hcl/walk.ts';
import { between, type Range } from '../model/range.ts';
import { attributeFacts, providerOf, type AttributePath, type Provider } from '../providers/index.ts';

/** What the cloud holds for one attribute of one of our objects. Null where it certainly holds nothing. */
export interface Fact {
  readonly value: Value;
  /** The argument that decides it. Undefined where the cloud assigns or derives it. */
  readonly from: Range | undefined;
}

export function providerFactsOf({ block }: BlockInstance): Provider | undefined {
  return block.mode === 'module' ? undefined : providerOf(block.type);
}

/**
 * Follows attribute names into a value. It looks through the one nested block of a type, and across several.
 * Undefined where we cannot see that far.
 */
export function partAt(value: Value, path: readonly string[]): Value | undefined {
  const [name, ...rest] = path;
  if (name === undefined || isNull(value)) return value;
  if (isSequence(value)) {
    const [first = NULL, second] = value.items;
    return second === undefined ? partAt(first, path) : tuple(value.items.map((item) => descend(item, path)));
  }
  const part = entriesIn(value).get(name);
  if (part !== undefined) return partAt(part, rest);
  return isMapping(value) && !value.open ? NULL : undefined;
}

export function descend(value: Value, path: readonly string[]): Value {
  return partAt(value, path) ?? opaque();
}

export function factOf(instance: BlockInstance, path: AttributePath, key?: string): Fact {
  const [name = '', ...inner] = path.split('.');
  const rest = key === undefined ? inner : [...inner, key];
  const cell = instance.argument(name);
  const written = cell && !isNull(cell.value) ? cell : undefined;
  const whole =
    written?.value ?? lookedUpDefault(instance, path) ?? (rest.length === 0 ? attributeValue(instance, name) : NULL);
  const value = descend(whole, rest);
  if (!isNull(value)) return factFrom(written, value, key);
  const derived = key === undefined ? derivedText(instance, path) : undefined;
  return providerDefault(instance, name, rest) ?? { value: derived ?? value, from: undefined };
}

/** An object that names no network is in the default one, which its module may look up. */
function lookedUpDefault({ block, scope }: BlockInstance, path: AttributePath): Value | undefined {
  const usual = block.mode === 'managed' ? attributeFacts(block.type, path).defaultsToLookup : undefined;
  if (!usual || block.mode !== 'managed') return undefined;
  const lookup = [...scope.module.resources.values()]
    .filter(({ mode, type, provider }) => mode === 'data' && type === usual.type && provider === block.provider)
    .flatMap((resource) => scope.instances(resource) ?? [])
    .find((one) => one.argument(usual.flag)?.value === true);
  return lookup && attributeValue(lookup, 'id');
}

function factFrom(cell: Cell | undefined, value: Value, key: string | undefined): Fact {
  return { value, from: cell && ((key === undefined ? undefined : entryIn(cell, key)) ?? cell.range) };
}

/** Where an argument writes out the entry with this key or, without one, its first entry. */
export function entryIn({ attribute }: Cell, key?: string): Range | undefined {
  let entry: Range | undefined;
  if (!attribute) return undefined;
  walk(attribute.value, (node) => {
    const items = node.kind === 'object' ? node.items : [];
    const item = items.find((one) => key === undefined || (one.key.kind === 'literal' && one.key.value === key));
    entry ??= item && between(item.key, item.value);
  });
  return entry;
}

function providerDefault(instance: BlockInstance, name: string, rest: readonly string[]): Fact | undefined {
  const [argument, ...path] = providerFactsOf(instance)?.defaults[name] ?? [];
  const cell = argument === undefined ? undefined : providerArgument(providerConfigOf(instance), argument);
  return cell && factFrom(cell, descend(cell.value, [...path, ...rest]), rest.at(-1));
}

/** The strings in a primitive or in a collection of them. Undefined where we cannot list them. */
export function textsOf(value: Value): string[] | undefined {
  if (isNull(value)) return [];
  const texts = (isSequence(value) ? value.items : [value]).map(symbolicText);
  return texts.every((text) => text !== undefined) ? texts : undefined;
}

/** One spelling for each path to a file. */
export function filePath(value: Value): string | undefined {
  const text = symbolicText(value);
  return text === undefined ? undefined : posix.normalize(text.replace(WORKING_DIRECTORY(), '.'));
}

/** A file's path relative to a directory, if it lies below it. */
export function pathBelow(directory: string, path: string): string | undefined {
  const folder = posix.join(directory, '/').replace(/^\.\/$/, '');
  const rest = path.startsWith(folder) ? path.slice(folder.length) : undefined;
  return rest === undefined || /^(\.\.)?\//.test(rest) ? undefined : rest;
}
