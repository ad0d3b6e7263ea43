import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { admits } from '../model/versions.ts';
import { attempt } from './paths.ts';

/** One call of a module that `init` has installed. */
export interface Installation {
  readonly source: string;
  readonly version: string | undefined;
  /** Relative to the directory of the manifest. */
  readonly path: string;
}

/** The downloaded modules in `modules.json`, by their path of call names: `network.subnets`. */
export function readManifest(directory: string): Map<string, Installation> {
  const installations = new Map<string, Installation>();
  for (const { Key: key, Source: source, Version: version, Dir: place } of recordsIn(directory)) {
    if (typeof key !== 'string' || typeof source !== 'string' || typeof place !== 'string') continue;
    // `Dir` starts with the data directory as `init` saw it, which may have been a scratch copy.
    const path = `${place.replaceAll('\\', '/')}/`;
    const start = path.indexOf(`/modules/${key}/`);
    if (start < 0 || source.startsWith('.')) continue;
    installations.set(key, {
      source,
      version: typeof version === 'string' ? version : undefined,
      path: path.slice(start + '/modules/'.length, -1),
    });
  }
  return installations;
}

/** A manifest that is missing or damaged means that nothing is installed. */
function recordsIn(directory: string): Record<string, unknown>[] {
  const text = attempt(() => readFileSync(join(directory, 'modules.json'), 'utf8'));
  try {
    const { Modules: records } = JSON.parse(text ?? '{}') as { Modules?: unknown };
    return Array.isArray(records) ? records.filter((record) => typeof record === 'object' && record !== null) : [];
  } catch {
    return [];
  }
}

/** Whether a call still asks for what was installed. An old `init` in the checkout may have fetched something else. */
export function isCurrent(
  installation: Installation,
  source: string | undefined,
  versions: string | undefined,
): boolean {
  if (source === undefined || comparable(source) !== comparable(installation.source)) return false;
  return installation.version === undefined || admits(versions ?? '', installation.version);
}

/** The manifest holds the normalised address: with the registry's host, or with `git::`, a scheme and `.git`. */
function comparable(source: string): string {
  return source
    .replace(/^(?:\w+::)?(?:\w+:\/\/)?(?:registry\.(?:opentofu\.org|terraform\.io)\/)?/, '')
    .replace(/^(git@[^:/]+):/, '$1/')
    .replace(/\.git\b/, '');
}
