import { existsSync, readFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { cached } from '../model/cache.ts';
import { attempt, isInside, realPath, relativePath, statOf } from './paths.ts';

/** Enough for `live/prod/eu/network` to reach `modules/`. */
const LEVELS_WITHOUT_GIT = 4;

/** What git says of the head's files, by their relative paths. Undefined where it cannot say. */
export interface GitAnswers {
  isUntracked(path: string): boolean | undefined;
  /** For a file that is missing. */
  mayBeSupplied(path: string): boolean | undefined;
}

/** The part of the disk that may be read, and the names by which its files are reported. */
export class Checkout {
  /** Absolute and without links, like `top`. */
  readonly cwd: string;
  readonly top: string;
  /** The top of the checkout that this one is an export of. Its own, if it is none. */
  private readonly original: string;
  private readonly tops: string[];
  /** The directories that the user has named, the working directory first. */
  private readonly named: string[];
  private readonly git: GitAnswers | undefined;
  private readonly realPaths = new Map<string, string | undefined>();
  private readonly privacy = new Map<string, boolean>();
  private readonly texts = new Map<string, string | undefined>();

  constructor(cwd: string, top?: string, git?: GitAnswers, original?: string) {
    this.git = git;
    this.cwd = realPath(cwd) ?? resolve(cwd);
    this.top = top === undefined ? findTop(this.cwd) : (realPath(top) ?? resolve(top));
    this.original = original ?? this.top;
    this.tops = [this.top];
    this.named = [top === undefined ? this.cwd : this.top];
  }

  absolute(path: string): string {
    return resolve(this.cwd, path);
  }

  relative(absolute: string): string {
    return relativePath(this.cwd, absolute);
  }

  /** A text with its absolute paths as they were when it was applied, so that an export does not look like a change. */
  inOriginal(text: string): string {
    return text.replaceAll(this.top, () => this.original);
  }

  /** The way back, for an absolute path. */
  fromOriginal(absolute: string): string {
    const isMoved = !isInside(this.top, absolute) && isInside(this.original, absolute);
    return isMoved ? join(this.top, relative(this.original, absolute)) : absolute;
  }

  /** The top of the repository that holds an absolute path. Undefined for a path outside. */
  topOf(absolute: string): string | undefined {
    return this.tops.find((top) => isInside(top, absolute));
  }

  /** Where a search for files that no code names starts. Without git, the directories above may be anybody's. */
  searchTopOf(absolute: string): string {
    const top = this.topOf(absolute) ?? this.top;
    return existsSync(join(top, '.git')) ? top : (this.named.find((one) => isInside(one, absolute)) ?? absolute);
  }

  /** The path with its links resolved. Undefined where it is missing or leads outside. */
  inside(absolute: string): string | undefined {
    const real = cached(this.realPaths, absolute, realPath);
    return real !== undefined && this.topOf(real) !== undefined ? real : undefined;
  }

  /** Whether readers of the repository cannot see a file: it lies outside, or git does not track it. */
  isPrivate(absolute: string): boolean {
    return cached(this.privacy, absolute, () => {
      const real = realPath(absolute) ?? absolute;
      return this.topOf(real) === undefined || (this.git?.isUntracked(this.relative(real)) ?? holdsSecrets(real));
    });
  }

  mayBeSupplied(absolute: string): boolean {
    return this.git?.mayBeSupplied(this.relative(absolute)) ?? true;
  }

  /** Undefined for what is no file of the repository. */
  bytes(absolute: string): Buffer | undefined {
    const real = this.inside(absolute);
    return real && statOf(real)?.isFile() ? attempt(() => readFileSync(real)) : undefined;
  }

  text(absolute: string): string | undefined {
    return cached(this.texts, absolute, () => this.bytes(absolute)?.toString());
  }

  /** A directory and those above it, as far as the top of its repository. */
  upFrom(directory: string): string[] {
    const parent = dirname(directory);
    return parent !== directory && this.topOf(parent) ? [directory, ...this.upFrom(parent)] : [directory];
  }

  /** Those of them in which files that no code names are looked for. */
  searchedUpFrom(directory: string): string[] {
    const top = this.searchTopOf(directory);
    return this.upFrom(directory).filter((one) => isInside(top, one));
  }

  /** A user who names a directory elsewhere means its repository to be read. A link in ours cannot do that. */
  admit(absolute: string): void {
    const real = this.named.some((one) => isInside(one, absolute)) ? undefined : realPath(absolute);
    if (real === undefined) return;
    if (this.topOf(absolute) === undefined && this.topOf(real) === undefined) this.tops.push(findTop(real));
    if (this.topOf(real) !== undefined && !this.named.includes(real)) this.named.push(real);
  }
}

/** By its name. Such a var file adds to an environment's other values, and is not expected to replace them. */
export function holdsSecrets(path: string): boolean {
  return /secret|credential|sensitive/i.test(basename(path));
}

/** Git's top level. Without git, a few levels up, short of the directories that hold unrelated things. */
function findTop(start: string): string {
  const ancestors = [start];
  for (let at = start; dirname(at) !== at; at = dirname(at)) ancestors.push(dirname(at));
  const gitTop = ancestors.find((directory) => existsSync(join(directory, '.git')));
  if (gitTop !== undefined) return gitTop;
  const shared = [homedir(), tmpdir(), '/tmp'].map((directory) => realPath(directory) ?? directory);
  const own = ancestors
    .slice(0, -1)
    .slice(0, LEVELS_WITHOUT_GIT + 1)
    .filter((directory) => !shared.some((other) => isInside(directory, other)));
  return own.at(-1) ?? start;
}
