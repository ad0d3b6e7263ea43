import { exitCodeOf } from '../check/verdict.ts';
import type { Report } from '../model/report.ts';
import { UserError } from '../model/user-error.ts';
import { counted } from '../report/wording.ts';
import { deliver } from './deliver.ts';
import { type Inputs, readInputs } from './inputs.ts';
import { log } from './log.ts';
import type { Runner } from './runner.ts';
import { findSubject, optionsFor, type Subject } from './subject.ts';

async function listRoots(inputs: Inputs, subject: Subject, runner: Runner): Promise<void> {
  const { affectedRoots } = await import('../check/roots.ts');
  const roots = await affectedRoots(optionsFor(subject, inputs, runner));
  log(runner, [counted(roots.length, 'affected root'), ...roots].join('\n  '));
  runner.toolkit.setOutput('roots', JSON.stringify(roots));
}

async function makeReport(inputs: Inputs, subject: Subject, runner: Runner): Promise<Report> {
  if (inputs.command === 'merge') return (await import('./merge-command.ts')).mergedReport(inputs);
  const { check } = await import('../check/check.ts');
  return (await check(optionsFor(subject, inputs, runner))).report;
}

/** A failure is delivered like any other result, so that no earlier green comment is left standing. */
function reportOf(error: unknown, runner: Runner): Report {
  const isExpected = error instanceof UserError;
  // The runner masks secrets in the log, but not in a comment.
  if (!isExpected) log(runner, (error instanceof Error && error.stack) || String(error));
  const note = isExpected ? error.message : "tofu-converge failed unexpectedly; the cause is in the job's log";
  return { formatVersion: 1, verdict: 'incomplete', roots: [], findings: [], notes: [note] };
}

async function runCommand(runner: Runner): Promise<number> {
  let context: { inputs: Inputs; subject: Subject } | undefined;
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
