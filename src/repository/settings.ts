import { posix, resolve } from 'node:path';
import type { Severity } from '../model/finding.ts';
import type { RuleName } from '../model/rule.ts';
import { relativePath } from './paths.ts';

export const SETTINGS_FILE = '.tofu-converge.yml';

/** Files are relative to the working directory. */
export interface Environment {
  readonly name: string;
  readonly workspace?: string;
  readonly varFiles: readonly string[];
  /** `K=V` or a file. */
  readonly backendConfig: readonly string[];
}

/** Paths are relative to the working directory. */
export interface Settings {
  readonly severities: Readonly<Partial<Record<RuleName, Severity | 'off'>>>;
  /** Whether a glob matches this directory or file, or a directory above it. */
  readonly isExcluded: (path: string) => boolean;
  /** Empty where none are listed. */
  readonly environmentsOf: (root: string) => Environment[];
}

/** Both are absolute. */
interface SettingsPlace {
  readonly cwd: string;
  /** Where the file lies. */
  readonly directory: string;
}

/** Takes text, because a pull request is checked with the settings of its base. Undefined stands for no file. */
export async function parseSettings(text: string | undefined, { cwd, directory }: SettingsPlace): Promise<Settings> {
  if (text === undefined) return { severities: {}, isExcluded: () => false, environmentsOf: () => [] };
  // These take longer to load than a small repository takes to check.
  const [{ readSettingsFile }, { default: picomatch }] = await Promise.all([
    import('./settings-file.ts'),
    import('picomatch'),
  ]);
  const { rules, exclude, roots } = readSettingsFile(SETTINGS_FILE, text);

  const matcher = (glob: string): ((path: string) => boolean) => picomatch(tidy(glob), { dot: true, nonegate: true });
  const fromFile = (path: string): string => relativePath(directory, resolve(cwd, path));
  const exclusions = (exclude ?? []).map(matcher);
  const listed = Object.entries(roots ?? {}).map(([glob, root]) => ({
    ...root,
    path: tidy(glob),
    matches: matcher(glob),
  }));

  return {
    severities: rules ?? {},
    isExcluded: (path) => withAncestors(fromFile(path)).some((part) => exclusions.some((matches) => matches(part))),
    environmentsOf(root) {
      const path = fromFile(root);
      const entry = listed.find((other) => other.path === path) ?? listed.find(({ matches }) => matches(path));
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
