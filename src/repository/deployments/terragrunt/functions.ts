import { dirname, join, resolve, sep } from 'node:path';
import type { Context } from '../../../eval/context.ts';
import { evaluate } from '../../../eval/expression.ts';
import { named, opaque } from '../../../eval/symbol.ts';
import { object, tuple, type Value } from '../../../eval/value.ts';
import type { Expression } from '../../../hcl/ast.ts';
import type { Range } from '../../../model/range.ts';
import { stagesIn } from '../../../model/stages.ts';
import { STRING } from '../../../model/type.ts';
import { assignmentsIn } from '../../../semantic/parse-file.ts';
import { relativePath, statOf } from '../../paths.ts';
import { callOf, expressionOf } from './expressions.ts';
import { UNIT_FILE, unitFileIn, type UnitReading } from './reading.ts';

/** What the functions need of the file that calls them. */
interface CallingFile extends Context {
  readonly path: string;
  readonly directory: string;
  readonly reading: UnitReading;
  readonly includes: readonly { readonly label: string; readonly file: CallingFile | undefined }[];
  read(path: string): Value | undefined;
  valueOf(expression: Expression): Value;
}

/** The first argument is text, where there is one. Undefined means that we cannot tell. */
type TerragruntFunction = (
  file: CallingFile,
  first: string | undefined,
  second: Value | undefined,
) => Value | undefined;

const NEED_VARS = ['apply', 'console', 'destroy', 'import', 'plan', 'push', 'refresh'];

const FUNCTIONS: Readonly<Record<string, TerragruntFunction>> = {
  get_terragrunt_dir: ({ directory }) => withSlashes(directory),
  get_original_terragrunt_dir: ({ reading }) => withSlashes(reading.place),
  get_parent_terragrunt_dir: onIncluded((included) => withSlashes(included)),
  path_relative_to_include: onIncluded((included, own) => relativePath(included, own)),
  path_relative_from_include: onIncluded((included, own) => relativePath(own, included)),
  get_repo_root: ({ reading }) => withSlashes(reading.top),
  get_path_from_repo_root: ({ reading, directory }) => relativePath(reading.top, directory),
  get_path_to_repo_root: ({ reading, directory }) => relativePath(directory, reading.top),
  get_terraform_commands_that_need_vars: () => tuple(NEED_VARS),
  get_terraform_commands_that_need_input: () => tuple(['apply', 'import', 'init', 'plan', 'refresh']),
  get_terraform_commands_that_need_locking: () =>
    tuple(['apply', 'destroy', 'import', 'plan', 'refresh', 'taint', 'untaint']),
  get_terraform_commands_that_need_parallelism: () => tuple(['apply', 'plan', 'destroy']),
  mark_as_read: (_file, path) => path,
  find_in_parent_folders: findInParentFolders,
  read_terragrunt_config: readTerragruntConfig,
  read_tfvars_file: readVarFile,
  get_env: environmentVariable,
};

/** Undefined, and so opaque, for those that run a program, decrypt a file or ask the cloud. */
export function callTerragruntFunction(name: string, args: readonly Value[], file: CallingFile): Value | undefined {
  const [first, second] = args;
  if (!Object.hasOwn(FUNCTIONS, name) || (first !== undefined && typeof first !== 'string')) return undefined;
  return FUNCTIONS[name]?.(file, first, second) ?? opaque();
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

/** In an included file the include is that file. In a unit it is the only one, or the one that is named. */
function onIncluded(compute: (included: string, own: string) => string): TerragruntFunction {
  return (file, label) => {
    const { includes } = file;
    const include = includes.length === 1 ? includes[0] : includes.find((one) => one.label === label);
    const included = includes.length === 0 ? file : include?.file;
    return included && compute(dirname(included.path), file.directory);
  };
}

function findInParentFolders(
  { reading, directory }: CallingFile,
  name = UNIT_FILE,
  fallback?: Value,
): Value | undefined {
  const paths = reading.surroundings.checkout
    .upFrom(directory)
    .slice(1)
    .map((parent) => join(parent, name));
  const found = paths.find((path) => reading.exists(path));
  return found === undefined ? fallback : withSlashes(found);
}

function readTerragruntConfig(file: CallingFile, path = '', fallback?: Value): Value | undefined {
  const named = resolve(file.directory, path);
  const absolute = statOf(file.reading.onDisk(named))?.isDirectory() ? unitFileIn(named) : named;
  if (!file.reading.exists(absolute)) return fallback;
  return file.reading.withholds(absolute) ? undefined : file.read(absolute);
}

/** Gives the values as JSON text. */
function readVarFile(file: CallingFile, path = ''): Value | undefined {
  const body = file.reading.parse(resolve(file.directory, path));
  if (!body || file.reading.withholds(resolve(file.directory, path))) return undefined;
  const entries = assignmentsIn(body).map(({ name, value }) => [name, file.valueOf(value)] as const);
  const nowhere: Range = { source: { path, text: '' }, start: 0, end: 0 };
  return evaluate(callOf('jsonencode', [expressionOf(object(new Map(entries)), nowhere)], nowhere), { context: file });
}

/**
 * The environment holds the job's secrets, and a finding can show any value in a name or a key. So a variable's value
 * is used only where the repository shows it anyway: as the default, a stage, or a folder on the way to the unit.
 */
function environmentVariable({ reading }: CallingFile, name = '', fallback?: Value): Value | undefined {
  const { env, shown = [] } = reading.circumstances;
  const value = Object.hasOwn(env, name) ? env[name] : undefined;
  if (value === undefined && fallback !== undefined) {
    reading.defaults.set(name, fallback);
    return fallback;
  }
  if (value === undefined) reading.unsetVariables.add(name);
  const isPublic =
    value === fallback ||
    shown.includes(name) ||
    stagesIn(value ?? '')[0] === value ||
    reading.folderNames.some((folder) => folder === value);
  return value !== undefined && (isPublic || reading.surroundings.isUnreported)
    ? value
    : opaque(STRING, named(`env ${name}`), { notNull: true });
}
