import type { Range, SourceFile } from '../model/range.ts';
import { BOM, END, HASH, identifierEnd, LINE_FEED, RETURN, SLASH, SPACE, STAR, TAB } from './characters.ts';
import { HclLimitError, MAX_DEPTH } from './limits.ts';
import { HclSyntaxError } from './syntax-error.ts';

/** Each name is held once, however often it is written. */
const names = new Map<string, string>();

/** A place in a file. There is no token list: the parsers look at characters, which is several times faster. */
export class Scanner {
  readonly source: SourceFile;
  readonly text: string;
  at: number;
  /** False inside brackets, where a line break is only space. */
  seesNewlines = true;
  /** Comments are gathered only if this is set. */
  comments: Range[] | undefined = undefined;
  private depth = 0;

  constructor(source: SourceFile) {
    this.source = source;
    this.text = source.text;
    this.at = this.codeAt(0) === BOM ? 1 : 0;
  }

  codeAt(offset: number): number {
    return offset < this.text.length ? this.text.charCodeAt(offset) : END;
  }

  /** Skips space and comments, and returns the next character without taking it. CRLF reads as a line feed. */
  peek(): number {
    const { text } = this;
    let { at } = this;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (code === SPACE || code === TAB) at++;
      else if (code === LINE_FEED && !this.seesNewlines) at++;
      else if (code === RETURN && this.codeAt(at + 1) === LINE_FEED) at++;
      else if (code === HASH || (code === SLASH && this.codeAt(at + 1) === SLASH)) at = this.skipLineComment(at);
      else if (code === SLASH && this.codeAt(at + 1) === STAR) at = this.skipBlockComment(at);
      else {
        this.at = at;
        return code;
      }
    }
    this.at = at;
    return END;
  }

  peekPastNewlines(): number {
    const outer = this.seesNewlines;
    this.seesNewlines = false;
    const code = this.peek();
    this.seesNewlines = outer;
    return code;
  }

  take(code: number): boolean {
    if (this.peek() !== code) return false;
    this.at++;
    return true;
  }

  takeText(symbol: string): boolean {
    if (this.peek() !== symbol.charCodeAt(0) || !this.text.startsWith(symbol, this.at)) return false;
    this.at += symbol.length;
    return true;
  }

  takeKeyword(word: string): boolean {
    return (
      this.peek() === word.charCodeAt(0) &&
      identifierEnd(this.text, this.at) === this.at + word.length &&
      this.takeText(word)
    );
  }

  expect(code: number, expected: string): void {
    if (!this.take(code)) this.unexpected(expected);
  }

  identifier(expected: string): string {
    this.peek();
    const start = this.at;
    this.at = identifierEnd(this.text, start);
    if (this.at === start) this.unexpected(expected);
    const name = this.text.slice(start, this.at);
    const known = names.get(name);
    if (known === undefined) names.set(name, name);
    return known ?? name;
  }

  /** Steps over an opening bracket, and returns what `close` must restore. */
  open(seesNewlines: boolean): boolean {
    const outer = this.seesNewlines;
    this.seesNewlines = seesNewlines;
    this.at++;
    return outer;
  }

  close(bracket: number, outer: boolean, expected: string): void {
    this.expect(bracket, expected);
    this.seesNewlines = outer;
  }

  descend(): void {
    if (++this.depth > MAX_DEPTH) throw new HclLimitError(this.range(this.at, this.at));
  }

  ascend(): void {
    this.depth--;
  }

  range(start: number, end: number): Range {
    return { source: this.source, start, end };
  }

  fail(message: string, start: number, end: number): never {
    throw new HclSyntaxError(this.range(start, Math.min(end, this.text.length)), message);
  }

  unexpected(expected: string): never {
    const { at } = this;
    const code = this.text.codePointAt(at);
    if (code === undefined) this.fail(`expected ${expected}, but the file ends`, at, at);
    if (code === LINE_FEED) {
      const end = this.codeAt(at - 1) === RETURN ? at - 1 : at;
      this.fail(`expected ${expected}, but the line ends`, end, end);
    }
    const character = String.fromCodePoint(code);
    const found = /[\p{C}\p{Z}`]/u.test(character)
      ? `the character U+${code.toString(16).toUpperCase().padStart(4, '0')}`
      : `\`${character}\``;
    this.fail(`expected ${expected}, but found ${found}`, at, at + character.length);
  }

  private skipLineComment(start: number): number {
    const lineFeed = this.text.indexOf('\n', start);
    const end = lineFeed < 0 ? this.text.length : lineFeed;
    this.comments?.push(this.range(start, end));
    return end;
  }

  private skipBlockComment(start: number): number {
    const closer = this.text.indexOf('*/', start + 2);
    if (closer < 0) this.fail('this comment is never closed', start, start + 2);
    this.comments?.push(this.range(start, closer + 2));
    return closer + 2;
  }
}
