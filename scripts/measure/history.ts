// The merged commits of a public checkout, which is left as it is.
import { execFileSync } from 'node:child_process';

const CONFIGURATION = ['*.tf', '*.tofu', '*.tf.json', '*.tfvars', '*.tfvars.json', '*.hcl'];

export const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

const linesOf = (text) => text.split('\n').filter(Boolean);

/** The last ones that changed configuration, latest first. */
export function mergedCommits(checkout, count) {
  const log = ['log', '--first-parent', '--min-parents=1', `--max-count=${count}`, '--format=%H'];
  return linesOf(git(checkout, ...log, '--', ...CONFIGURATION));
}

export function configurationChangedBy(checkout, commit) {
  return linesOf(git(checkout, 'diff', '--name-only', `${commit}^`, commit, '--', ...CONFIGURATION));
}
