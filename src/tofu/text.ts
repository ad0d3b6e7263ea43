import { stripVTControlCharacters } from 'node:util';
import type { PlanDiagnostic } from '../model/plan.ts';
import type { Output } from './process.ts';

/** The lines under `on main.tf line 3:` that quote the code, and then the values in it. */
const SNIPPET_LINE = /^\s+(\d+:|[├│])/;
const PLACE_LINE = /^\s+on (.+?) line (\d+)(?:, in .*)?:$/;

/** Makes what tofu prints fit for a report. */
export interface ErrorReader {
  readonly redact: (text: string) => string;
  /** From a file name in a diagnostic to a path relative to the working directory. */
  readonly locate: (filename: string) => string;
}

export function oneLine(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\s:.]+$/, '')
    .trim();
}

/** The errors that a command printed for people, without their snippets. Any other text counts as one error. */
export function errorsIn({ stderr, exitCode }: Output, { redact, locate }: ErrorReader): PlanDiagnostic[] {
  const text = stripVTControlCharacters(stderr).replace(/\r(?=\n)|^[╷│╵] ?/gm, '');
  const [preamble = '', ...errors] = text.split(/^Error: /m);
  if (errors.length === 0) return [{ summary: redact(oneLine(preamble)) || `exit code ${exitCode}`, detail: '' }];
  return errors.map((error) => {
    const [summary = '', ...lines] = error.split('\n');
    const [, file, number] = lines.map((line) => PLACE_LINE.exec(line)).find(Boolean) ?? [];
    const detail = lines.filter((line) => !SNIPPET_LINE.test(line) && !PLACE_LINE.test(line)).join('\n');
    const line = Number(number);
    return {
      summary: redact(oneLine(summary)),
      detail: redact(detail.trim()),
      place: file ? { file: locate(file), line, column: 1, endLine: line, endColumn: 1 } : undefined,
    };
  });
}
