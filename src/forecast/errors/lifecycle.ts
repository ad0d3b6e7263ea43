import type { BlockInstance } from '../../eval/block-instance.ts';
import { printBlockAddress } from '../../model/address.ts';
import { blocksAlong } from '../../semantic/graph.ts';
import type { ForecastChange } from '../changes.ts';
import type { Planning } from '../planning.ts';
import { isDecided } from '../state.ts';
import { triggersIn } from '../triggers.ts';
import { diagnosticAt, type ForecastError } from './diagnostic.ts';

/** `prevent_destroy` holds only while its block is in the configuration. */
export function protectedLosses({ evaluation }: Planning, changes: readonly ForecastChange[]): ForecastError[] {
  return changes.flatMap(({ action, parsedAddress, address, after }) => {
    if (action !== 'delete' && action !== 'replace') return [];
    const name = printBlockAddress(parsedAddress);
    const at = blocksAlong(evaluation.rootScope.node, parsedAddress)[parsedAddress.length - 1];
    const setting = at?.block.mode === 'managed' ? at.block.lifecycle?.attributes.get('prevent_destroy') : undefined;
    if (!at || !setting) return [];
    const { value } = (after?.scope ?? evaluation.anyScopeAt(at.node)).evaluate(setting.value);
    const detail = `The change would ${action} an instance of \`${name}\`, which has \`prevent_destroy\`.`;
    return String(value) === 'true'
      ? diagnosticAt(at.block.block.header, 'Instance cannot be destroyed', detail, address)
      : [];
  });
}

/** tofu fails where `replace_triggered_by` names a block or key that has no instance, now or in the state. */
export function emptyTriggers({ stored }: Planning, instances: readonly BlockInstance[]): ForecastError[] {
  return instances
    .filter(({ parsedAddress }) => isDecided(parsedAddress))
    .flatMap((instance) =>
      triggersIn(instance).flatMap(({ entry, targets, target }) => {
        const hadObjects = target && stored.ofBlock(instance.scope.standIn(target).configAddress).length > 0;
        const detail = '`replace_triggered_by` names something that has no instance.';
        return targets?.length === 0 && !hadObjects
          ? diagnosticAt(entry, 'no change found', detail, instance.address)
          : [];
      }),
    );
}
