import { reachableFrom, type Cell } from '../../eval/cell.ts';
import { isSensitive } from '../../eval/marks.ts';
import { SYMBOL_CLOSE, SYMBOL_OPEN, symbolicText } from '../../eval/symbol.ts';
import { isMapping, isNull, isSequence, type Value } from '../../eval/value.ts';
import { joinedText, quoted } from '../../hcl/text.ts';
import { argumentAt } from '../../hcl/walk.ts';
import { oncePer } from '../../model/cache.ts';
import { hasUnknownAt, isJsonList, isSensitiveAt, valueAt, type Path } from '../../model/plan-values.ts';
import type { ChangeValues, Json } from '../../model/plan.ts';
import type { PlannedCreate } from './creates.ts';
import type { Reason } from './statuses.ts';

/** An attribute of a managed instance. */
export interface AttributeOf {
  readonly instance: string;
  readonly attribute: string;
}

/** An argument's value, as the source gives it. */
interface Composition {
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
export function compositionOf({ declared }: PlannedCreate, [name, ...rest]: Path): Composition {
  const cell = declared?.argument(String(name));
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

/** As a part of an import ID or of a search. Undefined for a value that is not set. */
export function textOf(value: Json | undefined): string | undefined {
  if (isJsonList(value))
    return value.length > 0 ? `[${value.flatMap((item) => textOf(item) ?? []).join(', ')}]` : undefined;
  if (value === undefined || value === '' || typeof value === 'object') return undefined;
  return typeof value === 'boolean' ? String(value) : quoted(String(value));
}

/** Gives the HCL text of another resource's attribute, or the reason why there is none. */
export type Follow = (attribute: AttributeOf) => { readonly text: string } | Reason;

/** A planned argument as HCL text, with the instance that it refers to, or why it cannot be used. No text: it is not set. */
export function plannedArgument(
  create: PlannedCreate,
  values: ChangeValues,
  path: Path,
  follow: Follow,
): { text?: string; owner?: string } | Reason {
  const { arguments: body } = create.block;
  const isUnknown = hasUnknownAt(values, path);
  const known = isUnknown ? undefined : textOf(valueAt(values.after, path));
  const isWritten =
    argumentAt(body, path) ?? body.blocks.some(({ type, labels }) => type === 'dynamic' && labels[0] === path[0]);
  // An argument that is left out is unknown too, where the provider would choose its value.
  if (isUnknown ? !isWritten : known === undefined) return {};
  if (isSensitiveAt(values, path)) return 'sensitive';
  const { whole, parts = [], isNull } = compositionOf(create, path);
  if (!isUnknown || isNull) return { text: known, owner: whole?.instance };
  const texts: string[] = [];
  for (const part of parts) {
    const followed = typeof part === 'string' ? { text: quoted(part) } : follow(part);
    if (typeof followed === 'string') return followed;
    texts.push(followed.text);
  }
  return texts.length > 0 ? { text: joinedText(...texts), owner: whole?.instance } : 'unknown';
}
