import { type Range, type SourceFile, textOf } from '../model/range.ts';
import type { Expression, Literal } from './ast.ts';
import { BACKSLASH } from './characters.ts';
import { HclLimitError } from './limits.ts';
import { parseExpression, parseTemplate } from './parse.ts';
import { HclSyntaxError } from './syntax-error.ts';
import { walk } from './walk.ts';

const TEMPLATE_MARKER = /[$%]\{/;

/** The key whose value is a comment in the JSON syntax. */
export const JSON_COMMENT = '//';

/** Reads the strings of a JSON value as templates, keys too. */
export function withTemplates(json: Expression): Expression {
  if (json.kind === 'tuple') return { ...json, items: json.items.map(withTemplates) };
  if (json.kind === 'object') {
    const items = json.items.map((item) =>
      item.key.kind === 'literal' && item.key.value === JSON_COMMENT
        ? item
        : { key: withTemplates(item.key), value: withTemplates(item.value) },
    );
    return { ...json, items };
  }
  if (json.kind !== 'literal' || typeof json.value !== 'string' || !TEMPLATE_MARKER.test(json.value)) return json;
  return { ...parseInside(json, parseTemplate), start: json.start, end: json.end };
}

/**
 * Reads strings as the code that they spell, as JSON and Terraform 0.11 write references and types:
 * `["aws_vpc.main"]` becomes `[aws_vpc.main]`. A string that is not code stays as it is.
 */
export function unquoted(expression: Expression): Expression {
  if (expression.kind === 'tuple') return { ...expression, items: expression.items.map(unquoted) };
  if (expression.kind === 'object') {
    const items = expression.items.map(({ key, value }) => ({ key: unquoted(key), value: unquoted(value) }));
    return { ...expression, items };
  }
  if (!textOf(expression).startsWith('"')) return expression;
  if (expression.kind === 'group') return expression.inner;
  if (expression.kind !== 'literal') return expression;
  try {
    return parseInside(expression, parseExpression);
  } catch (error) {
    if (error instanceof HclSyntaxError) return expression;
    throw error;
  }
}

/** Parses a string's value, and moves every range to where that code stands in the file. */
function parseInside(string: Literal, parse: (source: SourceFile) => Expression): Expression {
  const { source } = string;
  const text = String(string.value);
  const offsetOf = offsetsInFile(string, text);
  const inFile = ({ start, end }: Range): Range => ({ source, start: offsetOf(start), end: offsetOf(end) });
  try {
    const expression = parse({ path: source.path, text });
    walk(expression, (node) => {
      Object.assign(node, inFile(node));
      if (node.kind === 'traversal') for (const step of node.steps) Object.assign(step, inFile(step));
    });
    return expression;
  } catch (error) {
    if (error instanceof HclLimitError) throw new HclLimitError(string);
    if (!(error instanceof HclSyntaxError)) throw error;
    throw new HclSyntaxError(inFile(error.range), error.message.replace('the file ends', 'the string ends'));
  }
}

function offsetsInFile(string: Range, value: string): (offset: number) => number {
  const first = string.start + 1;
  const last = string.end - 1;
  if (last - first === value.length) return (offset) => first + offset;
  const { text } = string.source;
  const offsets: number[] = [];
  for (let at = first; at < last;) {
    offsets.push(at);
    if (text.charCodeAt(at) !== BACKSLASH) at++;
    else at += text[at + 1] === 'u' ? '\\u0000'.length : 2;
  }
  return (offset) => offsets[offset] ?? last;
}
