// Fixes a flip-flop of each AWS type in sweep-fixes/guarded.tf, and applies the result on moto: first with the objects
// absent, then with the state gone. Usage: node scripts/sweeps/fixes.ts
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { directoryDeployment } from '../../src/model/deployment.ts';
import { startMoto } from '../../__tests__/support/moto.ts';
import { realTofu } from '../../__tests__/support/tofu.ts';
import { applyFixes } from '../../src/check/fix/apply-fixes.ts';
import { Repository } from '../../src/repository/repository.ts';
import { withoutKeys } from '../../src/model/address.ts';
import { analyse } from '../../__tests__/support/analyse.ts';

interface Outcome {
  readonly actions: readonly string[];
  readonly errors: readonly string[];
}

const scratch = mkdtempSync(join(tmpdir(), 'sweep-fixes-'));
const moto = await startMoto();

async function rootWith(name: string): Promise<{ cwd: string; tofu: ReturnType<typeof realTofu> }> {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  copyFileSync(join(import.meta.dirname, 'fixes', `${name}.tf`), join(cwd, 'main.tf'));
  writeFileSync(join(cwd, 'provider.tf'), 'provider "aws" {\n  max_retries = 1\n}\n');
  const tofu = realTofu(cwd, { env: moto.env });
  await tofu.init();
  return { cwd, tofu };
}

function actionOn(address: string, { actions, errors }: Outcome): string {
  if (errors.length > 0) throw new Error(errors.join('\n'));
  return actions.find((action) => withoutKeys(action).endsWith(` ${address}`))?.split(' ')[0] ?? 'nothing';
}

try {
  await (await rootWith('surroundings')).tofu.apply();
  const { cwd, tofu } = await rootWith('guarded');
  const { root } = new Repository(cwd).load(directoryDeployment('.'));
  const { applied } = await applyFixes(analyse(root).findings, { cwd, unsafe: true, dryRun: false });
  const wide = '-parallelism=40';
  const outcomes: Outcome[] = [await tofu.apply(wide), await tofu.plan()];
  rmSync(join(cwd, 'terraform.tfstate'));
  outcomes.push(await tofu.apply(wide), await tofu.plan());

  const resources = [...root.tree.module.resources.values()].filter(({ mode }) => mode === 'managed');
  const wrong = resources.flatMap(({ address }) => {
    const isFixed = applied.some((finding) => finding.address === address);
    const story = isFixed ? outcomes.map((outcome) => actionOn(address, outcome)).join(', ') : 'not fixed';
    return /^create, nothing, (import|update), nothing$/.test(story) ? [] : `${address}: ${story}`;
  });
  console.log([...wrong, `${resources.length - wrong.length} of ${resources.length} converge`].join('\n'));
  process.exitCode = wrong.length > 0 ? 1 : 0;
} finally {
  moto.stop();
  rmSync(scratch, { recursive: true, force: true });
}
