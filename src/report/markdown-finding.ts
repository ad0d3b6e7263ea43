import { distinct } from '../model/group.ts';
import type { ReportedFinding } from '../model/report.ts';
import { codeFrame } from './frame.ts';
import { callersOf, otherFixesOf, othersOf, ownNotes, rootsOf, type FindingGroup } from './groups.ts';
import { code, dotted, fenced, folded, paragraphs, prose, tableRow } from './markdown-escape.ts';
import { printable, printableLines, shortened } from './printable.ts';
import { counted, fixCommand, notesOf, remedyOf, someOf } from './wording.ts';

/** With the limit on prose, these keep one finding well inside one comment. */
const CODE_LIMIT = 8000;
const CODE_LINE_LIMIT = 400;
const NOTES_SHOWN = 20;
/** A longer diff is folded away, so that the command stays in sight. */
const OPEN_LINES = 60;
const OTHER_FIXES_SHOWN = 2;

/** A larger diagram explains less than the labelled source does. */
const MOST_EDGES = 12;
const LABEL_LIMIT = 80;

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
  if (notes.length > NOTES_SHOWN) shown.push(`- and ${notes.length - NOTES_SHOWN} more in the report`);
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

/** Mermaid reads Markdown, HTML, maths and directives even between quotes, so all else becomes a character code. */
function quoted(text: string): string {
  const active = /[^\p{L}\p{N} ._-]|(?<![\p{L}\p{N}])[._-]|[._-](?![\p{L}\p{N}])/gu;
  const line = printable(shortened(text.trim(), LABEL_LIMIT));
  return `"${line.replace(active, (character) => `#${character.codePointAt(0)};`) || ' '}"`;
}

/** Empty unless the cycle runs through several blocks or roots. */
export function cycleDiagram({ cycle = [] }: ReportedFinding): string {
  const nodes = distinct(cycle.flatMap(({ from, to }) => [from, to]));
  if (nodes.length < 2 || cycle.length > MOST_EDGES) return '';
  const declared = new Set<string>();
  const node = (name: string): string => {
    const label = declared.has(name) ? '' : `[${quoted(name)}]`;
    declared.add(name);
    return `n${nodes.indexOf(name)}${label}`;
  };
  const edges = cycle.map(({ from, to, label }) => `  ${node(from)} -->|${quoted(label)}| ${node(to)}`);
  return fenced([`flowchart ${nodes.length > 3 ? 'TD' : 'LR'}`, ...edges], 'mermaid');
}

export interface DetailOptions {
  /** Offers the fix as one click. Without it, the fix is a diff and a command. */
  readonly suggestion?: readonly string[];
  /** Caveats that the reader is told once, in another place. */
  readonly saidElsewhere: readonly string[];
  /** Stands in for them where that place is not on the same page. */
  readonly reminder?: string;
}

function edit(finding: ReportedFinding): string {
  const lines = printableLines(finding.fix?.diff ?? '');
  const diff = codeBlock(lines, 'diff');
  const shown = lines.length > OPEN_LINES ? folded(`The edit, in ${lines.length} lines`, diff) : diff;
  return paragraphs([shown, `To apply all of it, run ${code(fixCommand(finding))}.`]);
}

function change({ finding, fixShownWith }: FindingGroup, suggestion: DetailOptions['suggestion']): string {
  const { fix } = finding;
  if (suggestion) return fenced(suggestion, 'suggestion');
  if (!fixShownWith)
    return fix?.diff ? edit(finding) : fix?.snippet ? codeBlock(printableLines(fix.snippet), 'hcl') : '';
  const place = code(`${fixShownWith.file}:${fixShownWith.line}`);
  const command = fix?.diff ? ` To apply it, run ${code(fixCommand(finding))}.` : '';
  return `The fix for the finding at ${place} covers this one too.${command}`;
}

/** They stand beside the edit, which an earlier finding may show. */
function fixNotes({ finding: { fix }, fixShownWith }: FindingGroup, options: DetailOptions): string[] {
  const { suggestion, saidElsewhere, reminder } = options;
  if (!fix) return [];
  if (fixShownWith && !suggestion) return ownNotes(fix, [...saidElsewhere, ...(fixShownWith.fix?.notes ?? [])]);
  const isGeneral = (note: string): number => Number(fix.caveats?.includes(note) === true);
  const notes = ownNotes(fix, saidElsewhere).sort((a, b) => isGeneral(a) - isGeneral(b));
  return reminder && notes.length < fix.notes.length ? [...notes, reminder] : notes;
}

function otherFixes(group: FindingGroup): string {
  const others = otherFixesOf(group);
  const left = others.length - OTHER_FIXES_SHOWN;
  return paragraphs([
    ...others
      .slice(0, OTHER_FIXES_SHOWN)
      .flatMap((other) => [`**Fix** for ${code(other.address)} in ${code(other.root)}:`, edit(other)]),
    left > 0 && `The JSON report has ${counted(left, 'more edit')} for other callers.`,
  ]);
}

/** What successive applies do, the labelled source, the notes and the remedy. */
export function details(group: FindingGroup, options: DetailOptions): string {
  const { finding } = group;
  const { applies, fix } = finding;
  const { help, fix: title } = remedyOf(finding);
  const others = othersOf(group).map(({ file, line, message }) => `also at \`${file}:${line}\`: ${message}`);
  return paragraphs([
    applies && applies.length > 0 && appliesTable(applies),
    cycleDiagram(finding),
    finding.labels.length > 0 && codeBlock(codeFrame(finding), 'text'),
    bullets(notesOf(finding)),
    others.length > 0 && `**${counted(others.length, 'more finding')} with the same cause:**\n${bullets(others)}`,
    // Beside a complete edit, the general advice only repeats it.
    help && !fix?.diff && `**What to do:** ${prose(help)}`,
    title && `**Fix:** ${prose(title)}`,
    // Above the code, so that a warning is read before the button is pressed.
    bullets(fixNotes(group, options)),
    change(group, options.suggestion),
    otherFixes(group),
  ]);
}

/** The deployments and the callers that have it, where the place does not say. */
export function reach(group: FindingGroup): string {
  const roots = rootsOf(group);
  const callers = callersOf(group);
  const others = othersOf(group).length;
  return dotted([
    roots.length > 0 && `in ${someOf(roots.map(code))}`,
    callers.length > 0 && `through ${someOf(callers.map(code))}`,
    others > 0 && `with ${others} more like it`,
  ]);
}

export function provenance(group: FindingGroup): string {
  const { rule, evidence } = group.finding;
  return dotted([code(rule), evidence === 'plan' ? 'seen in a plan' : 'found in the source', reach(group)]);
}
