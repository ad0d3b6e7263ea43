import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import type { CheckOptions } from '../check/options.ts';
import { parseOptions } from '../check/parse-options.ts';
import { digest } from '../github/marker.ts';
import { jsonIn } from '../model/plan-values.ts';
import { UserError } from '../model/user-error.ts';
import { shortened } from '../report/printable.ts';
import { statOf } from '../repository/paths.ts';
import type { Runner } from './runner.ts';

const NAME_LIMIT = 80;

const text = z.string().default('');
const lines = text.transform((value) => value.match(/\S(.*\S)?/g) ?? []);
const flag = (fallback: boolean): z.ZodType<boolean> =>
  z.stringbool({ truthy: ['true'], falsy: ['false'], error: 'must be true or false' }).default(fallback);

/** `parseOptions` goes on to check those that the command line has too. */
const inputsSchema = z.object({
  path: lines,
  root: text,
  base: text,
  plan: text,
  'plan-json': text,
  probe: flag(true),
  'suggest-imports': flag(false),
  'fail-on': text,
  var: lines,
  'var-file': lines,
  'backend-config': lines,
  workspace: text,
  binary: text,
  timeout: text,
  concurrency: text,
  'github-token': text,
  comment: flag(true),
  'always-summarise': flag(false),
  key: text,
  matrix: text,
  command: z.enum(['check', 'roots', 'merge'], 'must be check, roots or merge').default('check'),
  reports: text,
  roots: text,
});

type Given = z.infer<typeof inputsSchema>;

export interface ActionInputs {
  readonly command: Given['command'];
  readonly options: CheckOptions;
  readonly token: string;
  readonly comment: boolean;
  readonly alwaysSummarise: boolean;
  /** The same for this step on every run, and different for any other step that may comment. */
  readonly key: string;
  /** How the summary's heading tells this step from others. */
  readonly name?: string;
  /** It is a job of a matrix. */
  readonly isOneOfMany: boolean;
  /** For `merge`: a directory, and the JSON list of the roots that must have a report in it. */
  readonly reports: string;
  readonly roots: string;
}

/**
 * The checkout may be in a folder of the workspace, even of another checkout, while GitHub names files from the top of
 * the repository. A submodule's `.git` is a file.
 */
function repositoryTop(workspace: string, path: string): string {
  const directory = resolve(workspace, path);
  if (!directory.startsWith(workspace + sep)) return workspace;
  return statOf(join(directory, '.git'))?.isDirectory() ? directory : repositoryTop(workspace, dirname(directory));
}

function matrixValues(json: string): string {
  const leaves = (value: unknown): unknown[] =>
    typeof value === 'object' ? Object.values(value ?? {}).flatMap(leaves) : [value];
  const matrix = jsonIn(json);
  return matrix === undefined ? json : leaves(matrix).join(', ');
}

function parseInputs({ toolkit }: Runner): Given {
  const raw = Object.fromEntries(
    inputsSchema.keyof().options.map((name) => [name, toolkit.getInput(name) || undefined]),
  );
  const { data, error } = inputsSchema.safeParse(raw);
  if (data) return data;
  const problems = error.issues.map(
    ({ path, message }) => `\`${path.join()}\` ${message}, not \`${raw[path.join()]}\``,
  );
  throw new UserError(problems.join('; '));
}

export function readInputs(runner: Runner): ActionInputs {
  const { env, signal } = runner;
  const given = parseInputs(runner);
  const { command, 'github-token': token, plan, workspace, base, binary, timeout, concurrency, probe } = given;

  const directory = resolve(env.GITHUB_WORKSPACE ?? '.');
  const cwd = repositoryTop(directory, given.path[0] ?? '.');
  const fromTop = (path: string): string =>
    cwd !== directory && existsSync(resolve(directory, path)) ? relative(cwd, resolve(directory, path)) || '.' : path;

  // A secret of several lines arrives as several settings, and a missing file would be named in a comment.
  const backendConfig = given['backend-config'].map(fromTop);
  const stray = backendConfig.findIndex((line) => !/=|\.\w+$/.test(line) && !existsSync(resolve(cwd, line)));
  if (stray >= 0) throw new UserError(`line ${stray + 1} of \`backend-config\` is neither KEY=VALUE nor a file`);

  const options = parseOptions({
    ...{ cwd, plan, backendConfig, workspace, base, binary, timeout, concurrency, probe, signal },
    paths: given.path.map(fromTop),
    onlyRoot: given.root || undefined,
    failOn: given['fail-on'],
    suggestImports: given['suggest-imports'],
    vars: given.var,
    varFiles: given['var-file'].map(fromTop),
    planJson: given['plan-json'] && fromTop(given['plan-json']),
    env: Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('INPUT_'))),
    secrets: token ? [token] : [],
  });

  const absent = command === 'merge' && (['reports', 'roots'] as const).find((name) => given[name] === '');
  const cause = absent === 'roots' ? '; if the job that lists the roots failed, its log says why' : '';
  if (absent) throw new UserError(`\`merge\` needs the \`${absent}\` input, which is empty${cause}`);

  const matrix = matrixValues(given.matrix);
  // A reusable workflow does not see its caller's matrix, but the caller's values reach these inputs.
  const subject = [options.paths, options.onlyRoot, options.workspace, options.varFiles, options.planJson];
  const step = [env.GITHUB_WORKFLOW, env.GITHUB_JOB, env.GITHUB_ACTION];
  return {
    command,
    options,
    token,
    comment: given.comment,
    alwaysSummarise: given['always-summarise'],
    key: digest(given.key || [step, matrix, subject]),
    name: shortened(given.key || matrix, NAME_LIMIT) || undefined,
    isOneOfMany: matrix !== '' || given.root !== '',
    reports: resolve(directory, given.reports),
    roots: given.roots,
  };
}
