import type { Attribute, Block, Body, Expression, ObjectExpression } from '../hcl/ast.ts';
import { JSON_COMMENT, unquoted, withTemplates } from '../hcl/embedded.ts';
import { withinDepth } from '../hcl/limits.ts';
import { HclSyntaxError } from '../hcl/syntax-error.ts';
import { between, type Range } from '../model/range.ts';
import { literalString } from './constants.ts';
import type { JsonBodySchema } from './json-shapes.ts';

/** Gives parsed JSON the tree that the same code has in the native syntax. */
export function jsonBody(json: Expression, shape: JsonBodySchema): Body {
  const attributes = new Map<string, Attribute>();
  const blocks: Block[] = [];
  for (const { key, value } of propertiesOf(json)) {
    const name = literalString(key) ?? '';
    const nested = shape.blocks && Object.hasOwn(shape.blocks, name) ? shape.blocks[name] : undefined;
    // A provider may have a plain argument of this name.
    if (nested && !(name === 'dynamic' && value.kind === 'literal')) {
      for (const block of blocksOf({ type: name, labels: [], key }, value, nested)) blocks.push(block);
      continue;
    }
    const attribute = { ...between(key, value), name, value: withinDepth(valueOf(name, value, shape)) };
    const earlier = attributes.get(name);
    attributes.set(name, earlier && name !== JSON_COMMENT ? repeated(earlier, attribute, key) : attribute);
  }
  return { attributes, blocks };
}

function valueOf(name: string, json: Expression, { code, plain }: JsonBodySchema): Expression {
  if (name === JSON_COMMENT || plain === 'all' || plain?.includes(name)) return json;
  if (!code?.includes(name)) return withTemplates(json);
  // CDKTF also writes references as `"${a.b}"`, so the two spellings are both accepted.
  return unquoted(withTemplates(json));
}

/** A provider's nested block may repeat its key, which means the same as one array. */
function repeated(earlier: Attribute, later: Attribute, key: Range): Attribute {
  const items = [earlier, later].flatMap(({ value }) => (value.kind === 'tuple' ? value.items : [value]));
  if (items.some((item) => item.kind !== 'object')) throw new HclSyntaxError(key, `\`${later.name}\` is set twice`);
  return { ...earlier, end: later.end, value: { kind: 'tuple', ...between(earlier.value, later), items } };
}

interface Opening {
  readonly type: string;
  readonly labels: readonly string[];
  readonly key: Range;
}

function blocksOf({ type, labels, key }: Opening, json: Expression, shape: JsonBodySchema): Block[] {
  if (labels.length < (shape.labels ?? 0)) {
    return propertiesOf(json).flatMap((item) =>
      blocksOf({ type, labels: [...labels, literalString(item.key) ?? ''], key: item.key }, item.value, shape),
    );
  }
  if (isNull(json)) return [];
  const bodies = json.kind === 'tuple' ? json.items : [json];
  return bodies.map((body) => {
    // The blocks of an array share one key, so each starts at its own brace.
    const range = bodies.length > 1 ? between(body, body) : between(key, body);
    return { ...range, type, labels, header: { ...range, end: body.start + 1 }, ...jsonBody(body, shape) };
  });
}

/** An array of objects stands for one object with all their properties. */
function propertiesOf(json: Expression): ObjectExpression['items'] {
  if (isNull(json)) return [];
  return (json.kind === 'tuple' ? json.items : [json]).flatMap((item) => {
    if (item.kind !== 'object') throw new HclSyntaxError(item, 'expected a JSON object');
    return item.items;
  });
}

function isNull(json: Expression): boolean {
  return json.kind === 'literal' && json.value === null;
}
