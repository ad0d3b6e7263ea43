import { join } from 'node:path';
import { automaticVarFiles, isConfigurationFile, isVarFile } from '../semantic/file-names.ts';
import type { Assignment } from '../semantic/module.ts';
import { assignmentsIn } from '../semantic/parse-file.ts';
import { positionAt } from '../model/range.ts';
import { UserError } from '../model/user-error.ts';
import type { Checkout } from './checkout.ts';
import { entriesOf, fileNamesIn, realPath } from './paths.ts';
import { type LoadedFile, loadFile } from './source-files.ts';

const ENV_PREFIX = 'TF_VAR_';
/** How far below a root var files are looked for, as in `env/prod/terraform.tfvars`. */
const VAR_FILE_DEPTH = 2;

export interface VariableSources {
  /** `K=V` */
  readonly vars?: readonly string[];
  /** Relative to the working directory. */
  readonly varFiles?: readonly string[];
  readonly env?: Readonly<Record<string, string | undefined>>;
}

/** The root's variable values in tofu's order, and the files that they were read from. */
export function loadAssignments(
  checkout: Checkout,
  root: string,
  { vars = [], varFiles = [], env = {} }: VariableSources,
): { assignments: Assignment[]; files: LoadedFile[] } {
  const automatic = automaticVarFiles(fileNamesIn(root)).map((name) => join(root, name));
  const files = [
    ...automatic.map((path) => loadFile(checkout.relative(path), checkout.inside(path))),
    ...varFiles.map((path) => loadNamedFile(checkout, path)),
  ];
  const fromEnv = Object.entries(env).flatMap(([name, value]) =>
    name.startsWith(ENV_PREFIX) && value !== undefined ? [{ name: name.slice(ENV_PREFIX.length), value }] : [],
  );
  const fromFiles = files.flatMap(({ body }) => (body ? assignmentsIn(body) : []));
  return { assignments: [...fromEnv, ...fromFiles, ...vars.map(parseVar)], files };
}

function loadNamedFile(checkout: Checkout, path: string): LoadedFile {
  const absolute = checkout.absolute(path);
  const real = realPath(absolute);
  if (real === undefined) throw new UserError(`the var file \`${path}\` does not exist`);
  if (checkout.topOf(absolute)) return loadFile(checkout.relative(absolute), checkout.inside(absolute));
  // A file from outside the repository is likely to hold secrets, so a finding must not quote it.
  const file = loadFile(checkout.relative(absolute), real);
  const range = file.problem?.at.range;
  if (!range) return file;
  throw new UserError(
    `the var file \`${path}\` has a syntax error on line ${positionAt(range.source, range.start).line}`,
  );
}

function parseVar(text: string): Assignment {
  const equals = text.indexOf('=');
  if (equals < 1) throw new UserError('a variable must be given as NAME=VALUE');
  return { name: text.slice(0, equals), value: text.slice(equals + 1) };
}

/** Whether values that tofu does not load by itself lie beside a root: var files, or Terragrunt's inputs. */
export function hasOtherInputs(root: string): boolean {
  const names = fileNamesIn(root);
  const automatic = automaticVarFiles(names);
  return (
    names.some((name) => name === 'terragrunt.hcl' || (isVarFile(name) && !automatic.includes(name))) ||
    hasVarFilesBelow(root, VAR_FILE_DEPTH)
  );
}

function hasVarFilesBelow(directory: string, depth: number): boolean {
  if (depth === 0) return false;
  return (entriesOf(directory) ?? []).some((entry) => {
    if (!entry.isDirectory() || entry.name.startsWith('.')) return false;
    const path = join(directory, entry.name);
    const names = fileNamesIn(path);
    return !names.some(isConfigurationFile) && (names.some(isVarFile) || hasVarFilesBelow(path, depth - 1));
  });
}
