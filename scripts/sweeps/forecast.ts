// Judges the product by real tofu, on generated pull requests. Needs Node 24.
// Usage: node scripts/sweeps/forecast.ts [SEEDS...] [--mode MODE] [--edit TEXT] [--write FOLDER]
// SEEDS are numbers and ranges, such as `7 20-40`, and 1-1000 if none is given. docs/development.md has the modes.
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { changeOf, type Change } from '../../__tests__/generated/change.ts';
import { checkOut, inScratch, optionsFor } from '../../__tests__/generated/checkout.ts';
import { judgeAffected } from '../../__tests__/generated/judges/affected.ts';
import { judgeFixes } from '../../__tests__/generated/judges/fixes.ts';
import { described, judgeForecast, stopsAPlan, type Miss } from '../../__tests__/generated/judges/forecast.ts';
import { judgeSecrets } from '../../__tests__/generated/judges/secrets.ts';
import { realPlans } from '../../__tests__/generated/oracle/oracle.ts';
import { checkIn } from '../../__tests__/support/check.ts';

interface Judged {
  misses: Miss[];
  [fact: string]: unknown;
}

const has =
  (...kinds: string[]) =>
  ({ misses }: Judged) =>
    misses.some(({ kind }) => kinds.includes(kind));
const share = (all: Judged[], test: (one: Judged) => unknown) => {
  const { length } = all.filter(test);
  return `${length} of ${all.length}${all.length > 0 ? ` (${((100 * length) / all.length).toFixed(1)}%)` : ''}`;
};
const inCheckout = (judge: (cwd: string, change: Change) => Promise<Judged>) => (change: Change) =>
  inScratch((cwd) => {
    checkOut(cwd, change);
    return judge(cwd, change);
  });

const MODES = {
  forecast: {
    judge: inCheckout(async (cwd, change) => {
      const plans = await realPlans(change);
      return { misses: judgeForecast(await checkIn(cwd, optionsFor(change)), plans, change), stops: stopsAPlan(plans) };
    }),
    figures: (all: Judged[]) => ({
      'contradict tofu': share(all, has('contradiction')),
      'are exact': share(all, (one) => !has('contradiction', 'inexact', 'crash')(one)),
      'stop a plan and pass': share(
        all.filter(({ stops }) => stops),
        has('missed failure'),
      ),
      'are harmless and fail': share(
        all.filter(({ stops }) => stops === false),
        has('false alarm'),
      ),
    }),
  },
  fix: {
    judge: inCheckout(judgeFixes),
    figures: (all: Judged[]) => ({
      'get a fix': share(all, ({ isFixed }) => isFixed),
      'get a fix that harms': share(all, has('harm')),
      'only rename or re-key, and end with no destroy': share(
        all.filter(({ isPure }) => isPure),
        (one) => !has('destroy left')(one),
      ),
    }),
  },
  secrets: {
    fits: ({ secrets }: Change) => secrets.length > 0,
    judge: inCheckout(async (cwd, change) => ({ misses: await judgeSecrets(cwd, change) })),
    figures: (all: Judged[]) => ({ 'show a secret': share(all, has('leak')) }),
  },
  affected: {
    judge: inCheckout(async (cwd, change) => ({ misses: await judgeAffected(cwd, change) })),
    figures: (all: Judged[]) => ({ 'lose a finding': share(all, has('unchecked')) }),
  },
  oracle: {
    judge: async (change: Change) => ({ misses: [], stops: stopsAPlan(await realPlans(change)) }),
    figures: (all: Judged[]) => ({ 'stop a plan': share(all, ({ stops }) => stops) }),
  },
};

function seedsIn(range: string): number[] {
  if (!/^[1-9]\d*(-[1-9]\d*)?$/.test(range)) throw new Error(`"${range}" is no seed or range of seeds`);
  const [first, last = first] = range.split('-').map(Number);
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

async function write(change: Change, folder: string): Promise<void> {
  const cwd = resolve(folder, String(change.seed), 'repo');
  if (!mkdirSync(cwd, { recursive: true })) throw new Error(`${cwd} is there already`);
  checkOut(cwd, change);
  const env = Object.entries(change.head.env).map(([name, value]) => `${name}=${value} `);
  console.log(`cd ${cwd} && ${env.join('')}tofu-converge check --base main --plan ${optionsFor(change).plan}`);
  for (const { what } of change.edits) console.log(`  edit: ${what}`);
  for (const [name, { changes, errors, isBlocked }] of Object.entries(await realPlans(change))) {
    const lines = isBlocked ? ['not planned, as its producer fails'] : [...errors, ...changes.map(described)];
    for (const line of lines) console.log(`  ${name}: ${line}`);
  }
}

async function sweep(changes: Iterable<Change>, { judge, figures, fits = (_: Change) => true }): Promise<void> {
  const all: Judged[] = [];
  for (const change of changes) {
    if (!fits(change)) continue;
    const judged: Judged = await judge(change).catch((error) => ({
      misses: [{ kind: 'crash', detail: error.stack.split('\n').slice(0, 2).join('') }],
    }));
    all.push(judged);
    const edits = change.edits.map(({ what }) => what).join('; ');
    for (const [kind, [first, ...more]] of Map.groupBy(judged.misses, (miss) => miss.kind)) {
      console.log(`${change.seed}\t${kind}\t${first.detail}${more.length > 0 ? ` (+${more.length})` : ''}\t${edits}`);
    }
  }
  for (const [what, figure] of Object.entries({ ...figures(all), crash: share(all, has('crash')) })) {
    console.log(`Changes that ${what}: ${figure}`);
  }
  if (all.some(({ misses }) => misses.some(({ kind }) => kind !== 'inexact' && kind !== 'destroy left')))
    process.exitCode = 1;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    mode: { type: 'string', default: 'forecast' },
    edit: { type: 'string', default: '' },
    write: { type: 'string' },
  },
});
if (!MODES[values.mode]) throw new Error(`--mode is one of ${Object.keys(MODES).join(', ')}`);
const changes = (positionals.length > 0 ? positionals : ['1-1000'])
  .flatMap(seedsIn)
  .values()
  .map(changeOf)
  .filter(({ edits }) => edits.some(({ what }) => what.includes(values.edit)));

if (values.write) for (const change of changes) await write(change, values.write);
else await sweep(changes, MODES[values.mode]);
