import type { ModuleScope } from '../eval/module-scope.ts';
import type { DraftBlock } from '../hcl/draft.ts';
import type { Edit } from '../model/finding.ts';
import { importIdOf, importIdText, needsLookup } from '../providers/index.ts';
import type { Resource } from '../semantic/module.ts';
import { OWNERSHIP, Refusal, refuse, REMOVAL, unlessRefused } from './advice.ts';
import { LookupFinder } from './imports/finder.ts';
import { searchedImport } from './imports/import-blocks.ts';
import { addToRoot } from './imports/placement.ts';
import { importById } from './imports/writer.ts';

interface Target {
  readonly scope: ModuleScope;
  readonly block: Resource;
}

export type Addition =
  { readonly edits: readonly Edit[]; readonly notes: readonly string[] } | { readonly refusal: string };

function addition(build: () => Addition): Addition {
  const result = unlessRefused(build);
  return result instanceof Refusal ? { refusal: result.message } : result;
}

/** Adds blocks to the root, after a resource or the module call that leads to it. */
export function blocksBeside({ scope, block }: Target, blocks: readonly DraftBlock[]): Addition {
  return addition(() => ({ edits: [addToRoot({ node: scope.node, block }, blocks)], notes: [] }));
}

/** Imports every instance of a resource whose object exists, with one text for all environments. */
export function importsFor({ scope, block }: Target): Addition {
  return addition(() => {
    const resource = { node: scope.node, block };
    const finder = new LookupFinder([resource], scope);
    const described = finder.describe(resource);
    const found = finder.find(described);
    if (!found || found.search.weak) refuse(described.obstacles[0] ?? 'no lookup finds it by its name');
    const blocks = finder.writer.withDeclarations([searchedImport(finder, found)]);
    return { edits: [addToRoot(resource, blocks)], notes: [found.search.caveat ?? [], OWNERSHIP, REMOVAL].flat() };
  });
}

/** Imports a resource whose object is known to exist in every environment, by the ID that its arguments give. */
export function importsByArguments({ scope, block }: Target): Addition {
  return addition(() => {
    const resource = { node: scope.node, block };
    const finder = new LookupFinder([resource], scope);
    const described = finder.describe(resource);
    const row = importIdOf(block.type);
    const built = row && !needsLookup(row) && !described.repeated ? importIdText(row, described.subject) : undefined;
    if (!built || finder.secrets.size > 0) refuse('its arguments do not give it, and no lookup finds it');
    const blocks = finder.writer.withDeclarations([importById(described, built.id)]);
    return { edits: [addToRoot(resource, blocks)], notes: [] };
  });
}
