import type { SourceFile } from '../model/range.ts';
import type { Expression, Literal, ObjectExpression } from './ast.ts';
import {
  BACKSLASH,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  END,
  LINE_FEED,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
  RETURN,
  SPACE,
  TAB,
} from './characters.ts';
import { literal } from './nodes.ts';
import { Scanner } from './scanner.ts';

const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;

/** JSON has no comments, and a line break is only space. */
class JsonScanner extends Scanner {
  override peek(): number {
    for (; ; this.at++) {
      const code = this.codeAt(this.at);
      if (code !== SPACE && code !== LINE_FEED && code !== TAB && code !== RETURN) return code;
    }
  }
}

/** Plain JSON as literals, tuples and objects. Repeated keys are kept, and no string is read as a template. */
export function parseJson(source: SourceFile): Expression {
  const scanner = new JsonScanner(source);
  const value = readValue(scanner);
  if (scanner.peek() !== END) scanner.unexpected('the end of the file');
  return value;
}

function readValue(scanner: Scanner): Expression {
  const code = scanner.peek();
  const { source, at: start } = scanner;
  if (code === QUOTE) return readString(scanner);
  if (code === OPEN_BRACE) {
    const items = readList(scanner, CLOSE_BRACE, readProperty);
    return { kind: 'object', source, start, end: scanner.at, items };
  }
  if (code === OPEN_BRACKET) {
    const items = readList(scanner, CLOSE_BRACKET, readValue);
    return { kind: 'tuple', source, start, end: scanner.at, items };
  }
  SCALAR.lastIndex = start;
  const text = SCALAR.exec(scanner.text)?.[0] ?? scanner.unexpected('a JSON value');
  scanner.at += text.length;
  return literal(source, start, scanner.at, JSON.parse(text) as Literal['value']);
}

function readList<Item>(scanner: Scanner, bracket: number, readItem: (scanner: Scanner) => Item): Item[] {
  const items: Item[] = [];
  scanner.at++;
  if (scanner.take(bracket)) return items;
  scanner.descend();
  do items.push(readItem(scanner));
  while (scanner.take(COMMA));
  scanner.expect(bracket, bracket === CLOSE_BRACE ? '`,` or `}`' : '`,` or `]`');
  scanner.ascend();
  return items;
}

function readProperty(scanner: Scanner): ObjectExpression['items'][number] {
  if (scanner.peek() !== QUOTE) scanner.unexpected('a key in double quotes');
  const key = readString(scanner);
  scanner.expect(COLON, '`:`');
  return { key, value: readValue(scanner) };
}

function readString(scanner: Scanner): Literal {
  const { source, text, at: start } = scanner;
  let at = start + 1;
  let hasEscapes = false;
  for (let code = scanner.codeAt(at); code !== QUOTE; code = scanner.codeAt(++at)) {
    if (code < SPACE) scanner.fail('this string is not closed, or holds a control character', start, at);
    if (code === BACKSLASH) {
      hasEscapes = true;
      at++;
    }
  }
  const end = (scanner.at = at + 1);
  try {
    const value = hasEscapes ? (JSON.parse(text.slice(start, end)) as string) : text.slice(start + 1, at);
    return literal(source, start, end, value);
  } catch {
    return scanner.fail('this string holds an invalid escape sequence', start, end);
  }
}
