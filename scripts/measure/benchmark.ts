// Times dist/ beside its peers and prints a Markdown table. Needs Node 24 and an idle machine.
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { Command } from 'commander';
import { execa } from 'execa';
import { startMoto } from '../../__tests__/support/moto.ts';
import { ENVIRONMENTS, makeByHand, OBJECTS, STACK_FILES, stackEnv, tofuIn } from '../../__tests__/support/stack.ts';
import { realTofu } from '../../__tests__/support/tofu.ts';
import { toolEnv } from '../../__tests__/support/tools.ts';
import { writeFiles } from '../../__tests__/support/workspace.ts';
import { installTestTools, PROJECT } from '../project/tools.js';

const program = new Command()
  .argument('[CHECKOUT...]', 'repositories to check from source; none of their code is run')
  .option('--tflint <PATH>', 'the peer for the checkouts', 'tflint')
  .option('--runs <N>', 'how many runs each median is of', Number, 3)
  .option('--environments <CHECKOUT>', 'a repository whose roots have many environments')
  .option('--only <source|environments|plan|untouched|scale|calls>', 'measure one group')
  .parse();
const flags = program.opts();

const FLIP_FLOP = readFileSync(join(PROJECT, 'examples', 'flip-flop', 'main.tf'), 'utf8');
/** It checks each root once, with no environments. */
const FIRST_RELEASE = '9a82ea16875825c193c16e96a3394023625af2f0';
const PRINT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error("kB",process.resourceUsage().maxRSS))';
const home = realpathSync(mkdtempSync(join(tmpdir(), 'benchmark-')));

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

function directoryWith(files) {
  const directory = mkdtempSync(join(home, 'work-'));
  writeFiles(directory, files);
  return directory;
}

/** Each contender runs once a round, so that a drift in the machine's speed hits them alike. */
async function medians(...contenders) {
  const samples = contenders.map(() => []);
  for (let round = 0; round < flags.runs; round++) {
    for (const [at, run] of contenders.entries()) {
      const start = performance.now();
      const megabytes = await run();
      samples[at].push({ seconds: (performance.now() - start) / 1000, megabytes });
    }
  }
  return samples.map((all) => all.sort((a, b) => a.seconds - b.seconds)[Math.floor(all.length / 2)]);
}

/** `isRight` guards against timing a run that did not do the work. */
function ours(cwd, args, isRight, env = toolEnv(), project = PROJECT) {
  const command = ['--import', PRINT_MEMORY, join(project, 'dist', 'cli', 'index.js'), 'check', '--format', 'json'];
  return async () => {
    const run = await execa(process.execPath, [...command, ...args], { cwd, env, extendEnv: false, reject: false });
    if (run.exitCode > 1 || !isRight(JSON.parse(run.stdout))) throw new Error(`Wrong result in ${cwd}:\n${run.stderr}`);
    return Number(/kB (\d+)/.exec(run.stderr)[1]) / 1024;
  };
}

function row(work, mine, peer, result) {
  const time = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s${megabytes ? `, ${megabytes.toFixed(0)} MB` : ''}`;
  console.log(`| ${work} | ${time(mine)} | ${peer ? `${peer.name}: ${time(peer)}` : ''} | ${result} |`);
}

async function source() {
  for (const checkout of program.args.map((path) => resolve(path))) {
    const tflint = async () => {
      const { exitCode } = await execa(flags.tflint, ['--recursive'], { cwd: checkout, reject: false });
      if (exitCode === undefined) throw new Error(`Cannot run ${flags.tflint}. Install tflint, or give --tflint.`);
    };
    const [mine, peer] = await medians(
      ours(checkout, ['--plan', 'off'], ({ roots }) => roots.length > 0),
      tflint,
    );
    const ratio = `${(peer.seconds / mine.seconds).toFixed(1)} times faster`;
    row(`\`--plan off\` on ${basename(checkout)}`, mine, { name: '`tflint --recursive`', ...peer }, ratio);
  }
}

async function environments() {
  if (!flags.environments) return;
  const release = directoryWith({});
  await execa('git', ['archive', FIRST_RELEASE, 'dist', 'package.json'], { cwd: PROJECT }).pipe('tar', [
    '-xC',
    release,
  ]);
  const checkout = resolve(flags.environments);
  const [mine, peer] = await medians(
    ours(checkout, ['--plan', 'off'], ({ roots }) => roots.some(({ environment }) => environment)),
    ours(checkout, ['--plan', 'off'], ({ roots }) => roots.length > 0, toolEnv(), release),
  );
  const ratio = `${(mine.seconds / peer.seconds).toFixed(1)} times as long`;
  row(`Every environment of ${basename(checkout)}`, mine, { name: 'version 1.0, each root once', ...peer }, ratio);
}

async function plan() {
  const moto = await startMoto();
  const compare = async (work, cwd, isRight, env = moto.env, tofus = [realTofu(cwd, { env })]) => {
    const bare = async () => {
      for (const tofu of tofus) {
        await tofu.init();
        await tofu.run(['plan'], { reject: true });
        for (const name of ['.terraform', '.terraform.lock.hcl']) rmSync(join(cwd, name), { recursive: true });
      }
    };
    const [peer, mine] = await medians(bare, ours(cwd, [], isRight, env));
    const ratio = `${(mine.seconds / peer.seconds).toFixed(2)} times as long`;
    row(work, mine, { name: '`tofu init` and `plan`', ...peer }, ratio);
  };
  try {
    const settled = directoryWith({ 'main.tf': FLIP_FLOP.replace(/ {2}count.*/, '') });
    const tofu = realTofu(settled, { env: moto.env });
    await tofu.init();
    await tofu.apply();
    for (const name of ['.terraform', '.terraform.lock.hcl']) rmSync(join(settled, name), { recursive: true });
    await compare(
      'An AWS root with no finding and nothing to create',
      settled,
      ({ roots, findings }) => findings.length === 0 && roots[0].plan.add.length === 0,
    );
    await compare(
      'An AWS root with a finding and a confirmed fix',
      directoryWith({ 'main.tf': FLIP_FLOP }),
      ({ findings }) => findings[0].fix.confirmedIn?.length === 1,
    );

    const env = stackEnv(moto);
    await makeByHand(directoryWith({}), env);
    const stack = directoryWith(STACK_FILES);
    await compare(
      `Adopting ${OBJECTS} objects in ${ENVIRONMENTS.length} environments`,
      stack,
      ({ findings }) => findings.length > 0 && findings.every(({ fix }) => fix.confirmedIn?.length > 0),
      env,
      ENVIRONMENTS.map((name) => tofuIn(stack, name, env)),
    );
  } finally {
    moto.stop();
  }
}

async function untouched() {
  for (const checkout of program.args) {
    const cwd = directoryWith({});
    cpSync(checkout, cwd, { recursive: true, verbatimSymlinks: true, filter: (path) => basename(path) !== '.git' });
    const git = (...args) => execa('git', ['-c', 'user.name=x', '-c', 'user.email=x@example.com', ...args], { cwd });
    for (const args of [['init'], ['add', '--all'], ['commit', '--quiet', '--message', 'base']]) await git(...args);
    writeFiles(cwd, { 'README.md': 'changed' });
    const [mine] = await medians(ours(cwd, ['--base', 'HEAD'], ({ roots }) => roots.length === 0));
    row(`A change to no configuration in ${basename(resolve(checkout))}`, mine, undefined, 'no tofu is run');
  }
}

async function scale() {
  const chain = (count) =>
    times(
      count,
      (at) => `resource "aws_subnet" "s${at}" {
  count  = 2
  vpc_id = ${at % 10 ? `aws_subnet.s${at - 1}[count.index].vpc_id` : 'one(aws_vpc.main[*].id)'}
}\n`,
    ).join('');
  const fromSource = (files) => ours(directoryWith(files), ['--plan', 'off'], ({ findings }) => findings.length > 0);
  const workloads = {
    roots: [
      50,
      (count) => fromSource(Object.fromEntries(times(count, (at) => [`r${at}/main.tf`, FLIP_FLOP + chain(20)]))),
    ],
    resources: [1000, (count) => fromSource({ 'main.tf': FLIP_FLOP + chain(count) })],
    'planned instances': [
      2000,
      async (count) => {
        const cwd = directoryWith({ 'main.tf': `resource "terraform_data" "a" { count = ${count} }\n` });
        await realTofu(cwd).run(['plan', '-out=plan'], { reject: true });
        writeFiles(cwd, { 'plan.json': (await realTofu(cwd).run(['show', '-json', 'plan'])).stdout });
        return ours(cwd, ['--plan-json', 'plan.json'], ({ roots }) => roots[0].plan.add.length === count);
      },
    ],
  };
  for (const [name, [count, make]] of Object.entries(workloads)) {
    const [small, large] = await medians(await make(count), await make(count * 10));
    const [time, memory] = ['seconds', 'megabytes'].map((unit) => (large[unit] / small[unit]).toFixed(1));
    row(
      `${count * 10} ${name}`,
      large,
      { name: `a tenth`, ...small },
      `${time} times the time, ${memory} times the memory`,
    );
  }
}

async function calls() {
  const guard = `variable "name" { type = string }\n${FLIP_FLOP.replaceAll('Name = "main"', 'Name = var.name')}`;
  const call = (at) => `module "m${at}" {\n  source = "./network"\n  name   = "n${at}"\n}\n`;
  const kilobytes = new Map();
  const calling = (count) =>
    ours(
      directoryWith({ 'network/main.tf': guard, 'main.tf': times(count, call).join('') }),
      ['--plan', 'off'],
      (report) => {
        kilobytes.set(count, JSON.stringify(report).length / 1000);
        return report.findings.length === count && report.findings[0].fix.diff;
      },
    );
  const [small, large] = await medians(calling(20), calling(200));
  const size = `${kilobytes.get(200).toFixed(0)} kB, ${(kilobytes.get(200) / kilobytes.get(20)).toFixed(1)} times the report`;
  row('One guard in a module called 200 times', large, { name: '20 times', ...small }, size);
}

installTestTools();
console.log(
  `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}, medians of ${flags.runs}\n`,
);
console.log('| Work | tofu-converge | Compared with | Result |\n| --- | --- | --- | --- |');
try {
  for (const group of [source, environments, plan, untouched, scale, calls])
    if ((flags.only ?? group.name) === group.name) await group();
} finally {
  rmSync(home, { recursive: true, force: true });
}
