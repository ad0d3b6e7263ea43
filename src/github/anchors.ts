import { isDeepStrictEqual } from 'node:util';
import type { FindingGroup } from '../report/groups.ts';
import { printable } from '../report/printable.ts';
import { splitLines, type HeadLines, type HeadRange } from './head-lines.ts';
import type { ChangedFile } from './requests.ts';

const SUGGESTION_LIMIT = 16_000;

/** Lines of the head that GitHub will accept a comment on. */
export interface Anchor {
  readonly path: string;
  readonly line: number;
  readonly endLine: number;
  /** Replaces exactly these lines, and is the whole fix. */
  readonly suggestion?: readonly string[];
}

/** The head's side of a hunk: its added and its context lines. */
interface Hunk {
  readonly start: number;
  readonly lines: string[];
}

function hunksOf(patch: string): Hunk[] {
  const hunks: Hunk[] = [];
  for (const line of splitLines(patch)) {
    const header = /^@@ -\S+ \+(\d+)/.exec(line);
    if (header) hunks.push({ start: Number(header[1]), lines: [] });
    else if (/^[+ ]/.test(line)) hunks.at(-1)?.lines.push(line.slice(1).replace(/^\uFEFF/, ''));
  }
  return hunks;
}

function liesInOneHunk({ line, text }: HeadRange, patch: string): boolean {
  return hunksOf(patch).some(({ start, lines }) => text.every((expected, at) => lines[line - start + at] === expected));
}

/** What is committed must be what the reader sees. */
function isPresentable(lines: readonly string[]): boolean {
  return lines.join('\n').length <= SUGGESTION_LIMIT && lines.every((line) => printable(line) === line);
}

/** On the lines of the fix where it can be one click, otherwise on the first faulty line that is in the diff. */
export function anchorOf(
  { finding, members }: FindingGroup,
  files: readonly ChangedFile[],
  head: HeadLines,
): Anchor | undefined {
  const inDiff = (path: string, line: number, endLine: number): Anchor | undefined => {
    const range = head.range(path, line, endLine);
    const patch = files.find((file) => file.path === path)?.patch;
    return range && patch && liesInOneHunk(range, patch)
      ? { path, line: range.line, endLine: range.endLine }
      : undefined;
  };
  // One click changes a shared module for every root, so every root must have offered it.
  const offered = finding.fix?.suggestion;
  const change = members.every(({ fix }) => isDeepStrictEqual(fix?.suggestion, offered)) ? offered : undefined;
  const whole = change && isPresentable(change.lines) && inDiff(change.file, change.line, change.endLine);
  if (whole) return { ...whole, suggestion: change.lines };
  // Where a caller's value breaks a library, the diff often has only the call.
  const places = [finding, ...members, ...(finding.caller === undefined ? [] : finding.labels)];
  return places.map(({ file, line }) => inDiff(file, line, line)).find(Boolean);
}
