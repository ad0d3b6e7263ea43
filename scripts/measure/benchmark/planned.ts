// The groups that are compared with real plans, on moto.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { startMoto } from '../../../__tests__/support/moto.ts';
import { ENVIRONMENTS, makeByHand, OBJECTS, STACK_FILES, stackEnv, tofuIn } from '../../../__tests__/support/stack.ts';
import { realTofu } from '../../../__tests__/support/tofu.ts';
import { writeFiles } from '../../../__tests__/support/workspace.ts';
import { PROJECT } from '../../project/tools.js';
import { committed, directoryWith, medians, row, running, timesAsLong, timesFaster } from './harness.ts';

export const FLIP_FLOP = readFileSync(join(PROJECT, 'examples', 'flip-flop', 'main.tf'), 'utf8');
const BARE = '`tofu init` and `plan`';

function uninitialise(cwd) {
  for (const name of ['.terraform', '.terraform.lock.hcl']) rmSync(join(cwd, name), { recursive: true });
}

/** What a pipeline does in each environment. */
function initAndPlan(cwd, tofus) {
  return async () => {
    for (const tofu of tofus) {
      await tofu.init();
      await tofu.run(['plan'], { reject: true });
      uninitialise(cwd);
    }
  };
}

export async function plan({ cli, runs }) {
  const moto = await startMoto();
  const compare = async (work, cwd, isRight, env = moto.env, tofus = [realTofu(cwd, { env })]) => {
    const [peer, mine] = await medians(runs, initAndPlan(cwd, tofus), running(cli, cwd, ['check'], isRight, env));
    row(work, mine, { name: BARE, ...peer }, timesAsLong(mine, peer));
  };
  try {
    const settled = directoryWith({ 'main.tf': FLIP_FLOP.replace(/ {2}count.*/, '') });
    const tofu = realTofu(settled, { env: moto.env });
    await tofu.init();
    await tofu.apply();
    uninitialise(settled);
    await compare(
      'An AWS root with no finding and nothing to create',
      settled,
      ({ roots, findings }) => findings.length === 0 && roots[0].plan.add.length === 0,
    );
    await compare(
      'An AWS root with a finding and a confirmed fix',
      directoryWith({ 'main.tf': FLIP_FLOP }),
      ({ findings }) => findings[0].fix.confirmedIn?.length === 1,
    );

    const env = stackEnv(moto);
    await makeByHand(directoryWith({}), env);
    const stack = directoryWith(STACK_FILES);
    await compare(
      `Adopting ${OBJECTS} objects in ${ENVIRONMENTS.length} environments`,
      stack,
      ({ findings }) => findings.length > 0 && findings.every(({ fix }) => fix.confirmedIn?.length > 0),
      env,
      ENVIRONMENTS.map((name) => tofuIn(stack, name, env)),
    );
  } finally {
    moto.stop();
  }
}

export async function forecast({ cli, runs }) {
  const moto = await startMoto();
  try {
    const env = stackEnv(moto);
    const cwd = committed(directoryWith({ ...STACK_FILES, '.gitignore': '.terraform*\nterraform.tfstate*\n' }));
    const tofus = ENVIRONMENTS.map((name) => tofuIn(cwd, name, env));
    await realTofu(cwd, { env }).init();
    const errors = (await Promise.all(tofus.map((tofu) => tofu.apply()))).flatMap((outcome) => outcome.errors);
    if (errors.length > 0) throw new Error(`The stack was not applied: ${errors.join(', ')}`);
    uninitialise(cwd);
    writeFiles(cwd, { 'main.tf': STACK_FILES['main.tf'].replaceAll('FromCode', 'Edited') });
    const isRight = ({ roots }) => roots.filter((root) => root.forecast?.changes.length > 0).length === tofus.length;
    const foreseen = running(cli, cwd, ['forecast', '--base', 'HEAD'], isRight, env);
    const [peer, mine] = await medians(runs, initAndPlan(cwd, tofus), foreseen);
    const work = `\`forecast\` of ${OBJECTS} AWS objects in ${tofus.length} environments`;
    row(work, mine, { name: `${BARE} in each`, ...peer }, timesFaster(mine, peer));
  } finally {
    moto.stop();
  }
}
