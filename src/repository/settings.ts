import { posix, resolve } from 'node:path';
import type { Severity } from '../model/finding.ts';
import type { RuleName } from '../model/rule.ts';
import { relativePath } from './paths.ts';

export const SETTINGS_FILE = '.tofu-converge.yml';

/** Files are relative to the working directory. */
export interface ConfiguredEnvironment {
  readonly name: string;
  readonly workspace?: string;
  readonly varFiles: readonly string[];
  /** `K=V` or a file. */
  readonly backendConfig: readonly string[];
}

/** A glob of the settings. It takes paths relative to the working directory, and `path` is itself as one. */
export interface Pattern {
  readonly text: string;
  readonly path: string;
  readonly matches: (path: string) => boolean;
}

/** Paths are relative to the working directory. */
export interface Settings {
  readonly rootPatterns: readonly Pattern[];
  readonly exclusions: readonly Pattern[];
  readonly severities: Readonly<Partial<Record<RuleName, Severity | 'off'>>>;
  /** Whether a glob matches this directory or file, or a directory above it. */
  readonly isExcluded: (path: string) => boolean;
  /** Empty where none are listed. */
  readonly environmentsOf: (root: string) => ConfiguredEnvironment[];
  /** The root whose state a block of another root reads, where the settings name it. */
  readonly producerOf: (root: string, address: string) => string | undefined;
}

/** Both are absolute. */
interface SettingsPlace {
  readonly cwd: string;
  /** Where the file lies. */
  readonly directory: string;
}

/** Takes text, because a pull request is checked with the settings of its base. Undefined stands for no file. */
export async function parseSettings(text: string | undefined, { cwd, directory }: SettingsPlace): Promise<Settings> {
  if (text === undefined)
    return {
      rootPatterns: [],
      exclusions: [],
      severities: {},
      isExcluded: () => false,
      environmentsOf: () => [],
      producerOf: () => undefined,
    };
  // These take longer to load than a small repository takes to check.
  const [{ readSettingsFile }, { default: picomatch }] = await Promise.all([
    import('./settings-file.ts'),
    import('picomatch'),
  ]);
  const { rules, exclude, roots } = readSettingsFile(SETTINGS_FILE, text);

  const patternOf = (glob: string, spellings: (path: string) => string[]): Pattern => {
    const matches = picomatch(tidy(glob), { dot: true, nonegate: true });
    return {
      text: glob,
      path: relativePath(cwd, resolve(directory, tidy(glob))),
      matches: (path) =>
        spellings(relativePath(directory, resolve(cwd, path))).some((one) => one === tidy(glob) || matches(one)),
    };
  };
  const exclusions = (exclude ?? []).map((glob) => patternOf(glob, withAncestors));
  const listed = Object.entries(roots ?? {}).map(([glob, root]) => ({ ...root, ...patternOf(glob, (path) => [path]) }));
  const entryFor = (root: string, has: (entry: (typeof listed)[number]) => boolean) =>
    listed.filter(has).find(({ path }) => path === root) ?? listed.filter(has).find(({ matches }) => matches(root));

  return {
    rootPatterns: listed,
    exclusions,
    severities: rules ?? {},
    isExcluded: (path) => exclusions.some(({ matches }) => matches(path)),
    producerOf(root, address) {
      const producer = entryFor(root, ({ links = {} }) => Object.hasOwn(links, address))?.links?.[address];
      return producer && relativePath(cwd, resolve(directory, tidy(producer)));
    },
    environmentsOf(root) {
      const entry = entryFor(root, ({ environments }) => environments !== undefined);
      const inRoot = (file: string): string => relativePath(cwd, resolve(cwd, root, file));
      return (entry?.environments ?? []).map((environment) => ({
        name: environment.name,
        workspace: environment.workspace,
        varFiles: (environment['var-files'] ?? []).map(inRoot),
        backendConfig: (environment['backend-config'] ?? []).map((item) => (item.includes('=') ? item : inRoot(item))),
      }));
    },
  };
}

/** `./a/b/` and `/a/b` both become `a/b`. */
function tidy(glob: string): string {
  return posix.normalize(glob).replace(/^\/|\/$/g, '') || '.';
}

function withAncestors(path: string): string[] {
  return path.split('/').map((_, index, names) => names.slice(0, index + 1).join('/'));
}
