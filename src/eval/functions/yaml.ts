import type { Node, Scalar } from 'yaml';
import { DYNAMIC, NUMBER, STRING } from '../../model/type.ts';
import { convert } from '../convert.ts';
import { derived, opaque } from '../symbol.ts';
import { NULL, firstUnknown, isMapping, object, tuple, type Value } from '../value.ts';
import { ANYTHING, TEXT, define, type Definitions } from './definition.ts';
import { yaml } from './libraries.cjs';
import { memoised } from './memo.ts';
import { spendOnText } from './text.ts';

const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const NOTHING = /^(|~|null|Null|NULL)$/;
const PLAIN_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;
/** Dates, octal, hexadecimal, infinity and the like, which tofu reads in ways of its own. */
const ODD_NUMBER = /^([-+]?(0[xob][\da-f_]+|[\d_]*\.?[\d_]*(e[-+]?\d+)?|\.inf|\.nan)|\d{4}-\d\d?-\d\d?([t ].*)?)$/i;
const DEEPEST = 200;

interface Sized {
  readonly value: Value;
  /** The number of its parts, counting each alias in full. */
  readonly size: number;
}

function scalarValue({ value, type, range }: Scalar, document: string): Value {
  const text = typeof value === 'string' ? value.normalize() : '';
  // The two parsers disagree on the last line break of a block that ends the document without one.
  const isCutShort =
    type?.startsWith('BLOCK') && !document.endsWith('\n') && (range?.[1] ?? 0) >= document.trimEnd().length;
  if (isCutShort) return opaque(STRING, derived('yamldecode', [text]), { notNull: true, prefix: text.trimEnd() });
  if (type !== 'PLAIN') return text;
  if (NOTHING.test(text)) return NULL;
  if (TRUE.test(text) || FALSE.test(text)) return TRUE.test(text);
  if (PLAIN_NUMBER.test(text)) return convert(text, NUMBER);
  return /^[-+.\d]/.test(text) && ODD_NUMBER.test(text) ? opaque(DYNAMIC, derived('yamldecode', [text])) : text;
}

function mappingValue(pairs: readonly (readonly [Value, Value])[]): Value {
  const entries = new Map<string, Value>();
  for (const [key, value] of pairs) {
    if (typeof key === 'object' || (key === '<<' && !isMapping(value))) return opaque();
    if (key === '<<' && isMapping(value)) value.entries.forEach((part, name) => entries.set(name, part));
    else entries.set(String(key), value);
  }
  return object(entries);
}

function documentValue(contents: Node, document: string): Sized {
  const { isAlias, isMap, isNode, isScalar } = yaml();
  // An alias costs as much as what it repeats, or a short document could stand for a huge value.
  const anchors = new Map<string, Sized>();
  let total = 0;

  function read(node: unknown, depth: number): Value {
    if (!isNode(node)) return NULL;
    const repeated = isAlias(node) ? anchors.get(node.source) : undefined;
    const before = total;
    total += repeated?.size ?? 1;

    if (isAlias(node)) return repeated?.value ?? opaque();
    let value: Value;
    if (node.tag !== undefined || depth > DEEPEST) value = opaque();
    else if (isScalar(node)) value = scalarValue(node, document);
    else if (isMap(node))
      value = mappingValue(node.items.map((pair) => [read(pair.key, depth + 1), read(pair.value, depth + 1)]));
    else value = tuple(node.items.map((item) => read(item, depth + 1)));
    if (node.anchor) anchors.set(node.anchor, { value, size: total - before });
    return value;
  }
  return { value: read(contents, 0), size: total };
}

const decode = memoised((text): Sized | undefined => {
  // Scalars are left as text, because tofu resolves them by neither version of the standard.
  const { errors, contents } = yaml().parseDocument(text, { schema: 'failsafe', uniqueKeys: false });
  // The two parsers do not reject the same documents.
  return errors.length === 0 && contents ? documentValue(contents, text) : undefined;
});

export const YAML: Definitions = {
  yamldecode: define({ parameters: [TEXT], returns: DYNAMIC, nullable: true }, ([text], invocation) => {
    spendOnText(invocation, text.length);
    const decoded = decode(text);
    invocation.context.spend(decoded?.size ?? 0);
    return decoded?.value ?? invocation.opaque();
  }),

  // The text itself decides no count and names nothing.
  yamlencode: define(
    { parameters: [ANYTHING], returns: STRING, nullable: true, encodes: true, isOneToOne: true },
    ([value], invocation) => {
      const cause = firstUnknown(value);
      return cause ? invocation.unknown(cause) : invocation.opaque({ notNull: true });
    },
  ),
};
