// Provider configurations that a change leaves an object without.
import type { BlockInstance } from '../../eval/block-instance.ts';
import { providerConfigOf } from '../../eval/provider-config.ts';
import { hasBlock } from '../../semantic/graph.ts';
import {
  repeatableBlocks,
  startOf,
  withoutAlias,
  type Module,
  type ModuleTree,
  type RepeatableBlock,
} from '../../semantic/module.ts';
import type { ForecastChange } from '../changes.ts';
import type { Planning } from '../planning.ts';
import { diagnosticAt, type ForecastError } from './diagnostic.ts';

const NOT_PRESENT = 'Provider configuration not present';

export function providerErrors({ evaluation, state }: Planning, changes: readonly ForecastChange[]): ForecastError[] {
  const { deployment, tree } = evaluation.root;
  const applied = state.evaluation?.root.tree;
  // A library's callers bring its providers, and a file that was not read may configure one.
  if (!applied || deployment.standing === 'library' || tree.module.incomplete) return [];
  // Where the base does without a block for an alias too, the pipeline writes the providers.
  const aliases = undeclaredAliases(applied.module).size > 0 ? [] : [...undeclaredAliases(tree.module)];
  return [
    ...aliases.map(([name, { block, address }]) =>
      diagnosticAt(block.header, NOT_PRESENT, `The root does not configure \`${name}\`.`, address),
    ),
    ...changes.flatMap(({ action, before, previousAddress }) =>
      action === 'delete' && before && !previousAddress ? orphanErrors(before, tree) : [],
    ),
  ];
}

/** The aliases that a root uses and does not configure, each with a block that uses it. */
function undeclaredAliases(module: Module): Map<string, RepeatableBlock> {
  const uses = repeatableBlocks(module).flatMap((block) => {
    const names = block.mode === 'module' ? [...(block.providers?.values() ?? [])] : [block.provider];
    return names.map((name) => [name, block] as const);
  });
  return new Map(uses.filter(([name]) => name !== withoutAlias(name) && !module.providers.has(name)));
}

/** An object whose block is gone can be destroyed only through the configuration that made it. */
function orphanErrors(object: BlockInstance, tree: ModuleTree): ForecastError[] {
  const { scope, name, block } = providerConfigOf(object);
  // tofu gives the root an empty configuration for a provider that has none.
  if (!block || (!scope.caller && name === withoutAlias(name)) || hasBlock({ tree }, object.parsedAddress)) return [];
  const owner = scope.parsedAddress.reduce<ModuleTree | undefined>(
    (outer, call) => outer?.children.get(call.name),
    tree,
  );
  const mayStay = owner
    ? owner.module.incomplete || owner.module.providers.has(name)
    : hasBlock({ tree }, scope.parsedAddress);
  const detail = `\`${object.configAddress}\` can be destroyed only through \`${name}\`, which the change removes.`;
  return mayStay ? [] : [diagnosticAt(startOf(tree.module), NOT_PRESENT, detail)];
}
