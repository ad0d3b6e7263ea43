import { existsSync, readFileSync } from 'node:fs';
import { providerAt } from '../providers/index.ts';
import { findSchema } from '../providers/schema-format.ts';
import type { BlockSchema, Schemas } from '../providers/schema.ts';
import { assetPath } from './assets.ts';

const files = new Map<string, string>();
const decoded = new Map<string, BlockSchema | undefined>();

function fileOf(provider: string): string {
  const name = providerAt(provider)?.name;
  if (name === undefined) return '';
  let text = files.get(name);
  if (text === undefined) {
    const path = assetPath('schemas', `${name}.txt`);
    text = existsSync(path) ? readFileSync(path, 'latin1') : '';
    files.set(name, text);
  }
  return text;
}

/** The schemas that ship with the product. A provider's file is read when one of its types is first asked for. */
export function bundledSchemas(): Schemas {
  return {
    find(provider, mode, type) {
      const key = `${provider} ${mode} ${type}`;
      if (!decoded.has(key)) decoded.set(key, findSchema(fileOf(provider), mode, type));
      return decoded.get(key);
    },
  };
}
