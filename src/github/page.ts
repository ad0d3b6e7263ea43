import type { Report, ReportedFinding } from '../model/report.ts';
import { causeGroups } from '../report/groups.ts';
import { renderMarkdown, type MarkdownOptions } from '../report/markdown.ts';
import { encodePath } from '../report/printable.ts';
import { anchorOf } from './anchors.ts';
import type { PullRequest, WorkflowEvent } from './event.ts';
import { HeadLines, type Versions } from './head-lines.ts';
import type { ChangedFile } from './requests.ts';
import type { PlacedFinding } from './review.ts';

export interface PageSource {
  readonly event: WorkflowEvent;
  /** The commit that was checked. */
  readonly commit: string;
  /** Tells this job's summary from those of other jobs. */
  readonly name?: string;
  readonly pull?: PullRequest;
  readonly files: readonly ChangedFile[];
  readonly versions: Versions;
}

/** A report as the reader meets it on GitHub: with the head's line numbers, and with links. */
export interface Page {
  readonly report: Report;
  readonly newFindings: readonly PlacedFinding[];
  /** For the job summary. */
  inFull(limit: number): string;
  /** For the summary comment. `commentUrls` are by fingerprint. */
  inShort(limit: number, commentUrls: ReadonlyMap<string, string>): string;
}

function footer({ event, pull, commit }: PageSource): string {
  const run = event.runUrl === undefined ? '' : ` · [job summary and log](${event.runUrl})`;
  return `\n<sub>Checked ${pull?.headSha ?? commit}${run}</sub>`;
}

export async function preparePage(checked: Report, source: PageSource): Promise<Page> {
  const { event, commit, name, pull, files, versions } = source;
  const mappable = pull ? checked : { ...checked, findings: [] };
  const head = await HeadLines.of(mappable, new Set(files.map(({ path }) => path)), versions);

  const permalinks = new Map<string, string>();
  const placeOf = ({ file, line }: ReportedFinding): string => `${file}:${line}`;
  const findings = checked.findings.map((finding) => {
    const shown = head.renumbered(finding);
    // A line that only the base has can be seen only in the merge commit.
    const at = pull && head.range(finding.file, finding.line)?.isAssumed === false ? pull.headSha : commit;
    const url = `${event.serverUrl}/${event.repository}/blob/${at}/${encodePath(finding.file)}#L${shown.line}`;
    if (at && !finding.file.startsWith('../')) permalinks.set(placeOf(shown), url);
    return shown;
  });
  const report = { ...checked, findings };
  const newFindings = causeGroups(checked).map((group) => ({
    finding: head.renumbered(group.finding),
    members: group.members.map((member) => head.renumbered(member)),
    fixShownWith: group.fixShownWith && head.renumbered(group.fixShownWith),
    anchor: anchorOf(group, files, head),
  }));

  const render = (limit: number, options: MarkdownOptions = {}): string =>
    renderMarkdown(report, {
      ...options,
      limit: limit - Buffer.byteLength(footer(source)),
      name,
      sourceUrl: (finding) => permalinks.get(placeOf(finding)),
    }) + footer(source);
  return {
    report,
    newFindings,
    inFull: (limit) => render(limit),
    inShort: (limit, commentUrls) =>
      render(limit, {
        fullReport: event.runUrl === undefined ? 'the job summary' : `the [job summary](${event.runUrl})`,
        commentUrl: ({ fingerprint }) => commentUrls.get(fingerprint),
      }),
  };
}
