import type { ReportedFinding } from '../model/report.ts';
import { codeFrame } from './frame.ts';
import { type FindingGroup, rootsOf } from './groups.ts';
import { code, fenced, paragraphs, prose, tableRow } from './markdown-escape.ts';
import { printableLines, shortened } from './printable.ts';
import { counted, fixCommand, notesOf, someOf } from './wording.ts';

/** With the limit on prose, these keep one finding well inside one comment. */
const CODE_LIMIT = 8000;
const CODE_LINE_LIMIT = 400;
const NOTES_SHOWN = 10;

export function icon({ severity }: ReportedFinding): string {
  return severity === 'error' ? '❌' : '⚠️';
}

/** Long code is cut at a line, and says so. */
export function codeBlock(lines: readonly string[], language: string): string {
  let size = 0;
  const kept = lines
    .map((line) => shortened(line, CODE_LINE_LIMIT))
    .filter((line) => (size += line.length + 1) <= CODE_LIMIT);
  if (kept.length < lines.length) kept.push(`… and ${counted(lines.length - kept.length, 'more line')}`);
  return fenced(kept, language);
}

function bullets(notes: readonly string[]): string {
  const shown = notes.slice(0, NOTES_SHOWN).map((note) => `- ${prose(note)}`);
  if (notes.length > NOTES_SHOWN) shown.push(`- and ${counted(notes.length - NOTES_SHOWN, 'more note')} in the report`);
  return shown.join('\n');
}

function appliesTable(applies: readonly string[]): string {
  const cell = (step: string): string => {
    const [, sign = '', action = step] = /^([-+~/]+) (.*)$/.exec(step) ?? [];
    if (sign.includes('-')) return `🔴 **${prose(action)}**`;
    return `${{ '+': '🟢 ', '~': '🟡 ' }[sign] ?? ''}${prose(action)}`;
  };
  return [
    tableRow([...applies.map((_, at) => `apply ${at + 1}`), '…']),
    tableRow([...applies.map(() => ':-:'), ':-:']),
    tableRow([...applies.map(cell), '…']),
  ].join('\n');
}

/** What successive applies do. */
export function consequence({ applies }: ReportedFinding): string {
  return applies?.length ? appliesTable(applies) : '';
}

/** The labelled source, and the notes. */
export function explanation(finding: ReportedFinding): string {
  return paragraphs([finding.labels.length > 0 && codeBlock(codeFrame(finding), 'text'), bullets(notesOf(finding))]);
}

/** The help and the fix. With `suggestion`, the fix is one click; without, it is a diff and a command. */
export function remedy(finding: ReportedFinding, suggestion?: readonly string[]): string {
  const { help, fix } = finding;
  const title = fix?.title ?? help;
  const command = code(fixCommand(finding));
  return paragraphs([
    help !== title && help && `**Help:** ${prose(help)}`,
    title && `**Fix:** ${prose(title)}`,
    // Above the code, so that a warning is read before the button is pressed.
    fix && bullets(fix.notes),
    suggestion && fenced(suggestion, 'suggestion'),
    !suggestion && fix?.diff && codeBlock(printableLines(fix.diff), 'diff'),
    !suggestion && fix?.diff && `To apply all of it, run ${command}.`,
    !fix?.diff && fix?.snippet && codeBlock(printableLines(fix.snippet), 'hcl'),
  ]);
}

/** The rule, the evidence and the roots. */
export function provenance(group: FindingGroup): string {
  const { rule, evidence } = group.finding;
  const roots = rootsOf(group);
  const parts = [code(rule), evidence === 'plan' ? 'seen in a plan' : 'found in the source'];
  if (roots.length > 0) parts.push(`in ${someOf(roots.map(code))}`);
  return parts.join(' · ');
}
