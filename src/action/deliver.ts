import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Conversation } from '../github/conversation.ts';
import { preparePage } from '../github/page.ts';
import { publish, type Published } from '../github/publish.ts';
import { describeFailure } from '../github/requests.ts';
import type { Severity } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { failures, gapText, UNREAD_TITLE } from '../report/gaps.ts';
import { newGroups } from '../report/groups.ts';
import { headline } from '../report/headline.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { printable, printableLines, shortened } from '../report/printable.ts';
import { renderSarif } from '../report/sarif.ts';
import { renderText } from '../report/text.ts';
import { fixCommand, remarksOn } from '../report/wording.ts';
import { isInside } from '../repository/paths.ts';
import type { ActionInputs } from './inputs.ts';
import { log, type Runner, type Toolkit } from './runner.ts';
import { versionsOf, type RunSubject } from './subject.ts';

/** The runner drops a job summary of more than 1 MiB. */
const JOB_SUMMARY_LIMIT = 1_000_000;

/** The runner keeps ten of each level for a step, and the last is needed for the verdict or the unread files. */
const MOST_PER_LEVEL = 9;
const MESSAGE_LIMIT = 4000;
const TITLE = 'tofu-converge';

const UNPUBLISHED: Published = { commentUrls: new Map(), problems: [] };

async function setOutputs({ toolkit, env }: Runner, report: Report): Promise<void> {
  const countNew = (severity: Severity): number =>
    report.findings.filter((finding) => !finding.old && finding.severity === severity).length;
  toolkit.setOutput('verdict', report.verdict);
  toolkit.setOutput('errors', countNew('error'));
  toolkit.setOutput('warnings', countNew('warning'));
  toolkit.setOutput('apply-order', JSON.stringify(report.applyOrder ?? []));
  if (report.roots.length > 0 || report.verdict !== 'incomplete') {
    toolkit.setOutput('roots', JSON.stringify([...new Set(report.roots.map(({ path }) => path))]));
  }
  // Outputs are limited to 1 MB a job, so these two are paths.
  const directory = mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), 'tofu-converge-report-'));
  const files = [
    ['report', 'report.json', `${JSON.stringify(report, undefined, 2)}\n`],
    ['sarif', 'report.sarif', await renderSarif(report)],
  ] as const;
  for (const [output, name, text] of files) {
    writeFileSync(join(directory, name), text);
    toolkit.setOutput(output, join(directory, name));
  }
}

function writeJobSummary({ toolkit, env }: Runner, markdown: string): void {
  try {
    if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, `${markdown}\n`);
  } catch (error) {
    toolkit.warning(annotationText([`could not write the job summary: ${describeFailure(error)}`]));
  }
}

/** Even if the check passes with no finding. An unread file outside this step's paths may be another job's to check. */
function wantsSummary({ roots, unread = [] }: Report, { alwaysSummarise, options }: ActionInputs): boolean {
  const { cwd, paths, onlyRoot } = options;
  const scope = (onlyRoot ? [onlyRoot] : paths).map((path) => resolve(cwd, path));
  const isOwn = (file: string): boolean => scope.some((directory) => isInside(directory, resolve(cwd, file)));
  return (alwaysSummarise && roots.length > 0) || unread.some(isOwn);
}

function annotationText(lines: readonly string[]): string {
  return shortened(lines.flatMap(printableLines).join('\n'), MESSAGE_LIMIT);
}

/** Annotates the new findings that have no comment, and says why the job fails. */
function annotate(toolkit: Toolkit, report: Report, commented: ReadonlyMap<string, string>): void {
  const findings = newGroups(report)
    .map((group) => group.finding)
    .filter(({ fingerprint }) => !commented.has(fingerprint));
  for (const level of ['error', 'warning'] as const) {
    for (const finding of findings.filter(({ severity }) => severity === level).slice(0, MOST_PER_LEVEL)) {
      const { rule, file, line, message, applies, fix } = finding;
      const text = annotationText([
        message,
        ...(applies?.length ? [applies.map((step, at) => `apply ${at + 1}: ${step}`).join(', ')] : []),
        ...remarksOn(finding),
        ...(fix?.diff ? [`to apply the fix: ${fixCommand(finding)}`] : []),
      ]);
      toolkit[level](text, { title: `${TITLE}: ${rule}`, file: printable(file), startLine: line });
    }
  }
  const { unread = [], verdict } = report;
  if (unread.length > 0) toolkit.warning(annotationText([`${UNREAD_TITLE}:`, ...unread]), { title: TITLE });
  if (verdict === 'pass') return;
  const failed = failures(report).map((gap) => gapText(gap));
  const reasons = failed.length === 0 && verdict === 'incomplete' ? report.notes : failed;
  toolkit.error(annotationText([headline(report), ...reasons]), { title: TITLE });
}

/** Puts the report everywhere that it belongs. Without `context`, the inputs or the event could not be read. */
export async function deliver(
  runner: Runner,
  report: Report,
  context?: { inputs: ActionInputs; subject: RunSubject },
): Promise<void> {
  log(runner, renderText(report, { colour: false }));
  await setOutputs(runner, report);
  if (!context) {
    writeJobSummary(runner, renderMarkdown(report));
    annotate(runner.toolkit, report, UNPUBLISHED.commentUrls);
    return;
  }

  const { inputs, subject } = context;
  const { event, commit, review } = subject;
  runner.toolkit.setOutput('key', inputs.key);
  const isPosting = review && inputs.comment && inputs.command !== 'roots';
  const needsPatches = isPosting && report.findings.some(({ old }) => !old);
  const page = await preparePage(report, {
    event,
    commit: commit?.sha ?? event.sha,
    name: inputs.name,
    pull: review?.pull,
    files: needsPatches ? (await review.changes()).files : [],
    versions: versionsOf(subject, inputs),
  });
  writeJobSummary(runner, page.inFull(JOB_SUMMARY_LIMIT));
  const { commentUrls, problems } = isPosting
    ? await publish(new Conversation(review.client, review.pull, inputs.key), page, wantsSummary(report, inputs))
    : UNPUBLISHED;
  for (const problem of problems) runner.toolkit.notice(annotationText([problem]), { title: TITLE });
  annotate(runner.toolkit, page.report, commentUrls);
}
