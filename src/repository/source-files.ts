import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { HclLimitError, MAX_FILE_BYTES } from '../hcl/limits.ts';
import { parseWithComments } from '../hcl/parse.ts';
import { HclSyntaxError } from '../hcl/syntax-error.ts';
import type { ParsedFile } from '../semantic/decode.ts';
import { isJsonFile } from '../semantic/file-names.ts';
import { parseFile } from '../semantic/parse-file.ts';
import type { Finding } from '../model/finding.ts';
import { positionAt, type SourceFile } from '../model/range.ts';
import { syntaxFinding } from '../model/syntax.ts';
import { attempt, statOf } from './paths.ts';

const SAVE_AS_UTF8 = 'save the file as UTF-8';
const GIT_CRYPT_HEADER = '\0GITCRYPT\0';

/** A file without a body has either a problem, which is the user's error, or a note, which is our limit. */
export interface LoadedFile extends ParsedFile {
  readonly problem?: Finding;
  readonly note?: string;
  /** git-crypt or SOPS has encrypted it, so tofu cannot use it as it is. */
  readonly isLocked?: boolean;
}

/**
 * `path` is the name to report, and `real` the file to read: undefined for a link that may not be followed. `known` is
 * returned where it has the same text.
 */
export function loadFile(path: string, real: string | undefined, parse = parseFile, known?: LoadedFile): LoadedFile {
  const blank: SourceFile = { path, text: '' };
  if (real === undefined) return refused(blank, 'it is a link that is broken or leaves the repository');
  const stats = statOf(real);
  if (stats && stats.size > MAX_FILE_BYTES) return refused(blank, `it is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB`);
  const bytes = stats?.isFile() ? attempt(() => readFileSync(real)) : undefined;
  if (!bytes) return refused(blank, 'it cannot be read');
  if (bytes.toString('latin1', 0, GIT_CRYPT_HEADER.length) === GIT_CRYPT_HEADER) {
    return { ...refused(blank, 'git-crypt has locked it'), isLocked: true };
  }
  if (looksLikeUtf16(bytes)) return unreadable(blank, 'is UTF-16, and tofu reads only UTF-8', SAVE_AS_UTF8);
  const source: SourceFile = { path, text: bytes.toString('utf8') };
  if (known?.body && known.source.text === source.text) return known;
  try {
    const body = parse(source);
    const line = isJsonFile(path) || isUtf8(bytes) ? undefined : lineOfStrayByte(source);
    if (line === undefined) return { source, body };
    return unreadable(blank, `is not UTF-8 on line ${line}, and tofu reads only UTF-8`, SAVE_AS_UTF8);
  } catch (error) {
    if (error instanceof HclLimitError) {
      return refused(blank, `${error.message}, on line ${positionAt(source, error.range.start).line}`);
    }
    if (!(error instanceof HclSyntaxError)) throw error;
    if (bytes.includes(0)) return unreadable(blank, 'is a binary file, not text', 'restore its text, or rename it');
    return { source, body: undefined, problem: syntaxFinding(error.range, error.message) };
  }
}

export function notCheckedNote(path: string, reason: string): string {
  return `\`${path}\` was not checked: ${reason}`;
}

function refused(source: SourceFile, reason: string): LoadedFile {
  return { source, body: undefined, note: notCheckedNote(source.path, reason) };
}

/** The finding has no text to show, as the file's bytes would garble a terminal. */
function unreadable(blank: SourceFile, cause: string, help: string): LoadedFile {
  const problem = syntaxFinding({ source: blank, start: 0, end: 0 }, `\`${blank.path}\` ${cause}`, help);
  return { source: blank, body: undefined, problem };
}

/** tofu allows any byte in a comment, and only there. Decoding has left a replacement character for each. */
function lineOfStrayByte(source: SourceFile): number | undefined {
  let from = 0;
  for (const { start, end } of [...parseWithComments(source).comments, { start: Infinity, end: Infinity }]) {
    const stray = source.text.slice(from, start).indexOf('\uFFFD');
    if (stray >= 0) return positionAt(source, from + stray).line;
    from = end;
  }
  return undefined;
}

/** By its byte order mark, or by the zero in every other byte of ASCII text. */
function looksLikeUtf16(bytes: Buffer): boolean {
  const start = bytes.toString('latin1', 0, 8).replaceAll('\0', '\u0100');
  return /^(?:\xff\xfe|\xfe\xff|(?:[\s!-~]\u0100){4}|(?:\u0100[\s!-~]){4})/.test(start);
}
