import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findSchema } from '../../../src/providers/schema-format.ts';
import type { BlockSchema } from '../../../src/providers/schema.ts';

export const PROVIDERS = join(import.meta.dirname, '..', '..', '..', 'src', 'providers');

export interface Row {
  readonly id: string;
  /** The ID names a parent and nothing of its own, so an import may succeed where nobody has made the object. */
  readonly isSetting: boolean;
}

/** A row, or why the type gets none. */
export type Outcome = Row | { readonly leftOut: string };

export function read(...path: string[]): string {
  return readFileSync(join(...path), 'utf8');
}

export function filesUnder(directory: string, pattern: RegExp): string[] {
  return readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => join(directory, name));
}

/** The bundled schema of each resource type of a provider. */
export function resourceSchemas(provider: string): Map<string, BlockSchema> {
  const file = read(PROVIDERS, 'schemas', `${provider}.txt`);
  const schemas = new Map<string, BlockSchema>();
  for (const [line, type = ''] of file.matchAll(/^managed (\w+) .*$/gm)) {
    const schema = findSchema(`\n${line}\n`, 'managed', type);
    if (schema) schemas.set(type, schema);
  }
  return schemas;
}

/** Whether configuration can set this attribute to one value that is no secret. */
export function isArgument(schema: BlockSchema, name: string): boolean {
  const attribute = schema.attributes.get(name);
  if (!attribute || attribute.sensitive || name === 'id') return false;
  return (attribute.required || attribute.optional) && ['string', 'number'].includes(attribute.type.kind);
}

/** What follows a page's `Import` heading. */
export function importSection(page: string): string {
  const start = page.search(/^#+ Import/m);
  return start === -1 ? '' : page.slice(start);
}

/** The text of each top-level function of a Go file, by `name` or `Receiver.name`. */
export function goFunctions(source: string): Map<string, string> {
  const functions = source.matchAll(/^func (?:\((?:\w+ )?\*?(\w+)\) )?(\w+)\([^]*?^}/gm);
  return new Map([...functions].map(([text, receiver, name = '']) => [receiver ? `${receiver}.${name}` : name, text]));
}
