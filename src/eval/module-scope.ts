import { posix } from 'node:path';
import type { Attribute, Block, Expression } from '../hcl/ast.ts';
import type { Module, ModuleTree, RepeatableBlock } from '../semantic/module.ts';
import { graphOf, type ModuleNode } from '../semantic/graph.ts';
import { ANY_KEY, inModule, type Address, type InstanceKey } from '../model/address.ts';
import { BlockInstance } from './block-instance.ts';
import { CellCache } from './cell-cache.ts';
import type { Cell, CellOrigin } from './cell.ts';
import type { Scope } from './context.ts';
import type { Evaluation } from './evaluation.ts';
import { expand, SINGLE, standInMember, type Expansion } from './expansion.ts';
import { evaluate } from './expression.ts';
import { LIMITS } from './limits.ts';
import { declaredMarks } from './marks.ts';
import { Resolver } from './resolver.ts';
import { derived, opaque } from './symbol.ts';
import { asDeclared, variableValue } from './variables.ts';

/** In steps. An instance takes little time but much memory. */
const INSTANCE_COST = 40;

interface Expanded {
  readonly expansion: Expansion;
  readonly instances: readonly BlockInstance[] | undefined;
  /** Made on first use. */
  byKey?: ReadonlyMap<InstanceKey, BlockInstance>;
}

function instanceIn(expanded: Expanded, key: InstanceKey): BlockInstance | undefined {
  const { instances = [] } = expanded;
  if (instances[0]?.key === key) return instances[0];
  return (expanded.byKey ??= new Map(instances.map((instance) => [instance.key, instance]))).get(key);
}

/** One instance of a module. */
export class ModuleScope {
  readonly evaluation: Evaluation;
  readonly tree: ModuleTree;
  readonly module: Module;
  /** The instance of the module block that calls it. */
  readonly caller: BlockInstance | undefined;
  /** With instance keys: `module.net["a"]`. Empty for the root. */
  readonly address: string;
  /** Without them. */
  readonly configAddress: string;
  readonly cells: CellCache;
  private readonly base: ModuleScope | undefined;
  private readonly expressionScope: Scope;
  private readonly expanded = new Map<RepeatableBlock, Expanded>();
  private standIns: Map<RepeatableBlock, BlockInstance> | undefined;

  constructor(evaluation: Evaluation, tree: ModuleTree, caller?: BlockInstance, base?: ModuleScope) {
    this.evaluation = evaluation;
    this.tree = tree;
    this.module = tree.module;
    this.caller = caller;
    this.address = caller?.address ?? '';
    this.configAddress = caller ? inModule(caller.scope.configAddress, caller.block.address) : '';
    this.base = base;
    this.cells = new CellCache(evaluation, base?.cells);
    this.expressionScope = { context: new Resolver(this, undefined) };
  }

  get parsedAddress(): Address {
    return this.caller?.parsedAddress ?? [];
  }

  get node(): ModuleNode {
    const { caller } = this;
    return caller?.scope.node.child(caller.block.name) ?? graphOf(this.tree);
  }

  /** `path.module` */
  get path(): string {
    const [root, own] = [this.evaluation.root.tree.module.directory, this.module.directory];
    // Rooted at a deep stand-in, so that the process's own directory plays no part.
    const below = '/_'.repeat(root.split('/').length + own.split('/').length);
    return posix.relative(`${below}/${root}`, `${below}/${own}`) || '.';
  }

  variable(name: string): Cell | undefined {
    const range = this.module.variables.get(name);
    const known = range && this.cells.known(range);
    if (!range || known) return known;
    const origin = (): CellOrigin => ({ kind: 'variable', scope: this, address: `var.${name}`, range });
    return this.cells.get(range, origin, () => variableValue(this, name, range));
  }

  local(name: string): Cell | undefined {
    const attribute = this.module.locals.get(name);
    return attribute && (this.cells.known(attribute.value) ?? this.cellOf('local', `local.${name}`, attribute));
  }

  output(name: string): Cell | undefined {
    const output = this.module.outputs.get(name);
    const attribute = output?.attributes.get('value');
    return attribute && this.cellOf('output', `output.${name}`, attribute, undefined, output);
  }

  /** Undefined for a block without `count`, `for_each` or `enabled`. */
  repetition(block: RepeatableBlock): Cell | undefined {
    return block.repetition && this.cellOf('repetition', block.address, block.repetition.attribute, block);
  }

  /** An argument that is evaluated once for the module, such as a provider's. */
  cellOf(
    kind: Cell['kind'],
    address: string,
    attribute: Attribute,
    block?: RepeatableBlock,
    declaration?: Block,
  ): Cell {
    const { recorder } = this.evaluation;
    return this.cells.get(
      attribute.value,
      () => ({ kind, scope: this, address, range: attribute, attribute, block }),
      () => {
        const marks = declaredMarks(declaration);
        if (declaration && marks) recorder.markValue(marks, inModule(this.configAddress, address), declaration.header);
        const value = recorder.guard(attribute, () => evaluate(attribute.value, this.expressionScope));
        return declaration?.attributes.has('type') ? asDeclared(value, declaration, this, address) : value;
      },
    );
  }

  /** Any expression, as if it stood in this module, or in `instance`. */
  evaluate(expression: Expression, instance?: BlockInstance): Cell {
    const { recorder } = this.evaluation;
    const origin: CellOrigin = { kind: 'expression', scope: this, address: this.address, range: expression, instance };
    return recorder.compute(origin, () => evaluate(expression, instance?.expressionScope ?? this.expressionScope));
  }

  expansion(block: RepeatableBlock): Expansion {
    return this.expand(block).expansion;
  }

  /** Undefined where they are not decided. */
  instances(block: RepeatableBlock): readonly BlockInstance[] | undefined {
    return this.expand(block).instances;
  }

  instance(block: RepeatableBlock, key: InstanceKey): BlockInstance | undefined {
    return instanceIn(this.expand(block), key);
  }

  anyInstance(block: RepeatableBlock): BlockInstance {
    return this.instances(block)?.[0] ?? this.standIn(block);
  }

  /** Stands for any instance that the block has or could have: its key and `each.value` are opaque. */
  standIn(block: RepeatableBlock): BlockInstance {
    let instance = (this.standIns ??= new Map<RepeatableBlock, BlockInstance>()).get(block);
    if (!instance) {
      const member = standInMember(block.repetition?.kind, this.nameOfMembers(block));
      instance = new BlockInstance(this, block, member, this.base?.standIns?.get(block));
      this.standIns.set(block, instance);
    }
    return instance;
  }

  /** Where objects may move, a block's members are named by what they come from, so that a rename keeps them. */
  private nameOfMembers(block: RepeatableBlock): string {
    const repetition = this.evaluation.conditions.world?.nameOf && this.repetition(block);
    if (!repetition) return inModule(this.address, block.address);
    const depth = this.parsedAddress.filter(({ key }) => key === ANY_KEY).length;
    return derived(`member ${depth}`, [repetition.value])();
  }

  private expand(block: RepeatableBlock): Expanded {
    const known = this.expanded.get(block);
    if (known) return known;
    const { budget } = this.evaluation;
    const cell = this.repetition(block);
    const value = cell && (budget.exhausted ? opaque() : cell.value);
    const expansion = value !== undefined && block.repetition ? expand(block.repetition.kind, value) : SINGLE;
    if (cell && expansion.kind === 'too-many') {
      const reason = `it has more than ${LIMITS.instancesPerBlock.toLocaleString('en')} instances`;
      budget.refuse(block.address, cell.range, reason);
    }
    const inherited = this.base?.expanded.get(block);
    const isAssumed = expansion.kind === 'opaque' && this.evaluation.conditions.variation?.assumed.has(block);
    const instances =
      expansion.kind === 'decided'
        ? expansion.members.map(
            (member) => new BlockInstance(this, block, member, inherited && instanceIn(inherited, member.key)),
          )
        : isAssumed
          ? [this.standIn(block)]
          : undefined;
    budget.steps += INSTANCE_COST * (instances?.length ?? 0);
    const result = { expansion, instances };
    this.expanded.set(block, result);
    return result;
  }
}
