import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from '../model/cache.ts';
import { providerAt } from '../providers/index.ts';
import { findSchema } from '../providers/schema-format.ts';
import type { BlockSchema, Schemas } from '../providers/schema.ts';
import { assetPath } from './assets.ts';

/** Reads a provider's file when one of its types is first asked for, and decodes each type once. */
function schemasIn(pathOf: (provider: string) => string | undefined): Schemas {
  const files = new Map<string, string>();
  const decoded = new Map<string, Record<'managed' | 'data', Map<string, BlockSchema | undefined>>>();
  const fileOf = (provider: string): string =>
    cached(files, provider, () => {
      const path = pathOf(provider);
      return path !== undefined && existsSync(path) ? readFileSync(path, 'latin1') : '';
    });
  return {
    find(provider, mode, type) {
      const modes = cached(decoded, provider, () => ({ managed: new Map(), data: new Map() }));
      return cached(modes[mode], type, () => findSchema(fileOf(provider), mode, type));
    },
  };
}

function bundledPath(provider: string): string | undefined {
  const name = providerAt(provider)?.name;
  const path = name && assetPath('schemas', `${name}.txt`);
  return path && existsSync(path) ? path : undefined;
}

const bundled = schemasIn(bundledPath);

export function isBundled(provider: string): boolean {
  return bundledPath(provider) !== undefined;
}

/** The file for a provider's schema, beside the modules that an `init` has just installed. Its registry is left out. */
export function installedSchemaPath(installedModules: string, provider: string): string {
  return join(installedModules, '..', 'schemas', `${encodeURIComponent(provider.split('/').slice(-2).join('.'))}.txt`);
}

/** The schemas that ship with the product, and after an `init` those of the other providers that it installed. */
export function availableSchemas(installedModules?: string): Schemas {
  if (installedModules === undefined) return bundled;
  const installed = schemasIn((provider) => installedSchemaPath(installedModules, provider));
  return { find: (...wanted) => bundled.find(...wanted) ?? installed.find(...wanted) };
}
