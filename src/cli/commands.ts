import { hookChange } from '../check/select/pre-commit.ts';
import { cancelOnSignals } from '../check/cancel.ts';
import { check } from '../check/check.ts';
import type { CheckOptions } from '../check/options.ts';
import { parseOptions, type RawOptions } from '../check/parse-options.ts';
import { affectedRoots } from '../check/select/select.ts';
import { exitCodeOf } from '../check/verdict.ts';
import type { Finding } from '../model/finding.ts';
import { positionAt } from '../model/range.ts';
import type { Report } from '../model/report.ts';
import { UserError } from '../model/user-error.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { renderText } from '../report/text.ts';
import { counted, rootName } from '../report/wording.ts';
import { printMessage, printResult, wantsColour } from './output.ts';

export const FORMATS = ['text', 'json', 'sarif', 'markdown'] as const;

export interface Flags extends Omit<RawOptions, 'cwd' | 'env'> {
  readonly format: (typeof FORMATS)[number];
  readonly var?: readonly string[];
  readonly varFile?: readonly string[];
  readonly unsafe?: boolean;
  readonly dryRun?: boolean;
}

const RENDERERS: Readonly<Record<Flags['format'], (report: Report) => string | Promise<string>>> = {
  text: (report) => renderText(report, { colour: wantsColour() }),
  json: (report) => JSON.stringify(report, undefined, 2),
  sarif: async (report) => (await import('../report/sarif.ts')).renderSarif(report),
  markdown: renderMarkdown,
};

export async function checkCommand(paths: string[], flags: Flags): Promise<number> {
  const { report } = await check(optionsOf(paths, flags));
  printResult(await RENDERERS[flags.format](report));
  // Whoever sends the report to a file or a program still has to learn why the exit code is 2.
  if (flags.format !== 'text') printErrors(report);
  return exitCodeOf(report.verdict);
}

export async function forecastCommand(paths: string[], flags: Flags): Promise<number> {
  if (!flags.base) throw new UserError('`--base` must name the git ref that is applied today, such as `origin/main`');
  const { report } = await check({ ...optionsOf(paths, flags), onlyForecast: true });
  const { renderForecastMarkdown, renderForecastText } = await import('../report/forecast.ts');
  if (flags.format === 'text') printResult(renderForecastText(report, { colour: wantsColour() }));
  else {
    // No rule ran, so there is no verdict, and `merge` must not take it for a check that passed.
    const json = (): string => JSON.stringify({ ...report, verdict: undefined }, undefined, 2);
    printResult(flags.format === 'json' ? json() : renderForecastMarkdown(report));
    printErrors(report);
  }
  const isUnread = report.roots.some(({ noForecast }) => noForecast?.kind === 'unreadable');
  return exitCodeOf(isUnread || report.verdict === 'incomplete' ? 'incomplete' : 'pass');
}

/** `files` are those that pre-commit passes. */
export async function preCommitCommand(files: string[]): Promise<number> {
  const options = optionsOf([], { format: 'text', plan: 'off' });
  const { report } = await check({ ...options, ...(await hookChange(files, options)) });
  printResult(await RENDERERS.text(report));
  return exitCodeOf(report.verdict);
}

export async function fixCommand(paths: string[], flags: Flags): Promise<number> {
  const { unsafe = false, dryRun = false, format } = flags;
  const { fix } = await import('../check/fix/fix.ts');
  const { report, applied, skipped, diff, lostBase, verdict } = await fix(optionsOf(paths, flags), { unsafe, dryRun });

  if (format !== 'text') printResult(await RENDERERS[format](report));
  else if (dryRun) printResult(diff);
  const done = dryRun ? 'would fix' : 'fixed';
  const caveats = new Set(applied.flatMap(({ fix }) => fix?.caveats ?? []));
  const ownNotes = ({ fix }: Finding): string[] => fix?.notes.filter((note) => !caveats.has(note)) ?? [];
  const fixed = new Set(applied.map((finding) => describe(done, finding, finding.fix?.title, ownNotes(finding))));
  const left = new Set(skipped.map(({ finding, reason }) => describe('not fixed', finding, reason)));
  for (const text of [...fixed, ...left, ...[...caveats].map((caveat) => `note: ${caveat}`)]) printMessage(text);
  printErrors(report);
  if (lostBase && !report.errors?.includes(lostBase)) printMessage(`error: ${lostBase}`);
  printMessage(`${done} ${counted(fixed.size, 'finding')}, ${left.size} left`);
  return exitCodeOf(verdict);
}

export async function rootsCommand(paths: string[], flags: Flags): Promise<number> {
  printResult(JSON.stringify(await affectedRoots(optionsOf(paths, flags))));
  return 0;
}

function optionsOf(paths: string[], flags: Flags): CheckOptions {
  return parseOptions({
    ...flags,
    paths,
    vars: flags.var,
    varFiles: flags.varFile,
    cwd: process.cwd(),
    // A copy, as each read of the process's own environment is a system call.
    env: { ...process.env },
    signal: cancelOnSignals(),
    onProgress: printMessage,
  });
}

function printErrors({ roots, errors = [] }: Report): void {
  for (const error of errors) printMessage(`error: ${error}`);
  for (const root of roots) if (root.error) printMessage(`error: ${rootName(root)}: ${root.error}`);
}

function describe(outcome: string, { rule, at }: Finding, text = '', notes: readonly string[] = []): string {
  const { source, start } = at.range;
  const headline = `${outcome} ${source.path}:${positionAt(source, start).line} [${rule}]: ${text}`;
  return [headline, ...notes.map((note) => `  note: ${note}`)].join('\n');
}
