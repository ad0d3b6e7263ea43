const CONTROL_PICTURES = 0x2400;
const WORD_JOINER = '\u2060';

/** Controls can drive a terminal, and direction marks can make code read as other code. Tabs are left alone. */
const UNPRINTABLE = /(?!\t)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}]/gu;

/** One line of someone else's text, with a visible stand-in for each character that would act instead of show. */
export function printable(line: string): string {
  return line.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : '\uFFFD';
  });
}

export function printableLines(text: string): string[] {
  return text.trimEnd().split(/\r?\n/).map(printable);
}

/** A GitHub runner obeys a log line that starts with `::` or has `##[` anywhere. An invisible character breaks both. */
export function withoutCommands(text: string): string {
  return text.replace(/^([^\S\n]*:)(?=:)/gm, `$1${WORD_JOINER}`).replaceAll('##[', `##${WORD_JOINER}[`);
}

export function shortened(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…`;
}

export function encodePath(file: string): string {
  // A lone surrogate cannot be encoded, and a parenthesis would end a Markdown link.
  return file
    .replace(/\p{Cs}/gu, '\uFFFD')
    .split('/')
    .map((part) => encodeURIComponent(part).replaceAll('(', '%28').replaceAll(')', '%29'))
    .join('/');
}
