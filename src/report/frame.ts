import { eastAsianWidth } from 'get-east-asian-width';
import type { ReportedFinding, ReportedLabel } from '../model/report.ts';
import { printable, shortened } from './printable.ts';

const TAB = '    ';
const WINDOW = 120;
const CONTEXT = 24;
const LABEL_LIMIT = 300;
/** What a review comment shows without scrolling. */
const VISIBLE = 92;

type Paint = (text: string) => string;

export interface FrameStyle {
  readonly gutter: Paint;
  readonly primary: Paint;
  readonly secondary: Paint;
}

const PLAIN: FrameStyle = { gutter: String, primary: String, secondary: String };

function shown(text: string): string {
  return printable(text).replaceAll('\t', TAB);
}

export function widthOf(text: string): number {
  let width = 0;
  for (const character of text.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, ''))
    width += eastAsianWidth(character.codePointAt(0) ?? 0);
  return width;
}

/** The label's line, cut to a window around the label where it is long, and where the label lies on screen. */
function excerpt({ source, line, column, endLine, endColumn }: ReportedLabel): {
  code: string;
  indent: number;
  width: number;
} {
  const text = source.trimEnd();
  const start = Math.min(column - 1, text.length);
  const end = endLine > line ? text.length : Math.min(endColumn - 1, text.length);
  const from = text.length > WINDOW && end > WINDOW ? Math.max(0, start - CONTEXT) : 0;
  const to = Math.min(text.length, from + WINDOW);
  const lead = from > 0 ? '…' : '';
  return {
    code: lead + shown(text.slice(from, to)) + (to < text.length ? '…' : ''),
    indent: widthOf(lead + shown(text.slice(from, start))),
    width: Math.max(1, widthOf(shown(text.slice(start, Math.min(end, to))))),
  };
}

/** The source lines of a finding, each with its labels underneath: files in the story's order, each from top to bottom. */
export function codeFrame(finding: ReportedFinding, style: FrameStyle = PLAIN): string[] {
  const { labels } = finding;
  const digits = Math.max(2, ...labels.map(({ line }) => String(line).length)) + 2;
  const gutter = (line: number | ''): string => style.gutter(`${String(line).padStart(digits)} |`);
  const heading = (arrow: string, place: string): string =>
    `${' '.repeat(digits - 2)}${style.gutter(arrow)} ${printable(place)}`;
  const lines = [heading('-->', `${finding.file}:${finding.line}`)];

  const files = [...new Set([...labels.slice(1).map((label) => label.file), finding.file])];
  for (const file of files) {
    const inFile = labels.filter((label) => label.file === file).sort((a, b) => a.line - b.line || a.column - b.column);
    if (file !== finding.file || file !== files[0]) lines.push(heading('...', `${file}:${inFile[0]?.line}`));
    let previous = '';
    for (const label of inFile) {
      const { code, indent, width } = excerpt(label);
      const numbered = `${gutter(label.line)} ${code}`;
      if (numbered !== previous) lines.push(numbered);
      previous = numbered;
      const [mark, paint] = label === labels[0] ? ['^', style.primary] : ['-', style.secondary];
      const text = shown(shortened(label.text.replace(/\s*\n\s*/g, ' '), LABEL_LIMIT));
      const under = (column: number, note: string): string => `${gutter('')} ${' '.repeat(column)}${paint(note)}`;
      const marks = mark.repeat(width);
      if (text === '' || indent + width + text.length < VISIBLE)
        lines.push(under(indent, `${marks} ${text}`.trimEnd()));
      else lines.push(under(indent, marks), under(Math.max(0, Math.min(indent, VISIBLE - text.length)), text));
    }
  }
  return lines;
}
