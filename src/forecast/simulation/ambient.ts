import type { BlockInstance } from '../../eval/block-instance.ts';
import { dependsOnWorld, type Cell } from '../../eval/cell.ts';
import { SYMBOL_CLOSE, SYMBOL_OPEN } from '../../eval/symbol.ts';
import type { Value } from '../../eval/value.ts';
import { walk } from '../../hcl/walk.ts';
import { oncePer } from '../../model/cache.ts';
import { textsOf } from '../../objects/attributes.ts';
import { cellsBehind, guardsAbove } from './inventory.ts';

/** The account, region or project where the provider block does not give it. */
const AMBIENT = new RegExp(`${SYMBOL_OPEN}ambient \\w+${SYMBOL_CLOSE}`);

/** The strings that a guard writes, or reads from variables and local values. */
const textsBehind = oncePer((guard: Cell): readonly string[] => {
  const values: Value[] = [];
  for (const { attribute, scope, instance, reads } of cellsBehind(guard)) {
    for (const { cell } of reads) if (!dependsOnWorld(cell)) values.push(cell.value);
    if (!attribute) continue;
    walk(attribute.value, (node) => {
      if (node.kind === 'literal' || node.kind === 'template') values.push(scope.evaluate(node, instance).value);
    });
  }
  // Only a text with several parts can hold a setting as one of them.
  return values.flatMap((value) => textsOf(value) ?? []).filter((text) => /[:/]/.test(text));
});

/** A guard that writes out an account, as in an ARN, is applied in that account. The text takes the guard's word for it. */
export function withExpectedSettings(object: BlockInstance, text: string): string {
  const pieces = text.split(AMBIENT);
  const rest = pieces.pop() ?? '';
  if (!pieces[0] || !rest) return text;
  const escaped = [...pieces, rest.charAt(0)].map((piece) => piece.replace(/[^\w\s]/g, '\\$&'));
  const start = new RegExp(`^${escaped.join('[^:/]+')}`);
  for (const guard of guardsAbove(object)) {
    const expected = textsBehind(guard).find((one) => start.test(one));
    if (expected) return start.exec(expected)?.[0] + rest.slice(1);
  }
  return text;
}
