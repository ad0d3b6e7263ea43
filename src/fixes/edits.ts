import { posix } from 'node:path';
import { FILE_HEADERS_ONLY, formatPatch, structuredPatch } from 'diff';
import { oncePer } from '../model/cache.ts';
import type { Edit, Fix } from '../model/finding.ts';
import { groupBy } from '../model/group.ts';
import { lineStarts, positionAt, type Range, type SourceFile } from '../model/range.ts';
import type { LineChange } from '../model/report.ts';
import { refuse } from './advice.ts';

/** The most unchanged lines that a suggestion repeats between two edits. */
const LONGEST_GAP = 30;

export function isJson(source: SourceFile): boolean {
  return source.path.endsWith('.json');
}

/** Written by a program, which would undo any edit. */
export function isGenerated(source: SourceFile): boolean {
  if (/(^|\/)(cdk\.tf\.json|cdktf\.out\/.*)$/.test(source.path)) return true;
  if (isJson(source) && /"\/\/"\s*:\s*\{\s*"metadata"\s*:/.test(source.text)) return true;
  const header = isJson(source)
    ? /^\s*\{\s*"\/\/"\s*:\s*"(?:[^"\\]|\\.)*"/.exec(source.text)
    : /^(?:\s*(?:(?:#|\/\/).*|\/\*[^]*?\*\/))+/.exec(source.text);
  return /do not (edit|modify)|@generated|auto-?generated|automatically generated|generated (automatically|by terra)/i.test(
    header?.[0] ?? '',
  );
}

export function refuseGenerated(source: SourceFile | undefined): void {
  if (source && isGenerated(source)) refuse(`${source.path} is generated: change what generates it`);
}

/** The empty range at an offset, where an edit inserts. */
export function pointAt(source: SourceFile, offset: number): Range {
  return { source, start: offset, end: offset };
}

/** Gives `text` the line endings of the file that it goes into. */
export function edit(range: Range, text: string): Edit {
  const { source, start, end } = range;
  const ending = /\r?\n/.exec(source.text)?.[0] ?? '\n';
  return { range: { source, start, end }, text: text.replace(/\r?\n/g, ending) };
}

/** Replaces a whole expression, or a part of one, with native syntax. In JSON it is quoted and escaped as needed. */
export function replaceExpression(range: Range, hclText: string): Edit {
  if (!isJson(range.source)) return edit(range, hclText);
  if (isInsideJsonString(range)) return edit(range, JSON.stringify(hclText).slice(1, -1));
  const sameInBoth = /^(true|false|null|-?\d+(\.\d+)?|"[^"\\$%]*")$/.test(hclText);
  return edit(range, sameInBoth ? hclText : JSON.stringify(`\${${hclText}}`));
}

function isInsideJsonString({ source, start }: Range): boolean {
  let inside = false;
  for (let at = source.text.lastIndexOf('\n', start - 1) + 1; at < start; at++) {
    if (source.text[at] === '\\') at++;
    else if (source.text[at] === '"') inside = !inside;
  }
  return inside;
}

export function sameEdit(a: Edit, b: Edit): boolean {
  const [left, right] = [a.range, b.range];
  return (
    left.source.path === right.source.path && left.start === right.start && left.end === right.end && a.text === b.text
  );
}

/** Different edits that cannot both be made. Insertions at one place do not conflict: they go in one after the other. */
export function conflict(a: Edit, b: Edit): boolean {
  const [left, right] = [a.range, b.range];
  return left.source.path === right.source.path && left.start < right.end && right.start < left.end && !sameEdit(a, b);
}

/** Fixes that cannot both be applied: their edits overlap, or they give one address in one root different imports. */
export function clash(a: Fix, b: Fix): boolean {
  if (a.edits === b.edits) return false;
  const importsClash = a.imports?.some((address) => b.imports?.includes(address));
  const isSecondImport = (one: Edit, other: Edit): boolean =>
    addsImport(one) &&
    addsImport(other) &&
    !sameEdit(one, other) &&
    posix.dirname(one.range.source.path) === posix.dirname(other.range.source.path);
  return a.edits.some((one) =>
    b.edits.some((other) => conflict(one, other) || (importsClash && isSecondImport(one, other))),
  );
}

function addsImport({ text }: Edit): boolean {
  return /^import \{\r?$/m.test(text);
}

/** From first to last, with repeats left out. */
interface FileEdits {
  readonly source: SourceFile;
  readonly edits: readonly Edit[];
}

function byFile(edits: readonly Edit[]): FileEdits[] {
  return groupBy(new Set(edits), ({ range }) => range.source.path)
    .map((own) => ({
      source: own[0].range.source,
      edits: own
        .filter((one, at) => own.findIndex((other) => sameEdit(one, other)) === at)
        .sort((a, b) => a.range.start - b.range.start || a.range.end - b.range.end),
    }))
    .sort((a, b) => (a.source.path < b.source.path ? -1 : 1));
}

/** The text from `start` to `end`, with sorted edits made. */
function edited({ source, start, end }: Range, edits: readonly Edit[]): string {
  let text = '';
  let at = start;
  for (const { range, text: replacement } of edits) {
    if (range.start < at) throw new Error(`two edits overlap in ${source.path}`);
    text += source.text.slice(at, range.start) + replacement;
    at = range.end;
  }
  return text + source.text.slice(at, end);
}

function textAfter({ source, edits }: FileEdits): string {
  return edited({ source, start: 0, end: source.text.length }, edits);
}

/** From each path to its new text. An edit of an empty source makes a new file. */
export function applyEdits(edits: readonly Edit[]): Map<string, string> {
  return new Map(byFile(edits).map((file) => [file.source.path, textAfter(file)]));
}

/** The first and last line that `one` takes up once all of `edits` are made. */
export function linesAfter(one: Edit, edits: readonly Edit[]): { first: number; last: number } {
  const { source, start } = one.range;
  const own = byFile(edits).find((file) => file.source.path === source.path)?.edits ?? [];
  const at = own.findIndex((other) => sameEdit(other, one));
  const first = edited({ source, start: 0, end: start }, own.slice(0, at)).split('\n').length;
  return { first, last: first + one.text.trimEnd().split('\n').length - 1 };
}

/** In the form that `git apply` takes. The findings of one guard share their edits, and there may be hundreds of both. */
export const unifiedDiff = oncePer((edits: readonly Edit[]): string => {
  const patches = byFile(edits).map((file) => {
    const { path, text } = file.source;
    return structuredPatch(text ? `a/${path}` : '/dev/null', `b/${path}`, text, textAfter(file), '', '', {
      context: 3,
    });
  });
  return patches.map((patch) => (patch.hunks.length > 0 ? formatPatch(patch, FILE_HEADERS_ONLY) : '')).join('');
});

/** The whole fix as one range of lines, unless it spans files, its edits lie far apart, or it asks not to be one. */
export function asLineChange(fix: Fix): LineChange | undefined {
  const [file, another] = byFile(fix.edits);
  if (!file || another || fix.withholdOneClick || file.source.text === '') return undefined;
  const { source, edits } = file;
  // The end of a file's last line ending is on no line of its own.
  const lineAt = (offset: number): number => positionAt(source, Math.min(offset, source.text.length - 1)).line;
  const line = lineAt(edits[0]?.range.start ?? 0);
  let endLine = line;
  for (const { range } of edits) {
    if (lineAt(range.start) - endLine > LONGEST_GAP) return undefined;
    endLine = lineAt(range.end);
  }
  const starts = lineStarts(source);
  const text = edited({ source, start: starts[line - 1] ?? 0, end: starts[endLine] ?? source.text.length }, edits);
  return { file: source.path, line, endLine, lines: text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/) };
}
