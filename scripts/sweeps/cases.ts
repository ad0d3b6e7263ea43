// Checks every recorded case with `--plan required`, against an AWS emulator on loopback. Needs Node 24.
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { startMoto } from '../../__tests__/support/moto.ts';
import { placesOf, recordedCases } from '../../__tests__/support/recorded-case.ts';
import { realTofu } from '../../__tests__/support/tofu.ts';
import { check } from '../../src/check/check.ts';
import { parseOptions } from '../../src/check/parse-options.ts';
import { installOldestTofu, installTestTools, PROJECT } from '../project/tools.js';

const CASES = join(PROJECT, '__tests__', 'cases');

const program = new Command()
  .argument('[TEXT...]', 'run only the cases whose name holds one of these')
  .option('--binary <tofu|terraform|oldest|PATH>', '`oldest` installs the oldest supported OpenTofu', 'tofu')
  .option('--no-aws', 'leave out the cases that need the AWS provider')
  .parse();
const flags = program.opts();

installTestTools();
const binary = flags.binary === 'oldest' ? installOldestTofu() : flags.binary;
const cases = recordedCases(CASES)
  .filter(({ providers, skip }) => !skip?.includes('plan') && (flags.aws || !providers.includes('aws')))
  .filter(({ name }) => program.args.length === 0 || program.args.some((text) => name.includes(text)));

/** Returns what is wrong, if anything. */
async function judge({ name, findings }, directory, env) {
  const cwd = join(directory, 'root');
  cpSync(join(CASES, name), cwd, { recursive: true, filter: (path) => path !== join(CASES, name, 'existing') });
  if (existsSync(join(CASES, name, 'existing'))) {
    cpSync(join(CASES, name, 'existing'), join(directory, 'existing'), { recursive: true });
    const owner = realTofu(join(directory, 'existing'), { env, binary });
    await owner.init();
    const { errors } = await owner.apply();
    if (errors.length > 0) return `existing/ did not apply: ${errors[0]}`;
  }
  const { report } = await check(parseOptions({ cwd, env, binary, plan: 'required' }));
  const [expected, found] = [findings, report.findings].map((all) => placesOf(all).join(', '));
  return report.roots[0].error ?? (expected === found ? undefined : `expected [${expected}], found [${found}]`);
}

const moto = await startMoto();
let wrong = 0;
try {
  for (const recorded of cases) {
    await moto.reset();
    const directory = realpathSync(mkdtempSync(join(tmpdir(), 'sweep-')));
    const problem = await judge(recorded, directory, moto.env).finally(() => rmSync(directory, { recursive: true }));
    if (problem) wrong++;
    console.log(problem ? `WRONG ${recorded.name}: ${problem}` : `ok    ${recorded.name}`);
  }
} finally {
  moto.stop();
}
console.log(`${cases.length - wrong} of ${cases.length} cases right with ${flags.binary}`);
process.exitCode = wrong > 0 || cases.length === 0 ? 1 : 0;
