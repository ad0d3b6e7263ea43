import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startMoto } from '../../__tests__/support/moto.ts';
import { realTofu } from '../../__tests__/support/tofu.ts';
import { writeFiles } from '../../__tests__/support/workspace.ts';

export type Tofu = ReturnType<typeof realTofu>;

/** Where the emulator's objects are. */
export const SETTINGS: Readonly<Record<string, string>> = {
  account: '123456789012',
  partition: 'aws',
  region: 'us-east-1',
};

export interface Setting {
  tofu: Tofu;
  directory: string;
  /** Empties the emulator. */
  reset: () => Promise<unknown>;
}

/** Runs `sweep` in an initialised copy of a folder beside this file, with the AWS provider pointed at a new emulator. */
export async function onMoto(folder: string, sweep: (setting: Setting) => Promise<void>): Promise<void> {
  const directory = mkdtempSync(join(tmpdir(), 'tofu-converge-sweep-'));
  const moto = await startMoto();
  try {
    cpSync(join(import.meta.dirname, folder), directory, { recursive: true });
    // S3 Control puts the account in front of the host, which then resolves only through a proxy.
    const aws = { s3_use_path_style: true, http_proxy: moto.url, https_proxy: moto.url, max_retries: 2 };
    writeFiles(directory, { 'provider.tf.json': JSON.stringify({ provider: { aws } }) });
    // With `-json`, only the log tells where the provider crashed.
    const tofu = realTofu(directory, { env: { ...moto.env, TF_LOG: 'error' } });
    await tofu.init();
    await sweep({ tofu, directory, reset: moto.reset });
  } finally {
    moto.stop();
    rmSync(directory, { recursive: true, force: true });
  }
}
