import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Report } from '../model/report.ts';
import { UserError } from '../model/user-error.ts';
import { mergeReports, type ReportFile } from '../report/merge.ts';
import type { ActionInputs } from './inputs.ts';

function expectedRoots(json: string): string[] {
  const wrong = new UserError('`roots` must be a JSON list of paths, such as the `roots` output');
  let roots: unknown;
  try {
    roots = JSON.parse(json);
  } catch {
    throw wrong;
  }
  if (!Array.isArray(roots) || !roots.every((root) => typeof root === 'string')) throw wrong;
  return roots;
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

export function mergedReport({ reports, roots, options }: ActionInputs): Report {
  return mergeReports(reportsIn(reports, options.cwd), expectedRoots(roots), options.failOn);
}
