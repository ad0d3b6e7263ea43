// Checks the last merged commits of public checkouts against their parents, from source. They were applied, so each new
// error is worth reading. None of their code is run, and the checkouts are left as they are. Needs Node 24 and bash.
// Usage: node scripts/measure/replay.ts [--commits N] [--cli FILE] [--beside FILE] CHECKOUT...
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { atEach, checkAgainstParent, mergedCommits } from './history.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    commits: { type: 'string', default: '30' },
    cli: { type: 'string', default: join(import.meta.dirname, '../../src/cli/main.ts') },
    beside: { type: 'string' },
  },
});
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

function check(cli, cwd) {
  const { findings, messages, ...run } = checkAgainstParent(cli, cwd);
  const errors = findings.filter(({ severity }) => severity === 'error');
  return { ...run, errors, trouble: run.status === 0 || errors.length > 0 ? undefined : messages.at(-1) };
}

/** A block counts once in each deployment, and so does a module that is undecided as a whole. */
function decidedIn(roots) {
  const blockOf = (address) => address.replace(/\[("(\\.|[^"\\])*"|[^\]]*)\]/g, '');
  const counts = roots.flatMap(({ forecast }) => {
    if (!forecast) return [];
    const undecided = new Set(forecast.undecided.map(blockOf));
    const all = new Set([...forecast.changes.map(({ address }) => blockOf(address)), ...undecided]);
    return { all: all.size, decided: all.size - undecided.size };
  });
  if (counts.length === 0) return 'no forecast';
  const [all, decided] = [sum(counts.map((one) => one.all)), sum(counts.map((one) => one.decided))];
  return all === 0 ? 'none changed' : `${((100 * decided) / all).toFixed(1)}% of ${all}`;
}

function exitsOf(runs) {
  const groups = [...Map.groupBy(runs, ({ status }) => status)].sort();
  return groups.map(([status, { length }]) => `${length} × ${status}`).join(', ');
}

function replay(checkout) {
  return atEach(checkout, mergedCommits(checkout, values.commits), (cwd, commit) => {
    const run = check(values.cli, cwd);
    const other = values.beside && check(values.beside, cwd);
    const cost = ({ status, seconds }) => `exit ${status}, ${seconds.toFixed(1)} s`;
    const beside = other ? ` (beside: ${cost(other)})` : '';
    console.log(
      `${basename(checkout)} ${commit.slice(0, 10)}: ${cost(run)}${beside}; decided: ${decidedIn(run.roots)}`,
    );
    if (run.trouble) console.log(`  ${run.trouble}`);
    for (const { rule, file, line, root, environments, message } of run.errors) {
      console.log(
        `  ${rule} at ${file}:${line} in ${root}${environments ? ` (${environments.join(', ')})` : ''}: ${message}`,
      );
    }
    return { ...run, other };
  });
}

function row(name, runs) {
  const roots = runs.flatMap((run) => run.roots);
  const costs = (some) => [exitsOf(some), sum(some.map(({ seconds }) => seconds)).toFixed(1)];
  return [
    name,
    runs.length,
    sum(runs.map(({ errors }) => errors.length)),
    decidedIn(roots),
    decidedIn(roots.filter(({ undecided }) => !undecided?.unreadModules)),
    ...costs(runs),
    ...(values.beside ? costs(runs.map(({ other }) => other)) : []),
  ];
}

const replays = [];
for (const path of positionals) replays.push({ name: basename(resolve(path)), runs: await replay(resolve(path)) });
const heading = [
  'Repository',
  'Commits',
  'New errors',
  'Blocks decided',
  'Where all modules are read',
  'Exit codes',
  'CPU s',
];
if (values.beside) heading.push('Exit codes beside', 'CPU s beside');
const rows = [
  ...replays.map(({ name, runs }) => row(name, runs)),
  row(
    'All',
    replays.flatMap(({ runs }) => runs),
  ),
];
console.log();
for (const cells of [heading, heading.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
