import { basename } from 'node:path';
import { cached } from '../../../model/cache.ts';
import { isVarFile } from '../../../semantic/file-names.ts';
import { backendTypeOf, type Module } from '../../../semantic/module.ts';
import type { DeploymentLoader } from '../../deployment-loader.ts';
import { isExample, type Survey } from '../../survey.ts';
import type { Finder, FoundEnvironment, RootSearch } from '../finder.ts';
import { NAME_BREAK, namesStage } from '../names.ts';
import { inWorkspaces } from '../workspaces/finder.ts';
import { isBackendFile } from './backend-files.ts';
import { isAmong, type Layers, layersOf, type ValueFile } from './layers.ts';
import { FILES, type NearbyFile, Places } from './places.ts';
import { readingThatPlans, type Readings } from './readings.ts';

/** The files of one directory: the root's own, or one above it. */
interface Level {
  readonly values: ValueFile[];
  readonly backends: NearbyFile[];
}

const placesBySurvey = new WeakMap<Survey, Places>();
const levelsBySearch = new WeakMap<RootSearch, Level[]>();

export const varFiles: Finder = {
  files: FILES,
  environments(search) {
    const readings = varFileReadings(search);
    function refine(): FoundEnvironment[] {
      const all = readings.flatMap((one) => readingThatPlans(one, search));
      return all.flatMap((one) => inWorkspaces(one, all, search));
    }
    return readings.length > 0 ? { environments: readings.map(({ together }) => together), refine } : undefined;
  },
  mayRead: (changed, _files, loader) => maySetValues(changed, loader),
};

/** Backend files have endings that many other programs use too. */
function maySetValues(path: string, loader: DeploymentLoader): boolean {
  const names = (): readonly string[] | undefined => loader.varFiles.at(path).names;
  return (
    FILES.test(basename(path)) && (isVarFile(path) || isBackendFile(loader.checkout.relative(path), names(), new Map()))
  );
}

/** The nearest first. */
export function levelsOf(search: RootSearch): Level[] {
  return cached(levelsBySearch, search, findLevels);
}

function findLevels(search: RootSearch): Level[] {
  const { loader, real, plain } = search;
  const { module } = plain.root.tree;
  const mayShare = !isExample(loader.checkout, real) && (plain.root.hasState || !isInModules(module));
  const homes = mayShare ? loader.checkout.upFrom(real) : [real];
  const survey = search.survey((path) => maySetValues(path, loader) && homes.includes(places.homeOf(path) ?? ''));
  const places: Places = cached(placesBySurvey, survey, () => new Places(loader, survey));
  return homes.map((home, distance) => sorted(places.seenFrom(real, home), distance, module, loader));
}

export function varFileReadings(search: RootSearch): Readings[] {
  const { loader, plain } = search;
  const { module } = plain.root.tree;
  if (module.variables.size === 0) return [];
  const [required, levels] = [plain.unsetVariables, levelsOf(search)];
  let environments: Layers[] = [];
  for (const { values } of levels) {
    const fitting = layersOf(values).filter((layers) => fits(layers, required, environments));
    const isNamed = (all: readonly Layers[]): boolean => all.some(({ labels }) => labels.length > 0);
    environments =
      environments.length === 0 || (isNamed(fitting) && !isNamed(environments))
        ? fitting.map((far) => ({ ...far, files: [...far.files, ...(environments[0]?.files ?? [])] }))
        : environments.map((near) => withFartherLayers(near, values, required));
  }
  const backends = module.backend ? levels.map((level) => level.backends) : [];
  const environmentOf = (layers: Layers): FoundEnvironment => {
    const file = layers.files.at(-1)?.path ?? '';
    return {
      environment: layers.labels.join(NAME_BREAK) || nameOfOnly(layers),
      varFiles: layers.files.map(({ path }) => path),
      backendConfig: backendFilesOf(layers, backends).map(({ absolute }) => loader.checkout.relative(absolute)),
      origin: { kind: 'var-files', file, guessed: isGuess(layers, required) },
    };
  };
  return environments.map((layers) => {
    const { labels, files, separable = [] } = layers;
    const alone = (file: ValueFile): Layers => ({
      labels: [...new Set([...labels, ...file.labels.slice(-1)])],
      files: files.filter((other) => other === file || !separable.includes(other)),
    });
    return { together: environmentOf(layers), apart: separable.map(alone).map(environmentOf) };
  });
}

/** A module that nothing here calls yet has variables of the same names as the roots that will. */
function isInModules({ directory }: Module): boolean {
  return /(?:^|\/)[\w-]*modules\//.test(directory);
}

function sorted(files: readonly NearbyFile[], distance: number, module: Module, loader: DeploymentLoader): Level {
  const [values, backends]: [ValueFile[], NearbyFile[]] = [[], []];
  for (const file of files) {
    const { absolute, labels } = file;
    if (!isVarFile(absolute) && !module.backend) continue;
    const { names } = loader.varFiles.at(absolute);
    const sets = names && new Set(names.filter((name) => module.variables.has(name)));
    const isBackend = isBackendFile(file.path, names, module.variables);
    // `prod.s3.tfbackend` is the name that tofu recommends.
    if (isBackend) backends.push({ ...file, labels: labels.filter((label) => label !== backendTypeOf(module)) });
    // Some teams pass the backend's file as a var file too.
    const isAlsoValues = !!names?.length && sets?.size === names.length;
    // An empty file is an environment that keeps every default.
    const isForRoot = !sets || sets.size > 0 || (names.length === 0 && labels.length > 0);
    if (isVarFile(absolute) && (isBackend ? isAlsoValues : isForRoot)) {
      values.push({ path: loader.checkout.relative(absolute), labels, sets, names: names ?? [], distance });
    }
  }
  return { values, backends };
}

function setBy(files: readonly ValueFile[]): Set<string> {
  return new Set(files.flatMap(({ sets }) => [...(sets ?? [])]));
}

/** The part of what the files set that the root declares. */
function declaredShare(files: readonly ValueFile[]): number {
  const all = new Set(files.flatMap(({ names }) => names));
  return all.size === 0 ? 0 : setBy(files).size / all.size;
}

/** Files from above a root must give it most of what it needs, or be mostly about its variables. */
function fits({ files }: Layers, required: readonly string[], nearer: readonly Layers[]): boolean {
  if (files.every(({ distance }) => distance === 0)) return true;
  const [set, setNearer] = [setBy(files), setBy(nearer.flatMap((layers) => layers.files))];
  const missing = required.filter((name) => !setNearer.has(name));
  const given = missing.filter((name) => set.has(name)).length;
  return (given > 0 && 2 * given >= missing.length) || declaredShare(files) >= 0.5;
}

/** A file from farther up is a layer where it gives a value that is still missing, or sets nothing but the root's variables. */
function withFartherLayers(near: Layers, farther: readonly ValueFile[], required: readonly string[]): Layers {
  const set = setBy(near.files);
  const adds = (file: ValueFile): boolean =>
    required.some((name) => !set.has(name) && file.sets?.has(name)) || declaredShare([file]) === 1;
  const layers = farther.filter((file) => isAmong(file.labels, near.labels) && adds(file));
  return { ...near, files: [...layers.sort((a, b) => a.labels.length - b.labels.length), ...near.files] };
}

function isGuess({ labels, files, isCombined }: Layers, required: readonly string[]): boolean {
  if (isCombined) return true;
  const set = setBy(files);
  const isNeeded = required.some((name) => set.has(name));
  // A lone file that the root can do without may be for one occasion.
  if (labels.length === 0 && !isNeeded) return true;
  const own = files.filter(({ distance }) => distance === 0);
  if (own.length > 0) return !isNeeded && own.some(({ sets }) => sets?.size) && declaredShare(own) < 0.5;
  return !(isNeeded && required.every((name) => set.has(name))) && declaredShare(files) < 1;
}

/** Lone files tend to have one name throughout a repository, such as `account.tfvars`, so their folders say more. */
function nameOfOnly({ files }: Layers): string {
  const { labels = [], path = '', distance = 0 } = files.at(-1) ?? {};
  if (labels.length > 0 && (distance === 0 || labels.some(namesStage))) return labels.join('-');
  const parts = path.split('/').flatMap((part) => part.split('.')[0] || []);
  return parts.findLast(namesStage) ?? parts.at(-2) ?? parts.at(-1) ?? '';
}

/** Those of the nearest directory that has any for this environment. */
function backendFilesOf({ labels, files }: Layers, levels: readonly (readonly NearbyFile[])[]): NearbyFile[] {
  const own = [...labels, ...files.flatMap((file) => file.labels)];
  // What all the files of a directory have in their names, such as `s3` or `state`, names no environment.
  const isCommon = (label: string, level: readonly NearbyFile[]): boolean =>
    level.length > 1 && !namesStage(label) && level.every((file) => file.labels.includes(label));
  const matching = levels.map((level) =>
    level.filter((file) => file.labels.every((label) => own.includes(label) || isCommon(label, level))),
  );
  return (matching.find((level) => level.length > 0) ?? []).sort((a, b) => a.labels.length - b.labels.length);
}
