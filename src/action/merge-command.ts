import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isJsonList, jsonIn } from '../model/plan-values.ts';
import type { Report } from '../model/report.ts';
import { UserError } from '../model/user-error.ts';
import { mergeReports, type ReportFile } from '../report/merge.ts';
import type { ActionInputs } from './inputs.ts';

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

export function mergedReport({ reports, roots, options }: ActionInputs): Report {
  return mergeReports(reportsIn(reports, options.cwd), expectedRoots(roots), options.failOn);
}
