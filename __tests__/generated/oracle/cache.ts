import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT, toolEnv } from '../../support/tools.ts';

const CACHE = join(PROJECT, '.tools', 'oracle');
let version: string;

/** What real tofu answers to a question, which must hold all that the answer depends on. It is asked once. */
export async function cached<Answer>(question: unknown, ask: () => Answer | Promise<Answer>): Promise<Answer> {
  version ??= execFileSync('tofu', ['version'], { env: toolEnv(), encoding: 'utf8' });
  const key = createHash('sha256').update(version).update(JSON.stringify(question)).digest('hex');
  const path = join(CACHE, `${key}.json`);
  if (!existsSync(path)) {
    const answer = JSON.stringify(await ask());
    mkdirSync(CACHE, { recursive: true });
    // Another sweep may read it at any moment.
    writeFileSync(`${path}.${process.pid}`, answer);
    renameSync(`${path}.${process.pid}`, path);
  }
  return JSON.parse(readFileSync(path, 'utf8'));
}
