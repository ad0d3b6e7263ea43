import { reachableFrom, type Cell } from '../../eval/cell.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { admitsOnlyBefore } from '../../model/versions.ts';
import { impliedSource, providerAt } from '../../providers/index.ts';
import { withoutAlias } from '../../semantic/module.ts';
import type { Suspect } from '../../engine/suspect.ts';

/** The constraints of a module's callers bind it too. */
function isPinnedOld(scope: ModuleScope | undefined, provider: string): boolean {
  const major = providerAt(impliedSource(provider))?.oldestMajor;
  if (!scope || major === undefined) return false;
  return (
    admitsOnlyBefore(scope.module.providerVersions.get(provider) ?? '', `${major}.0.0`) ||
    isPinnedOld(scope.caller?.scope, provider)
  );
}

/** Marks a failure that follows from an attribute's type, where an old provider may give it another. */
export function doubtingOldTypes(cell: Cell, suspect: Suspect): Suspect {
  const isOld = ({ block, scope }: Cell): boolean =>
    !!block && block.mode !== 'module' && isPinnedOld(scope, withoutAlias(block.provider));
  const { failure } = suspect;
  return failure && reachableFrom(cell).some((read) => read.kind === 'attribute' && isOld(read))
    ? { ...suspect, failure: { ...failure, needsNewerProvider: true } }
    : suspect;
}
