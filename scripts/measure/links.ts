// Lists each link of public checkouts with the deployment that it is tied to. None of their code is run.
// Needs Node 24. Usage: node scripts/measure/links.ts CHECKOUT...
import { resolve } from 'node:path';
import { parseOptions } from '../../src/check/parse-options.ts';
import { select } from '../../src/check/select/select.ts';
import { titleOf } from '../../src/model/deployment.ts';
import { groupsOf } from '../../src/model/group.ts';
import { LinkedStates } from '../../src/repository/states/linked-states.ts';

for (const checkout of process.argv.slice(2)) {
  const { states } = await select(parseOptions({ cwd: resolve(checkout), env: {}, plan: 'off' }));
  if (!states) continue;
  const linked = new LinkedStates(states.graph, undefined, [], {});
  const rows = states.graph
    .readers()
    .flatMap((root) => root.deployments())
    .flatMap((reader) =>
      states.graph.linksOf(reader).map((link) => {
        const tie = linked.tiesOf(reader).find((one) => one.link === link);
        const name = link.state?.path.replace(/\uE000.*?\uE001/g, '*') ?? '';
        const producer = tie ? titleOf(tie.producer) : `${link.reads.length} reads`;
        console.log([tie?.certainty ?? 'untied', titleOf(reader), link.address, name, producer].join('\t'));
        return { block: `${reader.root} ${link.blockAddress}`, tie };
      }),
    );
  const blocks = [...groupsOf(rows, ({ block }) => block).values()];
  const tied = blocks.filter((instances) => instances.some(({ tie }) => tie));
  console.log(`${checkout}: ${tied.length} of ${blocks.length} blocks are tied`);
}
