// Judges the forecast of one edit to each of the commonest AWS types by the real provider, on moto. Needs Node 24.
// Usage: node scripts/sweeps/forecast-on-moto.ts
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkOut, inScratch, optionsFor } from '../../__tests__/generated/checkout.ts';
import { block, literal } from '../../__tests__/generated/hcl.ts';
import { described, judgeForecast } from '../../__tests__/generated/judges/forecast.ts';
import { cached } from '../../__tests__/generated/oracle/cache.ts';
import { readEvents } from '../../__tests__/generated/oracle/events.ts';
import { BACKEND } from '../../__tests__/generated/snapshot.ts';
import { schemaOf } from '../../__tests__/providers/support/schemas.ts';
import { checkIn } from '../../__tests__/support/check.ts';
import { writeFiles } from '../../__tests__/support/workspace.ts';
import { EDITS } from './forecast-on-moto/edits.ts';
import { dependenciesOf, samplesFor, type Body } from './import-ids/samples.ts';
import { onMoto, type Setting } from './on-moto.ts';

const SURROUNDINGS = 'import-ids/surroundings';
const FLAGS = ['-json', '-refresh=false', '-parallelism=50'];
const samples = samplesFor(Object.keys(EDITS));
// moto drops the tags that a bucket is created with, so one that has tags would not settle.
samples.set('aws_s3_bucket', { bucket: 'swept' });

function bodyText(body: Body, schema): string[] {
  return Object.entries(body).flatMap(([name, value]) => {
    const nested = schema?.blocks.get(name);
    if (!nested) return `${name} = ${literal(value)}`;
    return [value].flat().map((one) => block(name, ...bodyText(one as Body, nested.schema)));
  });
}

function configuration(edited: readonly string[]): string {
  const resources = [...samples].map(([type, body]) => {
    const written = { ...body, ...(edited.includes(type) && EDITS[type]) };
    return `${block(`resource "${type}" "x"`, ...bodyText(written, schemaOf('managed', type)))}\n`;
  });
  return resources.join('\n');
}

const depthOf = (type: string): number => Math.max(-1, ...dependenciesOf(samples.get(type)).map(depthOf)) + 1;

async function run({ tofu, directory }: Setting, resources: string, ...command: string[]) {
  writeFiles(directory, { 'resources.tf': resources });
  const { errors, applyErrors, changes } = readEvents(String((await tofu.run([...command, ...FLAGS])).stdout));
  // One failure would hide all the other edits of its batch.
  if (errors.length + applyErrors.length > 0) throw new Error([...errors, ...applyErrors].join('\n'));
  return { errors, changes };
}

async function withProvider<Answer>(ask: (setting: Setting) => Promise<Answer>): Promise<Answer> {
  let answer: Answer;
  await onMoto(SURROUNDINGS, async (setting) => void (answer = await ask(setting)));
  return answer;
}

// Types of one depth do not refer to each other, so no replacement in a batch hides another of its edits.
const batches = [...Map.groupBy(Object.keys(EDITS), depthOf).values()];
const [base, ...heads] = [[], ...batches].map(configuration);
const surroundings = readFileSync(join(import.meta.dirname, SURROUNDINGS, 'main.tf'), 'utf8');
const programs = readFileSync(join(import.meta.dirname, '../project/environment.yml'), 'utf8').match(/(moto|aws)=.*/g);

const state = await cached(['apply on moto', programs, surroundings, base], () =>
  withProvider(async (setting) => {
    await run(setting, base, 'apply', '-auto-approve');
    return readFileSync(join(setting.directory, 'terraform.tfstate'), 'utf8');
  }),
);
const [settled, ...plans] = await cached(['plan on moto', programs, surroundings, base, heads], () =>
  withProvider(async (setting) => {
    writeFiles(setting.directory, { 'terraform.tfstate': state });
    const answers = [];
    for (const head of [base, ...heads]) answers.push(await run(setting, head, 'plan'));
    return answers;
  }),
);
if (settled.changes.length > 0)
  throw new Error(`The base has not settled: ${settled.changes.map(described).join(', ')}`);

const snapshot = (resources: string) => ({
  files: {
    'app/main.tf': `${BACKEND}\nprovider "aws" {\n  region = "us-east-1"\n}\n\n${surroundings}`,
    'app/resources.tf': resources,
  },
  deployments: [],
  providers: [],
  env: {},
});
const counts = { exact: 0, 'update or replace': 0, 'undecided or wrong': 0 };
for (const [at, types] of batches.entries()) {
  const change = { base: snapshot(base), head: snapshot(heads[at]) };
  const report = await inScratch((cwd) => {
    checkOut(cwd, change);
    return checkIn(cwd, optionsFor(change));
  });
  for (const { kind, detail } of judgeForecast(report, { app: plans[at] })) {
    console.log(`batch ${at + 1}\t${kind}\t${detail}`);
    if (kind !== 'inexact') process.exitCode = 1;
  }
  for (const type of types) {
    const actionIn = (changes = []) => changes.find(({ address }) => address === `${type}.x`)?.action ?? 'nothing';
    const [real, listed] = [actionIn(plans[at].changes), actionIn(report.roots[0]?.forecast?.changes)];
    counts[listed === real ? 'exact' : listed === 'change' ? 'update or replace' : 'undecided or wrong']++;
    if (listed !== real) console.log(`batch ${at + 1}\t${type}\tforecast: ${listed}; tofu: ${real}`);
  }
}
for (const [what, count] of Object.entries(counts)) console.log(`Edits whose action is ${what}: ${count}`);
