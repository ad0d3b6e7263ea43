import picocolors from 'picocolors';
import { groupBy } from '../model/group.ts';
import type { Report, ReportedFinding } from '../model/report.ts';
import { codeFrame, widthOf } from './frame.ts';
import { failures, gapText, omissions, UNREAD_TITLE, type Gap } from './gaps.ts';
import {
  callersOf,
  findingGroups,
  otherFixesOf,
  othersOf,
  ownNotes,
  rootsOf,
  sharedCaveats,
  type FindingGroup,
} from './groups.ts';
import { headline } from './headline.ts';
import { objectTable } from './objects.ts';
import { countsInWords, orderLines, outlookOf, type Outlook } from './outlook.ts';
import { printable, printableLines, shortened, withoutCommands } from './printable.ts';
import { fixCommand, notesOf, remedyOf, rootNames, someOf } from './wording.ts';

type Colours = ReturnType<typeof picocolors.createColors>;

const CODE_LINE_LIMIT = 240;
/** With hundreds of deployments, a longer list would bury the findings. */
const MOST_ENTRIES = 30;
/** With the line that counts the rest, that makes ten. */
const MOST_OMISSIONS = 9;
const MOST_OTHERS = 10;
const MOST_OTHER_FIXES = 2;

/** `  note: text`, with any further lines aligned under the first. */
function tagged(tag: string, text: string, colours: Colours): string[] {
  return printableLines(text).map((line, at) =>
    `  ${at === 0 ? colours.bold(tag) : ' '.repeat(tag.length)} ${line}`.trimEnd(),
  );
}

export function paintChange(text: string, colours: Colours): string {
  if (/^(---|\+\+\+|@@)/.test(text)) return colours.dim(text);
  if (text.startsWith('+')) return colours.green(text);
  return text.startsWith('-') ? colours.red(text) : text;
}

function codeLines(code: string | undefined): string[] {
  return code ? printableLines(code).map((line) => shortened(line, CODE_LINE_LIMIT)) : [];
}

/** The first entries, each of which may have several lines, and a count of the rest. */
function capped<Entry>(entries: readonly Entry[], most: number, render: (entry: Entry) => string[]): string[] {
  const rest = entries.length > most ? [`  … and ${entries.length - most} more, which \`--format json\` lists`] : [];
  return [...entries.slice(0, most).flatMap(render), ...rest];
}

function diffLines({ fix }: ReportedFinding, colours: Colours): string[] {
  return codeLines(fix?.diff).map((line) => `    ${paintChange(line, colours)}`);
}

function remedy(group: FindingGroup, saidElsewhere: readonly string[], colours: Colours): string[] {
  const { finding, fixShownWith: first } = group;
  const { fix } = finding;
  const { help, fix: title } = remedyOf(finding);
  const lines = [...(help ? tagged('help:', help, colours) : []), ...(title ? tagged('fix:', title, colours) : [])];
  if (fix) {
    const shared = first && `the fix for the finding at ${first.file}:${first.line} covers this one too`;
    lines.push(
      ...(shared ? tagged('note:', shared, colours) : diffLines(finding, colours)),
      ...codeLines(fix.diff || first ? undefined : fix.snippet).map((line) => `    ${line}`.trimEnd()),
      ...ownNotes(fix, [...saidElsewhere, ...(first?.fix?.notes ?? [])]).flatMap((note) =>
        tagged('note:', note, colours),
      ),
      ...(fix.diff ? tagged('to apply:', fixCommand(finding), colours) : []),
    );
  }
  const otherFixes = capped(otherFixesOf(group), MOST_OTHER_FIXES, (other) => [
    ...tagged('fix:', `for \`${other.address}\` in \`${other.root}\``, colours),
    ...diffLines(other, colours),
    ...tagged('to apply:', fixCommand(other), colours),
  ]);
  return [...lines, ...otherFixes];
}

function newFinding(group: FindingGroup, saidElsewhere: readonly string[], colours: Colours): string[] {
  const { finding } = group;
  const accent = finding.severity === 'error' ? colours.red : colours.yellow;
  const named = (noun: string, names: readonly string[]): string[] =>
    names.length > 0 ? tagged(`${noun}${names.length > 1 ? 's' : ''}:`, someOf(names), colours) : [];
  const applies = finding.applies?.map((step, at) => `apply ${at + 1}: ${paintChange(printable(step), colours)}`);
  return [
    colours.bold(`${accent(`${finding.severity}[${finding.rule}]`)}: ${printableLines(finding.message).join('\n  ')}`),
    ...codeFrame(finding, { gutter: colours.blue, primary: accent, secondary: colours.cyan }),
    ...(applies?.length ? [`  ${applies.join('    ')} ...`] : []),
    ...named('root', rootsOf(group)),
    ...named('caller', callersOf(group)),
    ...capped(othersOf(group), MOST_OTHERS, ({ file, line, message }) =>
      tagged('also:', `${file}:${line}: ${message}`, colours),
    ),
    ...notesOf(finding).flatMap((note) => tagged('note:', note, colours)),
    ...remedy(group, saidElsewhere, colours),
  ];
}

function oldFinding({ finding }: FindingGroup): string {
  const { file, line, severity, rule, message } = finding;
  return `  ${printable(file)}:${line}: ${severity}[${rule}]: ${printableLines(message).join(' ')}`;
}

function outlooks({ roots }: Report, source: Outlook['source']): string[] {
  const all = roots.flatMap((root) => {
    const outlook = outlookOf(root);
    return outlook?.source === source ? { ...root, counts: countsInWords(outlook) } : [];
  });
  const alike = groupBy(all, ({ counts }) => counts);
  return capped(alike, MOST_ENTRIES, (same) => [`  ${printable(someOf(rootNames(same)))}: ${same[0].counts}`]);
}

function objects(report: Report, colours: Colours): string[] {
  const table = objectTable(report);
  if (!table) return [];
  const header = ['object', ...table.columns];
  const rows = [header, ...table.rows.map(({ address, cells }) => [address, ...cells])].map((row) =>
    row.map(printable),
  );
  const widths = header.map((_, at) => rows.reduce((most, row) => Math.max(most, widthOf(row[at] ?? '')), 0));
  const padded = (cell: string, at: number): string => cell + ' '.repeat((widths[at] ?? 0) - widthOf(cell));
  return [
    ...rows.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd()),
    ...table.legend.flatMap((text) => tagged('-', text, colours)),
  ];
}

function section(title: string, lines: string[], colours: Colours): string[] {
  return lines.length > 0 ? [colours.bold(title), ...lines] : [];
}

export function orderText(report: Report, colours: Colours): string[] {
  const lines = orderLines(report).flatMap((line) => tagged('-', line, colours));
  return section('apply in this order:', lines, colours);
}

export function gapSections(report: Report, colours: Colours): string[][] {
  const bullet = (text: string): string[] => tagged('-', text, colours);
  const gap = (one: Gap): string[] => bullet(gapText(one));
  return [
    section(`${UNREAD_TITLE}:`, (report.unread ?? []).flatMap(bullet), colours),
    section('not checked:', capped(omissions(report), MOST_OMISSIONS, gap), colours),
    section('could not be checked:', capped(failures(report), MOST_ENTRIES, gap), colours),
  ];
}

export function joined(paragraphs: readonly (readonly string[])[]): string {
  const text = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return withoutCommands(`${text.join('\n\n')}\n`);
}

export function renderText(report: Report, { colour }: { readonly colour: boolean }): string {
  const colours = picocolors.createColors(colour);
  const groups = findingGroups(report);
  const fresh = groups.filter(({ finding }) => !finding.old);
  const caveats = sharedCaveats(fresh);
  const accent = report.verdict === 'pass' ? colours.green : colours.red;
  const sections = {
    'before you apply a fix:': caveats.flatMap((text) => tagged('-', text, colours)),
    'old findings, which the base has too:': groups.filter(({ finding }) => finding.old).map(oldFinding),
    'whether the objects to create exist already:': objects(report, colours),
    'plans:': outlooks(report, 'plan'),
    'forecasts, if the base is applied and nothing has drifted:': outlooks(report, 'forecast'),
  };
  return joined([
    ...fresh.map((group) => newFinding(group, caveats, colours)),
    ...Object.entries(sections).map(([title, lines]) => section(title, lines, colours)),
    orderText(report, colours),
    ...gapSections(report, colours),
    [colours.bold(`${accent(report.verdict)}: ${printable(headline(report, groups))}`)],
  ]);
}
