import { reachableFrom, type Cell } from '../../eval/cell.ts';
import { isSensitive } from '../../eval/marks.ts';
import { SYMBOL_CLOSE, SYMBOL_OPEN, symbolicText } from '../../eval/symbol.ts';
import { isMapping, isNull, isSequence, type Value } from '../../eval/value.ts';
import { oncePer } from '../../model/cache.ts';
import type { Path } from '../../model/plan-values.ts';
import type { DeclaredInstance } from './addresses.ts';

/** An attribute of a managed instance. */
export interface AttributeOf {
  readonly instance: string;
  readonly attribute: string;
}

/** An argument's value, as the source gives it. */
export interface Composition {
  /** The attribute that the whole value is, even where its text is known. */
  readonly whole?: AttributeOf;
  /** Text, and the attributes that are not known yet. Undefined where the value is more than these joined. */
  readonly parts?: readonly (string | AttributeOf)[];
  /** It is written, but as null, so the provider may choose a value. */
  readonly isNull?: boolean;
}

const SYMBOL = new RegExp(`(${SYMBOL_OPEN}[^${SYMBOL_CLOSE}]*${SYMBOL_CLOSE})`);

/** What a reference to a resource yields, by each value's text or symbol. */
const attributesOf = oncePer((cell: Cell): Map<string, AttributeOf> => {
  const { scope, block, value } = cell;
  const attributes = new Map<string, AttributeOf>();
  for (const { address: instance, key } of (block && scope.instances(block)) ?? []) {
    const object = partOf(value, key === undefined ? [] : [key]);
    for (const [attribute, part] of object !== undefined && isMapping(object) ? object.entries : []) {
      const text = symbolicText(part);
      if (text) attributes.set(text, { instance, attribute });
    }
  }
  return attributes;
});

function partOf(value: Value | undefined, [step, ...rest]: Path): Value | undefined {
  if (value === undefined || step === undefined) return value;
  if (isMapping(value)) return partOf(value.entries.get(String(step)), rest);
  if (!isSequence(value)) return undefined;
  return typeof step === 'number' ? partOf(value.items[step], rest) : partOf(value.items[0], [step, ...rest]);
}

/** Follows an argument, through local values and modules, to the attributes of other resources that it is made of. */
export function compositionOf({ scope, block, instance }: DeclaredInstance, [name, ...rest]: Path): Composition {
  const cell = scope
    .instances(block)
    ?.find(({ address }) => address === instance)
    ?.argument(String(name));
  const value = cell && partOf(cell.value, rest);
  const text = symbolicText(value);
  if (!cell || !text || isSensitive(cell)) return { isNull: value !== undefined && isNull(value) };
  const isResource = (one: Cell): boolean => one.kind === 'attribute' && one.block?.mode === 'managed';
  const reads = reachableFrom(cell, (one) => !isResource(one)).flatMap((one) => one.reads.map((read) => read.cell));
  const resources = reads.filter(isResource);
  const attributeFor = (wanted: string): AttributeOf | undefined =>
    resources.map((one) => attributesOf(one).get(wanted)).find(Boolean);
  const whole = attributeFor(text);
  if (whole && SYMBOL.test(text)) return { whole, parts: [whole] };
  const pieces = text.split(SYMBOL).filter(Boolean);
  const parts = pieces.flatMap((piece) => (SYMBOL.test(piece) ? (attributeFor(piece) ?? []) : piece));
  return { whole, parts: parts.length === pieces.length ? parts : undefined };
}
