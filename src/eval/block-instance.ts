import type { RepeatableBlock } from '../semantic/module.ts';
import { ANY_KEY, inModule, stepOf, withKey, type Address, type InstanceKey } from '../model/address.ts';
import { argumentNames, argumentSource, evaluateArgument } from './arguments.ts';
import { CellCache } from './cell-cache.ts';
import type { Cell } from './cell.ts';
import type { Scope } from './context.ts';
import type { Member } from './expansion.ts';
import { ModuleScope } from './module-scope.ts';
import { Resolver } from './resolver.ts';

/** One instance of a resource, a data source or a module call. */
export class BlockInstance {
  readonly scope: ModuleScope;
  readonly block: RepeatableBlock;
  readonly member: Member;
  private readonly base: BlockInstance | undefined;
  // Most instances are only counted, so these are made on first use.
  private cache: CellCache | undefined;
  private ownScope: Scope | undefined;
  private childScope: ModuleScope | undefined;

  constructor(scope: ModuleScope, block: RepeatableBlock, member: Member, base: BlockInstance | undefined) {
    this.scope = scope;
    this.block = block;
    this.member = member;
    this.base = base;
  }

  get key(): InstanceKey {
    return this.member.key;
  }

  /** A stand-in has "any key". */
  get parsedAddress(): Address {
    return [...this.scope.parsedAddress, stepOf(this.block, this.member.isStandIn ? ANY_KEY : this.key)];
  }

  /** With the module's path and all instance keys. */
  get address(): string {
    return withKey(inModule(this.scope.address, this.block.address), this.key);
  }

  /** The address from which its symbols are made. */
  get symbolName(): string {
    return this.scope.evaluation.conditions.world?.nameOf?.(this) ?? this.address;
  }

  get configAddress(): string {
    return inModule(this.scope.configAddress, this.block.address);
  }

  get cells(): CellCache {
    return (this.cache ??= new CellCache(this.scope.evaluation, this.base?.cache));
  }

  get expressionScope(): Scope {
    return (this.ownScope ??= { context: new Resolver(this.scope, this) });
  }

  /** The module that it calls. Undefined for a resource, and for a module that could not be read. */
  get child(): ModuleScope | undefined {
    const tree = this.block.mode === 'module' ? this.scope.tree.children.get(this.block.name) : undefined;
    return tree && (this.childScope ??= new ModuleScope(this.scope.evaluation, tree, this, this.base?.childScope));
  }

  /** An argument, or the nested blocks of one type as a tuple of objects. Undefined where it is not written. */
  argument(name: string): Cell | undefined {
    const { scope, block } = this;
    const range = argumentSource(block.arguments, name);
    const key = range && ('value' in range ? range.value : range);
    const known = key && this.cache?.known(key);
    if (!range || known) return known;
    const attribute = block.arguments.attributes.get(name);
    return this.cells.get(
      key,
      () => ({ kind: 'argument', scope, address: block.address, range, block, instance: this, attribute }),
      () => evaluateArgument(block.arguments, name, this.expressionScope, scope.evaluation.recorder),
    );
  }

  arguments(): [string, Cell][] {
    return argumentNames(this.block.arguments).flatMap((name): [string, Cell][] => {
      const cell = this.argument(name);
      return cell ? [[name, cell]] : [];
    });
  }
}
