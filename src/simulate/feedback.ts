import type { BlockInstance } from '../eval/block-instance.ts';
import type { Cell } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import { pluralLookup, singularLookup } from '../providers/index.ts';
import { factOf, filePath, pathBelow } from './facts.ts';
import { declarationsOf, FILE_TYPES, managedInstances } from './inventory.ts';
import { matchLookup } from './match.ts';
import { guardsOf, worldlyArguments } from './rounds.ts';

// Simulating costs several evaluations, and in most roots nothing can see what an apply makes.

function seesOwnFile(evaluation: Evaluation, files: readonly BlockInstance[]): boolean {
  const paths = files.flatMap((file) => filePath(factOf(file, 'filename').value) ?? []);
  const { paths: asked, directories } = evaluation.fileQuestions;
  const named = new Set(paths.length > 0 ? [...asked].map((path) => filePath(path)) : []);
  return paths.some((path) => named.has(path) || [...directories].some((folder) => pathBelow(folder, path)));
}

function seesOwnObject(evaluation: Evaluation, objects: ReadonlyMap<string, readonly BlockInstance[]>): boolean {
  const { managedTypes } = declarationsOf(evaluation.root.tree);
  return evaluation.scopes().some((scope) =>
    [...scope.module.resources.values()].some((lookup) => {
      if (lookup.mode !== 'data' || scope.instances(lookup)?.length === 0) return false;
      if (lookup.type === 'external' || pluralLookup(lookup.type)?.lists.some((type) => managedTypes.has(type)))
        return true;
      const row = singularLookup(lookup.type);
      const candidates = row?.reads.flatMap((type) => objects.get(type) ?? []) ?? [];
      return scope
        .instances(lookup)
        ?.some((reader) => row && candidates.some((one) => matchLookup(reader, row, one).answer));
    }),
  );
}

function mayWriteFiles({ block, scope }: Cell): boolean {
  if (block?.mode !== 'module') return block !== undefined && FILE_TYPES.includes(block.type);
  const child = scope.tree.children.get(block.name);
  return child !== undefined && FILE_TYPES.some((type) => declarationsOf(child).managedTypes.has(type));
}

/** Whether what an apply does could change what the next plan does. */
export function mayFeedBack(evaluation: Evaluation): boolean {
  const { observedTypes, hasScript } = declarationsOf(evaluation.root.tree);
  if (observedTypes.size === 0 && !hasScript) return false;
  const guards = [...guardsOf(evaluation).values()];
  const objects = managedInstances(evaluation, observedTypes);
  const files = FILE_TYPES.flatMap((type) => objects.get(type) ?? []);
  // Outside a simulation a missing file is opaque, so a guard on our own file hides the file's instances.
  if (guards.some(({ cell, keys }) => !keys && mayWriteFiles(cell))) return true;
  if (worldlyArguments([files]).length + guards.length > 0 && seesOwnFile(evaluation, files)) return true;
  return seesOwnObject(evaluation, objects) && (guards.length > 0 || worldlyArguments(objects.values()).length > 0);
}
