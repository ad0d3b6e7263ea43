import { reachableFrom, type Cell } from '../eval/cell.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import { withoutAlias } from '../semantic/module.ts';
import type { Suspect } from './suspect.ts';

/** Before these major versions, too many of today's sets were lists, and lists sets, to go by our schemas. */
const OLDEST_MAJORS = new Map([
  ['aws', 4],
  ['azurerm', 3],
  ['google', 4],
  ['helm', 3],
  ['kubernetes', 2],
]);

/** Whether a version constraint rules out this major version and all later ones. */
function endsBefore(constraint: string, major: number): boolean {
  return constraint.split(',').some((part) => {
    const [, operator = '', first, rest = ''] = /^\s*(~>|<=?|=)?\s*v?(\d+)(\S*)\s*$/.exec(part) ?? [];
    return Number(first) < major || (Number(first) === major && operator === '<' && /^[.0]*$/.test(rest));
  });
}

/** The constraints of a module's callers bind it too. */
function isPinnedOld(scope: ModuleScope | undefined, provider: string): boolean {
  const major = OLDEST_MAJORS.get(provider);
  if (!scope || major === undefined) return false;
  return (
    endsBefore(scope.module.providerVersions.get(provider) ?? '', major) || isPinnedOld(scope.caller?.scope, provider)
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
