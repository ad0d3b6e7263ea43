import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { statOf } from '../../repository/paths.ts';
import type { CheckOptions } from '../options.ts';

const TIME_LIMIT_MS = 120_000;
const GIT = { path: 'git', name: 'git' };
const SETTINGS = ['-c', 'core.fsmonitor=false', '-c', 'core.splitIndex=false'];
/** How much history a shallow checkout fetches, step by step, in search of the merge base. */
const DEPTHS = [1, 100, 2000];

/** Asks git about one repository. It may fetch commits, but changes no file or branch. */
export class Git {
  private readonly directory: string;
  private readonly env: NodeJS.ProcessEnv;
  private readonly options: Pick<CheckOptions, 'env' | 'signal'>;

  constructor(directory: string, options: Pick<CheckOptions, 'env' | 'signal'>) {
    this.directory = directory;
    // In a container another user owns the checkout, and git then refuses a repository that it has to look for.
    const top = findGitTop(directory);
    const location =
      top === undefined || options.env['GIT_DIR'] ? {} : { GIT_DIR: join(top, '.git'), GIT_WORK_TREE: top };
    this.env = { ...location, ...options.env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0' };
    this.options = options;
  }

  /** Undefined where git fails or is missing. */
  async run(
    args: readonly string[],
    extra: { env?: NodeJS.ProcessEnv; input?: string } = {},
  ): Promise<string | undefined> {
    const { signal } = this.options;
    const env = { ...this.env, ...extra.env };
    // A check from source without a base does not need it.
    const { ProcessRunner } = await import('../../tofu/process.ts');
    const output = await new ProcessRunner(TIME_LIMIT_MS, signal)
      .run(GIT, [...SETTINGS, ...args], this.directory, env, extra.input)
      .catch(() => undefined);
    signal?.throwIfAborted();
    return output?.exitCode === 0 ? output.stdout : undefined;
  }

  /** For commands with `-z`. */
  async list(args: readonly string[], env?: NodeJS.ProcessEnv): Promise<string[] | undefined> {
    return (await this.run(args, { env }))?.split('\0').slice(0, -1);
  }

  /** The files of the work tree that differ from the commit, untracked ones too. */
  async changedSince(commit: string): Promise<string[] | undefined> {
    const [tracked, untracked] = await Promise.all([
      // `git diff` rewrites the index where a file was saved unchanged, whatever GIT_OPTIONAL_LOCKS says.
      this.withCopyOfIndex((env) => this.list(['diff', '-z', '--name-only', '--no-renames', commit, '--'], env)),
      this.list(['ls-files', '-z', '--others', '--exclude-standard', '--exclude=.terraform']),
    ]);
    return tracked && untracked && [...tracked, ...untracked];
  }

  /** For evaluation, which cannot wait. */
  runNow(args: readonly string[]): { status: number | null; stdout: Buffer } {
    const how = { cwd: this.directory, env: this.env, timeout: TIME_LIMIT_MS, maxBuffer: Infinity };
    return spawnSync(GIT.path, [...SETTINGS, ...args], how);
  }

  /** The commit from which `HEAD` left `ref`, or `ref` itself where history does not tell. */
  async mergeBase(ref: string): Promise<string | undefined> {
    let commit = await this.commitOf(ref);
    const known = commit && (await this.commonAncestor(commit));
    if (known) return known;

    const remotes = (await this.run(['remote']))?.split('\n').filter(Boolean) ?? [];
    const named = remotes.find((name) => ref.startsWith(`${name}/`));
    const remote = named ?? (remotes.includes('origin') ? 'origin' : remotes[0]);
    const head = await this.commitOf('HEAD');
    if (!remote || !head) return commit;

    const fetch = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', '--refmap='];
    const shallow = (await this.run(['rev-parse', '--is-shallow-repository']))?.trim() === 'true';
    // `HEAD~1` is no name that a remote knows, but it resolves once there is enough history.
    const wanted = /^(HEAD|@)([~^]|$)/.test(ref) ? head : named ? ref.slice(named.length + 1) : ref;
    for (const depth of shallow ? DEPTHS : [0]) {
      if (depth > 1) await this.run([...fetch, `--deepen=${depth}`, remote, head]);
      if (wanted !== head && (!commit || depth > 1)) {
        const limit = depth === 0 ? [] : [commit ? `--deepen=${depth}` : `--depth=${depth}`];
        if ((await this.run([...fetch, ...limit, remote, commit ?? wanted])) === undefined) return commit;
        commit ??= await this.commitOf('FETCH_HEAD');
      }
      commit ??= await this.commitOf(ref);
      const found = commit && (await this.commonAncestor(commit));
      if (found) return found;
    }
    return commit;
  }

  private async withCopyOfIndex<Result>(use: (env: NodeJS.ProcessEnv) => Promise<Result>): Promise<Result> {
    const index = resolve(this.directory, (await this.run(['rev-parse', '--git-path', 'index']))?.trim() ?? '');
    const temporary = await mkdtemp(join(tmpdir(), 'tofu-converge-'));
    const copy = join(temporary, 'index');
    try {
      // By the index's own time, git knows which of its entries are too recent to trust.
      if (statOf(index)?.isFile()) await cp(index, copy, { preserveTimestamps: true });
      return await use({ GIT_INDEX_FILE: copy });
    } finally {
      await rm(temporary, { recursive: true, force: true });
    }
  }

  private async commitOf(ref: string): Promise<string | undefined> {
    return (await this.run(['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]))?.trim();
  }

  private async commonAncestor(commit: string): Promise<string | undefined> {
    const ancestor = (await this.run(['merge-base', commit, 'HEAD']))?.trim();
    if (ancestor) return ancestor;
    // A shallow `HEAD` has no history, but still names its parents.
    const header = (await this.run(['cat-file', 'commit', 'HEAD']))?.split('\n\n')[0];
    return header?.includes(`\nparent ${commit}`) ? commit : undefined;
  }
}

export function findGitTop(directory: string): string | undefined {
  if (existsSync(join(directory, '.git'))) return directory;
  return dirname(directory) === directory ? undefined : findGitTop(dirname(directory));
}
