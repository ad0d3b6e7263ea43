import { argumentNames, generatedType } from '../eval/arguments.ts';
import type { Cell } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import { providerArgument } from '../eval/provider-config.ts';
import type { Attribute, Block, Body, Expression } from '../hcl/ast.ts';
import { allAttributes, childrenOf } from '../hcl/walk.ts';
import { modulesOf } from '../semantic/graph.ts';
import { blockAt, repeatableBlocks, type Module, type RepeatableBlock } from '../semantic/module.ts';
import { referenceAt } from '../semantic/references.ts';

/** A `count`, `for_each` or `enabled`, or a value that selects from a collection. No other fails in a way that we report. */
export interface CheckedArgument {
  readonly kind: 'repetition' | 'selection';
  /** Set where it is evaluated for each instance of this block. */
  readonly within?: RepeatableBlock;
  /** Several where it is a nested block. */
  readonly attributes: readonly Attribute[];
  /** The nested blocks that it consists of. */
  readonly nested?: readonly Block[];
  cellsIn(scope: ModuleScope): (Cell | undefined)[];
}

const SELECTORS = new Set(['element', 'coalescelist']);

/** An index, a splat, a function that picks an element, or an attribute of a block that needs an index first. */
export function selects(node: Expression, module: Module): boolean {
  if (node.kind === 'call') return SELECTORS.has(node.name);
  if (node.kind !== 'traversal') return false;
  if (node.target.kind !== 'name' || node.steps.some(({ kind }) => kind !== 'attribute')) return true;
  const isOfBlock = node.steps.length > 1 && node.target.name !== 'var' && node.target.name !== 'each';
  const reference = isOfBlock ? referenceAt(node) : undefined;
  return !!reference && reference.steps.length > 0 && !!blockAt(module, reference.address)?.repetition;
}

/** Where errors are `caught`, only a splat can still be wrong. */
function mayMisfire(node: Expression, module: Module, caught: boolean): boolean {
  if (node.kind === 'literal' || node.kind === 'name') return false;
  if (caught ? node.kind === 'traversal' && node.steps.some(({ kind }) => kind === 'splat') : selects(node, module))
    return true;
  const catches = (at: number): boolean =>
    node.kind === 'call' && (node.name === 'can' || (node.name === 'try' && at < node.args.length - 1));
  return childrenOf(node).some((child, at) => mayMisfire(child, module, caught || catches(at)));
}

function findArguments(module: Module): CheckedArgument[] {
  const found: CheckedArgument[] = [];
  const isRisky = ({ value }: Attribute): boolean => mayMisfire(value, module, false);
  const addValue = (attribute: Attribute | undefined, cellIn: (scope: ModuleScope) => Cell | undefined): void => {
    if (attribute && isRisky(attribute))
      found.push({ kind: 'selection', attributes: [attribute], cellsIn: (scope) => [cellIn(scope)] });
  };
  const addArguments = (
    body: Body,
    within: RepeatableBlock | undefined,
    cellsIn: (scope: ModuleScope, name: string) => (Cell | undefined)[],
  ): void => {
    for (const name of body.blocks.length > 0 ? argumentNames(body) : body.attributes.keys()) {
      const own = body.attributes.get(name);
      const nested = own ? undefined : body.blocks.filter((block) => generatedType(block) === name);
      const attributes = (own ? [own] : (nested ?? []).flatMap(allAttributes)).filter(isRisky);
      if (attributes.length > 0)
        found.push({ kind: 'selection', within, attributes, nested, cellsIn: (scope) => cellsIn(scope, name) });
    }
  };
  for (const [name, attribute] of module.locals) addValue(attribute, (scope) => scope.local(name));
  for (const [name, { attributes }] of module.outputs) addValue(attributes.get('value'), (scope) => scope.output(name));
  for (const [name, block] of module.providers) {
    addArguments(block, undefined, (scope, argument) =>
      isUsed(scope, name) ? [providerArgument({ scope, name, block }, argument)] : [],
    );
  }
  for (const block of repeatableBlocks(module)) {
    const attribute = block.repetition?.attribute;
    if (attribute)
      found.push({ kind: 'repetition', attributes: [attribute], cellsIn: (scope) => [scope.repetition(block)] });
    addArguments(block.arguments, block, (scope, name) =>
      scope.evaluation.budget.exhausted
        ? []
        : (scope.instances(block) ?? []).map((instance) => instance.argument(name)),
    );
  }
  return found;
}

/** tofu does not evaluate the configuration of a provider that nothing uses. */
function isUsed({ tree }: ModuleScope, name: string): boolean {
  return modulesOf(tree).some(({ resources }) => [...resources.values()].some(({ provider }) => provider === name));
}

const argumentsByModule = new WeakMap<Module, readonly CheckedArgument[]>();

export function checkedArgumentsIn(module: Module): readonly CheckedArgument[] {
  let found = argumentsByModule.get(module);
  if (!found) argumentsByModule.set(module, (found = findArguments(module)));
  return found;
}

/** Every checked argument that a plan evaluates, once for each instance. */
export function checkedCells(evaluation: Evaluation): Cell[] {
  const cells: Cell[] = [];
  for (const scope of evaluation.scopes()) {
    for (const one of checkedArgumentsIn(scope.module))
      for (const cell of one.cellsIn(scope)) if (cell) cells.push(cell);
  }
  return cells;
}
