import { BOOL, DYNAMIC, NUMBER, STRING, listOf, type Type } from '../../model/type.ts';
import { fail } from '../failure.ts';
import {
  firstUnknown,
  hasOpaque,
  isNull,
  isOpaque,
  isSymbolic,
  isUnknown,
  list,
  object,
  typeOf,
  type Value,
} from '../value.ts';
import { ANYTHING, TEXT, define, onText, type Definition, type Definitions, type Parameter } from './definition.ts';
import { encodeJson, decodeJson } from './json.ts';
import type { Invocation } from './invocation.ts';
import { decodeUtf8, spendOnText } from './text.ts';

const JSON_OPENERS: Partial<Record<Type['kind'], string>> = {
  string: '"',
  object: '{',
  map: '{',
  tuple: '[',
  list: '[',
  set: '[',
};
const CSV_FIELD = /(?:"((?:[^"]|"")*)"|([^",\n]*))(,|\n+|$)/y;

function jsonencode(value: Value, invocation: Invocation): Value {
  const cause = firstUnknown(value);
  const prefix = isNull(value) || (isSymbolic(value) && !value.notNull) ? '' : JSON_OPENERS[typeOf(value).kind];
  if (cause)
    return { ...invocation.unknown(cause, { prefix }), vague: isOpaque(value) || (isUnknown(value) && value.vague) };
  return (hasOpaque(value) ? undefined : encodeJson(value, invocation)) ?? invocation.opaque({ prefix });
}

/** An unknown document's first character may give its type away. */
function decodedType({ args: [text] }: Invocation): Type {
  const start = text !== undefined && isUnknown(text) ? (text.prefix?.trim()[0] ?? 'n') : 'n';
  if (start === '"') return STRING;
  if ('tf'.includes(start)) return BOOL;
  if (/[-\d.]/.test(start)) return NUMBER;
  return '{[n'.includes(start) ? DYNAMIC : fail('a JSON document cannot begin with that character');
}

function jsondecode(text: string, invocation: Invocation): Value {
  spendOnText(invocation, text.length);
  try {
    return decodeJson(text);
  } catch (error) {
    if (error instanceof RangeError) return invocation.opaque();
    if (!(error instanceof SyntaxError)) throw error;
    // Go lets a stray closing bracket follow the document.
    return /[\]}]\s*$/.test(text) && /after JSON/.test(error.message) ? invocation.opaque() : fail('invalid JSON');
  }
}

function parseCsv(source: string): string[][] {
  const text = source.replaceAll('\r\n', '\n').replace(/^\n+|\r$/g, '');
  const rows: string[][] = [];
  CSV_FIELD.lastIndex = 0;
  for (let row: string[] = []; CSV_FIELD.lastIndex < text.length || row.length > 0;) {
    const [, quoted, plain = '', end] = CSV_FIELD.exec(text) ?? fail('invalid CSV: a quote is out of place');
    row.push(quoted?.replaceAll('""', '"') ?? plain);
    if (end === ',') continue;
    rows.push(row);
    row = [];
  }
  return rows;
}

function csvdecode(text: string, invocation: Invocation): Value {
  spendOnText(invocation, text.length);
  const [names = fail('missing header line'), ...rows] = parseCsv(text.normalize());
  if (new Set(names).size < names.length) fail('duplicate column name');
  if (rows.some((row) => row.length !== names.length)) fail('wrong number of fields');
  return list(
    rows.map((row) => object(new Map(names.map((name, at) => [name, row[at] ?? ''])))),
    { kind: 'object', attributes: new Map(names.map((name) => [name, STRING])) },
  );
}

function uncomputed(...parameters: Parameter[]): Definition {
  return define({ parameters, returns: STRING }, (_, invocation) => invocation.opaque());
}

export const ENCODINGS: Definitions = {
  jsonencode: define(
    { parameters: [ANYTHING], returns: STRING, encodes: true, isOneToOne: true },
    ([value], invocation) => jsonencode(value, invocation),
  ),
  jsondecode: define(
    { parameters: [TEXT], returns: (_, invocation) => decodedType(invocation), nullable: true },
    ([text], invocation) => jsondecode(text, invocation),
  ),
  csvdecode: define(
    { parameters: [TEXT], returns: (_, { args }) => (args.some(isUnknown) ? DYNAMIC : listOf(DYNAMIC)) },
    ([text], invocation) => csvdecode(text, invocation),
  ),

  base64encode: onText(
    (text, invocation) => {
      spendOnText(invocation, text.length);
      return Buffer.from(text).toString('base64');
    },
    { isOneToOne: true },
  ),
  base64decode: onText((text) => {
    const digits = text.replace(/[\r\n]/g, '');
    if (digits.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(digits)) fail('failed to decode base64 data');
    return decodeUtf8(Buffer.from(digits, 'base64')) ?? fail('the decoded data is not valid UTF-8');
  }),
  // These decide no count and name nothing, but they pass an unknown on.
  base64gzip: uncomputed(TEXT),
  base64gunzip: uncomputed(TEXT),
  textencodebase64: uncomputed(TEXT, TEXT),
  textdecodebase64: uncomputed(TEXT, TEXT),
  rsadecrypt: uncomputed(TEXT, TEXT),

  urldecode: onText((text, invocation) => {
    if (/%(?![\da-f]{2})/i.test(text)) fail('invalid URL escape');
    const escaped = Buffer.from(text.replaceAll('+', ' ')).toString('latin1');
    const bytes = escaped.replace(/%(..)/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
    return decodeUtf8(Buffer.from(bytes, 'latin1')) ?? invocation.opaque();
  }),

  urlencode: onText((text, invocation) => {
    spendOnText(invocation, text.length);
    const escape = (run: string): string => Buffer.from(run).toString('hex').toUpperCase().replace(/../g, '%$&');
    return text.replace(/[^\w.~ -]+/g, escape).replaceAll(' ', '+');
  }),
};
