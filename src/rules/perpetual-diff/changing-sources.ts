import { mayWriteFile, mayWriteFiles } from '../../eval/checkout-files.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import { functionsWith } from '../../eval/functions/index.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { downstreamOf, usesOf, type Use } from '../../flow/uses.ts';
import { feedbackBlocksOf, readsBackArguments, typesSeenBy } from '../../forecast/simulation/readers.ts';
import { cached, oncePer } from '../../model/cache.ts';
import { encloses } from '../../model/range.ts';
import { dataSource } from '../../providers/index.ts';
import { callsIn, type CallSite } from '../../semantic/declarations.ts';
import { graphOf, modulesOf, type ModuleNode } from '../../semantic/graph.ts';
import type { ModuleTree, RepeatableBlock } from '../../semantic/module.ts';

// Which arguments could differ from one plan to the next. Only those are evaluated to find out.

const CHANGING_FUNCTIONS = functionsWith(({ impure }) => impure);
const FILE_FUNCTIONS = functionsWith(({ readsFiles }) => readsFiles);

/** A template that we cannot name yet may call anything. */
function mayCallChangingFunction(scope: ModuleScope, { call, declaration: { repeatable } }: CallSite): boolean {
  const [path] = call.args;
  const name = path && scope.evaluate(path, repeatable && scope.standIn(repeatable)).value;
  if (typeof name !== 'string') return true;
  const template = Buffer.from(scope.evaluation.root.files.read(name) ?? []);
  return CHANGING_FUNCTIONS.some((one) => template.includes(one));
}

function useOf(node: ModuleNode, { call, declaration }: CallSite): Use[] {
  return declaration.attributes
    .filter((one) => encloses(one, call))
    .map((attribute) => ({ node, declaration, attribute }));
}

/** What is taken to read back the work of the last apply. */
type ReadBack = 'nothing' | 'lookups' | 'lookups and files';

function sourcesIn(node: ModuleNode, readBack: ReadBack): Use[] {
  const { tree } = node.root;
  const sites = [
    ...CHANGING_FUNCTIONS,
    ...(readBack === 'lookups and files' && mayWriteFiles(tree) ? FILE_FUNCTIONS : []),
  ].flatMap((name) => callsIn(node.module).get(name) ?? []);
  const lookups = [...node.module.resources.values()].filter(
    (block) =>
      block.mode === 'data' &&
      (dataSource(block.type).changesAtEveryRead ?? (readBack !== 'nothing' && typesSeenBy(tree, block).length > 0)),
  );
  return [...sites.flatMap((site) => useOf(node, site)), ...lookups.flatMap(({ address }) => usesOf(node, address))];
}

function reachedFrom(tree: ModuleTree, sourcesAt: (node: ModuleNode) => Use[]): Use[] {
  const uses = downstreamOf(graphOf(tree).all().flatMap(sourcesAt));
  return uses.filter(({ declaration: { kind } }) => kind === 'managed' || kind === 'provider');
}

const usesIn = oncePer<ModuleTree, Map<ReadBack, readonly Use[]>>(() => new Map());

/** The arguments of resources and providers that the clock, chance or the last apply could reach. */
export function changingUsesOf(tree: ModuleTree, readBack: ReadBack): readonly Use[] {
  return cached(usesIn(tree), readBack, () => reachedFrom(tree, (node) => sourcesIn(node, readBack)));
}

/** Of all that is built from a file, only what writes one could keep it changing. */
export const changingBlocksOf = oncePer((tree: ModuleTree): ReadonlySet<RepeatableBlock> => {
  const mayFeedBack = feedbackBlocksOf(tree).size > 0 || readsBackArguments(tree);
  const uses = changingUsesOf(tree, mayFeedBack ? 'lookups' : 'nothing');
  const resources = mayFeedBack ? modulesOf(tree).flatMap((module) => [...module.resources.values()]) : [];
  return new Set([
    ...uses.flatMap(({ declaration }) => declaration.repeatable ?? []),
    ...resources.filter(mayWriteFile),
  ]);
});

/** Those that they could reach from inside a template. */
export function changingTemplateUsesOf(evaluation: Evaluation): Use[] {
  return reachedFrom(evaluation.root.tree, (node) =>
    (callsIn(node.module).get('templatefile') ?? [])
      .filter((site) => evaluation.scopesAt(node).some((scope) => mayCallChangingFunction(scope, site)))
      .flatMap((site) => useOf(node, site)),
  );
}
