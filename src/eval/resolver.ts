import type { Step, Traversal } from '../hcl/ast.ts';
import { blockAt, type RepeatableBlock } from '../semantic/module.ts';
import { addressAt, selectedName } from '../semantic/references.ts';
import type { Range } from '../model/range.ts';
import { NUMBER, STRING } from '../model/type.ts';
import type { BlockInstance } from './block-instance.ts';
import { blockValue, instanceValue } from './block-value.ts';
import { WORLD, type Cell } from './cell.ts';
import type { Context, Files } from './context.ts';
import { GAP, isMarked, SECRET, UNDECIDED } from './marks.ts';
import type { ModuleScope } from './module-scope.ts';
import type { Recorder } from './recorder.ts';
import { named, opaque } from './symbol.ts';
import { hasMark, instancesOf, isMapping, isOpaque, NULL, unmarked, type Value } from './value.ts';
import { WORKSPACE } from './variation.ts';

function setting(name: string): Value {
  return opaque(STRING, named(name), { notNull: true });
}

/** Gives references their values in one module, or in one block instance. What is not declared is opaque. */
export class Resolver implements Context {
  readonly files: Files;
  private readonly scope: ModuleScope;
  private readonly instance: BlockInstance | undefined;
  readonly recorder: Recorder;

  constructor(scope: ModuleScope, instance: BlockInstance | undefined) {
    this.scope = scope;
    this.instance = instance;
    this.recorder = scope.evaluation.recorder;
    this.files = scope.evaluation.files;
  }

  spend(steps: number): void {
    this.recorder.spend(steps);
  }

  call(name: string, args: readonly Value[]): Value | undefined {
    const linked = this.scope.evaluation.root.links?.call?.(name, args);
    if (name === UNDECIDED && linked === undefined) this.recorder.markSecret();
    return linked;
  }

  planTimestamp(): Value {
    this.recorder.dependOn(WORLD);
    return this.scope.evaluation.conditions.world?.time ?? setting('plantimestamp()');
  }

  onSplat(traversal: Traversal, step: Step, source: Value): void {
    if (instancesOf(source)) this.recorder.noteSplat(traversal, step, unmarked(source));
  }

  resolve(head: string, steps: readonly Step[], at: Range): { value: Value; used: number } {
    if (head === GAP) this.recorder.markSecret();
    const reference = addressAt(head, steps);
    if (!reference) return { value: opaque(), used: steps.length };
    const { address, name, used } = reference;
    switch (head) {
      case 'var':
        return { value: this.read(this.scope.variable(name), at), used };
      case 'local':
        return { value: this.read(this.scope.local(name), at), used };
      case 'count':
      case 'each':
        return { value: this.ofInstance(address, at) ?? opaque(), used };
      case 'path':
      case 'terraform':
      case 'tofu':
        return { value: this.ofRun(name), used };
      default:
        return { value: this.ofBlock(blockAt(this.scope.module, address), steps, used, at), used };
    }
  }

  private read(cell: Cell | undefined, at: Range): Value {
    return cell ? this.recorder.pass(cell, at) : opaque();
  }

  private ofInstance(name: string, at: Range): Value | undefined {
    if (!this.instance) return undefined;
    const { block, member } = this.instance;
    // A world that compares revisions must not take what holds for the first instance to hold for all.
    if (name === 'count.index' && member.isStandIn && this.scope.evaluation.conditions.world?.nameOf)
      return opaque(NUMBER, named(name), { notNull: true, min: 0 });
    if (name === 'count.index') return typeof member.key === 'number' ? member.key : undefined;
    const cell = this.scope.repetition(block);
    const { eachKey, eachValue } = member;
    const isPlainKey = name === 'each.key' && typeof eachKey === 'string';
    if (cell && !isPlainKey) this.recorder.note(cell, at);
    const value = name === 'each.value' ? eachValue : eachKey;
    if (!cell?.marks) return value;
    const { marked } = cell;
    if (hasMark(marked) && marked.marks & SECRET) this.recorder.markSecret();
    const members = isPlainKey ? NULL : this.recorder.marker.open(marked);
    const own = isMapping(members) && typeof eachKey === 'string' ? members.entries.get(eachKey) : undefined;
    return own ?? value;
  }

  private ofRun(name: string): Value {
    const { evaluation } = this.scope;
    if (name === 'workspace') {
      this.recorder.dependOn(evaluation.bitOf(WORKSPACE));
      const [change] = evaluation.conditions.variation?.changes.get(WORKSPACE) ?? [];
      return change?.value ?? evaluation.root.workspace ?? setting(WORKSPACE);
    }
    if (name === 'root') return '.';
    if (name === 'module') return this.scope.path;
    return name === 'cwd' ? setting('path.cwd') : opaque();
  }

  /** Where the steps go on to pick one attribute, only that one is evaluated. */
  private ofBlock(block: RepeatableBlock | undefined, steps: readonly Step[], used: number, at: Range): Value {
    if (!block) return opaque();
    const repeated = block.repetition && block.repetition.kind !== 'enabled';
    const picksInstance = steps[used] && (steps[used].kind !== 'attribute' || block.repetition?.kind === 'for_each');
    const wanted = repeated ? (picksInstance ? selectedName(steps[used + 1]) : undefined) : selectedName(steps[used]);
    const cell = blockValue(this.scope, block, wanted);
    if (wanted !== undefined && steps[used]?.kind !== 'splat' && isMarked(cell) && isOpaque(cell.value)) {
      // We do not know the instances, but whichever is picked has the marks that any would have.
      const any = instanceValue(this.scope.standIn(block), wanted);
      if (isMapping(any)) this.recorder.marker.open(any.entries.get(wanted) ?? NULL);
    }
    return this.read(cell, at);
  }
}
