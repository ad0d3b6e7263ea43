// Times the command line beside its peers and prints a Markdown table. Needs Node 24, bash and an idle machine.
import { availableParallelism, cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { installTestTools, PROJECT } from '../project/tools.js';
import { environments, onefile, replay, source, untouched } from './benchmark/checkouts.ts';
import { calls, rename, scale } from './benchmark/growth.ts';
import { warm } from './benchmark/harness.ts';
import { forecast, plan } from './benchmark/planned.ts';

const GROUPS = { source, onefile, replay, environments, plan, forecast, untouched, scale, rename, calls };

const absolute = (path) => resolve(path);
const added = (path, paths) => [...paths, resolve(path)];

const program = new Command()
  .argument('[CHECKOUT...]', 'repositories to check from source; none of their code is run')
  .option('--cli <FILE>', 'what to time', absolute, join(PROJECT, 'dist', 'cli', 'index.js'))
  .option('--tflint <PATH>', 'the peer for the checkouts', 'tflint')
  .option('--runs <N>', 'how many runs each median is of', Number, 3)
  .option('--history <CHECKOUT>', 'a repository whose pull requests are replayed; repeatable', added, [])
  .option('--commits <N>', 'how many pull requests of each repository', Number, 10)
  .option('--environments <CHECKOUT>', 'a repository whose roots have many environments', absolute)
  .addOption(new Option('--only <GROUP>', 'measure one group').choices(Object.keys(GROUPS)))
  .parse();
const options = { ...program.opts(), checkouts: program.args.map(absolute) };

installTestTools();
await warm(options.cli);
const machine = `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`;
console.log(`${machine}, medians of ${options.runs}\n`);
console.log('| Work | tofu-converge | Compared with | Result |\n| --- | --- | --- | --- |');
for (const [name, group] of Object.entries(GROUPS)) if ((options.only ?? name) === name) await group(options);
