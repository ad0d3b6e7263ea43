import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fix } from '../../src/check/fix/fix.ts';
import { parseOptions } from '../../src/check/parse-options.ts';
import { filesOf, sharedModules } from '../support/shared-modules.ts';
import { realTofu } from '../support/tofu.ts';
import { toolEnv } from '../support/tools.ts';
import { workspace } from '../support/workspace.ts';

const RUNS = Number(process.env.FIX_RUNS ?? 24);
const SEED = Number(process.env.FIX_SEED ?? 1);

/** Applies a root as far as it can be, and gives its next plan. */
async function deploy(tofu, { calls }) {
  await tofu.init();
  const targets = calls.flatMap(({ target }, index) => (target ? `-target=${target}${index}` : []));
  if (targets.length > 0) await tofu.apply(...targets);
  if (!calls.some(({ isNew }) => isNew)) await tofu.apply();
  return tofu.plan();
}

test(
  'after `fix`, no root of a generated repository plans a destroy or an error that it did not plan before',
  async () => {
    const counts = { edited: 0, refused: 0 };
    const property = fc.asyncProperty(sharedModules, async (repository) => {
      const cwd = workspace(filesOf(repository));
      const tofus = repository.roots.map((_, at) => realTofu(join(cwd, `root${at}`)));
      const before = await Promise.all(tofus.map((tofu, at) => deploy(tofu, repository.roots[at])));

      const paths = repository.fixesOnlyFirst ? ['root0'] : [];
      const options = parseOptions({ cwd, env: toolEnv(), plan: 'off', paths });
      const { applied, skipped } = await fix(options, { unsafe: true, dryRun: false });
      if (skipped.some(({ finding }) => finding.fix?.refusal)) counts.refused++;
      if (applied.length === 0) return;
      counts.edited++;

      for (const [at, tofu] of tofus.entries()) {
        const { actions, errors } = await tofu.plan();
        const planned = before[at].errors.length === 0;
        if (planned || (skipped.length === 0 && (at === 0 || paths.length === 0))) expect(errors).toEqual([]);
        const harmful = planned ? actions : actions.filter((action) => !action.startsWith('create'));
        expect(harmful.filter((action) => !before[at].actions.includes(action))).toEqual([]);
      }
    });
    await fc.assert(property, { numRuns: RUNS, seed: SEED, endOnFailure: true });
    expect(counts.edited).toBeGreaterThan(0);
    expect(counts.refused).toBeGreaterThan(0);
  },
  Math.max(RUNS, 60) * 10_000,
);
