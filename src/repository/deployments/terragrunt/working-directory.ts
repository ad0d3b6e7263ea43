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

/**
 * The directory in which Terragrunt runs tofu: the module's files, the unit's over those, and then the generated. Its
 * `automatic` var files are those that tofu loads by itself, other than the module's own.
 */
export function workingDirectoryOf(
  { unit, surroundings }: UnitReading,
  source: string,
  generated: readonly GeneratedFile[],
  modules: ModuleCache,
  download?: Download,
): { present: LoadedModule; automatic: VarFile[] } {
  const { checkout, product } = modules;
  // By name: an absolute path, or the file that is generated.
  const entries = new Map<string, string | GeneratedFile>();
  for (const directory of [source, unit])
    for (const name of fileNamesIn(directory)) entries.set(name, join(directory, name));
  for (const file of generated) if (file.overwrites || !entries.has(file.name)) entries.set(file.name, file);
  const isOfModule = (name: string): boolean => entries.get(name) === join(source, name);

  function parse(name: string): LoadedFile {
    const entry = entries.get(name) ?? '';
    if (download && isOfModule(name)) {
      const real = realPath(join(source, name));
      return loadFile(posix.join(download.directory, name), real && isInside(source, real) ? real : undefined);
    }
    const blank = { path: checkout.relative(typeof entry === 'string' ? entry : join(unit, name)), text: '' };
    const unread = (shown: string, reason: string): LoadedFile => ({
      source: blank,
      body: undefined,
      note: notCheckedNote(shown, reason),
    });
    if (typeof entry === 'string')
      return surroundings.parse(entry) ?? unread(blank.path, 'it is a link that is broken or leaves the repository');
    const parsed = entry.text === undefined ? undefined : parseGenerated({ ...blank, text: entry.text });
    // A generated file goes by its name alone, so that its note is said once for all units.
    return parsed ?? unread(name, 'Terragrunt generates it from values that are not in the repository');
  }

  const automatic = automaticVarFiles([...entries.keys()])
    .filter((name) => !isOfModule(name))
    .map(parse)
    .map((file) => ({ ...file, names: file.body && assignmentsIn(file.body).map(({ name }) => name) }));
  const names = moduleFiles([...entries.keys()], product).filter((name) => !name.includes('/'));
  if (!download && names.every(isOfModule)) return { present: modules.load(source), automatic };
  const files = names.map(parse);
  const decoded = decodeModule(checkout.relative(download ? unit : source), files);
  const problems = files.flatMap(({ problem }) => problem ?? []);
  const notes = [...files.flatMap(({ note }) => note ?? []), ...decoded.notes];
  return { present: { module: decoded.module, real: source, problems, notes }, automatic };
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
