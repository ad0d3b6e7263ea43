import { argumentNames } from '../../eval/arguments.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Cell } from '../../eval/cell.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { fingerprint } from '../../eval/symbol.ts';
import { NULL, type Value } from '../../eval/value.ts';
import { inModule } from '../../model/address.ts';
import { blockAt, repeatableBlocks, type RepeatableBlock } from '../../semantic/module.ts';
import type { EditedText } from './edited-text.ts';

/** One way in which a deployment would be different after an edit. Addresses have their instance keys. */
export type Difference = { readonly address: string; readonly scope: ModuleScope } & (
  | { readonly kind: 'fails' | 'lost' | 'gained' }
  /** Its instances depend on the edit, and on something that the source does not tell. */
  | { readonly kind: 'undecided' }
  | { readonly kind: 'argument'; readonly instance: BlockInstance; readonly name: string; readonly values: Values }
  | { readonly kind: 'output' }
);

type Values = readonly [before: Value, after: Value];

/** A cell is `broken` where it follows from edited text that fails today, so that no state holds its value. */
type Bearing = 'none' | 'edited' | 'broken';

/** Compares what was computed from the edited text. All else is the same, as evaluation is deterministic. */
export function differencesBetween(before: Evaluation, after: Evaluation, text: EditedText): Difference[] {
  const differences: Difference[] = [];
  const bearings = new Map<Cell, Bearing>();

  function bearingOn(cell: Cell): Bearing {
    const known = bearings.get(cell);
    if (known) return known;
    bearings.set(cell, 'none');
    const read = new Set(cell.reads.map((one) => bearingOn(one.cell)));
    const isWritten = cell.kind !== 'attribute' && text.touches(cell.attribute ?? cell.block?.block ?? cell.range);
    const isEdited = isWritten || read.has('edited');
    const bearing = read.has('broken') || (isEdited && fails(cell)) ? 'broken' : isEdited ? 'edited' : 'none';
    bearings.set(cell, bearing);
    return bearing;
  }

  function fails({ failures, kind, block, scope }: Cell): boolean {
    const outcome = kind === 'repetition' && block ? scope.expansion(block).kind : undefined;
    // Keys that are unknown on a first plan are known once their objects are in state.
    const isNew = scope.evaluation === after || !before.root.hasState;
    return failures.length > 0 || outcome === 'unsuitable' || (outcome === 'unknown' && isNew);
  }

  /** Notes a new failure. True where the two have values that may differ. */
  function differ(old: Cell | undefined, now: Cell | undefined, address: string, scope: ModuleScope): boolean {
    if (old && bearingOn(old) !== 'edited') return false;
    if (now && fails(now)) differences.push({ kind: 'fails', address, scope });
    return !(now && fails(now)) && fingerprint(old?.value ?? NULL) !== fingerprint(now?.value ?? NULL);
  }

  function compareModules(scope: ModuleScope, edited: ModuleScope): void {
    for (const name of scope.module.locals.keys()) {
      const now = edited.module.locals.has(name) && scope.local(name);
      if (now && bearingOn(now) === 'edited')
        differ(now, edited.local(name), inModule(scope.address, `local.${name}`), scope);
    }
    for (const block of repeatableBlocks(scope.module)) compareBlocks(scope, block, edited);
    for (const name of scope.module.outputs.keys()) {
      const [address, old] = [inModule(scope.address, `output.${name}`), scope.output(name)];
      if (old && bearingOn(old) === 'edited' && differ(old, edited.output(name), address, scope)) {
        differences.push({ kind: 'output', address, scope });
      }
    }
  }

  function compareBlocks(scope: ModuleScope, block: RepeatableBlock, edited: ModuleScope): void {
    const address = inModule(scope.address, block.address);
    const holdsObjects = block.mode === 'managed' || block.mode === 'module';
    const twin = blockAt(edited.module, block.address);
    if (!twin) return void (holdsObjects && differences.push({ kind: 'lost', address, scope }));
    const repetition = scope.repetition(block);
    const bearing = repetition ? bearingOn(repetition) : 'none';
    if (bearing === 'broken') return;
    const mayDiffer = bearing === 'edited' && differ(repetition, edited.repetition(twin), address, scope);
    const [old, now] = [scope.instances(block), edited.instances(twin)];
    if (!old || !now) {
      if (mayDiffer && holdsObjects)
        differences.push({ kind: now?.length === 0 ? 'lost' : 'undecided', address, scope });
      if (old?.length !== 0 && now?.length !== 0) compareInstances(scope.standIn(block), edited.standIn(twin));
      return;
    }
    const added = new Map(now.map((instance) => [instance.key, instance]));
    for (const instance of old) {
      const kept = added.get(instance.key);
      added.delete(instance.key);
      if (kept) compareInstances(instance, kept);
      else if (holdsObjects && bearing === 'edited')
        differences.push({ kind: 'lost', address: instance.address, scope });
    }
    if (!holdsObjects || bearing !== 'edited') return;
    for (const instance of added.values()) differences.push({ kind: 'gained', address: instance.address, scope });
  }

  function compareInstances(instance: BlockInstance, edited: BlockInstance): void {
    const { address, scope, block, child } = instance;
    const names = new Set([block, edited.block].flatMap((one) => argumentNames(one.arguments)));
    for (const name of names) {
      const old = instance.argument(name);
      if (old && bearingOn(old) !== 'edited') continue;
      const now = edited.argument(name);
      // The arguments of a lookup, or of a module that was read, matter only through what they lead to.
      if (!differ(old, now, address, scope) || child || block.mode === 'data') continue;
      const values = [old?.value ?? NULL, now?.value ?? NULL] as const;
      differences.push({ kind: 'argument', address, scope, instance, name, values });
    }
    if (child && edited.child) compareModules(child, edited.child);
  }

  compareModules(before.rootScope, after.rootScope);
  return differences;
}
