import { waitsOf, type Wait } from '../flow/waits.ts';
import { any } from '../model/truth.ts';
import { pathTo, type BlockAt } from '../semantic/graph.ts';
import type { RepeatableBlock } from '../semantic/module.ts';
import { importsTo } from '../semantic/addresses.ts';
import { DYNAMIC } from '../model/type.ts';
import type { BlockInstance } from './block-instance.ts';
import type { CellOrigin } from './cell.ts';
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
    const cause = unknownArgument(instance) ?? waitsOf(placeOf(instance)).find((wait) => isPending(instance, wait));
    return cause
      ? unknown(
          DYNAMIC,
          { kind: 'deferred', name: block.address, range, cause: { kind: cause.kind, range: cause.range } },
          nameless(),
        )
      : NULL;
  });
  const value = scope.evaluation.recorder.read(cell, range);
  return isUnknown(value) ? value.origin.cause : undefined;
}

function unknownArgument(instance: BlockInstance): Cause | undefined {
  const { recorder } = instance.scope.evaluation;
  const found = instance.arguments().find(([, cell]) => firstUnknown(recorder.read(cell, cell.range)));
  return found && { kind: 'argument', range: found[1].range };
}

/** Whether what a data source, or a module that was not read, depends on has changes. Undefined where we cannot tell. */
export function isPutOff(instance: BlockInstance): boolean | undefined {
  const waits = any(waitsOf(placeOf(instance)).map((wait) => isPending(instance, wait)));
  const { pending } = instance.scope.evaluation.conditions.world ?? {};
  return waits === false && pending?.mayAwaitDeletion(instance) ? undefined : waits;
}

function placeOf({ scope, block }: BlockInstance): BlockAt {
  return { node: scope.node, block };
}

function isPending({ scope }: BlockInstance, { blocks, isCertain }: Wait): boolean | undefined {
  const { evaluation } = scope;
  const { world } = evaluation.conditions;
  if (world && !world.pending) return false;
  const changes = (where: ModuleScope, block: RepeatableBlock): boolean | undefined =>
    world?.pending ? world.pending.changes(where, block) : createsSomething(where, block);
  const answers = blocks.flatMap(({ node, block }) => {
    // In its own module, only its own instance of that counts.
    if (node === scope.node) return changes(scope, block);
    for (const call of pathTo({ node, block }).slice(0, -1))
      for (const outer of evaluation.scopesAt(call.node)) noteRepetition(outer, call.block);
    const scopes = evaluation.scopesAt(node);
    // A module that has no instance now may have had one, and we may not know its instances.
    const elsewhere = scopes.length === 0 && changes(evaluation.anyScopeAt(node), block) !== false ? undefined : false;
    return [elsewhere, ...scopes.map((where) => changes(where, block))];
  });
  return any(answers) && isCertain ? true : any(answers) === false ? false : undefined;
}

function noteRepetition(scope: ModuleScope, block: RepeatableBlock): void {
  const repetition = scope.repetition(block);
  if (repetition) scope.evaluation.recorder.read(repetition, repetition.range);
}

function createsSomething(scope: ModuleScope, block: RepeatableBlock): boolean {
  noteRepetition(scope, block);
  return (
    block.mode === 'managed' && scope.expansion(block).kind === 'decided' && !!scope.instances(block)?.some(isCreated)
  );
}
