import { join, resolve } from 'node:path';
import type { Files } from '../../../eval/context.ts';
import { LimitExceeded } from '../../../eval/failure.ts';
import { LIMITS } from '../../../eval/limits.ts';
import type { Body } from '../../../hcl/ast.ts';
import type { Finding } from '../../../model/finding.ts';
import type { Checkout } from '../../checkout.ts';
import { CheckoutReader } from '../../file-reader.ts';
import { relativePath, statOf } from '../../paths.ts';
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

/** One pass over a unit's configuration: the files that it may read, and what it met on the way. Paths are absolute. */
export class UnitReading {
  readonly unit: string;
  readonly env: Environment;
  readonly surroundings: SharedByUnits;
  /** Every file that was looked for, found or not: adding one changes the unit too. */
  readonly sought = new Set<string>();
  readonly found = new Set<string>();
  /** The variables that `get_env` wanted, and that have neither a value nor a default. */
  readonly unsetVariables = new Set<string>();
  readonly problems = new Set<Finding>();
  readonly notes = new Set<string>();
  private steps = 0;

  constructor(unit: string, env: Environment, surroundings: SharedByUnits) {
    this.unit = unit;
    this.env = env;
    this.surroundings = surroundings;
  }

  get top(): string {
    const { checkout } = this.surroundings;
    return checkout.topOf(this.unit) ?? checkout.top;
  }

  /** From the top of the repository down to the unit. */
  get folderNames(): string[] {
    return relativePath(this.top, this.unit).split('/');
  }

  exists(path: string): boolean {
    const exists = this.surroundings.checkout.inside(path) !== undefined;
    this.sought.add(path);
    if (exists) this.found.add(path);
    return exists;
  }

  /** Undefined where the file is missing or does not parse. */
  parse(path: string): Body | undefined {
    const file = this.exists(path) ? this.surroundings.parse(path) : undefined;
    if (file?.problem) this.problems.add(file.problem);
    if (file?.note) this.notes.add(file.note);
    return file?.body;
  }

  /** What `file()` and its relatives see from a directory. */
  filesFrom(directory: string): Files {
    const reader = new CheckoutReader(this.surroundings.checkout, directory, undefined);
    const isFile = (path: string): boolean => this.exists(resolve(directory, path)) && reader.kind(path) === 'file';
    return {
      // Terragrunt files test for optional overrides, and the checkout is what the pull request has.
      exists: (path) => (typeof path === 'string' && reader.kind(path) !== 'outside' ? isFile(path) : undefined),
      read: (path) => (typeof path === 'string' && isFile(path) ? reader.read(path) : undefined),
      list: (path) => (this.exists(resolve(directory, path)) ? reader.list(path) : undefined),
    };
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > LIMITS.stepsPerValue) throw new LimitExceeded('it takes too many steps to evaluate');
  }
}
