import { join, posix } from 'node:path';
import { LimitExceeded } from '../../../eval/failure.ts';
import { INSTALLED_MODULES } from '../../module-tree.ts';
import type { ModuleCache } from '../../modules.ts';
import { isInside, realPath, statOf } from '../../paths.ts';
import { type LoadedFile, loadFile, notCheckedNote } from '../../source-files.ts';
import { ConfigFile } from './config-file.ts';
import { parseUnitFile } from './json.ts';
import { type Environment, UnitReading, type SharedByUnits, unitFileIn } from './reading.ts';
import { downloadName } from './source.ts';
import { type Unit, unitOf } from './unit.ts';
import type { Download } from './working-directory.ts';

export type { Unit };

/** Each costs a reading for every folder on the way to the unit. */
const MOST_GUESSED_VARIABLES = 3;

/** Reads Terragrunt units without running anything. Each is read once. */
export class Units {
  private readonly modules: ModuleCache;
  private readonly env: Environment;
  private readonly surroundings: SharedByUnits;
  private readonly files = new Map<string, LoadedFile | undefined>();
  private readonly units = new Map<string, Unit | undefined>();

  constructor(modules: ModuleCache, env: Environment) {
    this.modules = modules;
    this.env = env;
    this.surroundings = { checkout: modules.checkout, parse: (path) => this.parse(path) };
  }

  at(real: string): Unit | undefined {
    if (!this.units.has(real)) {
      const unit = statOf(unitFileIn(real))?.isFile() ? this.withGuesses(real) : undefined;
      this.units.set(real, unit && this.deploysSomething(unit) ? unit : undefined);
    }
    return this.units.get(real);
  }

  /** The unit with its remote source read, if an `init` has put that very version among these modules. */
  withDownload(unit: Unit, installedModules: string): Unit {
    if (unit.source?.kind !== 'remote') return unit;
    const path = posix.join(downloadName(unit.source.address), unit.source.folder);
    const [real, downloads] = [realPath(join(installedModules, path)), realPath(installedModules)];
    if (real === undefined || downloads === undefined || !isInside(downloads, real)) return unit;
    const directory = posix.join(this.modules.checkout.relative(unit.real), INSTALLED_MODULES, path);
    return this.withGuesses(unit.real, { real, directory });
  }

  /** A unit that cannot be read counts, so that it is reported. */
  private deploysSomething({ real, source, loaded, included, problems, notes }: Unit): boolean {
    const { resources, calls } = loaded.module;
    const isUnread = problems.length + notes.length > 0 && included.length === 0;
    return (
      source !== undefined ||
      isUnread ||
      resources.size + calls.size > 0 ||
      this.modules.load(real).module.files.length > 0
    );
  }

  /**
   * Pipelines often export the name of the environment that a unit's folder stands for. A folder's name is taken for
   * a variable that is not set if it, and no other, leads the unit to more of its files.
   */
  private withGuesses(real: string, download?: Download): Unit {
    let best = this.read(real, this.env, download);
    const guesses: string[] = [];
    for (const name of [...best.reading.unsetVariables].slice(0, MOST_GUESSED_VARIABLES)) {
      const { env, found, folderNames } = best.reading;
      const [only, ...others] = [...new Set(folderNames)]
        .map((folder) => this.read(real, { ...env, [name]: folder }, download))
        .filter(({ reading }) => reading.found.size > found.size);
      if (!only || others.length > 0) continue;
      best = only;
      guesses.push(`\`${name}\` is not set, and was taken to be \`${only.reading.env[name]}\``);
    }
    const guess = [...guesses, ...(best.unit.guess === undefined ? [] : [best.unit.guess])].join('; ');
    return guess ? { ...best.unit, guess, notes: [`findings are warnings: ${guess}`, ...best.unit.notes] } : best.unit;
  }

  private read(real: string, env: Environment, download: Download | undefined): { unit: Unit; reading: UnitReading } {
    const reading = new UnitReading(real, env, this.surroundings);
    const path = unitFileIn(real);
    try {
      return { unit: unitOf(reading, ConfigFile.open(path, reading), this.modules, download), reading };
    } catch (error) {
      if (!(error instanceof LimitExceeded || error instanceof RangeError)) throw error;
      reading.notes.add(notCheckedNote(this.modules.checkout.relative(path), error.message));
      return { unit: unitOf(reading, undefined, this.modules), reading };
    }
  }

  private parse(path: string): LoadedFile | undefined {
    if (!this.files.has(path)) {
      const { checkout } = this.modules;
      const real = checkout.inside(path);
      this.files.set(path, real === undefined ? undefined : loadFile(checkout.relative(path), real, parseUnitFile));
    }
    return this.files.get(path);
  }
}
