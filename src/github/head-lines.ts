import { diffArrays } from 'diff';
import type { Report, ReportedFinding } from '../model/report.ts';

/** Past this many differing lines, mapping costs more than an inline comment is worth. */
const MOST_EDITS = 5000;
/** Each file may cost a request. */
const MOST_FILES = 100;

export interface Versions {
  /** The text that was checked: usually that of the merge commit. */
  checked(file: string): string | undefined;
  head(file: string): Promise<string | undefined>;
}

/** A file as it was checked, and the head's number for each of its lines that the head has too. */
interface MappedFile {
  readonly lines: readonly string[];
  readonly onHead: ReadonlyMap<number, number>;
  /** The head's text could not be read, so the numbers hold only where a patch bears them out. */
  readonly isAssumed: boolean;
}

export interface HeadRange {
  readonly line: number;
  readonly endLine: number;
  readonly text: readonly string[];
  readonly isAssumed: boolean;
}

export function splitLines(text: string): string[] {
  return text.split(/\r?\n/).map((line) => line.replace(/^\uFEFF|\r$/g, ''));
}

function mapFile(checked: string, head: string | undefined): MappedFile {
  const lines = splitLines(checked);
  const onHead = new Map<number, number>();
  let from = 1;
  let to = 1;
  for (const { added, removed, count } of diffArrays(lines, splitLines(head ?? checked), {
    maxEditLength: MOST_EDITS,
  }) ?? []) {
    if (!added && !removed) for (let at = 0; at < count; at++) onHead.set(from + at, to + at);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return { lines, onHead, isAssumed: head === undefined };
}

/** Findings have the merge commit's line numbers, but comments, links and annotations attach to the head's. */
export class HeadLines {
  readonly #files = new Map<string, MappedFile>();

  /** `changed` files are mapped first, as only they can take a comment. */
  static async of(report: Report, changed: ReadonlySet<string>, versions: Versions): Promise<HeadLines> {
    const named = report.findings
      .filter((finding) => !finding.old)
      .flatMap(({ file, labels, fix }) => [file, fix?.suggestion?.file ?? file, ...labels.map((label) => label.file)]);
    const files = [...new Set(named)].sort((a, b) => Number(changed.has(b)) - Number(changed.has(a)));
    const result = new HeadLines();
    for (const file of files.slice(0, MOST_FILES)) {
      const checked = versions.checked(file);
      if (checked !== undefined) result.#files.set(file, mapFile(checked, await versions.head(file)));
    }
    return result;
  }

  /** Undefined unless the head has exactly these lines, one after the other. */
  range(file: string, line: number, endLine = line): HeadRange | undefined {
    const mapped = this.#files.get(file);
    const start = mapped?.onHead.get(line);
    if (!mapped || start === undefined) return undefined;
    for (let at = line; at <= endLine; at++) if (mapped.onHead.get(at) !== start + at - line) return undefined;
    const text = mapped.lines.slice(line - 1, endLine);
    return { line: start, endLine: start + endLine - line, text, isAssumed: mapped.isAssumed };
  }

  /** For display: the finding with the numbers that the reader sees in the pull request. */
  renumbered(finding: ReportedFinding): ReportedFinding {
    const move = <Place extends { file: string; line: number; endLine: number }>(place: Place): Place => {
      const shift = (this.range(place.file, place.line)?.line ?? place.line) - place.line;
      return { ...place, line: place.line + shift, endLine: place.endLine + shift };
    };
    return { ...move(finding), labels: finding.labels.map(move) };
  }
}
