import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Deployment, isFound } from '../../model/deployment.ts';
import { distinct } from '../../model/group.ts';
import { UserError } from '../../model/user-error.ts';
import { assetPath } from '../../repository/assets.ts';
import { Checkout } from '../../repository/checkout.ts';
import { deploymentsOf } from '../../repository/deployments/index.ts';
import { attempt, fileNamesIn } from '../../repository/paths.ts';
import type { Repository } from '../../repository/repository.ts';
import { parseSettings, SETTINGS_FILE } from '../../repository/settings.ts';
import { submodulesHolding, submodulesUsedBy } from '../../repository/submodules.ts';
import type { CheckOptions } from '../options.ts';
import { repositoryAt, rootsUnder } from '../select/deployments.ts';
import { Git } from '../select/git.ts';
import { findSettings } from '../select/read-settings.ts';
import { type Entry, entryOf, rootsText, settingsText } from './settings-text.ts';

const WORKFLOWS = join('.github', 'workflows');
const CHECKOUT_STEP = /^( *)- uses: actions\/checkout@.*\r?\n/m;

/** Paths are relative to the working directory. */
export interface SetupFile {
  readonly path: string;
  /** Undefined for a file that is there already, and is kept. */
  readonly text?: string;
}

export interface SetupFiles {
  readonly settings: SetupFile;
  readonly workflow: SetupFile;
  /** The roots with environments that no settings name yet. */
  readonly entries: readonly Entry[];
  /** Those entries, where the settings exist already. */
  readonly additions?: string;
  /** The `cdktf.json` of each program whose stacks a workflow has to synthesise. */
  readonly programs: readonly string[];
}

/** Works out the files for the whole repository, wherever in it the command is run. Writes nothing. */
export async function proposeSetup(options: CheckOptions): Promise<SetupFiles> {
  const checkout = new Checkout(options.cwd);
  const top = checkout.searchTopOf(checkout.cwd);
  const { text, directory: nearest } = await findSettings(checkout.cwd, top);
  const directory = text === undefined ? top : nearest;
  const settings = await parseSettings(text, { cwd: directory, directory });
  // What this shell happens to set must not decide what is written for everybody.
  const given = { ...options, cwd: directory, env: {}, plan: 'auto' as const };
  const repository = repositoryAt(directory, given);

  const [entries, others, all]: [Entry[], string[], Deployment[]] = [[], [], []];
  for (const root of rootsUnder(repository, settings, given)) {
    const deployments = await deploymentsOf(repository, root, settings, given);
    const entry = entryOf(
      root.directory,
      deployments,
      await ignoredFilesOf(deployments, repository, options),
      repository,
    );
    if (entry) entries.push(entry);
    else others.push(root.directory);
    all.push(...deployments);
  }
  const submodules = all.flatMap((one) => {
    const root = repository.tryLoad(one, {});
    return root ? submodulesUsedBy(root, repository) : [];
  });
  const settingsPath = join(directory, SETTINGS_FILE);
  const isKept = isTaken(settingsPath);
  return {
    settings: { path: checkout.relative(settingsPath), text: isKept ? undefined : settingsText(entries, others) },
    workflow: workflowIn(join(top, WORKFLOWS), checkout, submodules),
    entries,
    additions: isKept && entries.length > 0 ? rootsText(entries) : undefined,
    programs: distinct(all.flatMap(({ generatedBy }) => generatedBy ?? [])),
  };
}

/** Those of their var files and backend files that git ignores, so that a job's checkout lacks them. */
async function ignoredFilesOf(
  deployments: readonly Deployment[],
  repository: Repository,
  options: CheckOptions,
): Promise<string[]> {
  const files = deployments
    .filter(isFound)
    .flatMap((one) => [
      ...repository.load(one).varFiles,
      ...one.backendConfig.filter((setting) => !setting.includes('=')),
    ]);
  const ignored = ['--literal-pathspecs', 'ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--'];
  return files.length === 0
    ? []
    : ((await new Git(repository.checkout.cwd, options).list([...ignored, ...new Set(files)])) ?? []);
}

/** Any workflow that mentions the product counts, since it may run it as a command or through another workflow. */
function workflowIn(directory: string, checkout: Checkout, submodules: readonly string[]): SetupFile {
  const own = join(directory, 'tofu-converge.yml');
  const existing = fileNamesIn(directory)
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => join(directory, name))
    .find((path) => attempt(() => readFileSync(path, 'utf8'))?.includes('tofu-converge'));
  if (existing !== undefined || isTaken(own)) return { path: checkout.relative(existing ?? own) };
  const text = readFileSync(assetPath('workflows', 'pull-request.yml'), 'utf8');
  const areNested = submodules.some((path) => submodulesHolding(path, checkout).length > 1);
  const input = submodules.length > 0 ? `$1  with:\n$1    submodules: ${areNested ? 'recursive' : 'true'}\n` : '';
  return { path: checkout.relative(own), text: text.replace(CHECKOUT_STEP, `$&${input}`) };
}

/** A link that leads nowhere takes its name too. */
function isTaken(path: string): boolean {
  return attempt(() => lstatSync(path)) !== undefined;
}

export function writeSetupFile({ path, text }: SetupFile, cwd: string): void {
  if (text === undefined) return;
  const checkout = new Checkout(cwd);
  const absolute = checkout.absolute(path);
  let above = dirname(absolute);
  while (!isTaken(above)) above = dirname(above);
  if (!checkout.inside(above)) {
    throw new UserError(
      `cannot write \`${path}\`: \`${checkout.relative(above)}\` is a link that leaves the repository`,
    );
  }
  try {
    mkdirSync(dirname(absolute), { recursive: true });
    writeFileSync(absolute, text, { flag: 'wx' });
  } catch (error) {
    throw new UserError(`cannot write \`${path}\` (${(error as NodeJS.ErrnoException).code})`);
  }
}
