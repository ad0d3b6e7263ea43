import { join, relative, resolve } from 'node:path';
import type { Files } from '../../../eval/context.ts';
import { LimitExceeded } from '../../../eval/failure.ts';
import { LIMITS } from '../../../eval/limits.ts';
import type { Value } from '../../../eval/value.ts';
import type { Body } from '../../../hcl/ast.ts';
import type { Finding } from '../../../model/finding.ts';
import type { Checkout } from '../../checkout.ts';
import { CheckoutReader } from '../../file-reader.ts';
import { isInside, relativePath, statOf } from '../../paths.ts';
import type { LoadedFile } from '../../source-files.ts';

export const UNIT_FILE = 'terragrunt.hcl';
export const UNIT_FILES = /^terragrunt\.hcl(?:\.json)?$/;

/** The file that Terragrunt reads in a directory, if that exists. It prefers JSON. */
export function unitFileIn(directory: string): string {
  const json = join(directory, `${UNIT_FILE}.json`);
  return statOf(json) ? json : join(directory, UNIT_FILE);
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** What all the units of a repository share. */
export interface SharedByUnits {
  readonly checkout: Checkout;
  /** Nothing is reported from this reading, so `get_env` may give values that could be secrets. */
  readonly isUnreported?: boolean;
  /** Parses each file once. Undefined where it is missing, or may not be read. */
  parse(absolute: string): LoadedFile | undefined;
}

/** A directory that a stack generates, as a copy of another. Paths are absolute. */
export interface Placement {
  readonly place: string;
  readonly template: string;
  /** Undefined where the stack gives none. */
  readonly values: Value | undefined;
  /** That of the stack, where another stack generates it in turn. */
  readonly parent: Placement | undefined;
  /** The files that the stacks read or looked for. */
  readonly sought: readonly string[];
  /** The stack names a release of this repository, and the template is the checkout's. */
  readonly isOtherVersion: boolean;
}

/** What a unit or a stack is read under. */
export interface Circumstances {
  readonly env: Environment;
  /** The variables whose values the repository shows. */
  readonly shown?: readonly string[];
  readonly placement?: Placement;
  /** By `dependency.NAME`, the outputs of those that are known. */
  readonly outputs?: ReadonlyMap<string, Value>;
}

/** One pass over a unit's configuration: the files that it may read, and what it met on the way. Paths are absolute. */
export class UnitReading {
  readonly unit: string;
  readonly circumstances: Circumstances;
  readonly surroundings: SharedByUnits;
  /** Every file that was looked for, found or not: adding one changes the unit too. */
  readonly sought = new Set<string>();
  readonly found = new Set<string>();
  /** The variables that `get_env` wanted, and that have neither a value nor a default. */
  readonly unsetVariables = new Set<string>();
  /** Those that are not set and have a default, with that. */
  readonly defaults = new Map<string, Value>();
  /** It reads `values`, and nothing gives it any. */
  lacksValues = false;
  readonly problems = new Set<Finding>();
  readonly notes = new Set<string>();
  private steps = 0;

  constructor(unit: string, circumstances: Circumstances, surroundings: SharedByUnits) {
    this.unit = unit;
    this.circumstances = circumstances;
    this.surroundings = surroundings;
  }

  /** Where Terragrunt evaluates it. */
  get place(): string {
    return this.circumstances.placement?.place ?? this.unit;
  }

  get top(): string {
    const { checkout } = this.surroundings;
    return checkout.topOf(this.unit) ?? checkout.top;
  }

  /** From the top of the repository down to the unit. */
  get folderNames(): string[] {
    return relativePath(this.top, this.place).split('/');
  }

  /** The file of the checkout that a path stands for, which is another in a directory that a stack generates. */
  onDisk(path: string): string {
    let copy = this.circumstances.placement;
    while (copy && !isInside(copy.place, path)) copy = copy.parent;
    return copy ? join(copy.template, relative(copy.place, path)) : path;
  }

  exists(written: string): boolean {
    const path = this.onDisk(written);
    const exists = this.surroundings.checkout.inside(path) !== undefined;
    this.sought.add(path);
    if (exists) this.found.add(path);
    return exists;
  }

  /**
   * A pipeline may write secrets to a file that git does not track. Its values could end up in a generated file, which
   * findings quote, so they stay opaque. A unit that is not tracked itself is work in progress, and all its inputs secret.
   */
  withholds(path: string): boolean {
    const { checkout, isUnreported } = this.surroundings;
    return !isUnreported && checkout.isPrivate(this.onDisk(path)) && !checkout.isPrivate(unitFileIn(this.unit));
  }

  /** Undefined where the file is missing or does not parse. */
  parse(path: string): Body | undefined {
    const file = this.exists(path) ? this.surroundings.parse(this.onDisk(path)) : undefined;
    if (file?.problem) this.problems.add(file.problem);
    if (file?.note) this.notes.add(file.note);
    return file?.body;
  }

  /** What `file()` and its relatives see from a directory. */
  filesFrom(directory: string): Files {
    const reader = new CheckoutReader(this.surroundings.checkout, directory, undefined);
    const real = (path: string): string => (path.startsWith('~') ? path : this.onDisk(resolve(directory, path)));
    const isFile = (path: string): boolean =>
      this.exists(resolve(directory, path)) && reader.kind(real(path)) === 'file';
    return {
      // Terragrunt files test for optional overrides, and the checkout is what the pull request has.
      exists: (path) => (typeof path === 'string' && reader.kind(real(path)) !== 'outside' ? isFile(path) : undefined),
      read: (path) =>
        typeof path === 'string' && isFile(path) && !this.withholds(resolve(directory, path))
          ? reader.read(real(path))
          : undefined,
      list: (path) => (this.exists(resolve(directory, path)) ? reader.list(real(path)) : undefined),
    };
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > LIMITS.stepsPerValue) throw new LimitExceeded('it takes too many steps to evaluate');
  }
}
