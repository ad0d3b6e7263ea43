// Runs each AWS fact about deletion that claims the emulator as its evidence, all in one configuration: it applies,
// replaces whatever a fact is about, and plans again. Usage: node scripts/sweeps/deletions.ts [PATTERN OF TITLES]
import { writeFiles } from '../../__tests__/support/workspace.ts';
import { trials, type Trial } from './deletions/trials.ts';
import { onMoto, type Tofu } from './on-moto.ts';

const QUICKLY = '-parallelism=100';

/** By address: the error of an apply. */
async function apply(tofu: Tofu, ...options: string[]): Promise<Map<string, string>> {
  const { stdout } = await tofu.run(['apply', '-auto-approve', '-json', QUICKLY, ...options]);
  const events = stdout.split('\n').map((line: string) => JSON.parse(line));
  const errors = new Map<string, string>();
  for (const { type, hook } of events) if (type === 'apply_errored') errors.set(hook.resource.addr, hook.action);
  for (const { diagnostic } of events) {
    if (diagnostic?.severity === 'error')
      console.error(`  ${diagnostic.address ?? ''} ${diagnostic.summary} ${diagnostic.detail}`.slice(0, 260));
  }
  return errors;
}

function configuration(chosen: readonly Trial[]): string {
  const resource: Record<string, Record<string, object>> = {};
  for (const [address, body] of chosen.flatMap(({ resources }) => Object.entries(resources))) {
    const [type = '', name = ''] = address.split('.');
    (resource[type] ??= {})[name] = body;
  }
  return JSON.stringify({ resource });
}

await onMoto('deletions/surroundings', async ({ tofu, directory }) => {
  const chosen = trials().filter(({ title }) => new RegExp(process.argv[2] ?? '').test(title));
  writeFiles(directory, { 'trials.tf.json': configuration(chosen) });
  await tofu.init();
  const first = await apply(tofu);
  const ready = chosen.filter(({ resources }) => !Object.keys(resources).some((address) => first.has(address)));
  writeFiles(directory, { 'trials.tf.json': configuration(ready) });
  const second = await apply(tofu, ...ready.flatMap(({ replaces }) => (replaces ? `-replace=${replaces}` : [])));
  const { actions } = await tofu.plan(QUICKLY);
  const planned = new Set(actions.map((action: string) => action.split(' ')[1]));

  for (const trial of chosen) {
    const holds = trial.holds({ first, second, planned });
    console.log(`${holds ? 'holds' : 'FAILS'}  ${trial.title}`);
    if (!holds) process.exitCode = 1;
  }
});
