import type { Expression } from '../hcl/ast.ts';
import { allAttributes } from '../hcl/walk.ts';
import { blockAt, repeatableBlocks, type RepeatableBlock } from '../semantic/module.ts';
import { referencesIn } from '../semantic/references.ts';
import { importsTo } from '../semantic/addresses.ts';
import { DYNAMIC } from '../model/type.ts';
import type { BlockInstance } from './block-instance.ts';
import { reachableFrom, type CellOrigin } from './cell.ts';
import { lengthOf } from './collections.ts';
import type { ModuleScope } from './module-scope.ts';
import { nameless, unknown } from './symbol.ts';
import { firstUnknown, isMapping, isSequence, isUnknown, NULL, type Origin } from './value.ts';

type Cause = NonNullable<Origin['cause']>;

/** An import whose `for_each` is empty here imports nothing. */
export function mayBeImported({ scope, configAddress }: BlockInstance): boolean {
  const { rootScope, recorder } = scope.evaluation;
  return importsTo(rootScope.module, configAddress).some(({ attributes }) => {
    const forEach = attributes.get('for_each');
    const members = forEach && recorder.read(rootScope.cellOf('expression', 'import', forEach), forEach);
    return members === undefined || !(isSequence(members) || isMapping(members)) || lengthOf(members) !== 0;
  });
}

/** Whether the plan certainly creates this managed instance. */
export function isCreated(instance: BlockInstance): boolean {
  const { world } = instance.scope.evaluation.conditions;
  return world ? world.pending?.creates(instance) === true : !mayBeImported(instance);
}

/** What puts off the reading of a data source until apply, if anything certainly does. */
export function deferralOf(instance: BlockInstance): Cause | undefined {
  const { scope, block } = instance;
  const range = block.block.header;
  const origin = (): CellOrigin => ({ kind: 'attribute', scope, address: block.address, range, block, instance });
  // A cell holds a value, so the cause travels as the origin of one.
  const cell = instance.cells.get('deferral', origin, () => {
    const cause = unknownArgument(instance) ?? pendingDependency(instance);
    return cause ? unknown(DYNAMIC, { kind: 'deferred', name: block.address, range, cause }, nameless()) : NULL;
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
    const [where, inherited] = [waiting.scope, waiting !== instance];
    const range = waiting.block.dependsOn.find((entry) => waitsForCreation(where, entry, inherited));
    if (range) return { kind: 'depends_on', range };
  }
  const written = [...allAttributes(block.arguments), ...(block.repetition ? [block.repetition.attribute] : [])];
  const reference = written
    .flatMap(({ value }) => referencesIn(value))
    .find(({ address }) => isPendingResource(scope, blockAt(scope.module, address)));
  return reference && { kind: 'reference', range: reference.range };
}

function isPendingResource(scope: ModuleScope, block: RepeatableBlock | undefined): boolean {
  return block?.mode === 'managed' && createsSomething(scope, block);
}

/** `inherited` is for the `depends_on` of a module that the data source is in. */
function waitsForCreation(scope: ModuleScope, entry: Expression, inherited: boolean): boolean {
  const [reference] = referencesIn(entry);
  if (!reference) return false;
  const block = blockAt(scope.module, reference.address);
  // Terraform waits for these too, but OpenTofu does not.
  if (reference.steps.some(({ kind }) => kind === 'index') && (inherited || block?.mode === 'module')) return false;
  if (block && (block.mode !== 'module' || reference.steps.length === 0)) return createsSomething(scope, block);
  // An output or a local value stands for the resources that it reads.
  const cell = scope.evaluate(entry);
  scope.evaluation.recorder.read(cell, entry);
  return reachableFrom(cell).some((read) => isPendingResource(read.scope, read.block));
}

function createsSomething(scope: ModuleScope, block: RepeatableBlock): boolean {
  if (block.mode !== 'managed' && block.mode !== 'module') return false;
  const repetition = scope.repetition(block);
  if (repetition) scope.evaluation.recorder.read(repetition, repetition.range);
  if (scope.expansion(block).kind !== 'decided') return false;
  return (scope.instances(block) ?? []).some((instance) => {
    const { child } = instance;
    if (!child) return block.mode === 'managed' && isCreated(instance);
    return repeatableBlocks(child.module).some((member) => createsSomething(child, member));
  });
}
