/** What the scanner reads past the end of the text. */
export const END = -1;
export const TAB = 9;
export const LINE_FEED = 10;
export const RETURN = 13;
export const SPACE = 32;
export const BANG = 33;
export const QUOTE = 34;
export const HASH = 35;
export const DOLLAR = 36;
export const PERCENT = 37;
export const AMPERSAND = 38;
export const OPEN_PAREN = 40;
export const CLOSE_PAREN = 41;
export const STAR = 42;
export const PLUS = 43;
export const COMMA = 44;
export const MINUS = 45;
export const DOT = 46;
export const SLASH = 47;
export const COLON = 58;
export const LESS = 60;
export const EQUALS = 61;
export const GREATER = 62;
export const QUESTION = 63;
export const OPEN_BRACKET = 91;
export const BACKSLASH = 92;
export const CLOSE_BRACKET = 93;
export const OPEN_BRACE = 123;
export const PIPE = 124;
export const CLOSE_BRACE = 125;
export const TILDE = 126;
export const LAST_ASCII = 127;
export const BOM = 0xfeff;

const UNDERSCORE = 95;
const IDENTIFIER = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

function isAsciiLetter(code: number): boolean {
  return (code >= 97 && code <= 122) || code === UNDERSCORE || (code >= 65 && code <= 90);
}

/** Where the identifier that starts at `start` ends; `start` if there is none. */
export function identifierEnd(text: string, start: number): number {
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (isAsciiLetter(code) || (at > start && (code === MINUS || isDigit(code)))) continue;
    if (code <= LAST_ASCII) return at;
    IDENTIFIER.lastIndex = start;
    return IDENTIFIER.test(text) ? IDENTIFIER.lastIndex : start;
  }
  return text.length;
}
