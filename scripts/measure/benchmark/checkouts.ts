// The groups that check public repositories, from source. None of their code is run.
import { cpSync } from 'node:fs';
import { basename } from 'node:path';
import { execa } from 'execa';
import { writeFiles } from '../../../__tests__/support/workspace.ts';
import { atEach, configurationChangedBy, mergedCommits } from '../history.ts';
import { cliAt, committed, directoryWith, FROM_SOURCE, median, medians, row, running } from './harness.ts';
import { timesAsLong, timesFaster } from './harness.ts';

const RELEASE = '41860d5';
/** How far back one-file pull requests are looked for. */
const COMMITS_SEARCHED = 100;
const AGAINST_PARENT = [...FROM_SOURCE, '--base', 'HEAD^'];

const hasRoots = ({ roots }) => roots.length > 0;
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

export async function source({ cli, runs, checkouts, tflint }) {
  for (const checkout of checkouts) {
    const lint = async () => {
      const { exitCode } = await execa(tflint, ['--recursive'], { cwd: checkout, reject: false });
      if (exitCode === undefined) throw new Error(`Cannot run ${tflint}. Install tflint, or give --tflint.`);
    };
    const [mine, peer] = await medians(runs, running(cli, checkout, FROM_SOURCE, hasRoots), lint);
    const linted = { name: '`tflint --recursive`', ...peer };
    row(`\`--plan off\` on ${basename(checkout)}`, mine, linted, timesFaster(mine, peer));
  }
}

/** The last merged commits that change one file of configuration. What they cost depends on how many roots use it. */
export async function onefile({ cli, runs, checkouts, commits }) {
  for (const checkout of checkouts) {
    const small = mergedCommits(checkout, COMMITS_SEARCHED)
      .filter((commit) => configurationChangedBy(checkout, commit).length === 1)
      .slice(0, commits);
    if (small.length === 0) throw new Error(`${checkout} has no commit that changes one file: it needs its history.`);
    const [whole] = await medians(runs, running(cli, checkout, FROM_SOURCE, hasRoots));
    const samples = await atEach(checkout, small, async (cwd, commit) => {
      const [sample] = await medians(
        runs,
        running(cli, cwd, AGAINST_PARENT, ({ affectedOnly }) => affectedOnly),
      );
      return { ...sample, file: configurationChangedBy(cwd, commit)[0] };
    });
    const slowest = samples.reduce((worst, one) => (one.seconds > worst.seconds ? one : worst));
    const peer = { name: 'the whole check', ...whole };
    const work = `A one-file pull request in ${basename(checkout)}, median of ${small.length}`;
    row(work, median(samples), peer, timesAsLong(median(samples), whole));
    row(`The slowest of them, to \`${slowest.file}\``, slowest, peer, timesAsLong(slowest, whole));
  }
}

export async function replay({ cli, runs, history, commits }) {
  if (history.length === 0) return;
  const contenders = [cli, await cliAt(RELEASE)];
  for (const checkout of history) {
    const pairs = await atEach(checkout, mergedCommits(checkout, commits), (cwd) =>
      medians(runs, ...contenders.map((one) => running(one, cwd, AGAINST_PARENT, ({ affectedOnly }) => affectedOnly))),
    );
    const [mine, peer] = contenders.map((_, at) => ({ seconds: sum(pairs.map((pair) => pair[at].cpuSeconds)) }));
    const work = `The last ${pairs.length} pull requests of ${basename(checkout)}, in CPU time`;
    row(work, mine, { name: RELEASE, ...peer }, timesAsLong(mine, peer));
  }
}

export async function environments({ cli, runs, environments: checkout }) {
  if (!checkout) return;
  const hasEnvironments = ({ roots }) => roots.some(({ environment }) => environment);
  const contenders = [cli, await cliAt(RELEASE)].map((one) => running(one, checkout, FROM_SOURCE, hasEnvironments));
  const [mine, peer] = await medians(runs, ...contenders);
  row(`Every environment of ${basename(checkout)}`, mine, { name: RELEASE, ...peer }, timesAsLong(mine, peer));
}

export async function untouched({ cli, runs, checkouts }) {
  for (const checkout of checkouts) {
    const cwd = directoryWith({});
    cpSync(checkout, cwd, { recursive: true, verbatimSymlinks: true, filter: (path) => basename(path) !== '.git' });
    writeFiles(committed(cwd), { 'README.md': 'changed' });
    const [mine] = await medians(
      runs,
      running(cli, cwd, ['check', '--base', 'HEAD'], (report) => !hasRoots(report)),
    );
    row(`A change to no configuration in ${basename(checkout)}`, mine, undefined, 'no tofu is run');
  }
}
