import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { listed } from '../../model/listed.ts';
import { UserError } from '../../model/user-error.ts';
import { endingOf } from '../../repository/affected/mentions.ts';
import { mayAffectDeployments } from '../../repository/affected/quick-test.ts';
import { isConfigurationOrValues } from '../../repository/affected/root-files.ts';
import { isInside, realPath, statOf } from '../../repository/paths.ts';
import type { Repository } from '../../repository/repository.ts';
import type { Settings } from '../../repository/settings.ts';
import { submoduleErrors } from '../../repository/submodules.ts';
import type { CheckOptions } from '../options.ts';
import { Base } from './base.ts';
import { listDeployments, ownRoots, repositoryAt, rootsUnder } from './deployments.ts';
import { findSettings, settingsFrom } from './read-settings.ts';
import { NEAR_NAME, straySettings, unmatchedSettings } from './unused-settings.ts';
import type { Selection } from './selection.ts';
import { sparseFiles } from './sparse.ts';

const MOST_NAMED = 3;

export async function affectedRoots(options: CheckOptions): Promise<string[]> {
  const { deployments, lostBase, notes, unread, errors } = await select(options);
  // An empty matrix would pass.
  if (errors[0] && deployments.length === 0) throw new UserError(errors[0]);
  const unreadNotes = unread.map((path) => `no root reads \`${path}\``);
  for (const note of [...errors, ...(lostBase ? [lostBase] : []), ...notes, ...unreadNotes])
    options.onProgress?.(`note: ${note}`);
  return [...new Set(deployments.map(({ root }) => root))];
}

export function select(options: CheckOptions): Promise<Selection> {
  return withSelection(options, (selection) => selection);
}

/** What has been exported of the base stays until `use` is done. */
export async function withSelection<Result>(
  given: CheckOptions,
  use: (selection: Selection) => Result | Promise<Result>,
): Promise<Result> {
  const options = { ...given, cwd: realPath(given.cwd) ?? given.cwd };
  requireFiles(options);
  const repository = repositoryAt(options.cwd, options);
  const base = options.base === undefined ? undefined : await Base.open(options.base, repository.top, options);
  try {
    return await use(await selectIn(repository, base, options));
  } finally {
    await base?.close();
  }
}

async function selectIn(repository: Repository, base: Base | undefined, options: CheckOptions): Promise<Selection> {
  const { cwd } = options;
  const lostBase = options.base !== undefined && !base ? `the base \`${options.base}\` could not be read` : undefined;
  if (lostBase && options.onlyForecast)
    throw new UserError(`${lostBase}: it must be a git ref that shares its history with \`HEAD\``);
  const changedFiles = options.changedFiles ?? base?.changedFiles;
  // A ready-made plan may differ through inputs that are not ours to see.
  const filter = options.planJson ? undefined : changedFiles;

  const current = await findSettings(cwd, repository.top);
  const trusted = base
    ? await findSettings(cwd, repository.top, base)
    : lostBase
      ? { ...current, text: undefined }
      : current;
  const selection = { options, repository, base, lostBase, changedFiles };
  if (filter && trusted.text === current.text) {
    const forSettings = filter.filter(
      (path) => NEAR_NAME.test(basename(path)) || trusted.text?.includes(endingOf(path)),
    );
    const inputs = [...options.varFiles, ...options.backendConfig, ...forSettings];
    if (!mayAffectDeployments(repository, filter, inputs)) {
      return { ...selection, deployments: [], roots: [], replaced: [], unread: [], errors: [], notes: [] };
    }
  }

  const read = await settingsFrom(trusted, current, cwd);
  const { settings } = read;
  const roots = rootsUnder(repository, settings, options, changedFiles);
  const own = ownRoots(roots, options);
  const all = await Promise.all(roots.map((root) => listDeployments(root, repository, read, options)));
  const wanted = all.filter(({ root }) => own.has(root.directory));
  const change = filter && (await import('./affected.ts'));
  const effect = filter && change?.effectOnRoots(filter, all, repository, options);
  const anew = effect && (await change?.foundAnew(effect.others, wanted, { base, settings, options }));
  const affected = new Set([
    ...(effect?.affected ?? []),
    ...(anew ?? []),
    ...wanted.flatMap(({ added }) => added ?? []),
  ]);
  const affectedRoots = new Set([...affected].map(({ root }) => root));
  const deployments = wanted
    .filter(({ root }) => !effect || affectedRoots.has(root.directory))
    .flatMap((root) => root.deployments().filter((one) => !effect || affected.has(one)));
  const lost = [...(effect?.lostModules ?? [])].filter(([root]) => own.has(root));
  const absent = [...own].flatMap((root) => effect?.absentSubmodules.get(root) ?? []);
  const directories = roots.map(({ directory }) => directory);
  const selected = {
    ...selection,
    settings,
    roots: all,
    deployments,
    replaced: wanted.flatMap(({ replaced }) => replaced ?? []).filter((one) => deployments.includes(one)),
    unread: effect?.unread ?? [],
    errors: [
      ...submoduleErrors(absent, repository.checkout),
      ...lost.map(
        ([root, modules]) => `\`${root}\` calls ${modules}, which this change has removed or the checkout lacks`,
      ),
      ...(await sparseCheckoutErrors(filter ?? [], repository.top, settings, options)),
    ],
    notes: [
      ...read.notes,
      ...unmatchedSettings(read.proposed ?? settings, directories, current.directory, repository),
      ...straySettings(
        directories,
        current.text === undefined ? undefined : current.directory,
        repository.checkout.searchTopOf(cwd),
        cwd,
      ),
    ],
  };
  return (await import('./links.ts')).withReaders(selected, [...affected], own);
}

async function sparseCheckoutErrors(
  changed: readonly string[],
  top: string,
  settings: Settings,
  options: CheckOptions,
): Promise<string[]> {
  const { cwd, paths, onlyRoot } = options;
  const scope = (onlyRoot ? [onlyRoot] : paths).map((path) => resolve(cwd, path));
  const absent = changed.filter((path) => {
    const file = resolve(cwd, path);
    const isWanted = scope.some((directory) => isInside(directory, file)) && !settings.isExcluded(path);
    return isConfigurationOrValues(basename(path)) && isWanted && !existsSync(file);
  });
  const skipped = new Set(absent.length > 0 ? await sparseFiles(top, options) : []);
  const lacking = absent.filter((path) => skipped.has(path));
  if (lacking.length === 0) return [];
  return [
    `the sparse checkout lacks ${listed(lacking, MOST_NAMED)}, which this change touches: add it to the checkout`,
  ];
}

function requireFiles({ cwd, paths, varFiles, backendConfig }: CheckOptions): void {
  const missing = paths.find((path) => !existsSync(resolve(cwd, path)));
  if (missing !== undefined) throw new UserError(`\`${missing}\` does not exist`);
  const isMissing = (path: string): boolean => !statOf(resolve(cwd, path))?.isFile();
  const file = [...varFiles, ...backendConfig.filter((setting) => !setting.includes('='))].find(isMissing);
  if (file !== undefined) throw new UserError(`the file \`${file}\` does not exist`);
}
