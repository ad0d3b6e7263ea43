import { chainTo, type Cell, type Read } from '../../eval/cell.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import type { Finding } from '../../model/finding.ts';
import { addressOf } from '../../engine/suspect.ts';

function isCallerOf({ caller }: ModuleScope, cell: Cell): boolean {
  if (!caller || cell.kind !== 'argument') return false;
  return cell.block === caller.block || isCallerOf(caller.scope, cell);
}

/** The outermost call, among those that lead to `scope`, through which a chain of reads passes. */
export function callerOn(chain: readonly Read[], scope: ModuleScope): string | undefined {
  const passed = chain.findLast(({ cell }) => isCallerOf(scope, cell));
  return passed && addressOf(passed.cell);
}

/** Where a value that the module's caller passes decides a cell, names that call and labels its argument. */
export function blamingCaller(cell: Cell | undefined): Pick<Finding, 'caller' | 'related'> {
  const isInput = ({ kind }: Cell): boolean => kind !== 'attribute' && kind !== 'output';
  const passed = cell && chainTo(cell, (one) => isCallerOf(cell.scope, one), isInput)?.at(-1)?.cell;
  if (!passed?.attribute) return { related: [] };
  return {
    caller: addressOf(passed),
    related: [{ range: passed.attribute, text: `\`${addressOf(passed)}\` is given this` }],
  };
}
