import { basename, join } from 'node:path';
import { named, opaque } from '../eval/symbol.ts';
import { NULL, object, tuple, type Value } from '../eval/value.ts';
import { type Deployment, type FoundValue, isFound } from '../model/deployment.ts';
import { positionAt } from '../model/range.ts';
import { UserError } from '../model/user-error.ts';
import { automaticVarFiles, isConfigurationFile, isVarFile } from '../semantic/file-names.ts';
import type { Assignment, Module } from '../semantic/module.ts';
import { assignmentsIn } from '../semantic/parse-file.ts';
import { type Checkout, holdsSecrets } from './checkout.ts';
import { expressionOf } from './deployments/terragrunt/expressions.ts';
import type { Unit } from './deployments/terragrunt/index.ts';
import { UNIT_FILES } from './deployments/terragrunt/reading.ts';
import type { LoadedModule } from './modules.ts';
import { entriesOf, fileNamesIn, realPath } from './paths.ts';
import { loadVarFile, type VarFile, type VarFiles, withProblemAsNote } from './var-files.ts';

const ENV_PREFIX = 'TF_VAR_';
/** How far below a root var files are looked for, as in `env/prod/terraform.tfvars`. */
const VAR_FILE_DEPTH = 2;

export interface VariableSources {
  /** `K=V` */
  readonly vars?: readonly string[];
  readonly env?: Readonly<Record<string, string | undefined>>;
}

interface Place {
  readonly checkout: Checkout;
  readonly varFiles: VarFiles;
  readonly loaded: LoadedModule;
  readonly unit: Unit | undefined;
}

/** A deployment's variable values in tofu's order, and the files that they were read from. */
export function loadAssignments(
  deployment: Deployment,
  place: Place,
  { vars = [], env = {} }: VariableSources,
): { assignments: Assignment[]; files: VarFile[] } {
  const { loaded, unit } = place;
  // A unit's files replace its module's of the same name.
  const present = [...place.varFiles.automaticIn(loaded.real), ...(unit?.automaticVarFiles ?? [])];
  const byName = new Map(present.map((file) => [basename(file.source.path), file]));
  const automatic = automaticVarFiles([...byName.keys()]).flatMap((name) => byName.get(name) ?? []);
  const ofUnit = (unit?.varFiles ?? []).map((path) => namedFile(path, place));
  const own = deployment.varFiles.map((path) =>
    isFound(deployment) ? withProblemAsNote(place.varFiles.at(place.checkout.absolute(path))) : namedFile(path, place),
  );
  const fromEnv = Object.entries({ ...env, ...deployment.env }).flatMap(([name, value]) =>
    name.startsWith(ENV_PREFIX) && value !== undefined
      ? { name: name.slice(ENV_PREFIX.length), value, isOutside: deployment.env?.[name] === undefined }
      : [],
  );
  const isPrivate = (path: string): boolean => place.checkout.isPrivate(place.checkout.absolute(path));
  const isUnitPrivate = unit && [unit.file, ...unit.included].some(isPrivate);
  const from = (isOutside: boolean | undefined, some: readonly Assignment[] = []): Assignment[] =>
    some.map((one) => ({ ...one, isOutside }));
  const assignments: Assignment[] = [...from(isUnitPrivate, unit?.inputs), ...fromEnv];
  const add = (file: VarFile): void => {
    const { path } = file.source;
    assignments.push(...from(holdsSecrets(path) || isPrivate(path), assignmentsOf(file, loaded.module, assignments)));
  };
  [...automatic, ...ofUnit].forEach(add);
  assignments.push(...from(isUnitPrivate, unit?.vars));
  own.forEach(add);
  assignments.push(...foundAssignments(deployment, loaded.module));
  return { assignments: [...assignments, ...from(true, vars.map(parseVar))], files: [...automatic, ...ofUnit, ...own] };
}

function foundAssignments({ values = {}, origin, root, environment }: Deployment, module: Module): Assignment[] {
  const at = { source: { path: origin.file ?? root, text: '' }, start: 0, end: 0 };
  const valueOf = (found: FoundValue, path: string): Value => {
    if (found === undefined) return opaque(undefined, named(`${root} ${environment} ${path}`));
    if (found === null || typeof found !== 'object') return found ?? NULL;
    const parts = Object.entries(found).map(([key, part]) => [key, valueOf(part, `${path}.${key}`)] as const);
    return Array.isArray(found) ? tuple(parts.map(([, part]) => part)) : object(new Map(parts));
  };
  return Object.entries(values).flatMap(([name, found]) =>
    module.variables.has(name) ? { name, value: expressionOf(valueOf(found, name), at) } : [],
  );
}

/** A file that cannot be read makes opaque whatever it may set. */
function assignmentsOf({ body, names, source }: VarFile, module: Module, earlier: readonly Assignment[]): Assignment[] {
  if (body) return assignmentsIn(body);
  const kept = new Set(holdsSecrets(source.path) ? earlier.map(({ name }) => name) : []);
  const hidden = names ?? [...module.variables.keys()].filter((name) => !kept.has(name));
  return hidden.map((name) => ({ name, value: expressionOf(opaque(), { source, start: 0, end: 0 }) }));
}

function namedFile(path: string, { checkout, varFiles }: Place): VarFile {
  const absolute = checkout.absolute(path);
  const real = realPath(absolute);
  if (real === undefined) throw new UserError(`the var file \`${path}\` does not exist`);
  if (checkout.topOf(absolute)) return varFiles.at(absolute);
  // A file from outside the repository is likely to hold secrets, so a finding must not quote it.
  const file = loadVarFile(checkout.relative(absolute), real);
  const range = file.problem?.at.range;
  if (!range) return file;
  throw new UserError(
    `the var file \`${path}\` has a syntax error on line ${positionAt(range.source, range.start).line}`,
  );
}

export function parseVar(text: string): Assignment {
  const equals = text.indexOf('=');
  if (equals < 1) throw new UserError('a variable must be given as NAME=VALUE');
  return { name: text.slice(0, equals), value: text.slice(equals + 1) };
}

/** The variables that have neither a default nor a value. */
export function unsetVariables({ variables }: Module, assignments: readonly Assignment[]): string[] {
  const assigned = new Set(assignments.map(({ name }) => name));
  return [...variables].flatMap(([name, { attributes }]) =>
    attributes.has('default') || assigned.has(name) ? [] : name,
  );
}

/** Whether values that tofu does not load by itself lie beside a root: var files, or Terragrunt's inputs. */
export function hasOtherInputs(root: string): boolean {
  const names = fileNamesIn(root);
  const automatic = automaticVarFiles(names);
  return (
    names.some((name) => UNIT_FILES.test(name) || (isVarFile(name) && !automatic.includes(name))) ||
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
