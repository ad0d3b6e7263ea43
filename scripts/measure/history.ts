// The merged commits of a public checkout, which is left as it is.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const CONFIGURATION = ['*.tf', '*.tofu', '*.tf.json', '*.tfvars', '*.tfvars.json', '*.hcl'];

export const git = (cwd, ...args) =>
  execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity }).trim();

const linesOf = (text) => text.split('\n').filter(Boolean);

/** The last ones that changed configuration, latest first. */
export function mergedCommits(checkout, count) {
  const log = ['log', '--first-parent', '--min-parents=1', `--max-count=${count}`, '--format=%H'];
  return linesOf(git(checkout, ...log, '--', ...CONFIGURATION));
}

export function configurationChangedBy(checkout, commit) {
  return linesOf(git(checkout, 'diff', '--name-only', `${commit}^`, commit, '--', ...CONFIGURATION));
}

/** Measures each commit in one clone of the checkout. */
export async function atEach(checkout, commits, measure) {
  const cwd = mkdtempSync(join(tmpdir(), 'replay-'));
  try {
    git(cwd, 'clone', '--shared', '--no-checkout', checkout, '.');
    const results = [];
    for (const commit of commits) {
      git(cwd, 'checkout', '--force', '--detach', commit);
      results.push(await measure(cwd, commit));
    }
    return results;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** From source. The findings are the new ones, and the seconds are of CPU time. */
export function checkAgainstParent(cli, cwd) {
  const command = [process.execPath, resolve(cli), 'check', '--base', 'HEAD^', '--plan', 'off', '--format', 'json'];
  const timed = ['-c', 'TIMEFORMAT="%U %S"; time "$@"', 'bash', ...command];
  const { status, stdout, stderr } = spawnSync('bash', timed, { cwd, encoding: 'utf8', maxBuffer: Infinity });
  const messages = stderr.trim().split('\n');
  const [user, system] = messages.pop().split(' ').map(Number);
  const { roots = [], findings = [] } = stdout ? JSON.parse(stdout) : {};
  return { status, seconds: user + system, roots, findings: findings.filter(({ old }) => !old), messages };
}
