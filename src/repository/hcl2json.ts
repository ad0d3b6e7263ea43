import { HclLimitError } from '../hcl/limits.ts';
import { HclSyntaxError } from '../hcl/syntax-error.ts';
import { cached } from '../model/cache.ts';
import { isJsonFile } from '../semantic/file-names.ts';
import { parseFile } from '../semantic/parse-file.ts';
import type { Finding } from '../model/finding.ts';
import { lineStarts, type SourceFile } from '../model/range.ts';
import { type Diagnostic, ReferenceParser, type SyntaxVerdict } from './reference-parser.ts';
import { syntaxFinding } from '../model/syntax.ts';
import { notCheckedNote } from './source-files.ts';

const parser = new ReferenceParser();
const verdicts = new WeakMap<SourceFile, Promise<SyntaxVerdict>>();

/**
 * One finding for each edited file that does not parse. HashiCorp's parser decides and words it; ours stands in for
 * JSON, and where that one gives no answer.
 */
export async function checkSyntax(files: readonly SourceFile[]): Promise<{ findings: Finding[] }> {
  const findings: Finding[] = [];
  for (const source of files) {
    const ours = ownVerdict(source);
    const verdict = ours === 'too deep' ? 'no answer' : await verdictOn(source);
    if (typeof verdict === 'object') findings.push(toFinding(source, verdict));
    else if (verdict === 'no answer' && typeof ours === 'object') findings.push(ours);
  }
  return { findings };
}

/** Gives HashiCorp's parser the last word on the files that ours rejected. Where there are none, it is not started. */
export async function reviewSyntax(problems: readonly Finding[]): Promise<{ findings: Finding[]; notes: string[] }> {
  const findings: Finding[] = [];
  const notes: string[] = [];
  for (const problem of problems) {
    const { source } = problem.at.range;
    // A binary file has no text, and its finding names the cause already.
    const verdict = source.text === '' ? 'no answer' : await verdictOn(source);
    if (verdict === 'valid') notes.push(notCheckedNote(source.path, 'it is valid, but tofu-converge cannot parse it'));
    else findings.push(verdict === 'no answer' ? problem : toFinding(source, verdict));
  }
  return { findings, notes };
}

function ownVerdict(source: SourceFile): 'valid' | 'too deep' | Finding {
  try {
    parseFile(source);
    return 'valid';
  } catch (error) {
    if (error instanceof HclLimitError) return 'too deep';
    if (error instanceof HclSyntaxError) return syntaxFinding(error.range, error.message);
    throw error;
  }
}

function verdictOn(source: SourceFile): Promise<SyntaxVerdict> {
  if (isJsonFile(source.path)) return Promise.resolve('no answer');
  return cached(verdicts, source, () => parser.judge(source.text));
}

function toFinding(source: SourceFile, { line, column, endLine, endColumn, summary, detail }: Diagnostic): Finding {
  const start = offsetAt(source, line, column);
  const range = { source, start, end: Math.max(start, offsetAt(source, endLine, endColumn)) };
  const finding = syntaxFinding(range, summary.charAt(0).toLowerCase() + summary.slice(1));
  return { ...finding, notes: [detail.replace(/\s+/g, ' ')] };
}

function offsetAt(source: SourceFile, line: number, column: number): number {
  const starts = lineStarts(source);
  const start = starts[line - 1] ?? source.text.length;
  const text = source.text.slice(start, starts[line]).replace(/\r?\n$/, '');
  // Splitting into characters is slow on a long line, and most lines are ASCII.
  if (!/[^\t -~]/.test(text)) return start + Math.min(column - 1, text.length);
  let passed = 0;
  for (const { index } of new Intl.Segmenter().segment(text)) if (++passed === column) return start + index;
  return start + text.length;
}
