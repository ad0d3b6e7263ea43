import { opaque } from '../../../eval/symbol.ts';
import { isSequence } from '../../../eval/value.ts';
import type { Finding } from '../../../model/finding.ts';
import { listed } from '../../../model/listed.ts';
import type { Range } from '../../../model/range.ts';
import { decodeModule } from '../../../semantic/decode.ts';
import { type Assignment, backendTypeOf, type FileReader } from '../../../semantic/module.ts';
import type { LoadedModule, ModuleCache } from '../../modules.ts';
import type { VarFile } from '../../var-files.ts';
import { blocksIn, settingOf, type ConfigFile } from './config-file.ts';
import { expressionOf } from './expressions.ts';
import { type GeneratedFile, generatedFiles, remoteStateOf } from './generated.ts';
import { type Hook, hooksBeforePlan } from './hooks.ts';
import { extraArgumentBlocks, extraArgumentsOf, inputsOf } from './inputs.ts';
import { type UnitReading, unitFileIn } from './reading.ts';
import { sourceAttribute, sourceOf, type UnitSource } from './source.ts';
import { overlaidReader, workingDirectoryOf, type Download } from './working-directory.ts';

/** A directory with a `terragrunt.hcl` that deploys a module. Paths are relative to the working directory. */
export interface Unit {
  /** Absolute, without links, like `sourceDirectory`. */
  readonly real: string;
  /** Tells it from the other units that are made from its directory. */
  readonly identity: string;
  /** Its own Terragrunt file. Absolute. */
  readonly file: string;
  /** The module as tofu would see it. It has no files where its source cannot be read. */
  readonly loaded: LoadedModule;
  /** Undefined where its file cannot be evaluated. */
  readonly config: ConfigFile | undefined;
  readonly source: UnitSource | undefined;
  readonly sourceDirectory: string | undefined;
  /** The line that names its `source`, where `loaded` is a download of that. */
  readonly downloadedAt: Range | undefined;
  /** The files that were read or looked for. */
  readonly madeFrom: string[];
  /** The files that it includes. */
  readonly included: readonly string[];
  /** Below every other source of values, as they travel in `TF_VAR_*`. */
  readonly inputs: readonly Assignment[];
  /** Those that tofu loads by itself, and that the unit lays over its module. */
  readonly automaticVarFiles: readonly VarFile[];
  readonly varFiles: readonly string[];
  /** Above the var files. */
  readonly vars: readonly Assignment[];
  readonly generated: readonly GeneratedFile[];
  readonly hasState: boolean;
  readonly hasExtraArguments: boolean;
  /** Some values are in files or arguments that could not be read. */
  readonly undecidedValues: boolean;
  /** Why the module or the values may not be those that are deployed. Its findings are then warnings. */
  readonly guess: string | undefined;
  /** The type of its backend, where the repository shows it. */
  readonly backendType: string | undefined;
  readonly hooks: readonly Hook[];
  /** The environment variables without which Terragrunt cannot read it. */
  readonly unsetEnvironment: readonly string[];
  /** It reads `values`, which only a stack gives. */
  readonly isTemplate: boolean;
  readonly notes: readonly string[];
  readonly problems: readonly Finding[];
  files(downloads: string | undefined): FileReader;
}

const MOST_NAMED = 3;
const UNREAD_SOURCES = {
  remote: 'its `source` is remote: `--plan init` downloads it',
  missing: 'its `source` names a directory that is not in the repository',
  undecided: 'its `source` depends on a value that is not in the repository',
};

/** `config` is undefined where the unit's file cannot be evaluated. `download` is its remote source. */
export function unitOf(
  reading: UnitReading,
  config: ConfigFile | undefined,
  modules: ModuleCache,
  download?: Download,
): Unit {
  const { checkout } = modules;
  const { unit: real } = reading;
  const { placement, env, shown = [] } = reading.circumstances;
  const source = config && sourceOf(config);
  const sourceDirectory = source?.kind === 'local' ? source.directory : undefined;
  const home = download?.real ?? sourceDirectory ?? real;
  const notes = config ? missingIncludes(config) : [];
  const unread = source && source.kind !== 'local' && !download && UNREAD_SOURCES[source.kind];
  if (unread) notes.push(`the unit's module was not checked: ${unread}`);

  const generated = config ? generatedFiles(config) : [];
  const { present, automatic } = workingDirectoryOf(reading, home, generated, modules, download);
  const loaded = config && !unread ? present : { ...decodeModule(checkout.relative(real), []), real, problems: [] };
  const extra = config && extraArgumentsOf(config, download ? [real] : [real, home]);
  const state = config && remoteStateOf(config);
  const stateType = state?.get('backend');
  const undecidedValues = extra?.isUndecided === true || automatic.some(({ body }) => !body);
  const path = checkout.relative(config ? reading.onDisk(config.path) : real);
  const at = { source: { path, text: '' }, start: 0, end: 0 };
  // What could not be read may set any variable, and wins over the inputs and the other files.
  const undecided = [...loaded.module.variables.keys()].map((name) => ({ name, value: expressionOf(opaque(), at) }));
  const inputs = config ? inputsOf(config, loaded.module, at) : [];
  const unsetEnvironment = [...reading.unsetVariables];
  if (unsetEnvironment.length > 0)
    notes.push(
      `what depends on ${listed(unsetEnvironment, MOST_NAMED)} was not checked: set that in the environment, where Terragrunt reads it`,
    );
  if (undecidedValues)
    notes.push('a var file or an argument that Terragrunt passes could not be read, so the inputs were not used');

  const isOtherVersion = (source?.kind === 'local' && source.isOtherVersion) || placement?.isOtherVersion === true;
  const doubt = isOtherVersion
    ? `the unit may deploy another version of \`${checkout.relative(home)}\` than the one in this checkout`
    : undefined;
  const guess = config && isLeftOut(config) ? 'Terragrunt is told to leave the unit out' : doubt;
  const sought = new Set([...reading.sought, ...(placement?.sought ?? []), ...(config?.soughtInBranches() ?? [])]);
  return {
    real,
    identity: JSON.stringify([real, reading.place, shown.map((name) => [name, env[name]])]),
    file: unitFileIn(real),
    loaded,
    config,
    source,
    sourceDirectory,
    downloadedAt: download && config && sourceAttribute(config)?.attribute,
    madeFrom: [...sought].filter((path) => checkout.topOf(path)).map((path) => checkout.relative(path)),
    included: config?.includes.flatMap(({ file }) => (file ? reading.onDisk(file.path) : [])) ?? [],
    inputs: [...inputs, ...(extra?.fromEnvironment ?? [])],
    automaticVarFiles: automatic,
    varFiles: extra?.varFiles.map((path) => checkout.relative(path)) ?? [],
    vars: [...(undecidedValues ? undecided : []), ...(extra?.vars ?? [])],
    generated,
    hasState: state !== undefined || present.module.backend !== undefined,
    hasExtraArguments: config !== undefined && extraArgumentBlocks(config).length > 0,
    undecidedValues,
    guess,
    backendType: typeof stateType === 'string' ? stateType : backendTypeOf(present.module),
    hooks: config ? hooksBeforePlan(config) : [],
    unsetEnvironment,
    isTemplate: reading.lacksValues,
    notes: [...notes, ...reading.notes],
    problems: [...reading.problems],
    files: (downloads) => overlaidReader(checkout, real, home, downloads),
  };
}

/** By `exclude`, or by the `skip` of older versions. Somebody may still apply it by hand, or once a flag is on. */
function isLeftOut(config: ConfigFile): boolean {
  if (config.layers.map((file) => file.setting(file.body, 'skip')).findLast((skip) => skip !== undefined) === true)
    return true;
  const exclude = blocksIn(config, 'exclude').slice(-1);
  const actions = settingOf(exclude, 'if') === true && (settingOf(exclude, 'actions') ?? false);
  return isSequence(actions) && ['all', 'all_except_output', 'apply'].some((action) => actions.items.includes(action));
}

function missingIncludes({ includes, path, reading }: ConfigFile): string[] {
  const file = reading.surroundings.checkout.relative(reading.onDisk(path));
  return includes
    .filter((include) => !include.file)
    .map(({ label }) => `the file that \`${file}\` includes${label && ` as \`${label}\``} could not be read`);
}
