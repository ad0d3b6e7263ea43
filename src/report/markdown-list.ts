import type { ReportedFinding } from '../model/report.ts';
import type { FindingGroup } from './groups.ts';
import { code, folded, paragraphs, prose } from './markdown-escape.ts';
import { details, icon, provenance, reach } from './markdown-finding.ts';
import { bulletList, fitting, measure, type Space } from './markdown-space.ts';
import { sum } from './wording.ts';

export interface Links {
  readonly sourceUrl?: (finding: ReportedFinding) => string | undefined;
  /** The finding's own comment, if it has one. The summary then links to it instead of repeating it. */
  readonly commentUrl?: (finding: ReportedFinding) => string | undefined;
}

function place(finding: ReportedFinding, { sourceUrl }: Links): string {
  const text = code(`${finding.file}:${finding.line}`);
  const url = sourceUrl?.(finding);
  return url === undefined ? text : `[${text}](${url})`;
}

function described(group: FindingGroup, links: Links): string {
  const { finding } = group;
  const comment = links.commentUrl?.(finding);
  const link = comment && `[**see the ${finding.fix?.diff ? 'fix' : 'comment'}**](${comment})`;
  return [`${icon(finding)} ${place(finding, links)} ${prose(finding.message)}`, reach(group), link]
    .filter(Boolean)
    .join(' · ');
}

/** One line for each finding, in the fullest form in which all of them fit. */
export function findingList(groups: readonly FindingGroup[], space: Space, links: Links): string {
  const forms: ((group: FindingGroup) => string)[] = [
    (group) => described(group, links),
    (group) => described(group, { commentUrl: links.commentUrl }),
  ];
  for (const form of forms) {
    const lines = groups.map(form);
    if (sum(lines.map((line) => measure(line) + 4)) <= space.bytes) return bulletList(lines, space);
  }
  const terse = ({ finding }: FindingGroup): string =>
    `${icon(finding)} ${place(finding, {})} ${finding.rule} ${finding.address && code(finding.address)}`;
  return bulletList(groups.map(terse), space);
}

/** What an inline comment would say, for findings that have none. It is folded away unless it is the only finding. */
export function explanations(
  groups: readonly FindingGroup[],
  space: Space,
  { isOnly, saidElsewhere }: { readonly isOnly: boolean; readonly saidElsewhere: readonly string[] },
): string {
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
