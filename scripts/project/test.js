// `npm test`: installs whatever is missing, then runs vitest with any further arguments.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installTestTools, PROJECT } from './tools.js';

const VITEST = join(PROJECT, 'node_modules', 'vitest', 'vitest.mjs');

function run(program, args) {
  const { status } = spawnSync(program, args, { cwd: PROJECT, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync(VITEST)) run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund']);
installTestTools();
run(process.execPath, [VITEST, 'run', ...process.argv.slice(2)]);
