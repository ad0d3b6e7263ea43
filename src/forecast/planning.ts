// What a plan does to each instance. It is decided on demand, as one instance's arguments read another's attributes.
import { argumentNames } from '../eval/arguments.ts';
import { attributeValue } from '../eval/attributes.ts';
import type { BlockInstance } from '../eval/block-instance.ts';
import { Evaluation } from '../eval/evaluation.ts';
import { importsIn, type ImportInstance } from '../eval/imports.ts';
import { chainOf, exactInstanceAt } from '../eval/instance-at.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import { isPutOff } from '../eval/pending.ts';
import type { Root } from '../eval/root.ts';
import { memberType, schemaOf } from '../eval/schema-of.ts';
import { isMapping, isNull, NULL, object, type Value } from '../eval/value.ts';
import { contains, mayContain } from '../model/address.ts';
import { groupsOf } from '../model/group.ts';
import { textOf } from '../model/range.ts';
import { any, type Truth } from '../model/truth.ts';
import { DYNAMIC } from '../model/type.ts';
import { attributeFacts } from '../providers/facts.ts';
import { BUILT_IN_RESOURCE } from '../providers/index.ts';
import { importsTo } from '../semantic/addresses.ts';
import type { Product } from '../semantic/file-names.ts';
import type { ModuleCall, RepeatableBlock, Resource } from '../semantic/module.ts';
import { isUnchanged } from './compare-values.ts';
import { actionFor, CREATE, UNDECIDED, type Decision } from './decision.ts';
import { ArgumentComparison, type Difference } from './differences.ts';
import { withoutIgnored } from './ignore-changes.ts';
import { afterMoves, statementsIn, type MoveStatement, type StoredObject } from './moves.ts';
import { providerDifferences } from './provider-settings.ts';
import { Reach } from './reach.ts';
import { instancesIn, instancesOf, isDecided, isDeclared, type State } from './state.ts';
import { StoredObjects } from './stored-objects.ts';
import { triggerEntriesOf, triggersOf } from './triggers.ts';
import { ForecastWorld } from './world.ts';

export interface PlanOptions {
  /** The binary that plans. Without it, what the two differ on is undecided. */
  readonly product?: Product;
  /** The product's. Without it, the latest is assumed. */
  readonly version?: string;
  /** Whether every file that its functions and data sources could read is as the state was applied with. */
  readonly hasSameFiles?: (configuration: Root) => boolean;
}

export class Planning {
  /** The configuration as this plan sees it: what it creates or replaces is unknown. */
  readonly evaluation: Evaluation;
  readonly state: State;
  readonly options: PlanOptions;
  private readonly decisions = new Map<BlockInstance, Decision>();
  private supposed: ReadonlyMap<string, StoredObject> | undefined;
  private readonly cache: {
    statements?: MoveStatement[];
    reach?: Reach;
    stored?: StoredObjects;
    imports?: ReadonlyMap<string, readonly ImportInstance[]> | 'computing';
  } = {};

  constructor(configuration: Root, state: State, options: PlanOptions) {
    this.state = state;
    this.options = options;
    const world = new ForecastWorld(configuration, state, (instance) => this.decisionOf(instance), {
      creates: (instance) => ['create', 'replace'].includes(this.decisionOf(instance).action ?? ''),
      changes: (scope, block) => this.hasChanges(scope, block),
      mayAwaitDeletion: ({ scope, block }) => this.reach.waitedForDeleted({ node: scope.node, block }),
    });
    this.evaluation = Evaluation.under(configuration, { world });
  }

  get statements(): readonly MoveStatement[] {
    return (this.cache.statements ??= statementsIn(this.evaluation.rootScope.node));
  }

  get reach(): Reach {
    const { state, evaluation, statements, options } = this;
    const hasSameFiles = (): boolean => options.hasSameFiles?.(evaluation.root) === true;
    return (this.cache.reach ??= new Reach(state.evaluation, evaluation, statements, hasSameFiles()));
  }

  get stored(): StoredObjects {
    if (this.cache.stored) return this.cache.stored;
    const applied = this.state.evaluation ? instancesIn(this.state.evaluation, this.reach) : [];
    const moved = afterMoves(applied, this.evaluation.rootScope.node, this.statements, this.options);
    return (this.cache.stored = new StoredObjects(moved));
  }

  /** The same plan, if the instance at each of these addresses kept that object as it is. */
  supposing(kept: ReadonlyMap<string, StoredObject>): Planning {
    if (kept.size === 0) return this;
    const planning = new Planning(this.evaluation.root, this.state, this.options);
    planning.supposed = kept;
    planning.cache.reach = this.reach;
    planning.cache.stored = this.stored;
    return planning;
  }

  /** For a managed instance, or the call of a module whose content is not compared. */
  decisionOf(instance: BlockInstance): Decision {
    const known = this.decisions.get(instance);
    if (known) return known;
    // tofu refuses a cycle.
    this.decisions.set(instance, UNDECIDED);
    const decision = this.decide(instance);
    this.decisions.set(instance, decision);
    return decision;
  }

  /** Whether the plan does anything to the objects of a block. A move alone does not count. */
  hasChanges(scope: ModuleScope, block: RepeatableBlock): Truth {
    if (!this.reach.lists(scope.node, block)) return false;
    const instances = instancesOf(scope, block);
    const planned = instances.map((instance) => {
      const { action } = this.decisionOf(instance);
      return action === 'no-op' ? false : action && isDecided(instance.parsedAddress) ? true : undefined;
    });
    const kept = new Set(instances.map((instance) => this.decisionOf(instance).prior));
    const others = this.stored.ofBlock(scope.standIn(block).configAddress).filter((object) => !kept.has(object));
    const lost = others.filter(({ address }) => mayContain(scope.parsedAddress, address));
    return any([...planned, ...lost.map((object) => this.isOrphan(object))]);
  }

  /** Whether the configuration has no instance for an object that no instance was found to continue. */
  isOrphan({ address, isDoubtful }: StoredObject): Truth {
    const isGone = isDeclared(this.evaluation.rootScope, address) === false;
    return isGone && !isDoubtful && isDecided(address) ? true : undefined;
  }

  /** The instances of `import` blocks that may name this one. Undefined while their own values ask. */
  importsOf({ configAddress, parsedAddress }: BlockInstance): readonly ImportInstance[] | undefined {
    const { rootScope } = this.evaluation;
    if (importsTo(rootScope.module, configAddress).length === 0) return [];
    if (!this.cache.imports) {
      this.cache.imports = 'computing';
      this.cache.imports = groupsOf(importsIn(rootScope), ({ address }) => address);
    }
    if (this.cache.imports === 'computing') return undefined;
    return this.cache.imports.get(configAddress)?.filter(({ to }) => mayContain(to, parsedAddress)) ?? [];
  }

  private decide(instance: BlockInstance): Decision {
    const { scope, block, parsedAddress } = instance;
    const supposed = this.supposed?.get(instance.address);
    if (supposed) return { action: 'no-op', prior: supposed, differences: [] };
    const applied = this.state.evaluation;
    if (applied && !this.reach.lists(scope.node, block)) {
      const same = exactInstanceAt(applied, parsedAddress);
      return same ? { action: 'no-op', prior: { instance: same, address: parsedAddress }, differences: [] } : UNDECIDED;
    }
    const prior = this.stored.at(instance);
    if (prior) return this.decisionWith(prior, instance);
    return this.stored.mayBeAt(instance) ? UNDECIDED : this.decideNew(instance);
  }

  /** What the plan does to an instance, given the object at its address. */
  decisionWith(prior: StoredObject, instance: BlockInstance): Decision {
    const [former, { block }] = [prior.instance.block, instance];
    if (!this.haveSameInstances(prior.instance, instance)) return UNDECIDED;
    if (block.mode === 'module' || former.mode === 'module') {
      const isSame =
        block.mode === 'module' && former.mode === 'module' && this.isSameCall(prior, former, instance, block);
      return { action: isSame ? 'no-op' : undefined, prior, differences: [] };
    }
    // Only the provider can tell what becomes of an object that is moved to another type.
    if (former.type !== block.type) {
      const triggers = former.type === 'null_resource' ? attributeValue(prior.instance, 'triggers') : undefined;
      const held = triggers !== undefined && isMapping(triggers) ? object(triggers.entries) : triggers;
      return { ...(held === undefined ? UNDECIDED : adopted(instance, isNull(held) ? NULL : held)), prior };
    }
    const differences = [
      ...this.changedArguments(prior, instance, block),
      ...triggersOf(instance, prior.instance, (target) => this.decisionOf(target)),
    ];
    return { action: actionFor(differences), prior, differences };
  }

  private decideNew(instance: BlockInstance): Decision {
    const imports = this.importsOf(instance);
    if (imports?.length === 0) return CREATE;
    const importedBy = imports?.find(({ to, instance: exact }) => exact && contains(to, instance.parsedAddress));
    return { ...(importedBy ? adopted(instance, NULL) : UNDECIDED), importedBy };
  }

  /** Two stand-ins stand for the same instances only if the same values decide them. */
  private haveSameInstances(before: BlockInstance, after: BlockInstance): boolean {
    const [old = [], now = []] = [before, after].map((one) => chainOf(one).filter(({ member }) => member.isStandIn));
    return now.every(({ scope, block, configAddress }, at) => {
      const former = old[at];
      if (former?.configAddress === configAddress && !this.reach.repeatsOtherwise(scope.node, block)) return true;
      const [was, is] = [former?.scope.repetition(former.block), scope.repetition(block)];
      return was && is && isUnchanged(was.value, is.value, undefined);
    });
  }

  /** The names of the arguments that the change reaches, or of all where the object has moved. */
  private reachedArguments({ instance: before }: StoredObject, after: BlockInstance): string[] {
    const names = [...new Set([before, after].flatMap(({ block }) => argumentNames(block.arguments)))];
    if (before.address !== after.address) return names;
    return names.filter((name) => this.reach.hasArgument(after.scope.node, after.block, name));
  }

  private changedArguments(prior: StoredObject, after: BlockInstance, block: Resource): Difference[] {
    const before = prior.instance;
    const schema = schemaOf(after.scope, block);
    const comparison = new ArgumentComparison(block.type, schema);
    const own = this.reachedArguments(prior, after).flatMap((name) => {
      const { alias = name } = attributeFacts(block.type, name);
      const [was, is] = [before, after].map((one) => one.argument(name) ?? one.argument(alias));
      const compared = withoutIgnored(block, name, schema && memberType(schema, name), [
        was?.value ?? NULL,
        is?.value ?? NULL,
      ]);
      if (!compared) return [];
      const differences = comparison.differences(name, ...compared);
      return differences.length > 0 ? differences : comparison.markDifferences(name, was, is);
    });
    const hasSameProvider = before.address === after.address && !this.reach.hasProvider(after.scope.node, block);
    return hasSameProvider ? own : [...own, ...providerDifferences(block.type, before, after)];
  }

  private isSameCall(prior: StoredObject, former: ModuleCall, after: BlockInstance, call: ModuleCall): boolean {
    const [was, is] = [former, call].map(({ source, block }) => {
      const version = block.attributes.get('version');
      return JSON.stringify([source, version && textOf(version.value)]);
    });
    const valueOf = (one: BlockInstance, name: string) => one.argument(name)?.value ?? NULL;
    return (
      was === is &&
      call.source !== undefined &&
      !this.reach.hasProvider(after.scope.node, call) &&
      !this.reach.hasContent(after.scope.node, call) &&
      isPutOff(after) === false &&
      this.reachedArguments(prior, after).every((name) =>
        isUnchanged(valueOf(prior.instance, name), valueOf(after, name), undefined),
      )
    );
  }
}

/**
 * For an object that is imported, or moved from another type. Only its provider knows what it is then like. The
 * built-in type gets its ID, and from a `null_resource` its triggers.
 */
function adopted(instance: BlockInstance, triggers: Value): Decision {
  const { scope, block } = instance;
  if (block.mode !== 'managed' || block.type !== BUILT_IN_RESOURCE || triggerEntriesOf(block).length > 0)
    return UNDECIDED;
  const comparison = new ArgumentComparison(block.type, schemaOf(scope, block));
  const differences = Object.entries({ input: NULL, triggers_replace: triggers }).flatMap(([name, held]) => {
    const compared = withoutIgnored(block, name, DYNAMIC, [held, instance.argument(name)?.value ?? NULL]);
    return compared ? comparison.differences(name, ...compared) : [];
  });
  return { action: actionFor(differences), differences };
}
