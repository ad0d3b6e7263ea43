import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { workspace } from '../support/workspace.ts';
import { disagreements, isDecided } from './support/compare.ts';
import { askConsole } from './support/console.ts';
import { valueOf } from './support/evaluate.ts';
import { illSorted, wellSorted } from './support/grammar.ts';

// For a longer run: EXPRESSION_SEEDS=100 npx vitest run against-tofu
const SEEDS = Array.from({ length: Number(process.env.EXPRESSION_SEEDS ?? 2) }, (_, seed) => seed + 1);
const EXPRESSIONS_PER_SEED = 3000;

describe.each([
  ['operands of the right sort', wellSorted, true],
  ['operands of any sort', illSorted, false],
])('generated expressions with %s', (_, arbitrary, exact) => {
  it.each(SEEDS)('give what tofu gives, and nothing false once variables are opaque (seed %i)', async (seed) => {
    const texts = [...new Set(fc.sample(arbitrary, { seed, numRuns: EXPRESSIONS_PER_SEED, unbiased: true }))];
    const answers = await askConsole(workspace(), texts);

    for (const given of ['value', 'type', 'nothing'])
      expect(disagreements(texts, answers, { given, exact })).toEqual([]);
    // Calling everything opaque would agree with tofu too.
    expect(texts.filter((text) => isDecided(valueOf(text))).length / texts.length).toBeGreaterThan(0.95);
  });
});
