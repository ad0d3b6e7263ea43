import type { Report, ReportedFinding } from '../model/report.ts';
import { type FindingGroup, findingGroups } from './groups.ts';
import { code, folded, paragraphs, prose } from './markdown-escape.ts';
import { consequence, explanation, icon, provenance, remedy } from './markdown-finding.ts';
import { errorsSection, fitting, type Measure, notesSection, plansSection } from './markdown-roots.ts';
import { withoutCommands } from './printable.ts';
import { countNew, headline } from './wording.ts';

export interface MarkdownOptions {
  /** In UTF-8 bytes, which are never fewer than characters. Detail goes before any finding does. */
  readonly limit?: number;
  /** Tells this check apart from others on the same page. */
  readonly name?: string;
  readonly sourceUrl?: (finding: ReportedFinding) => string | undefined;
  /** The finding's own comment, if it has one. The summary then links to it instead of repeating it. */
  readonly commentUrl?: (finding: ReportedFinding) => string | undefined;
}

/** For headings, table headers and the lines that count what was left out. */
const OVERHEAD = 1500;
/** With more new findings than this, their explanations are folded away. */
const OPEN_FINDINGS = 3;

const measure: Measure = (text) => Buffer.byteLength(withoutCommands(text));

function heading(report: Report, name: string | undefined): string {
  const isClean = countNew(report, 'error') + countNew(report, 'warning') === 0;
  const passed = isClean && !report.roots.some((root) => root.plan?.failed) ? '✅' : '⚠️';
  const sign = { pass: passed, fail: '❌', incomplete: '❗' }[report.verdict];
  return `### ${sign} tofu-converge${name ? ` (${prose(name)})` : ''}: ${headline(report)}`;
}

function place(finding: ReportedFinding, { sourceUrl }: MarkdownOptions): string {
  const text = code(`${finding.file}:${finding.line}`);
  const url = sourceUrl?.(finding);
  return url === undefined ? text : `[${text}](${url})`;
}

function inFull(group: FindingGroup, isOpen: boolean, options: MarkdownOptions): string {
  const { finding } = group;
  const title = `${icon(finding)} **${prose(finding.message)}**<br>${place(finding, options)} · ${provenance(group)}`;
  const comment = options.commentUrl?.(finding);
  if (comment !== undefined) return `${title} · [**see the ${finding.fix?.diff ? 'fix' : 'comment'}**](${comment})`;
  const details = paragraphs([consequence(finding), explanation(finding), remedy(finding)]);
  return paragraphs([title, details && (isOpen ? details : folded('Why, and what to do', details))]);
}

/** One line for each finding, in the fullest form in which all of them fit. */
function inBrief(groups: readonly FindingGroup[], room: number, options: MarkdownOptions): string[] {
  const lines = (format: (finding: ReportedFinding) => string): string[] =>
    groups.map(({ finding }) => `- ${icon(finding)} ${format(finding)}`);
  const described = (linking: MarkdownOptions): string[] =>
    lines((finding) => `${place(finding, linking)} ${code(finding.rule)} ${prose(finding.message)}`);
  return (
    [described(options), described({})].find((entries) => fitting(entries, room, measure).rest === '') ??
    lines((finding) => `${place(finding, {})} ${finding.rule} ${finding.address && code(finding.address)}`)
  );
}

function newFindings(groups: readonly FindingGroup[], room: number, options: MarkdownOptions): string {
  const { kept, rest } = fitting(inBrief(groups, room, options), room, measure);
  let spare = room - kept.reduce((sum, line) => sum + measure(line) + 2, 0);
  const full: string[] = [];
  for (const [at, group] of groups.slice(0, kept.length).entries()) {
    const text = inFull(group, groups.length <= OPEN_FINDINGS, options);
    spare -= measure(text) - measure(kept[at] ?? '');
    if (spare < 0) break;
    full.push(text);
  }
  return paragraphs([...full, kept.slice(full.length).join('\n'), rest]);
}

function oldFindings(groups: readonly FindingGroup[], room: number, options: MarkdownOptions): string {
  if (groups.length === 0) return '';
  const { kept, rest } = fitting(inBrief(groups, room, options), room, measure);
  return folded(
    'Old findings, which the base has too and which do not fail the check',
    paragraphs([kept.join('\n'), rest]),
  );
}

export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const groups = findingGroups(report);
  const title = heading(report, options.name);
  let room = (options.limit ?? Number.MAX_SAFE_INTEGER) - OVERHEAD - measure(title);
  const take = (share: number, render: (room: number) => string): string => {
    const text = render(room * share);
    room -= measure(text);
    return text;
  };
  // In order of importance, each with a share of what is left, so that no section can crowd out the others.
  const errors = take(0.15, (share) => errorsSection(report, share, measure));
  const notes = take(0.1, (share) => notesSection(report, share, measure));
  const fresh = take(0.85, (share) =>
    newFindings(
      groups.filter(({ finding }) => !finding.old),
      share,
      options,
    ),
  );
  const plans = take(0.7, (share) => plansSection(report, share, measure));
  const old = take(1, (share) =>
    oldFindings(
      groups.filter(({ finding }) => finding.old),
      share,
      options,
    ),
  );
  return withoutCommands(`${paragraphs([title, errors, fresh, old, plans, notes])}\n`);
}
