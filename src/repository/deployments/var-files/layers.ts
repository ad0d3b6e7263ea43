import { posix } from 'node:path';
import { distinctBy, groupsOf } from '../../../model/group.ts';
import { namesStage } from '../names.ts';

/** A var file, as one root sees it. */
export interface ValueFile {
  /** Relative to the working directory. */
  readonly path: string;
  readonly labels: readonly string[];
  /** The root's variables that it sets. Undefined where it cannot be read. */
  readonly sets: ReadonlySet<string> | undefined;
  /** Everything that it sets. */
  readonly names: readonly string[];
  /** How many directories above the root it was found. */
  readonly distance: number;
}

/** The files of one environment, with the most general first. */
export interface Layers {
  readonly labels: readonly string[];
  readonly files: readonly ValueFile[];
  /** It joins one choice from each of several sets, such as a stage and a region, which may never be deployed together. */
  readonly isCombined?: boolean;
  /** Files of one folder that seem to go together, though the name of each could be an environment's. */
  readonly separable?: readonly ValueFile[];
}

const MOST_COMBINATIONS = 24;

/**
 * Sorts files into environments. Files that set the same variables are alternatives, and what differs in their paths
 * names the environments. A file with only some of those names, or none, is a layer of each environment that has them.
 */
export function layersOf(files: readonly ValueFile[]): Layers[] {
  const telling = tellingLabels(files);
  const joined = [...groupsOf(files, ({ path }) => posix.dirname(path)).values()].flatMap((folder) =>
    togetherIn(folder, telling),
  );
  const byFile = new Map(files.map((file) => [file, file.labels.filter((label) => telling.has(label))]));
  for (const group of joined) for (const file of group.files) byFile.set(file, [...group.labels]);
  const labelsOf = (file: ValueFile): string[] => byFile.get(file) ?? [];
  const distinct = distinctBy(files.map(labelsOf), (labels) => labels.toSorted().join('/'));
  const fullest = distinct.filter((one) => !distinct.some((other) => other !== one && isAmong(one, other)));
  const layered = (labels: readonly string[]): Layers => ({
    labels,
    separable: joined.find((group) => group.labels.length === labels.length && isAmong(group.labels, labels))?.files,
    files: files
      .filter((file) => isAmong(labelsOf(file), labels))
      .sort((a, b) => labelsOf(a).length - labelsOf(b).length || a.labels.length - b.labels.length),
  });

  const environments = fullest.map(layered);
  const ownVariables = ({ files: layers }: Layers): string[] =>
    layers.filter((file) => labelsOf(file).length > 0).flatMap(({ sets }) => [...(sets ?? [])]);
  const stages = environments.filter(({ labels }) => labels.some(namesStage));
  const byStage = new Set(stages.flatMap(ownVariables));
  const others = environments.filter((one) => !stages.includes(one));
  const isSecondAxis = others.length > 1 && !others.flatMap(ownVariables).some((name) => byStage.has(name));
  if (stages.length === 0 || !isSecondAxis || joined.length > 0) return environments;
  if (stages.length * others.length > MOST_COMBINATIONS) return stages.map((one) => ({ ...one, isCombined: true }));
  return stages.flatMap((stage) =>
    others.map((other) => ({ ...layered([...stage.labels, ...other.labels]), isCombined: true })),
  );
}

/**
 * A file may set the same variables as one in another folder, and still be no alternative to those beside it. Gives those
 * of one folder whose names would tell environments, and that seem to go together, with the labels that they share.
 */
function togetherIn(folder: readonly ValueFile[], telling: ReadonlySet<string>): Layers[] {
  const labels = (folder[0]?.labels ?? []).filter(
    (label) => telling.has(label) && folder.every((file) => file.labels.includes(label)),
  );
  const ownLabels = (file: ValueFile): string[] =>
    file.labels.filter((label) => telling.has(label) && !labels.includes(label));
  const files = folder.filter((file) => ownLabels(file).length > 0);
  if (labels.length === 0 || files.flatMap(ownLabels).some(namesStage)) return [];
  const pairs = files.flatMap((one, at) => files.slice(0, at).map((other) => areAlternatives(one, other)));
  return 2 * pairs.filter(Boolean).length < pairs.length ? [{ labels, files }] : [];
}

export function isAmong(labels: readonly string[], others: readonly string[]): boolean {
  return labels.every((label) => others.includes(label));
}

/** The labels that tell one environment from another, unlike `network` in `prod/network.tfvars`. */
function tellingLabels(files: readonly ValueFile[]): Set<string> {
  const telling = new Set(files.flatMap(({ labels }) => labels.filter(namesStage)));
  const only = (one: ValueFile, other: ValueFile): string[] =>
    one.labels.filter((label) => !other.labels.includes(label));
  for (const one of files) {
    for (const other of files) {
      const [own, theirs] = [only(one, other), only(other, one)];
      // A file whose labels are all in another's is a layer below it.
      if (theirs.length === 0 || own.every((label) => telling.has(label))) continue;
      const keepsDefaults = one.sets?.size === 0 || other.sets?.size === 0;
      const isBeside = own.length === 1 && theirs.length === 1 && posix.dirname(one.path) !== posix.dirname(other.path);
      if (areAlternatives(one, other) || (keepsDefaults && isBeside)) for (const label of own) telling.add(label);
    }
  }
  return telling;
}

function areAlternatives(one: ValueFile, other: ValueFile): boolean {
  if (!one.sets || !other.sets) return one.labels.length === other.labels.length;
  const shared = [...one.sets].filter((name) => other.sets?.has(name)).length;
  return shared > 0 && 2 * shared >= Math.min(one.sets.size, other.sets.size);
}
