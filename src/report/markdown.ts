import type { Report, ReportedFinding } from '../model/report.ts';
import { findingGroups, sharedCaveats, type FindingGroup } from './groups.ts';
import {
  bulletList,
  code,
  dotted,
  fitting,
  folded,
  measure,
  paragraphs,
  prose,
  titledList,
  type Space,
} from './markdown-escape.ts';
import { details, icon, provenance, reach } from './markdown-finding.ts';
import { destroyedSection, heading, nextAction, uncheckedSection } from './markdown-overview.ts';
import { changeLists, objectsSection, orderSection, outlookTable } from './markdown-plans.ts';
import { withoutCommands } from './printable.ts';
import { sum } from './wording.ts';

interface Links {
  readonly sourceUrl?: (finding: ReportedFinding) => string | undefined;
  /** The finding's own comment, if it has one. The summary then links to it instead of repeating it. */
  readonly commentUrl?: (finding: ReportedFinding) => string | undefined;
}

export interface MarkdownOptions extends Links {
  /** In UTF-8 bytes. Detail goes before any finding does. */
  readonly limit?: number;
  /** Tells this check apart from others on the same page. */
  readonly name?: string;
  /** Makes it a short summary, which refers to this page (in Markdown) for the rest. */
  readonly fullReport?: string;
}

/** For titles and the lines that count what was left out. */
const OVERHEAD = 1500;
/** A short summary has six lines for each finding, and those of ten at least. Its marker and footer take four. */
const LINES_PER_FINDING = 6;
const FEWEST_FINDINGS = 10;
const FRAME_LINES = 4;
/** A short summary cuts its other lists to the first of these lengths with which it fits. */
const ROW_LIMITS = [30, 20, 10, 6, 4, 3, 2, 1];
/** With more findings than this, a short summary explains those that have no comment only if it stays short. */
const MOST_EXPLAINED = 3;

export const CAVEATS_TITLE = 'Before you apply a fix';

function place(finding: ReportedFinding, { sourceUrl }: Links): string {
  const text = code(`${finding.file}:${finding.line}`);
  const url = sourceUrl?.(finding);
  return url === undefined ? text : `[${text}](${url})`;
}

function described(group: FindingGroup, links: Links): string {
  const { finding } = group;
  const comment = links.commentUrl?.(finding);
  const link = comment && `[**see the ${finding.fix?.diff ? 'fix' : 'comment'}**](${comment})`;
  return dotted([`${icon(finding)} ${place(finding, links)} ${prose(finding.message)}`, reach(group), link]);
}

/** One line for each finding, in the fullest form in which all of them fit. */
function findingList(groups: readonly FindingGroup[], space: Space, links: Links): string {
  for (const form of [links, { commentUrl: links.commentUrl }]) {
    const lines = groups.map((group) => described(group, form));
    if (sum(lines.map((line) => measure(line) + 4)) <= space.bytes) return bulletList(lines, space);
  }
  const terse = ({ finding }: FindingGroup): string =>
    `${icon(finding)} ${place(finding, {})} ${finding.rule} ${finding.address && code(finding.address)}`;
  return bulletList(groups.map(terse), space);
}

/** What an inline comment would say, for findings that have none. It is folded away unless it is the only finding. */
function explanations(groups: readonly FindingGroup[], space: Space, isOnly: boolean, saidElsewhere: string[]): string {
  const entries = groups.map((group) => {
    const { finding } = group;
    const title = !isOnly && `#### ${icon(finding)} ${prose(finding.message)}`;
    return paragraphs([title, details(group, { saidElsewhere }), `<sub>${provenance(group)}</sub>`]);
  });
  const { kept, rest } = fitting(entries, space);
  if (kept.length === 0) return '';
  const text = paragraphs([...kept, rest]);
  return isOnly ? text : folded('Why it happens, and what to do', text);
}

interface Layout {
  readonly rows: number;
  readonly hasExplanations: boolean;
  /** The planned addresses and the old findings. */
  readonly hasAppendix: boolean;
}

function page(report: Report, groups: readonly FindingGroup[], options: MarkdownOptions, layout: Layout): string {
  const fresh = groups.filter(({ finding }) => !finding.old);
  const old = groups.filter(({ finding }) => finding.old);
  const uncommented = fresh.filter(({ finding }) => options.commentUrl?.(finding) === undefined);
  const caveats = sharedCaveats(fresh);
  const opening = paragraphs([heading(report, groups, options.name), nextAction(report, fresh)]);
  const elsewhere = options.fullReport ?? 'the JSON report';

  let bytes = (options.limit ?? Number.MAX_SAFE_INTEGER) - OVERHEAD - measure(opening);
  const take = (share: number, render: (space: Space) => string, rows = layout.rows): string => {
    const text = render({ bytes: bytes * share, rows, elsewhere });
    bytes -= measure(text);
    return text;
  };
  // In order of importance, each with a share of what is left, so that no section can crowd out the others.
  const destroyed = take(0.1, (space) => destroyedSection(report, fresh, space));
  const unchecked = take(0.2, (space) => uncheckedSection(report, space));
  const findings = take(0.85, (space) => findingList(fresh, space, options), Infinity);
  const caveatList = take(0.3, (space) => titledList(CAVEATS_TITLE, caveats.map(prose), space));
  const order = take(0.2, (space) => orderSection(report, space));
  const objects = take(0.3, (space) => objectsSection(report, space));
  const plans = take(0.3, (space) => outlookTable(report, space));
  const explain = (space: Space): string => explanations(uncommented, space, fresh.length === 1, caveats);
  const explained = layout.hasExplanations && take(0.8, explain, Infinity);
  const changes = layout.hasAppendix && take(0.6, (space) => changeLists(report, space));
  const oldList = layout.hasAppendix && take(1, (space) => findingList(old, space, options));

  const isUnexplained = !layout.hasExplanations && uncommented.length > 0;
  const text = paragraphs([
    opening,
    destroyed,
    unchecked,
    order,
    findings &&
      `**Findings**${isUnexplained ? ` (those with no comment are explained in ${elsewhere})` : ''}\n${findings}`,
    explained,
    caveatList,
    objects,
    plans,
    changes && folded('Each change, with its cause', changes),
    oldList && folded('Old findings, which the base branch has too and which do not fail the check', oldList),
  ]);
  return withoutCommands(`${text}\n`);
}

/** The verdict and the next action, what would be destroyed, what was not checked, and then the findings. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const groups = findingGroups(report);
  const render = (layout: Layout): string => page(report, groups, options, layout);
  if (options.fullReport === undefined) return render({ rows: Infinity, hasExplanations: true, hasAppendix: true });

  const count = groups.filter(({ finding }) => !finding.old).length;
  const mostLines = Math.max(FEWEST_FINDINGS, count) * LINES_PER_FINDING - FRAME_LINES;
  const fits = (layout: Layout): boolean => render(layout).split('\n').length <= mostLines;
  const layouts = ROW_LIMITS.flatMap((rows, at) =>
    (at === 0 ? [true, false] : [false]).map((hasAppendix) => ({ rows, hasAppendix, hasExplanations: false })),
  );
  const { rows = 1, hasAppendix = false } = layouts.find(fits) ?? {};
  const hasExplanations = count <= MOST_EXPLAINED || fits({ rows, hasAppendix, hasExplanations: true });
  return render({ rows, hasAppendix, hasExplanations });
}
