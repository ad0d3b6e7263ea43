import { Evaluation } from '../eval/evaluation.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import type { Root } from '../eval/root.ts';
import type { UnreadModule } from './module-tree.ts';

/** The sources that a deployment's values decide, as OpenTofu allows, by their path of call names. */
export function computedSources(root: Root, unread: readonly UnreadModule[]): [key: string, source: string][] {
  const calls = unread.filter(({ cause }) => cause === 'computed');
  if (calls.length === 0) return [];
  const evaluation = Evaluation.of(root);
  return calls.flatMap(({ names, call }) => {
    const attribute = call.block.attributes.get('source');
    const source = attribute && scopeAt(evaluation, names.slice(0, -1))?.evaluate(attribute.value).value;
    return typeof source === 'string' ? [[names.join('.'), source]] : [];
  });
}

/** The first instance of the module that these calls lead to. */
function scopeAt({ rootScope }: Evaluation, names: readonly string[]): ModuleScope | undefined {
  return names.reduce<ModuleScope | undefined>((scope, name) => {
    const call = scope?.module.calls.get(name);
    return call && scope?.instances(call)?.[0]?.child;
  }, rootScope);
}
