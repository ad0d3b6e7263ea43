import type { Expression } from './ast.ts';
import { CLOSE_BRACE, DOLLAR, OPEN_BRACE, PERCENT, TILDE } from './characters.ts';
import { type LoopHead, readLoopHead } from './collections.ts';
import { readExpression } from './expression.ts';
import type { Scanner } from './scanner.ts';

/** Never longer than a line, as `~` strips space only as far as the next line break. */
export interface TextPiece {
  readonly kind: 'text';
  readonly start: number;
  readonly end: number;
  text: string;
}

type Content =
  | { readonly kind: 'value' | 'if'; readonly expression: Expression }
  | { readonly kind: 'for'; readonly head: LoopHead }
  | { readonly kind: 'else' | 'endif' | 'endfor' };

/** A `${}` or a `%{}`. */
export interface TemplateSequence {
  readonly kind: 'sequence';
  readonly start: number;
  readonly end: number;
  readonly content: Content;
  readonly stripsBefore: boolean;
  readonly stripsAfter: boolean;
}

export type Piece = TextPiece | TemplateSequence;

const SPACE = /\p{White_Space}/u;

export function startsSequence(scanner: Scanner, at: number): boolean {
  const code = scanner.codeAt(at);
  return (code === DOLLAR || code === PERCENT) && scanner.codeAt(at + 1) === OPEN_BRACE;
}

/** `$${` or `%%{` */
export function startsEscapedSequence(scanner: Scanner, at: number): boolean {
  return scanner.codeAt(at) === scanner.codeAt(at + 1) && startsSequence(scanner, at + 1);
}

export function readSequence(scanner: Scanner): TemplateSequence {
  const start = scanner.at++;
  const outer = scanner.open(false);
  const stripsBefore = scanner.codeAt(scanner.at) === TILDE;
  if (stripsBefore) scanner.at++;
  const content: Content =
    scanner.codeAt(start) === DOLLAR ? { kind: 'value', expression: readExpression(scanner) } : readDirective(scanner);
  const stripsAfter = scanner.peek() === TILDE && scanner.codeAt(scanner.at + 1) === CLOSE_BRACE;
  if (stripsAfter) scanner.at++;
  scanner.close(CLOSE_BRACE, outer, '`}`');
  return { kind: 'sequence', start, end: scanner.at, content, stripsBefore, stripsAfter };
}

function readDirective(scanner: Scanner): Content {
  if (scanner.takeKeyword('if')) return { kind: 'if', expression: readExpression(scanner) };
  if (scanner.takeKeyword('for')) return { kind: 'for', head: readLoopHead(scanner) };
  for (const kind of ['else', 'endif', 'endfor'] as const) if (scanner.takeKeyword(kind)) return { kind };
  return scanner.unexpected('`if`, `else`, `endif`, `for` or `endfor`');
}

/** Applies the `~` markers. */
export function stripSpace(pieces: readonly Piece[]): void {
  pieces.forEach((piece, index) => {
    if (piece.kind !== 'sequence') return;
    const before = piece.stripsBefore ? pieces[index - 1] : undefined;
    if (before?.kind === 'text') before.text = withoutTrailingSpace(before.text);
    const after = piece.stripsAfter ? pieces[index + 1] : undefined;
    if (after?.kind === 'text') after.text = after.text.slice(indentOf(after.text));
  });
}

/** For `<<-`. Blank lines neither count nor change, and a line that starts with a sequence has no indent. */
export function removeIndent(pieces: readonly Piece[]): void {
  const indented: TextPiece[] = [];
  let smallest = Infinity;
  let startsLine = true;
  for (const piece of pieces) {
    const text = piece.kind === 'text' ? piece.text : '';
    const endsLine = text.endsWith('\n');
    const indent = startsLine ? indentOf(text) : 0;
    if (startsLine && !(endsLine && indent === text.length)) {
      smallest = Math.min(smallest, indent);
      if (piece.kind === 'text') indented.push(piece);
    }
    startsLine = endsLine;
  }
  for (const piece of indented) piece.text = piece.text.slice(smallest);
}

function indentOf(text: string): number {
  return /^\p{White_Space}*/u.exec(text)?.[0].length ?? 0;
}

function withoutTrailingSpace(text: string): string {
  let end = text.length;
  while (end > 0 && SPACE.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
