import { argumentNames } from '../eval/arguments.ts';
import type { Cell } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import { isProviderUsed, providerArgument } from '../eval/provider-config.ts';
import { isCaught } from '../flow/parts.ts';
import type { Attribute, Block, Body, Expression, Traversal } from '../hcl/ast.ts';
import { allAttributes, childrenOf, generatedType } from '../hcl/walk.ts';
import { oncePer } from '../model/cache.ts';
import { blockAt, repeatableBlocks, withoutAlias, type Module, type RepeatableBlock } from '../semantic/module.ts';
import { referenceAt } from '../semantic/references.ts';
import { keyMismatchAt } from './instance-keys.ts';

/** A `count`, `for_each` or `enabled`, or a value that selects from a collection. No other fails in a way that we report. */
export interface CheckedArgument {
  /** Within the module, of the block or the local value. */
  readonly address: string;
  /** Undefined for a local value or an output. */
  readonly name?: string;
  /** Set where it decides the instances of this block. */
  readonly repeats?: RepeatableBlock;
  /** Set where it is evaluated for each instance of this block. */
  readonly within?: RepeatableBlock;
  /** Several where it is a nested block. */
  readonly attributes: readonly Attribute[];
  /** The nested blocks that it consists of. */
  readonly nested?: readonly Block[];
  cellsIn(scope: ModuleScope): (Cell | undefined)[];
}

/** The functions that fail where there is no element to pick. */
export const SELECTORS = new Set(['element', 'coalescelist', 'slice']);

/** Where errors are `caught`, only a splat or a key that does not suit its block can still be wrong. */
function mayMisselect(node: Expression, module: Module, caught: boolean): boolean {
  if (node.kind === 'literal' || node.kind === 'name') return false;
  if (
    node.kind === 'call' &&
    !caught &&
    (SELECTORS.has(node.name) || (node.name === 'lookup' && node.args.length === 2))
  )
    return true;
  if (node.kind === 'traversal') {
    if (node.steps.some(({ kind }) => kind === 'splat' || (kind === 'index' && !caught))) return true;
    if (keyMismatchAt(node, module)) return true;
    if (!caught && (node.target.kind !== 'name' || readsOptionalBlock(node, module))) return true;
  }
  return childrenOf(node).some((child) => mayMisselect(child, module, caught || isCaught(node, child)));
}

function readsOptionalBlock(traversal: Traversal, module: Module): boolean {
  const { target, steps } = traversal;
  if (steps.length < 2 || target.kind !== 'name' || target.name === 'var' || target.name === 'local') return false;
  return blockAt(module, referenceAt(traversal)?.address ?? '')?.repetition?.kind === 'enabled';
}

export const checkedArgumentsIn = oncePer((module: Module): readonly CheckedArgument[] => {
  const found: CheckedArgument[] = [];
  const isRisky = ({ value }: Attribute): boolean => mayMisselect(value, module, false);
  const addValue = (address: string, attribute: Attribute | undefined, cellsIn: CheckedArgument['cellsIn']): void => {
    if (attribute && isRisky(attribute)) found.push({ address, attributes: [attribute], cellsIn });
  };
  const addArguments = (
    body: Body,
    owner: Pick<CheckedArgument, 'address' | 'within'>,
    cellsIn: (scope: ModuleScope, name: string) => (Cell | undefined)[],
  ): void => {
    for (const name of body.blocks.length > 0 ? argumentNames(body) : body.attributes.keys()) {
      const own = body.attributes.get(name);
      const nested = own ? undefined : body.blocks.filter((block) => generatedType(block) === name);
      const attributes = (own ? [own] : (nested ?? []).flatMap(allAttributes)).filter(isRisky);
      if (attributes.length > 0)
        found.push({ ...owner, name, attributes, nested, cellsIn: (scope) => cellsIn(scope, name) });
    }
  };
  for (const [name, attribute] of module.locals) addValue(`local.${name}`, attribute, (scope) => [scope.local(name)]);
  for (const [name, { attributes }] of module.outputs)
    addValue(`output.${name}`, attributes.get('value'), (scope) => [scope.output(name)]);
  for (const [name, block] of module.providers) {
    addArguments(block, { address: `provider.${withoutAlias(name)}` }, (scope, argument) =>
      isProviderUsed(scope, name) ? [providerArgument({ scope, name, block }, argument)] : [],
    );
  }
  for (const block of repeatableBlocks(module)) {
    const { address, repetition } = block;
    const cellsIn = (scope: ModuleScope): (Cell | undefined)[] => [scope.repetition(block)];
    if (repetition)
      found.push({ address, name: repetition.kind, repeats: block, attributes: [repetition.attribute], cellsIn });
    addArguments(block.arguments, { address, within: block }, (scope, name) =>
      scope.evaluation.budget.exhausted ? [] : (scope.instances(block) ?? []).map((one) => one.argument(name)),
    );
  }
  return found;
});

/** Every checked argument that a plan evaluates, once for each instance. */
export function checkedCells(evaluation: Evaluation): Cell[] {
  const cells: Cell[] = [];
  for (const scope of evaluation.scopes()) {
    for (const argument of checkedArgumentsIn(scope.module))
      for (const cell of argument.cellsIn(scope)) if (cell) cells.push(cell);
  }
  return cells;
}
