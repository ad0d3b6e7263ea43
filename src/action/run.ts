import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { check } from '../check/check.ts';
import type { CheckOptions } from '../check/options.ts';
import { select } from '../check/select/select.ts';
import type { Selection } from '../check/select/selection.ts';
import { exitCodeOf, incompleteReport } from '../check/verdict.ts';
import { distinct } from '../model/group.ts';
import { isJsonList, jsonIn } from '../model/plan-values.ts';
import type { Report } from '../model/report.ts';
import { UserError } from '../model/user-error.ts';
import type { ReportFile } from '../report/merge.ts';
import { counted } from '../report/wording.ts';
import { SETTINGS_FILE } from '../repository/settings.ts';
import { isConfigurationFile } from '../semantic/file-names.ts';
import { requireProposedCode } from './checkout.ts';
import { deliver } from './deliver.ts';
import { readInputs, type ActionInputs } from './inputs.ts';
import { log, type Runner } from './runner.ts';
import { findSubject, optionsFor, type RunSubject } from './subject.ts';

/** Spares a pull request that affects no root the fetch of its base. The checkout's settings are then the base's. */
async function withBaseIfNeeded(options: CheckOptions): Promise<CheckOptions> {
  const matters = (name: string): boolean => name === SETTINGS_FILE || isConfigurationFile(name);
  if (!options.changedFiles || options.changedFiles.some((path) => matters(basename(path)))) return options;
  const without = { ...options, base: undefined };
  const { deployments, states } = await select(without);
  // Only the base shows whether a change to another root alters the outputs that this one reads.
  const mayRead = states !== undefined && states.edited.length > 0 && states.graph.readers().length > 0;
  return deployments.length === 0 && !mayRead ? without : options;
}

async function selectFor(inputs: ActionInputs, subject: RunSubject, runner: Runner): Promise<Selection> {
  return select(await withBaseIfNeeded(await optionsFor(subject, inputs, runner)));
}

async function listRoots(inputs: ActionInputs, subject: RunSubject, runner: Runner): Promise<void> {
  await requireProposedCode(subject);
  const { deployments, errors, notes, unread } = await selectFor(inputs, subject, runner);
  // The matrix would have no job for a root that the checkout lacks, and so would pass.
  if (errors.length > 0) throw new UserError(errors.join('\n'));
  const roots = distinct(deployments.map(({ root }) => root));
  for (const note of notes) log(runner, `note: ${note}`);
  for (const file of unread) log(runner, `note: no root reads \`${file}\``);
  log(runner, [counted(roots.length, 'affected root'), ...roots].join('\n  '));
  runner.toolkit.setOutput('roots', JSON.stringify(roots));
}

function expectedRoots(json: string): readonly string[] {
  const roots = jsonIn(json);
  if (isJsonList(roots) && roots.every((root) => typeof root === 'string')) return roots;
  throw new UserError('`roots` must be a JSON list of paths, such as the `roots` output');
}

/** With no affected root there are no artifacts, and so no directory. */
function reportsIn(path: string, cwd: string): ReportFile[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) {
    return path.endsWith('.json') ? [{ name: relative(cwd, path), text: readFileSync(path, 'utf8') }] : [];
  }
  return readdirSync(path)
    .sort()
    .flatMap((name) => reportsIn(join(path, name), cwd));
}

async function merge(inputs: ActionInputs, subject: RunSubject, runner: Runner): Promise<Report> {
  const { cwd, failOn } = inputs.options;
  const { mergeReports } = await import('../report/merge.ts');
  const report = mergeReports(reportsIn(inputs.reports, cwd), expectedRoots(inputs.roots), failOn);
  if (report.roots.length > 0 || report.verdict !== 'pass' || !subject.commit) return report;
  // An empty matrix has no job to say which changed files no root reads.
  const { unread } = await selectFor(inputs, subject, runner);
  return unread.length > 0 ? { ...report, unread } : report;
}

async function makeReport(inputs: ActionInputs, subject: RunSubject, runner: Runner): Promise<Report> {
  if (inputs.command === 'merge') return merge(inputs, subject, runner);
  const notes = await requireProposedCode(subject);
  const { report } = await check(await withBaseIfNeeded(await optionsFor(subject, inputs, runner)));
  return { ...report, notes: [...notes, ...report.notes] };
}

/** A failure is delivered like any other result, so that no earlier green comment is left standing. */
function reportOf(error: unknown, runner: Runner): Report {
  const isExpected = error instanceof UserError;
  // The runner masks secrets in the log, but not in a comment.
  if (!isExpected) log(runner, (error instanceof Error && error.stack) || String(error));
  return incompleteReport(
    isExpected ? error.message : "tofu-converge failed unexpectedly; the cause is in the job's log",
  );
}

async function runCommand(runner: Runner): Promise<number> {
  let context: { inputs: ActionInputs; subject: RunSubject } | undefined;
  let report: Report;
  try {
    const inputs = readInputs(runner);
    const subject = await findSubject(inputs, runner);
    context = { inputs, subject };
    if (inputs.command === 'roots') {
      await listRoots(inputs, subject, runner);
      return exitCodeOf('pass');
    }
    report = await makeReport(inputs, subject, runner);
  } catch (error) {
    runner.signal?.throwIfAborted();
    report = reportOf(error, runner);
  }
  runner.signal?.throwIfAborted();
  await deliver(runner, report, context);
  return exitCodeOf(report.verdict);
}

/** Runs the action and returns its exit code. */
export async function run(runner: Runner): Promise<number> {
  try {
    return await runCommand(runner);
  } catch (error) {
    runner.toolkit.error(
      runner.signal?.aborted ? 'the check was cancelled' : `could not write the results: ${String(error)}`,
    );
    return exitCodeOf('incomplete');
  }
}
