// The groups that show how the cost grows with the input.
import { realTofu } from '../../../__tests__/support/tofu.ts';
import { writeFiles } from '../../../__tests__/support/workspace.ts';
import { committed, directoryWith, FROM_SOURCE, medians, row, running } from './harness.ts';
import { FLIP_FLOP } from './planned.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Each workload is a size, and what makes its contender. Ten times that size is measured against it. */
async function growthOf(workloads, runs) {
  for (const [name, [count, make]] of Object.entries(workloads)) {
    const [small, large] = await medians(runs, await make(count), await make(count * 10));
    const [time, memory] = ['seconds', 'megabytes'].map((unit) => (large[unit] / small[unit]).toFixed(1));
    const growth = `${time} times the time, ${memory} times the memory`;
    row(`${count * 10} ${name}`, large, { name: 'a tenth', ...small }, growth);
  }
}

export async function scale({ cli, runs }) {
  const chain = (count) =>
    times(
      count,
      (at) => `resource "aws_subnet" "s${at}" {
  count  = 2
  vpc_id = ${at % 10 ? `aws_subnet.s${at - 1}[count.index].vpc_id` : 'one(aws_vpc.main[*].id)'}
}\n`,
    ).join('');
  const fromSource = (files) => running(cli, directoryWith(files), FROM_SOURCE, ({ findings }) => findings.length > 0);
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
        return running(
          cli,
          cwd,
          ['check', '--plan-json', 'plan.json'],
          ({ roots }) => roots[0].plan.add.length === count,
        );
      },
    ],
  };
  await growthOf(workloads, runs);
}

export async function rename({ cli, runs }) {
  const renaming = (path, text, others = {}) => {
    const cwd = committed(directoryWith({ ...others, [path]: text }));
    writeFiles(cwd, { [path]: text.replace('"before"', '"after"') });
    const isRight = ({ findings }) => findings.some(({ rule, fix }) => rule === 'destroy-recreate' && fix?.diff);
    return running(cli, cwd, [...FROM_SOURCE, '--base', 'HEAD'], isRight);
  };
  const addresses = (count) => `resource "aws_eip" "before" {\n  count  = ${count}\n  domain = "vpc"\n}\n`;
  const root = (at) => [`r${at}/main.tf`, 'module "shared" {\n  source = "../shared"\n}\n'];
  const roots = (count) => Object.fromEntries(times(count, root));
  const workloads = {
    'equal instances renamed': [600, (count) => renaming('main.tf', addresses(count))],
    'roots that share one rename': [100, (count) => renaming('shared/main.tf', addresses(1), roots(count))],
  };
  await growthOf(workloads, runs);
}

export async function calls({ cli, runs }) {
  const guard = `variable "name" { type = string }\n${FLIP_FLOP.replaceAll('Name = "main"', 'Name = var.name')}`;
  const call = (at) => `module "m${at}" {\n  source = "./network"\n  name   = "n${at}"\n}\n`;
  const kilobytes = new Map();
  const calling = (count) =>
    running(
      cli,
      directoryWith({ 'network/main.tf': guard, 'main.tf': times(count, call).join('') }),
      FROM_SOURCE,
      (report) => {
        kilobytes.set(count, JSON.stringify(report).length / 1000);
        return report.findings.length === count && report.findings[0].fix.diff;
      },
    );
  const [small, large] = await medians(runs, calling(20), calling(200));
  const size = `${kilobytes.get(200).toFixed(0)} kB, ${(kilobytes.get(200) / kilobytes.get(20)).toFixed(1)} times the report`;
  row('One guard in a module called 200 times', large, { name: '20 times', ...small }, size);
}
