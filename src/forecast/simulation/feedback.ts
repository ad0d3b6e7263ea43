import type { BlockInstance } from '../../eval/block-instance.ts';
import { dependsOnWorld } from '../../eval/cell.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { repeatableBlocks, type RepeatableBlock, type Resource } from '../../semantic/module.ts';
import { filePath, pathBelow } from '../../objects/attributes.ts';
import { cellsBehind, inventoryOf, managedInstances, type Objects } from './inventory.ts';
import { matchOf, queryOf } from './match.ts';
import { fileNameOf } from './model-disk.ts';
import { ObjectIndex } from './object-index.ts';
import { argumentsFromWorld, guardsOf } from './rounds.ts';
import { questionsByGuard } from './scripts/answers.ts';
import { feedbackBlocksOf, leadsToFile, readsBackArguments } from './readers.ts';

// Simulating costs several evaluations, and in most roots nothing can see what an apply makes.

function seesOwnFile(evaluation: Evaluation, files: readonly BlockInstance[]): boolean {
  const paths = files.flatMap((file) => filePath(fileNameOf(file).value) ?? []);
  if (paths.length === 0) return false;
  // The guards ask their questions as they are evaluated.
  guardsOf(evaluation);
  const { paths: asked, directories } = evaluation.fileQuestions;
  const named = new Set([...asked].map((path) => filePath(path)));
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
function mayHideOwnFile(scope: ModuleScope, block: RepeatableBlock): boolean {
  const guard = leadsToFile(scope.tree, block) && !scope.instances(block) ? scope.repetition(block) : undefined;
  return !!guard && dependsOnWorld(guard) && cellsBehind(guard).some(({ fileReads }) => fileReads.length > 0);
}

/** Whether what an apply does could change what the next plan does. */
export function mayFeedBack(evaluation: Evaluation): boolean {
  const { tree } = evaluation.root;
  if (feedbackBlocksOf(tree).size === 0 && !readsBackArguments(tree)) return false;
  const { observedTypes, fileTypes, hasScript } = inventoryOf(tree);
  if (hasScript && questionsByGuard(tree).size > 0) return true;
  const scopes = evaluation.scopes();
  if (scopes.some((scope) => repeatableBlocks(scope.module).some((block) => mayHideOwnFile(scope, block)))) return true;
  const objects = managedInstances(evaluation, observedTypes);
  const files = fileTypes.flatMap((type) => objects.get(type) ?? []);
  const followsWorld = (instances: readonly BlockInstance[]): boolean =>
    feedbackBlocksOf(tree).size > 0 || argumentsFromWorld(instances).length > 0;
  if (followsWorld(files) && seesOwnFile(evaluation, files)) return true;
  const isSeen = scopes.some((scope) =>
    [...scope.module.resources.values()].some((block) => seesOwnObject(scope, block, objects)),
  );
  return isSeen && followsWorld([...objects.values()].flat());
}
