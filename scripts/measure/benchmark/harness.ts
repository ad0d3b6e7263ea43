// Runs the contenders of one row in turn, and prints it.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { toolEnv } from '../../../__tests__/support/tools.ts';
import { writeFiles } from '../../../__tests__/support/workspace.ts';
import { PROJECT } from '../../project/tools.js';
import { git } from '../history.ts';

const PRINT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error("kB",process.resourceUsage().maxRSS))';
/** The shell's figure includes git, and every other child. */
const TIMED = ['-c', 'TIMEFORMAT="cpu %U %S"; time "$@"', 'bash'];

export const FROM_SOURCE = ['check', '--plan', 'off'];

const home = realpathSync(mkdtempSync(join(tmpdir(), 'benchmark-')));
process.on('exit', () => rmSync(home, { recursive: true, force: true }));

export function directoryWith(files) {
  const directory = mkdtempSync(join(home, 'work-'));
  writeFiles(directory, files);
  return directory;
}

/** Makes a repository of the directory, with all that it holds as `HEAD`. */
export function committed(cwd) {
  git(cwd, 'init');
  git(cwd, 'add', '--all');
  git(cwd, '-c', 'user.name=x', '-c', 'user.email=x@example.com', 'commit', '--quiet', '--message', 'base');
  return cwd;
}

/** The command line as one of this project's commits has it. */
export async function cliAt(commit) {
  const directory = directoryWith({});
  await execa('git', ['archive', commit, 'dist', 'package.json'], { cwd: PROJECT }).pipe('tar', ['-xC', directory]);
  const cli = join(directory, 'dist', 'cli', 'index.js');
  // Its first run fills Node's cache of compiled code, which the other contender has already.
  await warm(cli);
  return cli;
}

export function warm(cli) {
  const cwd = committed(directoryWith({ 'main.tf': '' }));
  writeFiles(cwd, { 'main.tf': 'resource "aws_vpc" "main" {}\n' });
  return running(cli, cwd, [...FROM_SOURCE, '--base', 'HEAD'], ({ roots }) => roots.length === 1)();
}

/** Each contender runs once a round, so that a drift in the machine's speed hits them alike. */
export async function medians(runs, ...contenders) {
  const samples = contenders.map(() => []);
  for (let round = 0; round < runs; round++) {
    for (const [at, run] of contenders.entries()) {
      const start = performance.now();
      const usage = await run();
      samples[at].push({ seconds: (performance.now() - start) / 1000, ...usage });
    }
  }
  return samples.map(median);
}

export function median(samples) {
  return samples.toSorted((a, b) => a.seconds - b.seconds)[Math.floor(samples.length / 2)];
}

/** `isRight` guards against timing a run that did not do the work. */
export function running(cli, cwd, args, isRight, env = toolEnv()) {
  const command = [...TIMED, process.execPath, '--import', PRINT_MEMORY, cli, ...args, '--format', 'json'];
  return async () => {
    const { stdout, stderr } = await execa('bash', command, { cwd, env, extendEnv: false, reject: false });
    if (!stdout || !isRight(JSON.parse(stdout))) throw new Error(`Wrong result in ${cwd}:\n${stderr}`);
    const [, user, system] = /^cpu (\S+) (\S+)$/m.exec(stderr);
    return { megabytes: Number(/kB (\d+)/.exec(stderr)[1]) / 1024, cpuSeconds: Number(user) + Number(system) };
  };
}

export function row(work, mine, peer, result) {
  const time = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s${megabytes ? `, ${megabytes.toFixed(0)} MB` : ''}`;
  console.log(`| ${work} | ${time(mine)} | ${peer ? `${peer.name}: ${time(peer)}` : ''} | ${result} |`);
}

export const timesAsLong = (mine, peer) => `${(mine.seconds / peer.seconds).toFixed(2)} times as long`;
export const timesFaster = (mine, peer) => `${(peer.seconds / mine.seconds).toFixed(1)} times faster`;
