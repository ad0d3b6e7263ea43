import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseBody } from '../hcl/parse.ts';
import { childrenOf } from '../hcl/walk.ts';
import { literalString } from '../semantic/constants.ts';
import { replaceFile } from './scratch.ts';

export const LOCK_FILE = '.terraform.lock.hcl';

export interface LockedProvider {
  /** With the registry's host. */
  readonly address: string;
  readonly version: string;
  readonly hashes: readonly string[];
}

/** A lock file that is missing or does not parse locks nothing. `init` says what is wrong with it. */
export async function readLockFile(directory: string): Promise<LockedProvider[]> {
  try {
    const { blocks } = parseBody({ path: LOCK_FILE, text: await readFile(join(directory, LOCK_FILE), 'utf8') });
    return blocks.map(({ labels: [address = ''], attributes }) => {
      const hashes = attributes.get('hashes')?.value;
      return {
        address,
        version: literalString(attributes.get('version')?.value) ?? '',
        hashes: hashes ? childrenOf(hashes).flatMap((hash) => literalString(hash) ?? []) : [],
      };
    });
  } catch {
    return [];
  }
}

/** Without providers, the file is left as it is. */
export async function writeLockFile(directory: string, providers: readonly LockedProvider[]): Promise<void> {
  const blocks = providers.map(({ address, version, hashes }) => {
    const list = hashes.length > 0 ? `  hashes = ${JSON.stringify(hashes)}\n` : '';
    return `provider ${JSON.stringify(address)} {\n  version = ${JSON.stringify(version)}\n${list}}\n`;
  });
  if (blocks.length > 0) await replaceFile(join(directory, LOCK_FILE), blocks.join('\n'));
}

/**
 * Adds the hashes that an earlier `init` recorded for the same release. A lock file from another platform names this
 * platform's package only by its archive, against which tofu cannot check a cached copy, so it would download it again.
 */
export function withVerifiedHashes(
  locked: readonly LockedProvider[],
  verified: readonly LockedProvider[],
): LockedProvider[] {
  return locked.map(({ address, version, hashes }) => {
    const same = verified.filter(
      (one) => one.address === address && one.version === version && one.hashes.some((hash) => hashes.includes(hash)),
    );
    return { address, version, hashes: [...new Set([...hashes, ...same.flatMap((one) => one.hashes)])] };
  });
}

/** With them, every later command would hash each provider again, which takes seconds for a large one. */
export function withoutHashes(locked: readonly LockedProvider[]): LockedProvider[] {
  return locked.map((provider) => ({ ...provider, hashes: [] }));
}
