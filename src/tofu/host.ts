import { mkdir, mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Binary } from './binary.ts';
import type { LockedProvider } from './lock-file.ts';

/** What the roots of one run share: the binary, a private directory and a provider cache. */
export class Host {
  readonly binary: Binary;
  /** A provider cache is not safe for two `init`s at once. */
  readonly oneAtATime = pLimit(1);
  /** A cache makes tofu hash each provider again, which one root alone never earns back. */
  readonly wantsCache: boolean;
  /** The providers that `init` has verified so far. */
  readonly verified: LockedProvider[] = [];
  /** The encoded schemas that have been asked for, by a provider's address and version. */
  readonly schemas = new Map<string, Promise<string>>();
  private home: Promise<string> | undefined;

  constructor(binary: Binary, plans: number) {
    this.binary = binary;
    this.wantsCache = plans > 1;
  }

  async newDirectory(): Promise<string> {
    return mkdtemp(join(await this.openHome(), 'root-'));
  }

  async providerCache(): Promise<string> {
    const cache = join(await this.openHome(), 'providers');
    await mkdir(cache, { recursive: true });
    return cache;
  }

  async close(): Promise<void> {
    const home = await this.home?.catch(() => undefined);
    if (home) await removeDirectory(home);
  }

  /** `mkdtemp` gives mode 0700, which matters as plans and copies of state hold secrets. */
  private openHome(): Promise<string> {
    return (this.home ??= mkdtemp(join(tmpdir(), 'tofu-converge-')).then((path) => realpath(path)));
  }
}

/** Retries, as Windows keeps a provider's file locked for a moment after it has ended. */
export function removeDirectory(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 5 });
}
