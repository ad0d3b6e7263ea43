import { expect, test } from 'vitest';
import { changeOf } from './change.ts';
import { checkOut, inScratch } from './checkout.ts';
import { judgeSecrets } from './judges/secrets.ts';

const hasSecrets = (seed) => changeOf(seed).secrets.length > 0;
/** Eight neighbouring seeds share a repository. */
const SEEDS = Array.from({ length: 20 }, (_, at) => 8 * at + 1).filter(hasSecrets);
/** `node scripts/sweeps/forecast.ts --mode secrets 1-400` once found a leak in these. */
const PAST_FAILURES = [311];

test.each([...SEEDS, ...PAST_FAILURES])('no output and no written file shows a secret of change %i', async (seed) => {
  const change = changeOf(seed);
  expect(change.secrets).not.toEqual([]);
  const leaks = await inScratch((cwd) => {
    checkOut(cwd, change);
    return judgeSecrets(cwd, change);
  });
  expect(leaks).toEqual([]);
});
