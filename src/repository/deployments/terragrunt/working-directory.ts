import { join, posix } from 'node:path';
import { decodeModule } from '../../../semantic/decode.ts';
import { automaticVarFiles, moduleFiles } from '../../../semantic/file-names.ts';
import { assignmentsIn } from '../../../semantic/parse-file.ts';
import type { FileReader } from '../../../semantic/module.ts';
import type { Checkout } from '../../checkout.ts';
import { CheckoutReader } from '../../file-reader.ts';
import type { LoadedModule, ModuleCache } from '../../modules.ts';
import { fileNamesIn, isInside, realPath } from '../../paths.ts';
import { type LoadedFile, loadFile, notCheckedNote } from '../../source-files.ts';
import type { VarFile } from '../../var-files.ts';
import { type GeneratedFile, parseGenerated } from './generated.ts';
import type { UnitReading } from './reading.ts';

/** A remote source, as `init` has downloaded it. */
export interface Download {
  /** The module's directory. */
  readonly real: string;
  /** The name by which that is reported. */
  readonly directory: string;
}

/** The directory in which Terragrunt runs tofu: the module's files, the unit's over those, and then the generated. */
export class UnitDirectory {
  private readonly reading: UnitReading;
  private readonly source: string;
  private readonly download: Download | undefined;
  /** By name: an absolute path, or the file that is generated. */
  private readonly entries = new Map<string, string | GeneratedFile>();

  constructor(reading: UnitReading, source: string, generated: readonly GeneratedFile[], download?: Download) {
    this.download = download;
    this.reading = reading;
    this.source = source;
    for (const directory of [source, reading.unit]) {
      for (const name of fileNamesIn(directory)) this.entries.set(name, join(directory, name));
    }
    for (const file of generated)
      if (file.overwrites || !this.entries.has(file.name)) this.entries.set(file.name, file);
  }

  load(modules: ModuleCache): LoadedModule {
    const names = moduleFiles([...this.entries.keys()], modules.product).filter((name) => !name.includes('/'));
    if (!this.download && names.every((name) => this.entries.get(name) === join(this.source, name)))
      return modules.load(this.source);
    const files = names.map((name) => this.parse(name));
    const { module, notes } = decodeModule(
      modules.checkout.relative(this.download ? this.reading.unit : this.source),
      files,
    );
    const problems = files.flatMap(({ problem }) => problem ?? []);
    return { module, real: this.source, problems, notes: [...files.flatMap(({ note }) => note ?? []), ...notes] };
  }

  /** The var files that tofu loads by itself, other than the module's own. */
  automaticVarFiles(): VarFile[] {
    return automaticVarFiles([...this.entries.keys()])
      .filter((name) => this.entries.get(name) !== join(this.source, name))
      .map((name) => this.parse(name))
      .map((file) => ({ ...file, names: file.body && assignmentsIn(file.body).map(({ name }) => name) }));
  }

  private parse(name: string): LoadedFile {
    const { unit, surroundings } = this.reading;
    const entry = this.entries.get(name) ?? '';
    if (this.download && entry === join(this.source, name)) {
      const real = realPath(entry);
      return loadFile(
        posix.join(this.download.directory, name),
        real && isInside(this.source, real) ? real : undefined,
      );
    }
    const path = typeof entry === 'string' ? entry : join(unit, name);
    const blank = { path: surroundings.checkout.relative(path), text: '' };
    // A generated file goes by its name alone, so that its note is said once for all units.
    const shown = typeof entry === 'string' ? blank.path : name;
    const unread = (reason: string): LoadedFile => ({
      source: blank,
      body: undefined,
      note: notCheckedNote(shown, reason),
    });
    if (typeof entry === 'string')
      return surroundings.parse(entry) ?? unread('it is a link that is broken or leaves the repository');
    const parsed = entry.text === undefined ? undefined : parseGenerated({ ...blank, text: entry.text });
    return parsed ?? unread('Terragrunt generates it from values that are not in the repository');
  }
}

/** What `file()` sees in that directory. Where the unit and its module both have a folder, its list is not known. */
export function overlaidReader(
  checkout: Checkout,
  unit: string,
  source: string,
  downloads: string | undefined,
): FileReader {
  const below = new CheckoutReader(checkout, source, downloads);
  const above = new CheckoutReader(checkout, unit, undefined);
  const isUnits = (path: string): boolean =>
    unit !== source && !/^(\.\.|\/)/.test(posix.normalize(path)) && ['file', 'directory'].includes(above.kind(path));
  const readerOf = (path: string): FileReader => (isUnits(path) ? above : below);
  return {
    kind: (path) => readerOf(path).kind(path),
    read: (path) => readerOf(path).read(path),
    mayBeSupplied: (path) => below.mayBeSupplied(path) || above.mayBeSupplied(path),
    isPrivate: (path) => readerOf(path).isPrivate(path),
    list: (path) => (isUnits(path) && below.kind(path) === 'directory' ? undefined : readerOf(path).list(path)),
  };
}
