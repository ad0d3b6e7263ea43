import type { Document, Scalar } from 'yaml';
import { DYNAMIC, NUMBER, STRING } from '../../model/type.ts';
import { convert } from '../convert.ts';
import { opaque } from '../symbol.ts';
import { NULL, firstUnknown, isMapping, object, tuple, type Value } from '../value.ts';
import { ANYTHING, TEXT, define, type Definitions } from './definition.ts';
import { yaml } from './libraries.cjs';
import type { Site } from './site.ts';
import { spendOnText } from './text.ts';

const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const NOTHING = /^(|~|null|Null|NULL)$/;
const PLAIN_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;
/** Dates, octal, hexadecimal, infinity and the like, which tofu reads in ways of its own. */
const ODD_NUMBER = /^([-+]?(0[xob][\da-f_]+|[\d_]*\.?[\d_]*(e[-+]?\d+)?|\.inf|\.nan)|\d{4}-\d\d?-\d\d?([t ].*)?)$/i;
const DEEPEST = 200;

function scalarValue({ value, type }: Scalar): Value {
  const text = typeof value === 'string' ? value.normalize() : '';
  if (type !== 'PLAIN') return text;
  if (NOTHING.test(text)) return NULL;
  if (TRUE.test(text) || FALSE.test(text)) return TRUE.test(text);
  if (PLAIN_NUMBER.test(text)) return convert(text, NUMBER);
  return /^[-+.\d]/.test(text) && ODD_NUMBER.test(text) ? opaque() : text;
}

function nodeValue(node: unknown, document: Document, site: Site, depth: number): Value {
  const { isAlias, isMap, isNode, isScalar, isSeq } = yaml();
  const inner = (child: unknown): Value => nodeValue(child, document, site, depth + 1);
  site.context.spend(1);
  if (!isNode(node)) return NULL;
  if (node.tag !== undefined || depth > DEEPEST) return opaque();
  if (isScalar(node)) return scalarValue(node);
  if (isSeq(node)) return tuple(node.items.map(inner));
  if (!isMap(node)) return isAlias(node) ? inner(node.resolve(document)) : opaque();
  const entries = new Map<string, Value>();
  for (const pair of node.items) {
    const [key, value] = [inner(pair.key), inner(pair.value)];
    if (typeof key === 'object' || (key === '<<' && !isMapping(value))) return opaque();
    if (key === '<<' && isMapping(value)) value.entries.forEach((part, name) => entries.set(name, part));
    else entries.set(String(key), value);
  }
  return object(entries);
}

export const YAML: Definitions = {
  yamldecode: define({ parameters: [TEXT], returns: DYNAMIC, nullable: true }, ([text], site) => {
    spendOnText(site, text.length);
    // Scalars are left as text, because tofu resolves them by neither version of the standard.
    const document = yaml().parseDocument(text, { schema: 'failsafe', uniqueKeys: false });
    // The two parsers do not reject the same documents.
    if (document.errors.length > 0 || !document.contents) return site.opaque();
    return nodeValue(document.contents, document, site, 0);
  }),

  // The text itself decides no count and names nothing.
  yamlencode: define({ parameters: [ANYTHING], returns: STRING, nullable: true }, ([value], site) => {
    const cause = firstUnknown(value);
    return cause ? site.unknown(cause) : site.opaque({ notNull: true });
  }),
};
