import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, readdir, realpath, rename, rm } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { CannotPlan } from './error.ts';
import { type Host, removeDirectory } from './host.ts';
import { LOCK_FILE, readLockFile, withoutHashes, withVerifiedHashes, writeLockFile } from './lock-file.ts';
import type { Output } from './process.ts';
import { link, replaceFile } from './scratch.ts';
import { dataPath, type SessionSetup, type WorkingDirectory } from './working-directory.ts';

export interface Initialised {
  readonly output: Output;
  readonly workspace: string;
  /** The backend does not have the workspace, so an empty local state stands in for it. */
  readonly isNewWorkspace: boolean;
  /** For later commands. */
  readonly env: NodeJS.ProcessEnv;
}

const CACHE_TROUBLE = /cache|checksum|text file busy/i;
const STALE_BACKEND = /backend (configuration|initialization) (block has )?(changed|required)/i;
const MISSING_WORKSPACE = /selected workspace .* does not exist|failed to find workspace/;
const WANTS_MIGRATION = /state migration/i;
const LOCAL_STATES = ['terraform.tfstate', 'terraform.tfstate.d'];
/** What `init` remembers of the backend. */
const BACKEND_RECORD = 'terraform.tfstate';
/** host/namespace/type/version/platform */
const PROVIDER_DEPTH = 5;
/** Override files are merged in the order of their names. */
const EMPTY_STATE_FILE = 'zz_tofu_converge_override.tf';

/** Installs modules and providers, which takes no credentials. */
export async function initWithoutBackend(setup: SessionSetup, directory: WorkingDirectory): Promise<Output> {
  // It would read a local state all the same, and fail on one that is encrypted.
  await removeLocalStates(directory.path);
  return runInit(setup, directory, ['-backend=false'], await reuseDownloads(setup, directory));
}

/** Also opens the state, for reading. */
export async function initWithBackend(setup: SessionSetup, directory: WorkingDirectory): Promise<Initialised> {
  const { path, backendFlags } = directory;
  const { remoteState, cloud } = setup.options;
  const linked = await reuseDownloads(setup, directory);
  const workspace = cloud?.workspace ?? directory.workspace ?? (await selectedWorkspace(checkoutData(setup)));
  const withWorkspace = workspace === 'default' ? directory.env : { ...directory.env, TF_WORKSPACE: workspace };
  // With `TF_WORKSPACE`, a backend creates a missing workspace. A `cloud` block does so without it.
  const env = remoteState && !cloud ? directory.env : withWorkspace;

  await selectWorkspace(dataPath(path), workspace);
  // `init` would want to move a leftover local state into the backend.
  if (remoteState) await removeLocalStates(path);
  // It remembers the `-backend-config` of the user's own `init`.
  if (backendFlags.length === 0)
    await copyIfPresent(join(checkoutData(setup), BACKEND_RECORD), dataPath(path, BACKEND_RECORD));

  const init = (): Promise<Output> => runInit(setup, { ...directory, env }, backendFlags, linked);
  let output = await init();
  if (!remoteState && output.exitCode !== 0 && WANTS_MIGRATION.test(output.stderr)) {
    // Once `init` has recorded the backend it leaves the states alone, and installs the providers that they need.
    await withoutLocalStates(path, setup.home, init);
    output = await init();
  }
  // Where the backend has only one workspace, `init` silently selects that one.
  const selected = await selectedWorkspace(dataPath(path));
  const isMissing = remoteState && MISSING_WORKSPACE.test(output.stderr);
  if (isMissing && workspace === 'default')
    throw new CannotPlan('its backend has several workspaces and no default one: name them in the settings');
  const isNewWorkspace = isMissing || (remoteState && workspace !== 'default' && selected !== workspace);
  if (!isNewWorkspace) return { output, workspace: selected, isNewWorkspace, env };

  await replaceFile(join(path, EMPTY_STATE_FILE), 'terraform {\n  backend "local" {}\n}\n');
  await rm(dataPath(path, BACKEND_RECORD), { force: true });
  await selectWorkspace(dataPath(path), workspace);
  const again = await runInit(setup, { ...directory, env: withWorkspace }, [], linked);
  return { output: again, workspace, isNewWorkspace, env: withWorkspace };
}

/** Gives another copy of a root what `initWithBackend` has left in the first. */
export async function copyInit(original: string, copy: string): Promise<void> {
  for (const name of ['modules', 'environment', BACKEND_RECORD])
    await copyIfPresent(dataPath(original, name), dataPath(copy, name));
  for (const name of [LOCK_FILE, EMPTY_STATE_FILE]) await copyIfPresent(join(original, name), join(copy, name));
  await linkProviders(dataPath(original, 'providers'), dataPath(copy, 'providers'));
}

/** A lock file in the scratch copy is thrown away, so it does not matter that the cache leaves it incomplete. */
export async function withProviderCache(env: NodeJS.ProcessEnv, host: Host): Promise<NodeJS.ProcessEnv> {
  const cache = env['TF_PLUGIN_CACHE_DIR'] || (await host.providerCache());
  await mkdir(cache, { recursive: true });
  return { ...env, TF_PLUGIN_CACHE_DIR: cache, TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: 'true' };
}

async function removeLocalStates(directory: string): Promise<void> {
  for (const name of LOCAL_STATES) await removeDirectory(join(directory, name));
}

async function withoutLocalStates(directory: string, aside: string, action: () => Promise<unknown>): Promise<void> {
  const names = LOCAL_STATES.filter((name) => existsSync(join(directory, name)));
  for (const name of names) await rename(join(directory, name), join(aside, name));
  await action();
  for (const name of names) {
    await removeDirectory(join(directory, name));
    await rename(join(aside, name), join(directory, name));
  }
}

function checkoutData({ options }: SessionSetup): string {
  return resolve(options.directory, options.env['TF_DATA_DIR'] || '.terraform');
}

/** Takes over what an earlier `init` in the checkout downloaded. Returns whether that has providers. */
async function reuseDownloads(setup: SessionSetup, { path }: WorkingDirectory): Promise<boolean> {
  await copyIfPresent(join(checkoutData(setup), 'modules'), dataPath(path, 'modules'));
  await mkdir(dataPath(path, 'modules'), { recursive: true });
  return linkProviders(join(checkoutData(setup), 'providers'), dataPath(path, 'providers'));
}

/** What is reused only saves time, so `init` is tried again without whatever it objects to. */
function runInit(
  { host, runner }: SessionSetup,
  { path, env, variableFlags }: WorkingDirectory,
  flags: readonly string[],
  hasLinkedProviders: boolean,
): Promise<Output> {
  const args = ['init', '-input=false', '-lock=false', '-no-color', ...flags, ...variableFlags];
  const run = (variables: NodeJS.ProcessEnv): Promise<Output> => runner.run(host.binary, args, path, variables);
  // With a cache, tofu replaces a linked provider's link. Without one, it would unpack through the link.
  const isCached = !!env['TF_PLUGIN_CACHE_DIR'] || host.wantsCache || hasLinkedProviders;

  return host.oneAtATime(async () => {
    const cached = isCached ? await withProviderCache(env, host) : env;
    const locked = host.verified.length > 0 ? await readLockFile(path) : [];
    await writeLockFile(path, withVerifiedHashes(locked, host.verified));

    let output = await run(cached);
    if (output.exitCode !== 0 && STALE_BACKEND.test(output.stderr) && existsSync(dataPath(path, BACKEND_RECORD))) {
      await rm(dataPath(path, BACKEND_RECORD));
      output = await run(cached);
    }
    if (output.exitCode !== 0 && isCached && CACHE_TROUBLE.test(output.stderr)) {
      await removeDirectory(dataPath(path, 'providers'));
      output = await run({ ...env, TF_PLUGIN_CACHE_DIR: undefined });
    }
    const verified = output.exitCode === 0 ? await readLockFile(path) : [];
    host.verified.push(...verified);
    await writeLockFile(path, withoutHashes(verified));
    return output;
  });
}

/** Links the providers that an earlier `init` in the checkout installed. Returns whether there were any. */
async function linkProviders(original: string, copy: string, depth = PROVIDER_DEPTH): Promise<boolean> {
  const names = await readdir(original).catch(() => []);
  if (names.length === 0) return false;
  if (depth === 0) {
    const target = await realpath(original);
    await link(target, target, copy);
    return true;
  }
  const linked = await Promise.all(
    names.map((name) => linkProviders(join(original, name), join(copy, name), depth - 1)),
  );
  return linked.includes(true);
}

async function copyIfPresent(original: string, copy: string): Promise<void> {
  if (!existsSync(original)) return;
  await cp(original, copy, { recursive: true, verbatimSymlinks: true, filter: (path) => basename(path) !== '.git' });
}

async function selectedWorkspace(dataDirectory: string): Promise<string> {
  return (await readFile(join(dataDirectory, 'environment'), 'utf8').catch(() => '')).trim() || 'default';
}

/** Unlike `TF_WORKSPACE`, this does not make `init` create a missing workspace, by locking and writing its state. */
async function selectWorkspace(dataDirectory: string, name: string): Promise<void> {
  await mkdir(dataDirectory, { recursive: true });
  await replaceFile(join(dataDirectory, 'environment'), name);
}
