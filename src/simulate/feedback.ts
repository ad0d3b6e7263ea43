import type { BlockInstance } from '../eval/block-instance.ts';
import type { Cell } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import { resourceType } from '../providers/index.ts';
import type { Resource } from '../semantic/module.ts';
import { filePath, pathBelow } from './facts.ts';
import { cellsBehind, inventoryOf, managedInstances, type Objects } from './inventory.ts';
import { matchOf, queryOf } from './match.ts';
import { fileNameOf } from './model-disk.ts';
import { ObjectIndex } from './object-index.ts';
import { argumentsFromWorld, guardsOf } from './rounds.ts';
import { questionsByGuard } from './scripts/answers.ts';
import { feedbackBlocksOf, readsBackArguments } from './readers.ts';

// Simulating costs several evaluations, and in most roots nothing can see what an apply makes.

function seesOwnFile(evaluation: Evaluation, files: readonly BlockInstance[]): boolean {
  const paths = files.flatMap((file) => filePath(fileNameOf(file).value) ?? []);
  const { paths: asked, directories } = evaluation.fileQuestions;
  const named = new Set(paths.length > 0 ? [...asked].map((path) => filePath(path)) : []);
  return paths.some((path) => named.has(path) || [...directories].some((folder) => pathBelow(folder, path)));
}

function seesOwnObject(scope: ModuleScope, block: Resource, objects: Objects): boolean {
  const { lookups, managedTypes } = inventoryOf(scope.evaluation.root.tree);
  const lookup = block.mode === 'data' ? lookups.get(block.type) : undefined;
  if (!lookup || lookup.whenAbsent === 'unknown' || scope.instances(block)?.length === 0) return false;
  if (lookup.whenAbsent !== 'fails') return lookup.finds.some((type) => managedTypes.has(type));
  const index = new ObjectIndex(lookup.finds.flatMap((type) => objects.get(type) ?? []));
  return (scope.instances(block) ?? []).some((reader) => {
    const query = index.sample && queryOf(reader, lookup, index.sample);
    return query && index.candidates(query.requirements).some((object) => matchOf(query, object).answer);
  });
}

/** Outside a simulation a missing file is opaque, so a guard on our own file hides the instances that would write it. */
function mayHideOwnFile(guard: Cell): boolean {
  const { block, scope } = guard;
  if (!block || !cellsBehind(guard).some(({ fileReads }) => fileReads.length > 0)) return false;
  if (block.mode !== 'module')
    return !!resourceType(block.type).writesFile || block.block.blocks.some(({ type }) => type === 'provisioner');
  const child = scope.tree.children.get(block.name);
  return child !== undefined && inventoryOf(child).fileTypes.length > 0;
}

/** Whether what an apply does could change what the next plan does. */
export function mayFeedBack(evaluation: Evaluation): boolean {
  const { tree } = evaluation.root;
  if (feedbackBlocksOf(tree).size === 0 && !readsBackArguments(tree)) return false;
  const { observedTypes, fileTypes, hasScript } = inventoryOf(tree);
  if (hasScript && questionsByGuard(tree).size > 0) return true;
  const guards = [...guardsOf(evaluation).values()];
  if (guards.some(({ cell, keys }) => !keys && mayHideOwnFile(cell))) return true;
  const objects = managedInstances(evaluation, observedTypes);
  const files = fileTypes.flatMap((type) => objects.get(type) ?? []);
  const followsWorld = (instances: readonly BlockInstance[]): boolean =>
    feedbackBlocksOf(tree).size > 0 || argumentsFromWorld(instances).length > 0;
  if (followsWorld(files) && seesOwnFile(evaluation, files)) return true;
  const isSeen = evaluation
    .scopes()
    .some((scope) => [...scope.module.resources.values()].some((block) => seesOwnObject(scope, block, objects)));
  return isSeen && followsWorld([...objects.values()].flat());
}
