import type { Expression, ForExpression, Template } from './ast.ts';
import type { LoopHead } from './collections.ts';
import { fitted, literal } from './nodes.ts';
import type { Scanner } from './scanner.ts';
import type { Piece, TemplateSequence } from './template-pieces.ts';

interface Cursor {
  readonly scanner: Scanner;
  readonly pieces: readonly Piece[];
  next: number;
}

/** Nests a template's flat pieces by their directives. */
export function buildTemplate(scanner: Scanner, pieces: readonly Piece[], start: number, end: number): Expression {
  const { source } = scanner;
  const [first] = pieces;
  if (pieces.length === 1 && first?.kind === 'sequence' && first.content.kind === 'value') {
    return { kind: 'group', source, start, end, inner: first.content.expression };
  }
  if (pieces.every((piece) => piece.kind === 'text')) {
    return literal(source, start, end, pieces.map((piece) => piece.text).join(''));
  }
  const { parts, closer } = readParts({ scanner, pieces, next: 0 });
  if (closer) scanner.fail(`this \`${closer.content.kind}\` closes nothing`, closer.start, closer.end);
  return { kind: 'template', source, start, end, parts: fitted(parts) };
}

/** Reads through the next `else`, `endif` or `endfor` of this level. */
function readParts(cursor: Cursor): { parts: Expression[]; closer: TemplateSequence | undefined } {
  const parts: Expression[] = [];
  let text: { start: number; value: string } | undefined;
  for (let piece = cursor.pieces[cursor.next++]; piece; piece = cursor.pieces[cursor.next++]) {
    if (piece.kind === 'text') {
      text ??= { start: piece.start, value: '' };
      text.value += piece.text;
      if (cursor.pieces[cursor.next]?.kind === 'text') continue;
      parts.push(literal(cursor.scanner.source, text.start, piece.end, text.value));
      text = undefined;
    } else if (piece.content.kind === 'value') parts.push(piece.content.expression);
    else if (piece.content.kind === 'if') parts.push(readIf(cursor, piece, piece.content.expression));
    else if (piece.content.kind === 'for') parts.push(readFor(cursor, piece, piece.content.head));
    else return { parts, closer: piece };
  }
  return { parts, closer: undefined };
}

function readBranch(
  cursor: Cursor,
  opener: TemplateSequence,
  ends: readonly string[],
): { body: Template; closer: TemplateSequence } {
  const { scanner } = cursor;
  scanner.descend();
  const { parts, closer } = readParts(cursor);
  scanner.ascend();
  if (!closer || !ends.includes(closer.content.kind)) {
    return scanner.fail(`this \`${opener.content.kind}\` has no \`${ends[0]}\``, opener.start, opener.end);
  }
  return { body: { kind: 'template', source: scanner.source, start: opener.end, end: closer.start, parts }, closer };
}

function readIf(cursor: Cursor, opener: TemplateSequence, condition: Expression): Expression {
  const { source } = cursor.scanner;
  const { body: whenTrue, closer } = readBranch(cursor, opener, ['endif', 'else']);
  const nothing: Template = { kind: 'template', source, start: closer.start, end: closer.start, parts: [] };
  const other = closer.content.kind === 'else' ? readBranch(cursor, closer, ['endif']) : { body: nothing, closer };
  const { end } = other.closer;
  return { kind: 'conditional', source, start: opener.start, end, condition, whenTrue, whenFalse: other.body };
}

function readFor(cursor: Cursor, opener: TemplateSequence, head: LoopHead): Expression {
  const { body: value, closer } = readBranch(cursor, opener, ['endfor']);
  const range = cursor.scanner.range(opener.start, closer.end);
  const loop: ForExpression = {
    kind: 'for',
    ...range,
    ...head,
    key: undefined,
    value,
    groups: false,
    condition: undefined,
  };
  return { kind: 'template-for', ...range, loop };
}
