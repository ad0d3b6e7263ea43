import { basename, join, posix } from 'node:path';
import { LimitExceeded } from '../../../eval/failure.ts';
import { cached } from '../../../model/cache.ts';
import type { Deployment } from '../../../model/deployment.ts';
import { INSTALLED_MODULES } from '../../module-tree.ts';
import type { ModuleCache } from '../../modules.ts';
import { isInside, realPath, statOf } from '../../paths.ts';
import { type LoadedFile, loadFile, notCheckedNote } from '../../source-files.ts';
import { ConfigFile } from './config-file.ts';
import { parseUnitFile } from './json.ts';
import { type Circumstances, type Environment, UnitReading, type SharedByUnits, unitFileIn } from './reading.ts';
import { downloadName } from './source.ts';
import { type Stack, STACK_FILE, stackOf } from './stack.ts';
import { type Stage, stagesOf } from './stages.ts';
import { type Unit, unitOf } from './unit.ts';
import type { Download } from './working-directory.ts';

export type { Unit };

/** What makes several deployments of one unit's directory. */
export type UnitVariant = Pick<Deployment, 'env' | 'stack'>;

/** Each costs a reading for every folder on the way to the unit. */
const MOST_GUESSED_VARIABLES = 3;

/** Reads Terragrunt units without running anything. Each is read once. */
export class Units {
  private readonly modules: ModuleCache;
  private readonly env: Environment;
  private readonly surroundings: SharedByUnits;
  private readonly files = new Map<string, LoadedFile | undefined>();
  private readonly units = new Map<string, Unit | undefined>();
  private readonly stacks = new Map<string, Stack>();
  /** Only of the units that ask for a variable which is not set. */
  private readonly readings = new WeakMap<Unit, UnitReading>();

  constructor(modules: ModuleCache, env: Environment) {
    this.modules = modules;
    this.env = env;
    this.surroundings = { checkout: modules.checkout, parse: (path) => this.parse(path) };
  }

  at(real: string, { env, stack }: UnitVariant = {}): Unit | undefined {
    return cached(this.units, JSON.stringify([real, env, stack]), () => {
      const unit = statOf(unitFileIn(real))?.isFile() ? this.withGuesses(real, { env, stack }) : this.unreadStack(real);
      return unit && this.deploysSomething(unit) ? unit : undefined;
    });
  }

  /** What a stack file generates. The path is absolute. */
  stackAt(file: string): Stack {
    return cached(this.stacks, file, () => stackOf(file, this.env, this.surroundings));
  }

  /** The stages among which a variable of the environment picks, for a unit that is read without it. */
  stagesOf(unit: Unit): Stage[] {
    const reading = this.readings.get(unit);
    return reading ? stagesOf(reading, (env) => this.read(unit.real, this.circumstancesOf({ env })).reading) : [];
  }

  /** The unit with its remote source read, if an `init` has put that very version among these modules. */
  withDownload(unit: Unit, installedModules: string, variant: UnitVariant = {}): Unit {
    if (unit.source?.kind !== 'remote') return unit;
    const path = posix.join(downloadName(unit.source.address), unit.source.folder);
    const [real, downloads] = [realPath(join(installedModules, path)), realPath(installedModules)];
    if (real === undefined || downloads === undefined || !isInside(downloads, real)) return unit;
    const directory = posix.join(this.modules.checkout.relative(unit.real), INSTALLED_MODULES, path);
    return this.withGuesses(unit.real, variant, { real, directory });
  }

  /** A stack stands as a unit without a module where some of it cannot be read, so that this is reported. */
  private unreadStack(real: string): Unit | undefined {
    const file = join(real, STACK_FILE);
    if (!statOf(file) || this.modules.load(real).module.files.length > 0) return undefined;
    const { reading, unread } = this.stackAt(file);
    if (reading.problems.size + reading.notes.size === 0) return undefined;
    const source = unread.find(({ kind }) => kind === 'missing') ?? { kind: 'undecided' };
    return { ...unitOf(reading, undefined, this.modules), file, source };
  }

  /** A unit that cannot be read counts, so that it is reported. */
  private deploysSomething({ real, source, loaded, included, problems, notes, isTemplate }: Unit): boolean {
    const isUnread = problems.length + notes.length > 0 && included.length === 0;
    const hasContent = (): boolean => loaded.module.blocks.size > 0 || this.modules.load(real).module.files.length > 0;
    return source !== undefined || isUnread || isTemplate || hasContent();
  }

  /**
   * Pipelines often export the name of the environment that a unit's folder stands for. A folder's name is taken for
   * a variable that is not set if it, and no other, leads the unit to more of its files.
   */
  private withGuesses(real: string, variant: UnitVariant, download?: Download): Unit {
    let best = this.read(real, this.circumstancesOf(variant), download);
    const guesses: string[] = [];
    for (const name of [...best.reading.unsetVariables].slice(0, MOST_GUESSED_VARIABLES)) {
      const { circumstances, found, folderNames } = best.reading;
      const [only, ...others] = [...new Set(folderNames)]
        .map((folder) => this.read(real, { ...circumstances, env: { ...circumstances.env, [name]: folder } }, download))
        .filter(({ reading }) => reading.found.size > found.size);
      if (!only || others.length > 0) continue;
      best = only;
      guesses.push(`\`${name}\` is not set, and was taken to be \`${only.reading.circumstances.env[name]}\``);
    }
    const guess = [...guesses, ...(best.unit.guess === undefined ? [] : [best.unit.guess])].join('; ');
    const { unit, reading } = best;
    const final = guess ? { ...unit, guess, notes: [`findings are warnings: ${guess}`, ...unit.notes] } : unit;
    if (reading.defaults.size + reading.unsetVariables.size > 0) this.readings.set(final, reading);
    return final;
  }

  private circumstancesOf({ env = {}, stack }: UnitVariant): Circumstances {
    const { checkout } = this.modules;
    const placement =
      stack &&
      this.stackAt(checkout.absolute(stack.file)).units.find(({ place }) => place === checkout.absolute(stack.place));
    return { env: { ...this.env, ...env }, shown: Object.keys(env), placement };
  }

  private read(real: string, circumstances: Circumstances, download?: Download): { unit: Unit; reading: UnitReading } {
    const reading = new UnitReading(real, circumstances, this.surroundings);
    const path = unitFileIn(real);
    try {
      const config = ConfigFile.open(join(reading.place, basename(path)), reading);
      return { unit: unitOf(reading, config, this.modules, download), reading };
    } catch (error) {
      if (!(error instanceof LimitExceeded || error instanceof RangeError)) throw error;
      reading.notes.add(notCheckedNote(this.modules.checkout.relative(path), error.message));
      return { unit: unitOf(reading, undefined, this.modules), reading };
    }
  }

  private parse(path: string): LoadedFile | undefined {
    const { checkout } = this.modules;
    return cached(this.files, path, () => {
      const real = checkout.inside(path);
      return real === undefined ? undefined : loadFile(checkout.relative(path), real, parseUnitFile);
    });
  }
}
