import { oncePer } from './cache.ts';

/** A file's text. Offsets count UTF-16 units of `text`, which keeps any BOM and CRLF so that edits preserve them. */
export interface SourceFile {
  /** Relative to the working directory, with `/`. */
  readonly path: string;
  readonly text: string;
}

/** From `start` up to, but not including, `end`. Every syntax node is a range. */
export interface Range {
  readonly source: SourceFile;
  readonly start: number;
  readonly end: number;
}

/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** The offset at which each line starts. A BOM is not part of the first line. */
export const lineStarts = oncePer(({ text }: SourceFile): readonly number[] => {
  const starts = [text.startsWith('\uFEFF') ? 1 : 0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
});

export function positionAt(source: SourceFile, offset: number): Position {
  const starts = lineStarts(source);
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: Math.max(0, offset - (starts[low] ?? 0)) + 1 };
}

export function textOf(range: Range): string {
  return range.source.text.slice(range.start, range.end);
}

export function between(first: Range, last: Range): Range {
  return { source: first.source, start: first.start, end: last.end };
}

export function encloses(outer: Range, inner: Range): boolean {
  return outer.source.path === inner.source.path && outer.start <= inner.start && inner.end <= outer.end;
}
