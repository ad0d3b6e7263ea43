// Runs real tofu on a snapshot. `init` costs as much as a plan, so what it would leave is written instead.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PROJECT, toolEnv } from '../../support/tools.ts';
import { writeFiles } from '../../support/workspace.ts';
import { REMOTE, REMOTE_PATH } from '../model.ts';
import { BACKEND, type Deployment, type Snapshot } from '../snapshot.ts';
import { readEvents } from './events.ts';

const MIRROR = join(PROJECT, '.tools', 'env', 'plugins');
const PUBLISHER = 'registry.opentofu.org/hashicorp';
/** These processes are too short for garbage collection or threads to pay. */
const FRUGAL = { GOGC: 'off', GOMAXPROCS: '1' };

const located = (cwd: string, text: string) => text.replaceAll(REMOTE_PATH, join(cwd, REMOTE));

/** Without its backend block, a root takes its state from `-state`. */
export function layOut(cwd: string, { files }: Snapshot): void {
  const texts = Object.entries(files).map(([path, text]) => [path, located(cwd, text.replace(BACKEND, ''))]);
  writeFiles(cwd, Object.fromEntries(texts));
}

export function outputsIn(cwd: string, state: string): Record<string, { value: unknown }> {
  return existsSync(join(cwd, state)) ? JSON.parse(readFileSync(join(cwd, state), 'utf8')).outputs : {};
}

function initialise(cwd: string, { providers }: Snapshot, { directory, modules }: Deployment): void {
  const root = join(cwd, directory);
  if (existsSync(join(root, '.terraform'))) return;
  const locks = providers.map((name) => {
    const [version] = readdirSync(join(MIRROR, PUBLISHER, name));
    return `provider "${PUBLISHER}/${name}" {\n  version = "${version}"\n}\n`;
  });
  const Modules = [{ Key: '', Source: '', Dir: '.' }, ...modules];
  writeFiles(root, {
    '.terraform/modules/modules.json': located(cwd, JSON.stringify({ Modules })),
    '.terraform.lock.hcl': locks.join(''),
  });
  if (providers.length > 0) symlinkSync(MIRROR, join(root, '.terraform', 'providers'));
}

function run(program: string, args: string[], cwd: string, env: Record<string, string | undefined>) {
  const options = { cwd, env: toolEnv({ ...FRUGAL, ...env }), encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const { stdout, stderr, status, error } = spawnSync(program, args, options);
  if (error || status === null) throw error ?? new Error(`${program} was killed`);
  const outcome = readEvents(stdout);
  const isUnexplained = status !== 0 && outcome.errors.length + outcome.applyErrors.length === 0;
  // Some errors in var files, and all of Terragrunt's own, are not events.
  return isUnexplained
    ? { ...outcome, changes: [], errors: [(stderr || stdout).replace(/\s+/g, ' ').slice(0, 300)] }
    : outcome;
}

/** Nothing drifts here, so nothing is refreshed. */
const flagsOf = (command: string) => [
  command,
  '-json',
  '-refresh=false',
  '-lock=false',
  '-input=false',
  ...(command === 'apply' ? ['-auto-approve'] : []),
];

/** A unit's inputs become `TF_VAR_*`, as Terragrunt makes them. */
export function runTofu(command: 'plan' | 'apply', cwd: string, snapshot: Snapshot, deployment: Deployment) {
  const { directory, state, workspace, varFiles = [], producer, dependencyInputs = {} } = deployment;
  const inputs = { ...deployment.inputs };
  for (const [name, output] of Object.entries(dependencyInputs)) {
    const given = outputsIn(cwd, producer)[output];
    if (!given) return { changes: [], errors: [`The dependency has no output ${output}`], applyErrors: [] };
    inputs[name] = given.value;
  }
  const variables = Object.entries(inputs).map(([name, value]) => [
    `TF_VAR_${name}`,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  initialise(cwd, snapshot, deployment);
  mkdirSync(dirname(join(cwd, state)), { recursive: true });
  const args = [...flagsOf(command), `-state=${join(cwd, state)}`, ...varFiles.map((file) => `-var-file=${file}`)];
  return run('tofu', args, join(cwd, directory), {
    ...Object.fromEntries(variables),
    ...snapshot.env,
    TF_WORKSPACE: workspace,
  });
}

export function runTerragrunt(command: 'plan' | 'apply', cwd: string, snapshot: Snapshot, { path }: Deployment) {
  const args = [
    'run',
    '--non-interactive',
    '--no-color',
    '--tf-forward-stdout',
    '--tf-path',
    'tofu',
    '--',
    ...flagsOf(command),
  ];
  return run('terragrunt', args, join(cwd, path), snapshot.env);
}
