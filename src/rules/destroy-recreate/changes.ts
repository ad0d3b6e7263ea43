import { Evaluation } from '../../eval/evaluation.ts';
import { instanceAt } from '../../eval/instance-at.ts';
import type { Root } from '../../eval/root.ts';
import { ANY_KEY, isSameStep, parseAddress, printAddress, printBlockAddress } from '../../model/address.ts';
import type { Address } from '../../model/address.ts';
import { groupsOf } from '../../model/group.ts';
import type { PlanFacts } from '../../model/plan.ts';
import { modulesOf } from '../../semantic/graph.ts';
import type { ModuleCall, ModuleTree } from '../../semantic/module.ts';
import { chainOf, declaredObjects, isLookup, type Declared, type Tracked } from './objects.ts';
import { destinationOf, removalOf } from './written.ts';

/** One deployment before and after a change. */
export interface Revision {
  readonly root: Root;
  /** Undefined without a base, and where the base does not tell what is in the state. */
  readonly former: Root | undefined;
  readonly plan: PlanFacts | undefined;
  /** The change adds this root, so its state is empty. */
  readonly isNew?: boolean;
}

/** An object that loses its address. `steps` is where any `moved` blocks leave it. */
export interface Destroyed extends Tracked {
  /** Its address at the base. */
  readonly formerSteps: Address;
  /** A `removed` block asks for it to be destroyed. */
  readonly isDeliberate: boolean;
}

/** What a change does to a deployment's addresses. Data sources are listed too, as arguments refer to them. */
export interface Changes {
  readonly destroyed: readonly Destroyed[];
  /** Created or imported. */
  readonly added: readonly Declared[];
  readonly kept: readonly Declared[];
  /** For each object that is kept, its instance at the base and now. */
  readonly continued: readonly (readonly [former: Declared, current: Declared])[];
  /** Blocks that went to or from `for_each`, with instances that the source does not decide. */
  readonly rekeyed: readonly Declared[];
}

const NO_CHANGES: Changes = { destroyed: [], added: [], kept: [], continued: [], rekeyed: [] };

/** The sources of the calls that could not be read. */
function unreadSources(tree: ModuleTree): (string | undefined)[] {
  const trees = new Set([tree]);
  for (const { children } of trees) for (const child of children.values()) trees.add(child);
  return [...trees].flatMap(({ module, children }) =>
    [...module.calls.values()].filter(({ name }) => !children.has(name)).map(({ source }) => source),
  );
}

/** tofu itself moves a resource between no key and index 0. */
function mayBeSame(former: Address, current: Address): boolean {
  return current.every(({ mode, key }, at) => {
    const keys = [key, former[at]?.key];
    const isImplied = mode !== 'module' && keys.includes(0) && keys.includes(undefined);
    return key === former[at]?.key || keys.includes(ANY_KEY) || isImplied;
  });
}

function isRekeyed(former: Declared, current: Declared): boolean {
  const [before, after] = [former, current].map(
    ({ instance }) => chainOf(instance).filter(({ block }) => block.repetition?.kind === 'for_each').length,
  );
  return before !== after && !isLookup(current) && printBlockAddress(former.steps) === printBlockAddress(current.steps);
}

/** Compares the base with the head, as if the base had been applied. */
export function changesInSource({ root, former, isNew }: Revision, evaluation: Evaluation): Changes {
  if (isNew) return { ...NO_CHANGES, added: declaredObjects(evaluation) };
  if (!former || [root, former].some(({ tree }) => modulesOf(tree).some(({ incomplete }) => incomplete))) {
    return NO_CHANGES;
  }
  // A module that only one side could read is compared by its call.
  const unread = new Set([...unreadSources(root.tree), ...unreadSources(former.tree)]);
  const opens = ({ source }: ModuleCall): boolean => !unread.has(source);
  const current = declaredObjects(evaluation, opens);
  const byAddress = new Map(current.map((object) => [object.address, object]));
  const byBlock = groupsOf(current, ({ steps }) => printBlockAddress(steps));
  const added = new Set(current);
  const destroyed: Destroyed[] = [];
  const continued: [Declared, Declared][] = [];
  const rekeyed = new Map<string, Declared>();

  for (const object of declaredObjects(Evaluation.of(former), opens)) {
    const steps = destinationOf(root.tree, object.steps);
    const address = printAddress(steps);
    const exact = byAddress.get(address);
    // The object may also lie in a module that is not opened.
    const successors = exact
      ? [exact]
      : steps
          .flatMap((_, at) => byBlock.get(printBlockAddress(steps.slice(0, at + 1))) ?? [])
          .filter((candidate) => mayBeSame(steps, candidate.steps));
    // What is still declared stays: tofu refuses to move it, so a `moved` block can only mean other instances.
    const staying = byAddress.get(object.address);
    if (staying?.steps.every((step, at) => isSameStep(step, object.steps[at]))) successors.unshift(staying);
    for (const successor of successors) added.delete(successor);
    const [successor] = successors;
    if (successor) {
      continued.push([object, successor]);
      if (steps === object.steps && isRekeyed(object, successor)) rekeyed.set(printBlockAddress(steps), successor);
      continue;
    }
    // Without `lifecycle`, OpenTofu forgets the object and Terraform destroys it. Only a plan tells which runs.
    const removal = removalOf(root.tree, steps);
    if (removal && !removal.destroy) continue;
    destroyed.push({ ...object, steps, address, formerSteps: object.steps, isDeliberate: removal !== undefined });
  }
  const kept = current.filter((object) => !added.has(object));
  return { destroyed, added: [...added], kept, continued, rekeyed: [...rekeyed.values()] };
}

/** What the plan destroys and adds, with all that the source knows of each. */
export function changesInPlan(plan: PlanFacts, evaluation: Evaluation, source: Changes): Changes {
  const { root } = evaluation;
  const known = new Map(source.destroyed.map((object) => [object.address, object]));
  const destroyed = new Map<string, Destroyed>();
  const added: Declared[] = [];
  for (const { address: planned, type: kind, action, importId } of plan.changes) {
    const steps = parseAddress(planned);
    const address = printAddress(steps);
    if (action === 'delete') {
      const isDeliberate = removalOf(root.tree, steps)?.destroy === true;
      const inState = { steps, address, kind, instance: undefined, formerSteps: steps, isDeliberate };
      destroyed.set(address, known.get(address) ?? inState);
    }
    const instance = action === 'create' || importId !== undefined ? instanceAt(evaluation, steps) : undefined;
    if (instance && steps.at(-1)?.mode !== 'data') added.push({ steps, address, kind, instance });
  }
  const isNew = new Set(added.map(({ address }) => address));
  const inState = [...(plan.values?.changes.keys() ?? [])].flatMap((planned): Declared[] => {
    const steps = parseAddress(planned);
    const address = printAddress(steps);
    const instance = isNew.has(address) || destroyed.has(address) ? undefined : instanceAt(evaluation, steps);
    return instance ? [{ steps, address, kind: '', instance }] : [];
  });
  const kept = plan.values ? inState : source.kept;
  const lookups = <One extends Tracked>(objects: readonly One[]): One[] => objects.filter(isLookup);
  return {
    destroyed: [...destroyed.values(), ...lookups(source.destroyed)],
    added: [...added, ...lookups(source.added)],
    kept,
    continued: source.continued,
    rekeyed: [],
  };
}
