import type { BlockInstance } from '../eval/block-instance.ts';
import type { Expression } from '../hcl/ast.ts';
import { ungroup } from '../hcl/walk.ts';
import { any, type Truth } from '../model/truth.ts';
import { type RepeatableBlock, type Resource } from '../semantic/module.ts';
import { referencesIn } from '../semantic/references.ts';
import { isUnchanged } from './compare-values.ts';
import type { Decision } from './decision.ts';
import type { Difference } from './differences.ts';
import { instancesOf } from './state.ts';

export const TRIGGER = 'replace_triggered_by';

/** One entry of `replace_triggered_by`. */
export interface Trigger {
  readonly entry: Expression;
  readonly target: Resource | undefined;
  /** The instances that it names. Undefined where we cannot tell which. */
  readonly targets: readonly BlockInstance[] | undefined;
  readonly namesAttribute: boolean;
}

export function triggerEntriesOf(block: RepeatableBlock): readonly Expression[] {
  const written = block.mode === 'managed' ? block.lifecycle?.attributes.get(TRIGGER) : undefined;
  const list = written && ungroup(written.value);
  return list?.kind === 'tuple' ? list.items : [];
}

export function triggersIn(instance: BlockInstance): Trigger[] {
  const { block, scope } = instance;
  return triggerEntriesOf(block).map((entry) => {
    const [reference] = referencesIn(entry);
    const target = reference && scope.module.resources.get(reference.address);
    const [first, second] = reference?.steps ?? [];
    if (first?.kind !== 'index')
      return { entry, target, targets: target && instancesOf(scope, target), namesAttribute: !!first };
    const key = scope.evaluate(first.key, instance).value;
    const isKnown = target && scope.instances(target) && (typeof key === 'string' || typeof key === 'number');
    const targets = isKnown ? [scope.instance(target, key) ?? []].flat() : undefined;
    return { entry, target, targets, namesAttribute: !!second };
  });
}

/** What `replace_triggered_by` does to an object in the state. Only an update or a replacement sets it off. */
export function triggersOf(
  after: BlockInstance,
  before: BlockInstance,
  decisionOf: (target: BlockInstance) => Decision,
): Difference[] {
  const isChanged = (target: BlockInstance): Truth => {
    const { action } = decisionOf(target);
    return action === 'no-op' || action === 'create' ? false : action && !target.member.isStandIn ? true : undefined;
  };
  const fires = any(
    triggersIn(after).map(({ entry, targets, namesAttribute }) => {
      const isDue = targets && any(targets.map(isChanged));
      if (isDue === false || !namesAttribute) return isDue;
      const [was, is] = [before, after].map((one) => one.scope.evaluate(entry, one).value);
      const same = was === undefined || is === undefined ? undefined : isUnchanged(was, is, undefined);
      return same === undefined ? undefined : !same && isDue;
    }),
  );
  return fires === false ? [] : [{ path: [TRIGGER], isCertain: fires === true, forces: true, isProven: true }];
}
