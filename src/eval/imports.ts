import { type Attribute, type Expression } from '../hcl/ast.ts';
import { ANY_KEY, isExact, printAddress, printBlockAddress, stepOf, type Address } from '../model/address.ts';
import { importsTo, type ImportBlock } from '../semantic/addresses.ts';
import type { Cell } from './cell.ts';
import { elementsOf } from './collections.ts';
import { bind } from './context.ts';
import { evaluate } from './expression.ts';
import { isSensitive } from './marks.ts';
import type { ModuleScope } from './module-scope.ts';
import { Resolver } from './resolver.ts';
import { isMapping, isSequence, isUnknown, object, type Value } from './value.ts';

/** One instance of an `import` block. A block whose `for_each` is not decided has one, without `instance` or `id`. */
export interface ImportInstance {
  readonly block: ImportBlock;
  /** It has "any key" for a key that is not known. */
  readonly to: Address;
  /** That, printed without instance keys. */
  readonly address: string;
  /** With them. Undefined where one is not known. */
  readonly instance: string | undefined;
  readonly id: Value | undefined;
  readonly isSecret?: boolean;
  /** That of its ID. */
  readonly cell?: Cell;
  /** Its `for_each` or its ID is not known until apply, which fails the plan. */
  readonly isUnknown: boolean;
}

/** With `address`, only those of that resource. */
export function importsIn(scope: ModuleScope, address?: string): ImportInstance[] {
  const blocks = address === undefined ? scope.module.imports : importsTo(scope.module, address);
  return blocks.flatMap((block) => instancesOf(block, scope));
}

function instancesOf(block: ImportBlock, scope: ModuleScope): ImportInstance[] {
  const { to, keys, attributes } = block;
  if (!to) return [];
  const address = printBlockAddress(to);
  const cellOf = (expression: Expression, each?: Value, attribute?: Attribute): Cell => {
    const outer = { context: new Resolver(scope, undefined) };
    const origin = { kind: 'expression', scope, address, range: expression } as const;
    const inner = each === undefined ? outer : bind(outer, 'each', each);
    const { recorder } = scope.evaluation;
    const valueOf = (): Value => evaluate(expression, inner);
    return recorder.compute(origin, attribute ? () => recorder.guard(attribute, valueOf) : valueOf);
  };
  const instanceFor = (each?: Value): ImportInstance => {
    const target = to.map((step, at) => {
      const key = keys[at] && cellOf(keys[at], each).value;
      return stepOf(step, key === undefined || typeof key === 'string' || typeof key === 'number' ? key : ANY_KEY);
    });
    const written = attributes.get('id');
    const cell = written && cellOf(written.value, each, written);
    const id = cell?.value;
    const instance = isExact(target) ? printAddress(target) : undefined;
    return {
      block,
      to: target,
      address,
      instance,
      id,
      cell,
      isSecret: cell && isSensitive(cell),
      isUnknown: id !== undefined && isUnknown(id),
    };
  };

  const forEach = attributes.get('for_each')?.value;
  if (!forEach) return [instanceFor()];
  const members = cellOf(forEach).value;
  if (!isSequence(members) && !(isMapping(members) && !members.open)) {
    return [{ block, to, address, instance: undefined, id: undefined, isUnknown: isUnknown(members) }];
  }
  return elementsOf(members).map(([key, value]) => instanceFor(object(new Map(Object.entries({ key, value })))));
}
