import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileNamesIn, isInside, relativePath } from '../../repository/paths.ts';
import type { Repository } from '../../repository/repository.ts';
import { type Pattern, type Settings, SETTINGS_FILE } from '../../repository/settings.ts';
import { survey } from '../../repository/survey.ts';

export const NEAR_NAME = /^[._]?tofu[-_.]?converge(?:rc|[.-]config)?(?:\.(?:ya?ml|json|toml))?$/i;

/** Entries that match nothing below `home`, where the settings are. `roots` are those under the paths. */
export function unmatchedSettings(
  { rootPatterns, exclusions }: Settings,
  roots: readonly string[],
  home: string,
  repository: Repository,
): string[] {
  const { cwd } = repository.checkout;
  const matchingNone = (patterns: readonly Pattern[], paths: () => readonly string[]): Pattern[] => {
    const open = patterns.filter(({ matches }) => !roots.some(matches));
    const all = open.length > 0 ? paths() : [];
    return open.filter(({ matches }) => !all.some(matches));
  };
  const allRoots = (): string[] => repository.findRoots([home]).map(({ directory }) => directory);
  const allFiles = (): string[] =>
    [...survey(repository.checkout, [home], 'tofu', () => false).modules.keys()].flatMap((directory) =>
      fileNamesIn(directory).map((name) => relativePath(cwd, join(directory, name))),
    );
  const absent = exclusions.filter(({ path }) => !existsSync(resolve(cwd, path)));
  return [
    ...matchingNone(rootPatterns, allRoots).map(
      ({ text }) =>
        `\`${text}\` under \`roots\` in \`${SETTINGS_FILE}\` matches no root, so its environments were not checked`,
    ),
    ...matchingNone(absent, allFiles).map(
      ({ text }) => `\`${text}\` under \`exclude\` in \`${SETTINGS_FILE}\` matches no configuration`,
    ),
  ];
}

/** Files that look like settings, but are not the one that is read. `used` is its directory. */
export function straySettings(roots: readonly string[], used: string | undefined, top: string, cwd: string): string[] {
  const directories = new Set([join(top, '.github'), cwd, ...roots.map((root) => resolve(cwd, root))]);
  for (const directory of directories)
    if (directory !== top && isInside(top, directory)) directories.add(dirname(directory));
  const expected = relativePath(cwd, join(used ?? cwd, SETTINGS_FILE));
  return [...directories]
    .flatMap((directory) =>
      fileNamesIn(directory)
        .filter((name) => name.includes('.') && NEAR_NAME.test(name))
        .map((name) => relativePath(cwd, join(directory, name))),
    )
    .filter((path) => path !== expected)
    .sort()
    .map((path) => `\`${path}\` was not used: settings are read only from \`${expected}\``);
}
