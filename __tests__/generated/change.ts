import { newRepository } from './base.ts';
import { BLOCK_EDITS } from './edits/blocks.ts';
import type { Made } from './edits/edit.ts';
import { HAZARDS } from './edits/hazards.ts';
import { INTERFACE_EDITS } from './edits/interfaces.ts';
import { REFACTORS } from './edits/refactors.ts';
import { VALUE_EDITS } from './edits/values.ts';
import { blocksOf, moduleAt, REMOTE, stackOf, type Module, type Repository } from './model.ts';
import { randomFrom, type Random } from './random.ts';
import { snapshotOf, type Snapshot } from './snapshot.ts';

export interface Change {
  seed: number;
  base: Snapshot;
  head: Snapshot;
  edits: Made[];
  secrets: string[];
}

/** Neighbouring seeds share a base, which is then applied once. */
const CHANGES_OF_A_BASE = 8;
const EDITS = { ...VALUE_EDITS, ...BLOCK_EDITS, ...REFACTORS, ...INTERFACE_EDITS, ...HAZARDS };
const WEIGHTS = Object.fromEntries(Object.entries(EDITS).map(([name, [weight]]) => [name, weight]));
const PLACES_TO_TRY = 3;

/** No plan can judge an edit to a module that nothing calls. */
function modulesInUse(repository: Repository): Module[] {
  const below = (module: Module) => [
    module,
    ...blocksOf(module, 'module').flatMap(({ target }) => below(moduleAt(repository, target))),
  ];
  return [...new Set<Module>(repository.stacks.flatMap(({ directory }) => below(moduleAt(repository, directory))))];
}

function edit(repository: Repository, random: Random): Made {
  for (;;) {
    const name = random.weighted(WEIGHTS);
    for (const module of random.some(modulesInUse(repository), PLACES_TO_TRY, PLACES_TO_TRY)) {
      const made = EDITS[name][1]({ random, repository, module, stack: stackOf(repository, module) });
      if (made) return { ...made, what: `${name} in ${module.directory}: ${made.what}` };
    }
  }
}

export const isRemote = (path: string) => path.startsWith(`${REMOTE}/`);

export const changedPaths = (before: Snapshot, after: Snapshot) =>
  Object.keys({ ...before.files, ...after.files }).filter((path) => before.files[path] !== after.files[path]);

/** A pull request of one to three edits. Seeds count from 1. */
export function changeOf(seed: number): Change {
  const original = newRepository(randomFrom(`base ${Math.ceil(seed / CHANGES_OF_A_BASE)}`));
  const base = snapshotOf(original);
  const random = randomFrom(`change ${seed}`);
  for (;;) {
    const repository = structuredClone(original);
    const edits = Array.from({ length: Number(random.weighted({ 1: 15, 2: 4, 3: 1 })) }, () =>
      edit(repository, random),
    );
    const changed = changedPaths(base, snapshotOf(repository));
    if (changed.some(isRemote)) repository.release = 'v2';
    if (changed.length > 0) return { seed, base, head: snapshotOf(repository), edits, secrets: original.secrets };
  }
}
