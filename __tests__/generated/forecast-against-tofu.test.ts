import { expect, test } from 'vitest';
import { checkIn } from '../support/check.ts';
import { changeOf } from './change.ts';
import { checkOut, inScratch, optionsFor } from './checkout.ts';
import { judgeForecast } from './judges/forecast.ts';
import { realPlans } from './oracle/oracle.ts';

const SEEDS = Array.from({ length: 40 }, (_, at) => at + 1);
/** Those that the long sweep has failed on. `node scripts/sweeps/forecast.ts SEED --write FOLDER` shows one. */
const PAST_FAILURES = [68, 92, 99, 113, 150, 152, 204, 258, 417, 433, 660, 905];

async function missesOf(seed) {
  const change = changeOf(seed);
  const report = await inScratch((cwd) => {
    checkOut(cwd, change);
    return checkIn(cwd, optionsFor(change));
  });
  return judgeForecast(report, await realPlans(change), change).map((miss) => ({ seed, ...miss }));
}

const isWrong = ({ kind }) => kind !== 'inexact';

test('no forecast or verdict of a generated change contradicts tofu, and 95% are exact', async () => {
  const misses = [];
  for (const seed of SEEDS) misses.push(...(await missesOf(seed)));
  expect(misses.filter(isWrong)).toEqual([]);
  const inexact = new Set(misses.map(({ seed }) => seed));
  expect(inexact.size, JSON.stringify(misses)).toBeLessThanOrEqual(0.05 * SEEDS.length);
});

test('no change that once contradicted tofu does so again', async () => {
  const misses = [];
  for (const seed of PAST_FAILURES) misses.push(...(await missesOf(seed)));
  expect(misses.filter(isWrong)).toEqual([]);
});
