import picocolors from 'picocolors';
import type { Report, ReportedFinding } from '../model/report.ts';
import { codeFrame } from './frame.ts';
import { errorGroups, type FindingGroup, findingGroups, type NoteGroup, noteGroups, rootsOf } from './groups.ts';
import { printable, printableLines, shortened, withoutCommands } from './printable.ts';
import { fixCommand, headline, notesOf, planCounts, rootName, someOf } from './wording.ts';

type Colours = ReturnType<typeof picocolors.createColors>;

const CODE_LINE_LIMIT = 240;

/** `  note: text`, with any further lines aligned under the first. */
function tagged(tag: string, text: string, colours: Colours): string[] {
  return printableLines(text).map((line, at) =>
    `  ${at === 0 ? colours.bold(tag) : ' '.repeat(tag.length)} ${line}`.trimEnd(),
  );
}

function paintChange(text: string, colours: Colours): string {
  if (/^(---|\+\+\+|@@)/.test(text)) return colours.dim(text);
  if (text.startsWith('+')) return colours.green(text);
  return text.startsWith('-') ? colours.red(text) : text;
}

function codeLines(code: string | undefined): string[] {
  return code ? printableLines(code).map((line) => shortened(line, CODE_LINE_LIMIT)) : [];
}

function remedy(finding: ReportedFinding, colours: Colours): string[] {
  const { help, fix } = finding;
  const lines = help ? tagged('help:', help, colours) : [];
  if (!fix) return lines;
  if (fix.title !== help) lines.push(...tagged(fix.diff ? 'fix:' : 'help:', fix.title, colours));
  return [
    ...lines,
    ...codeLines(fix.diff).map((line) => `    ${paintChange(line, colours)}`),
    ...codeLines(fix.diff ? undefined : fix.snippet).map((line) => `    ${line}`.trimEnd()),
    ...fix.notes.flatMap((note) => tagged('note:', note, colours)),
    ...(fix.diff ? tagged('to apply:', fixCommand(finding), colours) : []),
  ];
}

function newFinding(group: FindingGroup, colours: Colours): string[] {
  const { finding } = group;
  const accent = finding.severity === 'error' ? colours.red : colours.yellow;
  const roots = rootsOf(group);
  const applies = finding.applies?.map((step, at) => `apply ${at + 1}: ${paintChange(printable(step), colours)}`);
  return [
    colours.bold(`${accent(`${finding.severity}[${finding.rule}]`)}: ${printableLines(finding.message).join('\n  ')}`),
    ...codeFrame(finding, { gutter: colours.blue, primary: accent, secondary: colours.cyan }),
    ...(applies?.length ? [`  ${applies.join('    ')} ...`] : []),
    ...(roots.length > 0 ? tagged(roots.length > 1 ? 'roots:' : 'root:', someOf(roots), colours) : []),
    ...notesOf(finding).flatMap((note) => tagged('note:', note, colours)),
    ...remedy(finding, colours),
  ];
}

function oldFinding({ finding }: FindingGroup): string {
  const { file, line, severity, rule, message } = finding;
  return `  ${printable(file)}:${line}: ${severity}[${rule}]: ${printableLines(message).join(' ')}`;
}

function plans({ roots }: Report): string[] {
  const all = roots.flatMap((root) =>
    root.plan ? [{ name: printable(rootName(root)), counts: planCounts(root.plan) }] : [],
  );
  const idle = all.filter(({ counts }) => counts === 'no changes').map(({ name }) => name);
  return [
    ...all.filter(({ name }) => !idle.includes(name)).map(({ name, counts }) => `  ${name}: ${counts}`),
    ...(idle.length > 0 ? [`  ${someOf(idle)}: no changes`] : []),
  ];
}

export function renderText(report: Report, { colour }: { readonly colour: boolean }): string {
  const colours = picocolors.createColors(colour);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [colours.bold(title), ...lines] : [];
  const note = ({ text, roots }: NoteGroup): string[] =>
    tagged('-', roots.length === 0 || roots.join() === '.' ? text : `${someOf(roots)}: ${text}`, colours);
  const groups = findingGroups(report);
  const accent = report.verdict === 'pass' ? colours.green : colours.red;
  const paragraphs = [
    ...groups.filter(({ finding }) => !finding.old).map((group) => newFinding(group, colours)),
    section('old findings, which the base has too:', groups.filter(({ finding }) => finding.old).map(oldFinding)),
    section('plans:', plans(report)),
    section('not checked:', noteGroups(report).flatMap(note)),
    section('could not be checked:', errorGroups(report).flatMap(note)),
    [colours.bold(`${accent(report.verdict)}: ${headline(report)}`)],
  ];
  const text = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return withoutCommands(`${text.join('\n\n')}\n`);
}
