import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Conversation } from '../github/conversation.ts';
import { preparePage } from '../github/page.ts';
import { publish, type Published } from '../github/publish.ts';
import { describeFailure } from '../github/requests.ts';
import type { Severity } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { renderSarif } from '../report/sarif.ts';
import { renderText } from '../report/text.ts';
import { isInside } from '../repository/paths.ts';
import { annotate, annotationText } from './annotations.ts';
import type { ActionInputs } from './inputs.ts';
import { log } from './log.ts';
import type { Runner } from './runner.ts';
import { type RunSubject, versionsOf } from './subject.ts';

/** The runner drops a job summary of more than 1 MiB. */
const JOB_SUMMARY_LIMIT = 1_000_000;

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
  for (const problem of problems) runner.toolkit.notice(annotationText([problem]), { title: 'tofu-converge' });
  annotate(runner.toolkit, page.report, commentUrls);
}
