import { argumentNames, generatedType } from '../eval/arguments.ts';
import type { Cell } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import { providerArgument } from '../eval/provider-config.ts';
import type { Attribute, Body, Expression } from '../hcl/ast.ts';
import { allAttributes, childrenOf } from '../hcl/walk.ts';
import { repeatableBlocks, type Module, type RepeatableBlock } from '../semantic/module.ts';
import { declarationsOf } from '../simulate/inventory.ts';

/** The parts of a module that hold an index or a splat. No other can fail in a way that we report. */
interface RiskyParts {
  readonly locals: readonly string[];
  readonly outputs: readonly string[];
  readonly blocks: readonly (readonly [RepeatableBlock, readonly string[]])[];
}

/** Where errors are `caught`, only a splat can still be wrong. */
function mayMisfire(node: Expression, caught: boolean): boolean {
  if (node.kind === 'traversal' && node.steps.some(({ kind }) => kind === 'splat' || (kind === 'index' && !caught)))
    return true;
  if (node.kind !== 'call') return childrenOf(node).some((child) => mayMisfire(child, caught));
  const { name, args } = node;
  const catches = (at: number): boolean => name === 'can' || (name === 'try' && at < args.length - 1);
  return (name === 'element' && !caught) || args.some((argument, at) => mayMisfire(argument, caught || catches(at)));
}

function isRisky(attribute: Attribute | undefined): boolean {
  return attribute !== undefined && mayMisfire(attribute.value, false);
}

function riskyArguments(body: Body): string[] {
  const nested = new Set(body.blocks.filter((block) => allAttributes(block).some(isRisky)).map(generatedType));
  return argumentNames(body).filter((name) => nested.has(name) || isRisky(body.attributes.get(name)));
}

const riskyPartsByModule = new WeakMap<Module, RiskyParts>();

function riskyPartsOf(module: Module): RiskyParts {
  let parts = riskyPartsByModule.get(module);
  if (!parts) {
    parts = {
      locals: [...module.locals].filter(([, attribute]) => isRisky(attribute)).map(([name]) => name),
      outputs: [...module.outputs].filter(([, block]) => isRisky(block.attributes.get('value'))).map(([name]) => name),
      blocks: repeatableBlocks(module).map((block) => [block, riskyArguments(block.arguments)]),
    };
    riskyPartsByModule.set(module, parts);
  }
  return parts;
}

/** tofu does not evaluate the configuration of a provider that nothing uses. */
function providerSites(scope: ModuleScope): (Cell | undefined)[] {
  const { modules } = declarationsOf(scope.tree);
  return [...scope.module.providers].flatMap(([name, block]) => {
    const names = riskyArguments(block);
    const isUsed = (module: Module): boolean =>
      [...module.resources.values()].some(({ provider }) => provider === name);
    return names.length > 0 && modules.some(isUsed)
      ? names.map((one) => providerArgument({ scope, name, block }, one))
      : [];
  });
}

/** Every `count`, `for_each` and `enabled` that a plan evaluates, and every value with an index or a splat. */
export function sitesOf(evaluation: Evaluation): Cell[] {
  const sites: (Cell | undefined)[] = [];
  for (const scope of evaluation.scopes()) {
    const { locals, outputs, blocks } = riskyPartsOf(scope.module);
    for (const name of locals) sites.push(scope.local(name));
    for (const name of outputs) sites.push(scope.output(name));
    if (scope.module.providers.size > 0) sites.push(...providerSites(scope));
    for (const [block, names] of blocks) {
      sites.push(scope.repetition(block));
      if (names.length === 0 || evaluation.budget.exhausted) continue;
      for (const instance of scope.instances(block) ?? [])
        for (const name of names) sites.push(instance.argument(name));
    }
  }
  return sites.filter((cell) => !!cell);
}
