// What a change can reach, from the text alone. The rest is not evaluated, so a forecast costs what the change reaches.
import { argumentNames } from '../eval/arguments.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import { traitsOf } from '../eval/functions/index.ts';
import { schemaOf } from '../eval/schema-of.ts';
import { fingerprint, isNameless } from '../eval/symbol.ts';
import { outputReadsOf, readsAnyOf } from '../flow/output-reads.ts';
import { resolve } from '../flow/resolve.ts';
import { usesOf } from '../flow/uses.ts';
import { waitsOf, type Wait } from '../flow/waits.ts';
import type { Body } from '../hcl/ast.ts';
import { generatedType } from '../hcl/walk.ts';
import { inModule, parseAddress, printBlockAddress, splitAtModule } from '../model/address.ts';
import { oncePer } from '../model/cache.ts';
import { encloses, textOf } from '../model/range.ts';
import { dataSource, forcesReplacement, isRecomputed, providerOf } from '../providers/index.ts';
import { callsIn, declarationsIn, type Declaration } from '../semantic/declarations.ts';
import { blocksAlong, pathTo, type BlockAt, type ModuleNode } from '../semantic/graph.ts';
import { blockAt, withoutAlias, type ModuleCall, type RepeatableBlock, type Resource } from '../semantic/module.ts';
import { selectedName } from '../semantic/references.ts';
import { asksAboutChangedFile } from './changed-files.ts';
import { argumentOf, editsBetween, outlineOf } from './edits.ts';
import type { MoveStatement } from './moves.ts';
import { TRIGGER } from './triggers.ts';

/** It may be asked about the modules of either revision. */
export class Reach {
  private readonly before: ModuleNode | undefined;
  private readonly after: ModuleNode;
  private readonly planned: Evaluation;
  /** The declarations whose value may differ, by their address from the root. */
  private readonly changed = new Set<string>();
  private readonly arguments = new Map<string, Set<string> | 'all'>();
  /** Blocks to list although they are as they were, and the calls above all that is listed. */
  private readonly listed = new Set<string>();
  /** Calls of which everything is listed. */
  private readonly wholeCalls = new Set<string>();
  private readonly providers = new Set<string>();
  /** The blocks and calls that the change deletes. */
  private readonly gone = new Set<string>();
  private readonly queue: (() => void)[] = [];
  /** Off while we follow what is new at every plan: a fresh token does not point a provider elsewhere. */
  private spreadsThroughProviders = true;

  constructor(
    applied: Evaluation | undefined,
    planned: Evaluation,
    moves: readonly MoveStatement[],
    hasSameFiles: boolean,
  ) {
    this.before = applied?.root.workspace === planned.root.workspace ? applied?.rootScope.node : undefined;
    this.after = planned.rootScope.node;
    this.planned = planned;
    if (!applied || !this.before) return;
    const nodes = this.after.all();
    for (const name of changedVariables(applied, planned)) this.spread(this.after, `var.${name}`);
    for (const [address, outputs] of planned.root.links?.changed ?? []) this.noteOutputs(address, outputs);
    this.compare(this.before, this.after);
    for (const move of moves) this.noteMove(move);
    if (!hasSameFiles && asksAboutChangedFile(applied, planned.root.files)) this.noteCalls(nodes, 'readsFiles');
    if (!hasSameFiles) this.noteLookups(nodes, 'readsPaths');
    this.settle(nodes);
    this.spreadsThroughProviders = false;
    this.noteCalls(nodes, 'impure');
    this.noteLookups(nodes, 'changesAtEveryRead');
    this.settle(nodes);
  }

  /** Whether the plan may do anything to a block, or to something in a module that it calls. */
  lists(node: ModuleNode, block: RepeatableBlock): boolean {
    const address = inModule(node.address, block.address);
    return this.listed.has(address) || this.isInWholeCall(node);
  }

  /** Whether a declaration, or one of its arguments, may have another value, or fail where it did not. */
  has(node: ModuleNode, address: string, argument?: string): boolean {
    const key = inModule(node.address, address);
    const names = this.arguments.get(key);
    // A `precondition` may have kept any argument from failing.
    const isMeant = argument === undefined || names === 'all' || !!names?.has(argument) || !!names?.has('lifecycle');
    return (isMeant && this.changed.has(key)) || this.isInWholeCall(node);
  }

  hasArgument(node: ModuleNode, block: RepeatableBlock, name: string): boolean {
    const names = this.arguments.get(inModule(node.address, block.address));
    return !this.before || names === 'all' || names?.has(name) === true;
  }

  repeatsOtherwise(node: ModuleNode, block: RepeatableBlock): boolean {
    return !this.before || this.arguments.get(inModule(node.address, block.address)) === 'all';
  }

  hasProvider(node: ModuleNode, block: RepeatableBlock): boolean {
    if (block.mode === 'module') return this.providers.size > 0 || this.hasArgument(node, block, 'providers');
    return this.providers.has(withoutAlias(block.provider)) || this.hasArgument(node, block, 'provider');
  }

  /** Whether what a module holds can be compared: each revision that calls it has read all of it. */
  opens(node: ModuleNode, call: ModuleCall): boolean {
    return [this.before, this.after].every((root) => {
      const own = counterpartIn(root, node);
      return !own?.module.calls.has(call.name) || own.child(call.name)?.module.incomplete === false;
    });
  }

  /** For a call that is not opened: its module may differ although its `source` does not. */
  hasContent(node: ModuleNode, call: ModuleCall): boolean {
    const modules = [this.before, this.after].map((root) => counterpartIn(root, node)?.child(call.name)?.module);
    return modules.some((one) => one?.incomplete) || (!!call.source?.startsWith('.') && modules.some(Boolean));
  }

  /** Whether a lookup's `depends_on` led to a block that is gone. tofu still waits for its deletion, in a module that it names. */
  waitedForDeleted({ node, block }: BlockAt): boolean {
    const old = this.gone.size > 0 ? counterpartIn(this.before, node) : undefined;
    const own = old && blockAt(old.module, block.address);
    const isGone = (at: BlockAt): boolean =>
      pathTo(at).some((one) => this.gone.has(inModule(one.node.address, one.block.address)));
    if (!own || !mayWait({ node, block })) return false;
    return waitsOf({ node: old, block: own }).some(({ kind, blocks }) => kind === 'depends_on' && blocks.some(isGone));
  }

  private isInWholeCall({ address, caller }: ModuleNode): boolean {
    return !this.before || (caller !== undefined && (this.wholeCalls.has(address) || this.isInWholeCall(caller.node)));
  }

  private compare(before: ModuleNode, after: ModuleNode): void {
    // `path.module` is another.
    if (before.module.directory !== after.module.directory && after.caller) return this.noteWhole(after.caller);
    for (const edit of editsBetween(before.module, after.module)) {
      const declaration = edit.after ?? edit.before;
      if (declaration) this.note(after, declaration, editedArguments(edit.before, edit.after));
      if (!edit.after && edit.before?.repeatable) this.gone.add(inModule(after.address, edit.before.address));
    }
    for (const block of after.module.calls.values()) {
      const [old, now] = [before.child(block.name), after.child(block.name)];
      if (old && now && this.opens(after, block)) this.compare(old, now);
      else if (old ?? now) this.noteWhole({ node: after, block });
    }
  }

  /** tofu moves nothing onto an object, so both ends are listed. Only a new block can bring one to its end. */
  private noteMove({ node, block, from, to }: MoveStatement): void {
    const isOld = counterpartIn(this.before, node)?.module.moves.some((old) => outlineOf(old) === outlineOf(block));
    for (const end of [from, to]) {
      const declared = blocksAlong(this.after, end)[end.length - 1];
      if (!isOld && declared) this.noteWhole(declared);
      else if (!isOld || this.changed.size > 0) this.list(printBlockAddress(end), !isOld);
    }
  }

  /** Only what reads these outputs of another root is reached, and not all that reads its state. */
  private noteOutputs(address: string, outputs: ReadonlySet<string>): void {
    const link = blocksAlong(this.after, parseAddress(address)).at(-1);
    for (const read of link ? outputReadsOf(link) : []) {
      const { use } = read;
      if (use && readsAnyOf(outputs, read))
        this.note(use.node, use.declaration, argumentOf(use.declaration, use.attribute));
    }
  }

  private noteCalls(nodes: readonly ModuleNode[], trait: 'readsFiles' | 'impure'): void {
    for (const node of nodes) {
      for (const [name, sites] of callsIn(node.module)) {
        for (const { call, declaration } of traitsOf(name)[trait] ? sites : []) {
          const attribute = declaration.attributes.find((one) => encloses(one, call));
          this.note(node, declaration, attribute ? argumentOf(declaration, attribute) : 'all');
        }
      }
    }
  }

  private noteLookups(nodes: readonly ModuleNode[], fact: 'readsPaths' | 'changesAtEveryRead'): void {
    for (const node of nodes)
      for (const block of node.module.resources.values())
        if (block.mode === 'data' && dataSource(block.type)[fact]) this.noteWhole({ node, block });
  }

  /** Follows all that was noted, and then what waits for a block that has changes. */
  private settle(nodes: readonly ModuleNode[]): void {
    let waiting = this.changed.size === 0 ? [] : nodes.flatMap((node) => node.blocks().filter(mayWait));
    while (this.queue.length > 0) {
      for (const step of this.queue) step();
      this.queue.length = 0;
      // All the lookups below a call share its wait.
      const isDue = oncePer(({ blocks }: Wait) => blocks.some((one) => this.has(one.node, one.block.address)));
      waiting = waiting.filter((at) => {
        const isPutOff = waitsOf(at).some(isDue) || this.waitedForDeleted(at);
        if (isPutOff) this.note(at.node, declarationOf(at), []);
        return !isPutOff;
      });
    }
  }

  private noteWhole(at: BlockAt): void {
    this.note(at.node, declarationOf(at), 'all');
  }

  /** `names` are the arguments that may differ. With `all`, the block's instances may too. */
  private note(node: ModuleNode, declaration: Declaration, names: readonly string[] | 'all'): void {
    const { kind, repeatable, block } = declaration;
    const address = inModule(node.address, declaration.address);
    if (kind === 'import') return this.list(address, false);
    const known = this.arguments.get(address) ?? new Set<string>();
    if (known === 'all') return;
    const fresh = names === 'all' ? names : names.filter((name) => !known.has(name));
    this.arguments.set(address, fresh === 'all' ? fresh : new Set([...known, ...fresh]));
    if (repeatable) this.list(address, fresh === 'all');
    const child =
      repeatable?.mode === 'module' && this.opens(node, repeatable) ? node.child(repeatable.name) : undefined;
    if (child && fresh !== 'all' && !fresh.includes('providers')) {
      // A call that stays as it was, but for some inputs, changes only what they lead to.
      for (const name of fresh) this.spread(child, `var.${name}`);
      return void this.changed.add(address);
    }
    for (const inner of child ? declarationsIn(child.module) : []) if (child) this.note(child, inner, 'all');
    if (kind === 'provider') this.noteProvider(node, block?.labels[0] ?? '');
    else if (repeatable?.mode === 'managed' && fresh !== 'all' && this.isUpdate(node, repeatable, names))
      this.spreadUpdate(node, repeatable, fresh);
    else if (kind !== 'output') this.spread(node, declaration.address);
    else if (node.caller) this.spread(node.caller.node, node.caller.block.address, block?.labels[0]);
    this.changed.add(address);
  }

  private noteProvider(node: ModuleNode, name: string): void {
    if (!this.spreadsThroughProviders) return;
    this.providers.add(name);
    for (const at of node.all().flatMap((one) => one.blocks())) {
      const usesIt =
        at.block.mode === 'module' ? !at.node.child(at.block.name) : withoutAlias(at.block.provider) === name;
      if (usesIt) this.note(at.node, declarationOf(at), []);
    }
  }

  private spread(node: ModuleNode, address: string, output?: string): void {
    const key = `${inModule(node.address, address)} ${output ?? ''}`;
    if (this.changed.has(key)) return;
    this.changed.add(key).add(inModule(node.address, address));
    this.queue.push(() => {
      for (const { declaration, attribute } of usesOf(node, address, output))
        this.note(node, declaration, argumentOf(declaration, attribute));
    });
  }

  /** With no names it is the provider that differs. What is no plain argument, such as `lifecycle`, may do anything. */
  private isUpdate(node: ModuleNode, block: Resource, names: readonly string[] | 'all'): boolean {
    const schema = schemaOf({ evaluation: this.planned, module: node.module }, block);
    const staysInPlace = (name: string): boolean =>
      block.arguments.attributes.has(name) && forcesReplacement(block.type, [name], schema)?.forces === false;
    return (
      names !== 'all' && names.length > 0 && names.every((name) => !schema?.blocks.has(name) && staysInPlace(name))
    );
  }

  /** An object that stays keeps its other attributes, so their readers are not reached. */
  private spreadUpdate(node: ModuleNode, { type, address }: Resource, names: readonly string[]): void {
    if (names.length === 0) return;
    const edited = [...names, ...(providerOf(type)?.mirrors ?? [])];
    const mayDiffer = (name: string | undefined): boolean =>
      name === undefined || edited.includes(name) || isRecomputed(type, name, names) !== false;
    this.queue.push(() => {
      for (const { declaration, attribute, reference } of usesOf(node, address)) {
        // A lookup waits for any change to a resource that it names, and a trigger may fire on any.
        const seesAnyChange = ['data', 'ephemeral'].includes(declaration.kind) || attribute.name === TRIGGER;
        if (seesAnyChange || mayDiffer(selectedName(resolve({ node }, reference)?.steps[0])))
          this.note(node, declaration, argumentOf(declaration, attribute));
      }
    });
  }

  private list(address: string, isWhole: boolean): void {
    if (isWhole) this.wholeCalls.add(address);
    for (let outer = address; outer !== '' && !this.listed.has(outer); outer = splitAtModule(outer).module)
      this.listed.add(outer);
  }
}

function counterpartIn(root: ModuleNode | undefined, { caller }: ModuleNode): ModuleNode | undefined {
  return caller ? counterpartIn(root, caller.node)?.child(caller.block.name) : root;
}

function changedVariables(applied: Evaluation, planned: Evaluation): string[] {
  const assigned = new Set([...applied.root.assignments, ...planned.root.assignments].map(({ name }) => name));
  return [...assigned].filter((name) => {
    const [was, is] = [applied, planned].map(
      ({ root }) => root.assignments.findLast((one) => one.name === name)?.value,
    );
    if (was === is) return false;
    const [old, now] = [applied, planned].map(({ rootScope }) => rootScope.variable(name)?.value);
    if (old === undefined || now === undefined) return old !== now;
    const [a, b] = [fingerprint(old), fingerprint(now)];
    const hasSameText = typeof was === 'object' && typeof is === 'object' && textOf(was) === textOf(is);
    return a !== b && !(hasSameText && isNameless(a) && isNameless(b));
  });
}

function mayWait({ node, block }: BlockAt): boolean {
  if (block.mode === 'module' ? node.child(block.name) : block.mode !== 'data') return false;
  return (
    (block.mode === 'data' && !!block.lifecycle) ||
    pathTo({ node, block }).some((one) => one.block.dependsOn.length > 0)
  );
}

function declarationOf({ block }: BlockAt): Declaration {
  return { kind: block.mode, address: block.address, block: block.block, repeatable: block, attributes: [] };
}

function editedArguments(before: Declaration | undefined, after: Declaration | undefined): string[] | 'all' {
  const [old, now] = [before?.repeatable, after?.repeatable];
  if (!old || !now) return 'all';
  const partOf = (body: Body, name: string): string =>
    outlineOf({
      attributes: new Map([...body.attributes].filter(([own]) => own === name)),
      blocks: body.blocks.filter((block) => generatedType(block) === name),
    });
  const names = [...new Set([old, now].flatMap(({ block }) => argumentNames(block)))];
  const edited = names.filter((name) => partOf(old.block, name) !== partOf(now.block, name));
  const [was, is] = [old, now].map(({ repetition }) => repetition && textOf(repetition.attribute));
  return was !== is || edited.includes('_') ? 'all' : edited;
}
