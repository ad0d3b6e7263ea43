import type { Range, SourceFile } from '../model/range.ts';
import type { Attribute, Block, Body, Expression } from './ast.ts';
import { CLOSE_BRACE, END, EQUALS, LINE_FEED, OPEN_BRACE, QUOTE } from './characters.ts';
import { readExpression } from './expression.ts';
import { withinDepth } from './limits.ts';
import { fitted } from './nodes.ts';
import { Scanner } from './scanner.ts';
import { readBareTemplate, readQuoted } from './template.ts';

interface OpenBody {
  readonly attributes: Map<string, Attribute>;
  readonly blocks: Block[];
}

/** Parses a file in the native syntax. Like the others here, it throws `HclSyntaxError` or `HclLimitError`. */
export function parseBody(source: SourceFile): Body {
  return readFile(new Scanner(source));
}

export function parseWithComments(source: SourceFile): { body: Body; comments: readonly Range[] } {
  const scanner = new Scanner(source);
  scanner.comments = [];
  return { body: readFile(scanner), comments: scanner.comments };
}

export function parseExpression(source: SourceFile): Expression {
  const scanner = new Scanner(source);
  scanner.seesNewlines = false;
  const expression = readExpression(scanner);
  if (scanner.peek() !== END) scanner.unexpected('the end of the expression');
  return withinDepth(expression);
}

/** Text with `${}` and `%{}` but no backslash escapes: a template file, or the content of a JSON string. */
export function parseTemplate(source: SourceFile): Expression {
  return withinDepth(readBareTemplate(new Scanner(source)));
}

function readFile(scanner: Scanner): Body {
  const body: OpenBody = { attributes: new Map(), blocks: [] };
  while (scanner.peekPastNewlines() !== END) readItem(scanner, body);
  return body;
}

function readItem(scanner: Scanner, body: OpenBody): void {
  const start = scanner.at;
  const name = scanner.identifier('an argument or a block');
  if (scanner.take(EQUALS)) readAttribute(scanner, body, name, start);
  else body.blocks.push(readBlock(scanner, name, start));
  if (scanner.peek() !== END) scanner.expect(LINE_FEED, 'a new line');
}

function readAttribute(scanner: Scanner, body: OpenBody, name: string, start: number): void {
  if (body.attributes.has(name)) scanner.fail(`\`${name}\` is set twice`, start, start + name.length);
  const value = withinDepth(readExpression(scanner));
  body.attributes.set(name, { source: scanner.source, start, end: value.end, name, value });
}

function readBlock(scanner: Scanner, type: string, start: number): Block {
  const labels: string[] = [];
  while (!scanner.take(OPEN_BRACE)) labels.push(readLabel(scanner, labels.length ? 'a label or `{`' : '`=` or `{`'));
  const header = scanner.range(start, scanner.at);
  const body: OpenBody = { attributes: new Map(), blocks: [] };
  scanner.descend();
  if (scanner.take(LINE_FEED)) {
    for (let next = scanner.peekPastNewlines(); next !== CLOSE_BRACE; next = scanner.peekPastNewlines()) {
      if (next === END) scanner.fail('this block is never closed', start, header.end);
      readItem(scanner, body);
    }
  } else if (scanner.peek() !== CLOSE_BRACE) {
    const nameStart = scanner.at;
    const name = scanner.identifier('an argument or `}`');
    scanner.expect(EQUALS, '`=`, as a block on one line holds one argument');
    readAttribute(scanner, body, name, nameStart);
  }
  scanner.expect(CLOSE_BRACE, '`}`, as a block on one line holds one argument');
  scanner.ascend();
  const { attributes, blocks } = body;
  return {
    source: scanner.source,
    start,
    end: scanner.at,
    type,
    labels: fitted(labels),
    header,
    attributes,
    blocks: fitted(blocks),
  };
}

function readLabel(scanner: Scanner, expected: string): string {
  if (scanner.peek() !== QUOTE) return scanner.identifier(expected);
  const label = readQuoted(scanner);
  if (label.kind !== 'literal') scanner.fail('a label cannot hold a template', label.start, label.end);
  return String(label.value);
}
