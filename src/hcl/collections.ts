import type { Expression, ForExpression, ObjectExpression } from './ast.ts';
import { CLOSE_BRACE, CLOSE_BRACKET, COLON, COMMA, EQUALS, identifierEnd, LINE_FEED } from './characters.ts';
import { readExpression } from './expression.ts';
import { fitted, literal } from './nodes.ts';
import type { Scanner } from './scanner.ts';

export type LoopHead = Pick<ForExpression, 'keyName' | 'valueName' | 'collection'>;

export function readTuple(scanner: Scanner): Expression {
  const start = scanner.at;
  const outer = scanner.open(false);
  if (scanner.takeKeyword('for')) return readFor(scanner, start, CLOSE_BRACKET, outer);
  const items: Expression[] = [];
  while (scanner.peek() !== CLOSE_BRACKET) {
    items.push(readExpression(scanner));
    if (!scanner.take(COMMA)) break;
  }
  scanner.close(CLOSE_BRACKET, outer, '`,` or `]`');
  return { kind: 'tuple', source: scanner.source, start, end: scanner.at, items: fitted(items) };
}

export function readObject(scanner: Scanner): Expression {
  const start = scanner.at;
  const outer = scanner.open(false);
  if (scanner.takeKeyword('for')) return readFor(scanner, start, CLOSE_BRACE, outer);
  scanner.seesNewlines = true;
  const items: ObjectExpression['items'][number][] = [];
  while (scanner.peekPastNewlines() !== CLOSE_BRACE) {
    const key = readKey(scanner);
    if (!scanner.take(EQUALS)) scanner.expect(COLON, '`=` after the key');
    items.push({ key, value: readExpression(scanner) });
    if (!scanner.take(LINE_FEED) && !scanner.take(COMMA)) break;
  }
  scanner.close(CLOSE_BRACE, outer, 'a new line, `,` or `}`');
  return { kind: 'object', source: scanner.source, start, end: scanner.at, items: fitted(items) };
}

/** A bare word is the key itself, even `true` and `null`. */
function readKey(scanner: Scanner): Expression {
  const key = readExpression(scanner);
  const { source, start, end } = key;
  if (key.kind === 'name') return literal(source, start, end, key.name);
  const isKeyword = key.kind === 'literal' && identifierEnd(scanner.text, start) === end;
  return isKeyword ? literal(source, start, end, String(key.value)) : key;
}

/** The `k, v in collection` after `for`. */
export function readLoopHead(scanner: Scanner): LoopHead {
  const first = scanner.identifier('a name after `for`');
  const second = scanner.take(COMMA) ? scanner.identifier('a second name after `for`') : undefined;
  if (!scanner.takeKeyword('in')) scanner.unexpected('`in`');
  const collection = readExpression(scanner);
  return { keyName: second === undefined ? undefined : first, valueName: second ?? first, collection };
}

function readFor(scanner: Scanner, start: number, bracket: number, outer: boolean): ForExpression {
  const { keyName, valueName, collection } = readLoopHead(scanner);
  scanner.expect(COLON, '`:` after the collection');
  const buildsObject = bracket === CLOSE_BRACE;
  const key = buildsObject ? readExpression(scanner) : undefined;
  if (buildsObject && !scanner.takeText('=>')) scanner.unexpected('`=>` after the key');
  const value = readExpression(scanner);
  const groups = buildsObject && scanner.takeText('...');
  const condition = scanner.takeKeyword('if') ? readExpression(scanner) : undefined;
  scanner.close(bracket, outer, buildsObject ? '`}`' : '`]`');
  const { source, at: end } = scanner;
  return { kind: 'for', source, start, end, keyName, valueName, collection, key, value, groups, condition };
}
