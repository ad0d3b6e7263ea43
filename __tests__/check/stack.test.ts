import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { fix } from '../../src/check/fix/fix.ts';
import { parseOptions } from '../../src/check/parse-options.ts';
import { tofuAfter } from '../support/check.ts';
import { startMoto } from '../support/moto.ts';
import { ENVIRONMENTS, makeByHand, OBJECTS, STACK_FILES, stackEnv, tofuIn } from '../support/stack.ts';
import { realTofu } from '../support/tofu.ts';
import { workspace } from '../support/workspace.ts';

const OBJECTS_IN_STAGE = 6;

it('adopts a hand-made stack in three environments with one fix, and one apply each', async () => {
  const moto = await startMoto();
  onTestFinished(() => void moto.stop());
  const env = stackEnv(moto);
  const made = await makeByHand(workspace(), env);
  expect(made.map(({ actions, errors }) => [actions.length, errors])).toEqual([
    [OBJECTS, []],
    [OBJECTS_IN_STAGE, []],
  ]);

  const cwd = workspace(STACK_FILES);
  const log = join(workspace(), 'calls');
  const binary = tofuAfter(`echo "$TF_WORKSPACE $1" >> "${log}"`);
  const options = parseOptions({ cwd, env, plan: 'required', binary });
  const { report, skipped } = await fix(options, { unsafe: true, dryRun: false });
  expect(skipped.map(({ finding, reason }) => `${finding.address}: ${reason}`)).toEqual([]);

  const having = (name, wanted) =>
    report.roots
      .find(({ environment }) => environment === name)
      .objects.flatMap(({ address, status }) => (status === wanted ? address : []));
  expect(ENVIRONMENTS.map((name) => having(name, 'exists').length)).toEqual([OBJECTS, OBJECTS_IN_STAGE + 1, 0]);
  expect(ENVIRONMENTS.map((name) => having(name, 'unknown'))).toEqual([[], [], ['aws_kms_key.data']]);
  const policy = report.findings.find(({ address }) => address === 'aws_s3_bucket_policy.assets');
  expect(policy.message).toContain('would overwrite');
  expect(policy.fix.notes).toContainEqual(
    expect.stringMatching(/in environment prod, .* overwrites its live `policy`/),
  );
  expect(report.findings.find(({ address }) => address === 'aws_kms_key.data').fix.confirmedIn).toHaveLength(2);

  // The root's own plan, one that searches, and one that confirms the fix.
  const plans = (name) => readFileSync(log, 'utf8').split(`${name} plan\n`).length - 1;
  expect(ENVIRONMENTS.map(plans)).toEqual([3, 3, 2]);
  const imports = readFileSync(join(cwd, 'imports.tf'), 'utf8');
  expect(imports.match(/^data "aws_ecr_repositories"/gm)).toHaveLength(1);
  expect(readFileSync(join(cwd, 'main.tf'), 'utf8')).not.toMatch(/^(import|data) /m);

  await realTofu(cwd, { env }).init();
  const outcomes = ENVIRONMENTS.map(async (name) => {
    const { actions, errors } = await tofuIn(cwd, name, env).apply();
    const count = (pattern) => actions.filter((action) => pattern.test(action)).length;
    const next = await tofuIn(cwd, name, env).plan();
    return { errors, created: count(/^create /), destroyed: count(/^(delete|replace) /), next };
  });
  const settled = { errors: [], destroyed: 0, next: { actions: [], errors: [] } };
  expect(await Promise.all(outcomes)).toEqual([
    { ...settled, created: 0 },
    { ...settled, created: OBJECTS - OBJECTS_IN_STAGE - 1 },
    { ...settled, created: OBJECTS },
  ]);
  expect(readFileSync(join(cwd, 'terraform.tfstate.d/prod/terraform.tfstate'), 'utf8')).toContain('"value":"ByHand"');
});
