// Applies each pair of sweeps/pairs.ts on moto. It fights if it settles without the rival, and no longer with it.
// Exits 1 if a row that claims the emulator as evidence does not fight.
import { writeFiles } from '../../__tests__/support/workspace.ts';
import { CONFLICTS, pairName } from '../../__tests__/providers/support/records.ts';
import { onMoto } from './on-moto.ts';
import { PAIRS, type Resource } from './pairs.ts';

const TESTED = new Set(CONFLICTS.filter(({ evidence }) => evidence === 'emulator').map(pairName));

const nameOf = (at: number): string => `pair-${at}-of`;

function configuration(withRivals: boolean): string {
  const blocks = PAIRS.flatMap(({ settled, rival }, at) => {
    const block = ([type, body]: Resource, label = 'NAME'): string =>
      JSON.stringify({ [type]: { [label]: body } }).replaceAll('NAME', nameOf(at));
    return [...settled.map((resource) => block(resource)), ...(withRivals ? [block(rival, 'NAME-rival')] : [])];
  });
  return `{"resource": [${blocks.join(',\n')}]}`;
}

await onMoto('shared', async ({ tofu, directory }) => {
  /** What a plan still wants to do after this many applies. */
  async function pending(withRivals: boolean, applies: number): Promise<string> {
    writeFiles(directory, { 'pairs.tf.json': configuration(withRivals) });
    for (let round = 0; round < applies; round++) {
      const { errors } = await tofu.apply('-parallelism=50');
      for (const error of new Set<string>(errors)) console.log(`  moto: ${error.slice(0, 150)}`);
    }
    return (await tofu.plan('-parallelism=50')).actions.join('\n');
  }
  const alone = await pending(false, 2);
  const together = await pending(true, 3);
  PAIRS.forEach(({ name }, at) => {
    const unsettled = (actions: string): boolean => actions.includes(nameOf(at));
    const outcome = unsettled(alone) ? 'unsettled even alone' : unsettled(together) ? 'fights' : 'settles';
    console.log(`${name}: ${outcome}`);
    if (outcome !== 'fights' && TESTED.has(name)) process.exitCode = 1;
  });
});
