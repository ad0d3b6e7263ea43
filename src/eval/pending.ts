import type { Expression } from '../hcl/ast.ts';
import { allAttributes } from '../hcl/walk.ts';
import type { Module, RepeatableBlock } from '../language/module.ts';
import { referencesIn, type Reference } from '../language/references.ts';
import { textOf } from '../model/range.ts';
import { DYNAMIC } from '../model/type.ts';
import type { BlockInstance } from './block-instance.ts';
import type { CellOrigin } from './cell.ts';
import type { ModuleScope } from './module-scope.ts';
import { unique, unknown } from './symbol.ts';
import { firstUnknown, isUnknown, NULL, type Origin } from './value.ts';

type Cause = NonNullable<Origin['cause']>;

const importTargets = new WeakMap<Module, ReadonlySet<string>>();

/** Whether an import block of the root names this block, which has no instance keys in its address. */
export function isImported(root: Module, address: string): boolean {
  let targets = importTargets.get(root);
  if (!targets) {
    const written = root.imports.flatMap(({ attributes }) => attributes.get('to')?.value ?? []);
    targets = new Set(written.map((to) => textOf(to).replace(/\[(?:[^[\]]|\[[^\]]*\])*\]|["\s]/g, '')));
    importTargets.set(root, targets);
  }
  return targets.has(address);
}

/** Whether the plan certainly creates this managed instance. */
export function isCreated({ scope, configAddress }: BlockInstance): boolean {
  const { conditions, rootScope } = scope.evaluation;
  return !conditions.world && !isImported(rootScope.module, configAddress);
}

/** What puts off the reading of a data source until apply, if anything certainly does. */
export function deferralOf(instance: BlockInstance): Cause | undefined {
  const { scope, block } = instance;
  const range = block.block.header;
  const origin = (): CellOrigin => ({ kind: 'attribute', scope, address: block.address, range, block, instance });
  // A cell holds a value, so the cause travels as the origin of one.
  const cell = instance.cells.get('deferral', origin, () => {
    const cause = unknownArgument(instance) ?? pendingDependency(instance);
    return cause ? unknown(DYNAMIC, { kind: 'deferred', name: block.address, range, cause }, unique()) : NULL;
  });
  const value = scope.evaluation.recorder.read(cell, range);
  return isUnknown(value) ? value.origin.cause : undefined;
}

function unknownArgument(instance: BlockInstance): Cause | undefined {
  const { recorder } = instance.scope.evaluation;
  const found = instance.arguments().find(([, cell]) => firstUnknown(recorder.read(cell, cell.range)));
  return found && { kind: 'argument', range: found[1].range };
}

function pendingDependency(instance: BlockInstance): Cause | undefined {
  const { scope, block } = instance;
  if (scope.evaluation.conditions.world) return undefined;
  for (let waiting: BlockInstance | undefined = instance; waiting; waiting = waiting.scope.caller) {
    const reference = firstPending(waiting.scope, waiting.block.dependsOn, () => true);
    if (reference) return { kind: 'depends_on', range: reference.range };
  }
  const written = [...allAttributes(block.arguments), ...(block.repetition ? [block.repetition.attribute] : [])];
  const expressions = written.map(({ value }) => value);
  const reference = firstPending(scope, expressions, ({ mode }) => mode === 'managed');
  return reference && { kind: 'reference', range: reference.range };
}

function firstPending(
  scope: ModuleScope,
  expressions: readonly Expression[],
  counts: (block: RepeatableBlock) => boolean,
): Reference | undefined {
  const { resources, calls } = scope.module;
  return expressions
    .flatMap((expression) => referencesIn(expression))
    .find(({ address, steps }) => {
      const block = resources.get(address) ?? (address.startsWith('module.') ? calls.get(address.slice(7)) : undefined);
      // Waiting for one output of a module is not waiting for all that is in it.
      const namesOutput = block?.mode === 'module' && steps.some(({ kind }) => kind === 'attribute');
      return block && !namesOutput && counts(block) && createsSomething(scope, block);
    });
}

function createsSomething(scope: ModuleScope, block: RepeatableBlock): boolean {
  if (block.mode !== 'managed' && block.mode !== 'module') return false;
  const repetition = scope.repetition(block);
  if (repetition) scope.evaluation.recorder.read(repetition, repetition.range);
  return (scope.instances(block) ?? []).some((instance) => {
    const { child } = instance;
    if (!child) return block.mode === 'managed' && isCreated(instance);
    const inner = [...child.module.resources.values(), ...child.module.calls.values()];
    return inner.some((member) => createsSomething(child, member));
  });
}
