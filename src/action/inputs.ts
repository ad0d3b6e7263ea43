import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { CheckOptions } from '../check/options.ts';
import { oneOf, parseOptions } from '../check/parse-options.ts';
import { digest } from '../github/marker.ts';
import { UserError } from '../model/user-error.ts';
import { shortened } from '../report/printable.ts';
import type { Runner } from './runner.ts';

const COMMANDS = ['check', 'roots', 'merge'] as const;
const NAME_LIMIT = 80;

export interface Inputs {
  readonly command: (typeof COMMANDS)[number];
  readonly options: CheckOptions;
  readonly token: string;
  readonly comment: boolean;
  readonly alwaysSummarise: boolean;
  /** The same for this step on every run, and different for any other step that may comment. */
  readonly key: string;
  /** How the summary's heading tells this step from others. */
  readonly name?: string;
  /** For `merge`: a directory, and the JSON list of the roots that must have a report in it. */
  readonly reports: string;
  readonly roots: string;
}

/** The checkout may be in a folder of the workspace, while GitHub names files from the top of the repository. */
function repositoryTop(workspace: string, path: string): string {
  for (
    let directory = resolve(workspace, path);
    directory.startsWith(workspace + sep);
    directory = dirname(directory)
  ) {
    if (existsSync(join(directory, '.git'))) return directory;
  }
  return workspace;
}

function matrixValues(json: string): string {
  const leaves = (value: unknown): unknown[] =>
    typeof value === 'object' ? Object.values(value ?? {}).flatMap(leaves) : [value];
  try {
    return leaves(JSON.parse(json)).join(', ');
  } catch {
    return json;
  }
}

export function readInputs({ toolkit, env, signal }: Runner): Inputs {
  const text = (name: string): string => toolkit.getInput(name);
  const lines = (name: string): string[] =>
    text(name)
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
  const flag = (name: string, fallback: boolean): boolean =>
    oneOf(name, text(name).toLowerCase() || String(fallback), ['true', 'false']) === 'true';

  const workspace = resolve(env.GITHUB_WORKSPACE ?? '.');
  const paths = lines('path');
  const cwd = existsSync(join(workspace, '.git')) ? workspace : repositoryTop(workspace, paths[0] ?? '.');
  const fromTop = (path: string): string =>
    cwd !== workspace && existsSync(resolve(workspace, path)) ? relative(cwd, resolve(workspace, path)) || '.' : path;

  // A secret of several lines arrives as several settings, and a missing file would be named in a comment.
  const backendConfig = lines('backend-config').map(fromTop);
  const stray = backendConfig.findIndex((line) => !/=|\.\w+$/.test(line) && !existsSync(resolve(cwd, line)));
  if (stray >= 0) throw new UserError(`line ${stray + 1} of \`backend-config\` is neither KEY=VALUE nor a file`);

  const token = text('github-token');
  const options = parseOptions({
    cwd,
    paths: paths.map(fromTop),
    onlyRoot: text('root') || undefined,
    plan: text('plan'),
    failOn: text('fail-on'),
    vars: lines('var'),
    varFiles: lines('var-file').map(fromTop),
    backendConfig,
    workspace: text('workspace'),
    base: text('base'),
    binary: text('binary'),
    timeout: text('timeout'),
    concurrency: text('concurrency'),
    planJson: text('plan-json') && fromTop(text('plan-json')),
    probe: flag('probe', true),
    env: Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('INPUT_'))),
    secrets: token ? [token] : [],
    signal,
  });

  const command = oneOf('command', text('command') || 'check', COMMANDS);
  const absent = command === 'merge' && ['reports', 'roots'].find((name) => text(name) === '');
  if (absent) throw new UserError(`\`merge\` needs the \`${absent}\` input, which is empty`);

  const ownKey = text('key');
  const matrix = matrixValues(text('matrix'));
  // A reusable workflow does not see its caller's matrix, but the caller's values reach these inputs.
  const subject = [options.paths, options.onlyRoot, options.workspace, options.varFiles, options.planJson];
  const step = [env.GITHUB_WORKFLOW, env.GITHUB_JOB, env.GITHUB_ACTION];
  return {
    command,
    options,
    token,
    comment: flag('comment', true),
    alwaysSummarise: flag('always-summarise', false),
    key: digest(ownKey || [step, matrix, subject]),
    name: shortened(ownKey || matrix, NAME_LIMIT) || undefined,
    reports: resolve(workspace, text('reports')),
    roots: text('roots'),
  };
}
