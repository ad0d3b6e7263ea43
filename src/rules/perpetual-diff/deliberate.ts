import type { BlockInstance } from '../../eval/block-instance.ts';
import { attributeFacts, lifecycleOf } from '../../providers/index.ts';
import type { ModuleNode } from '../../semantic/graph.ts';
import { hasProvisioner, type Resource } from '../../semantic/module.ts';
import { usesOf } from '../../flow/uses.ts';
import type { PerpetualChange } from './changes.ts';

// A value that is new at every plan is the usual way to make something happen at every apply.

/** Their purpose is to force a change, or they are never compared. */
const TRIGGER_ARGUMENT = /^triggers(_replace)?$|^force_|_wo$/;
/** The key of a tag, annotation or variable that is there to force a change. */
const TRIGGER_KEY = /(^|[^a-z])(force|trigger|redeploy|restart|rollme|always)/i;

/** A resource that stands for an action or a check. */
export function runsEveryTime(node: ModuleNode, resource: Resource): boolean {
  const { type, address, lifecycle } = resource;
  const { isAction, holdsValue } = lifecycleOf(type);
  if (isAction || !holdsValue) return isAction === true;
  const uses = usesOf(node, address);
  if (uses.length === 0 && (lifecycle?.blocks.length ?? 0) > 0) return true;
  const isTrigger = uses.some(({ attribute }) => attribute.name === 'replace_triggered_by');
  return isTrigger || hasProvisioner(resource);
}

/** A token that expires is never there to force a change, and nor is a password's hash. */
export function forcesChange(
  { block }: BlockInstance,
  { path: [name = '', ...keys], origin }: PerpetualChange,
): boolean {
  if (TRIGGER_ARGUMENT.test(name)) return true;
  if (block.mode === 'module' || (origin && !/(timestamp|uuid)\(\)$/.test(origin.name))) return false;
  return attributeFacts(block.type, name).isTrigger === true || TRIGGER_KEY.test(keys.at(-1) ?? '');
}

/** A trigger that is a hash or a script is there to follow its content, and not a token that happens to be in it. */
export function hidesToken({ path: [name = ''], origin, isDerived }: PerpetualChange): boolean {
  return isDerived === true && origin?.kind === 'volatile' && origin.address !== undefined && !name.endsWith('_wo');
}
