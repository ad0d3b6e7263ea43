import type { Expression } from './ast.ts';
import { BACKSLASH, DOLLAR, END, identifierEnd, LAST_ASCII, LINE_FEED, PERCENT, QUOTE, RETURN } from './characters.ts';
import { literal } from './nodes.ts';
import type { Scanner } from './scanner.ts';
import {
  type Piece,
  readSequence,
  removeIndent,
  startsEscapedSequence,
  startsSequence,
  stripSpace,
  type TextPiece,
} from './template-pieces.ts';
import { buildTemplate } from './template-tree.ts';

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', '"': '"', '\\': '\\' };
const UNICODE_ESCAPE = /\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8})/y;

export function readQuoted(scanner: Scanner): Expression {
  const start = scanner.at++;
  const first = readQuotedText(scanner, start);
  if (scanner.codeAt(scanner.at) === QUOTE) return literal(scanner.source, start, ++scanner.at, first);
  const pieces: Piece[] = first ? [{ kind: 'text', start: start + 1, end: scanner.at, text: first }] : [];
  while (scanner.codeAt(scanner.at) !== QUOTE) {
    pieces.push(readSequence(scanner));
    const textStart = scanner.at;
    const text = readQuotedText(scanner, start);
    if (text) pieces.push({ kind: 'text', start: textStart, end: scanner.at, text });
  }
  stripSpace(pieces);
  return buildTemplate(scanner, pieces, start, ++scanner.at);
}

/** Reads up to the closing quote or the next sequence. */
function readQuotedText(scanner: Scanner, opening: number): string {
  let decoded = '';
  let copied = scanner.at;
  let isAscii = true;
  for (let at = copied; ;) {
    const code = scanner.codeAt(at);
    const isMarker = code === DOLLAR || code === PERCENT;
    if (code === QUOTE || (isMarker && startsSequence(scanner, at))) {
      scanner.at = at;
      decoded += scanner.text.slice(copied, at);
      // tofu holds every string in normal form C.
      return isAscii ? decoded : decoded.normalize();
    }
    if (code === BACKSLASH) {
      scanner.at = at;
      decoded += scanner.text.slice(copied, at) + readEscape(scanner);
      at = copied = scanner.at;
      isAscii = false;
    } else if (isMarker && startsEscapedSequence(scanner, at)) {
      decoded += scanner.text.slice(copied, at);
      copied = at + 1;
      at += 3;
    } else if (code === LINE_FEED || code === RETURN || code === END) {
      scanner.fail('this string is not closed on its line', opening, at);
    } else {
      if (code > LAST_ASCII) isAscii = false;
      at++;
    }
  }
}

function readEscape(scanner: Scanner): string {
  const { text, at: start } = scanner;
  const simple = ESCAPES[text.charAt(start + 1)];
  if (simple !== undefined) {
    scanner.at += 2;
    return simple;
  }
  UNICODE_ESCAPE.lastIndex = start;
  if (!UNICODE_ESCAPE.test(text)) scanner.fail('this is not a valid escape sequence', start, start + 2);
  scanner.at = UNICODE_ESCAPE.lastIndex;
  const code = parseInt(text.slice(start + 2, scanner.at), 16);
  if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
    scanner.fail('this escape sequence names no character', start, scanner.at);
  }
  return String.fromCodePoint(code);
}

export function readHeredoc(scanner: Scanner): Expression {
  const { text, at: start } = scanner;
  if (!text.startsWith('<<', start)) scanner.unexpected('an expression');
  const isIndented = text.startsWith('<<-', start);
  const markerStart = start + (isIndented ? 3 : 2);
  const markerEnd = identifierEnd(text, markerStart);
  const marker = text.slice(markerStart, markerEnd);
  scanner.at = markerEnd + (scanner.codeAt(markerEnd) === RETURN ? 1 : 0);
  if (!marker || scanner.codeAt(scanner.at++) !== LINE_FEED) {
    scanner.fail('a heredoc starts with `<<`, a word and a new line', start, markerEnd);
  }
  const pieces: Piece[] = [];
  let end: number | undefined;
  while ((end = takeClosingMarker(scanner, marker)) === undefined) {
    if (scanner.at >= text.length) {
      scanner.fail(`this heredoc is never closed by \`${marker}\` and a new line`, start, markerEnd);
    }
    readLine(scanner, pieces, false);
  }
  stripSpace(pieces);
  if (isIndented) removeIndent(pieces);
  return buildTemplate(scanner, pieces, start, end);
}

/** If this line closes the heredoc, moves to its line break and returns the end of the marker. */
function takeClosingMarker(scanner: Scanner, marker: string): number | undefined {
  const { text, at } = scanner;
  const lineEnd = text.indexOf('\n', at);
  if (lineEnd < 0 || text.slice(at, lineEnd).trim() !== marker) return undefined;
  scanner.at = lineEnd;
  return text.indexOf(marker, at) + marker.length;
}

export function readBareTemplate(scanner: Scanner): Expression {
  const start = scanner.at;
  const pieces: Piece[] = [];
  while (scanner.at < scanner.text.length) readLine(scanner, pieces, true);
  stripSpace(pieces);
  return buildTemplate(scanner, pieces, start, scanner.at);
}

/** Reads through the next line break that is outside a sequence. */
function readLine(scanner: Scanner, pieces: Piece[], allowsReturn: boolean): void {
  while (scanner.at < scanner.text.length) {
    const piece = startsSequence(scanner, scanner.at) ? readSequence(scanner) : readRawText(scanner, allowsReturn);
    pieces.push(piece);
    if (scanner.codeAt(piece.end - 1) === LINE_FEED) return;
  }
}

function readRawText(scanner: Scanner, allowsReturn: boolean): TextPiece {
  const start = scanner.at;
  let text = '';
  let copied = start;
  let at = start;
  while (at < scanner.text.length && !startsSequence(scanner, at)) {
    const code = scanner.codeAt(at);
    if ((code === DOLLAR || code === PERCENT) && startsEscapedSequence(scanner, at)) {
      text += scanner.text.slice(copied, at);
      copied = at + 1;
      at += 3;
    } else if (code === RETURN && !allowsReturn && scanner.codeAt(at + 1) !== LINE_FEED) {
      scanner.fail('a carriage return must be followed by a line feed', at, at + 1);
    } else {
      at++;
      if (code === LINE_FEED) break;
    }
  }
  scanner.at = at;
  return { kind: 'text', start, end: at, text: (text + scanner.text.slice(copied, at)).normalize() };
}
