// Creates sweeps/objects on moto, and asks for each object through every criterion of every row that should see it,
// then again with the emulator emptied. Exits 1 if a row that claims the emulator as evidence does not hold.
import { writeFiles } from '../../__tests__/support/workspace.ts';
import { derivedAttribute, resourceType } from '../../src/providers/index.ts';
import type { Criterion, PluralLookup, SingularLookup } from '../../src/providers/index.ts';
import { PLURAL, SINGULAR } from '../../__tests__/providers/support/records.ts';
import { schemaOf } from '../../__tests__/providers/support/schemas.ts';
import { onMoto, SETTINGS, type Tofu } from './on-moto.ts';

type Row = PluralLookup | SingularLookup;
type Values = Record<string, unknown>;
type Read = (attribute: string) => string | undefined;

interface Question {
  row: Row;
  label: string;
  body: Values;
  read: Read;
}

const ROWS: Row[] = [...PLURAL, ...SINGULAR];
const TAGS = { Name: 'sample' };

function text(value: unknown): string | undefined {
  return value === '' || value === undefined || typeof value === 'object' ? undefined : String(value);
}

/** The values of one argument that should each find the object, by a label. */
function matching(criterion: Criterion, read: Read): [string, unknown][] {
  if (criterion.kind === 'tags') return [['', TAGS]];
  if (criterion.kind === 'tag-filters') return [['', [{ key: 'Name', values: [TAGS.Name] }]]];
  if (criterion.kind === 'filters') {
    return Object.entries(criterion.names).flatMap(([name, attribute]) => {
      const value = read(attribute);
      return value ? [[` ${name}`, [{ name, values: [value] }]] as [string, unknown]] : [];
    });
  }
  const value = 'attribute' in criterion ? read(criterion.attribute) : undefined;
  if (value === undefined) return [];
  if (criterion.kind === 'parent-path') return [['', value.slice(0, value.lastIndexOf('/'))]];
  return [['', criterion.kind === 'equals' || !/name|prefix/.test(criterion.attribute) ? value : value.slice(0, -1)]];
}

function questions(row: Row, read: Read): Question[] {
  const { attributes } = schemaOf('data', row.type);
  const ways = Object.entries(row.criteria).flatMap(([argument, criterion]) =>
    matching(criterion, read).map(([label, value]) => {
      const isList = ['list', 'set'].includes(attributes.get(argument)?.type.kind);
      return { label: argument + label, body: { [argument]: isList ? [value] : value }, argument };
    }),
  );
  const required = Object.assign(
    {},
    ...ways.filter((way) => attributes.get(way.argument)?.required).map((way) => way.body),
  );
  const asked = ways.length > 0 ? ways : [{ label: 'no arguments', body: {} }];
  return asked.map(({ label, body }) => ({ row, label, body: { ...required, ...body }, read }));
}

function sees({ row, read }: Question, answer: Values | undefined): boolean {
  if (!answer || !('results' in row)) return answer !== undefined;
  return Object.entries(row.results).every(([result, element]) => {
    const items = (answer[result] ?? []) as Values[];
    if (typeof element === 'string') return items.some((item) => text(item) === read(element));
    const wanted = Object.entries(element).filter(([, attribute]) => read(attribute) !== undefined);
    return items.some((item) => wanted.every(([key, attribute]) => text(item[key]) === read(attribute)));
  });
}

/** Applies what it can, and gives the attributes of everything in state by address. */
async function applied(tofu: Tofu): Promise<Map<string, Values>> {
  await tofu.apply('-refresh=false', '-parallelism=30');
  const { resources } = JSON.parse((await tofu.run(['show', '-json'])).stdout).values.root_module;
  return new Map(resources.map(({ address, values }: { address: string; values: Values }) => [address, values]));
}

function checkDerived(type: string, values: Values): void {
  for (const attribute of Object.keys(resourceType(type).derived ?? {})) {
    const real = text(values[attribute]);
    const derived = derivedAttribute(type, attribute, (name) => SETTINGS[name.slice(1)] ?? text(values[name]));
    if (real !== undefined && real !== derived) console.log(`derived ${type}.${attribute}: ${derived}, moto ${real}`);
  }
}

/** `depends_on` puts each read off until apply, where one failure does not lose the other answers. */
async function ask(tofu: Tofu, directory: string, asked: Question[], round: string) {
  const later = { depends_on: [`terraform_data.${round}`] };
  const data = asked.map(({ row, body }, at) => ({ [row.type]: { [round + at]: { ...body, ...later } } }));
  writeFiles(directory, { 'lookups.tf.json': JSON.stringify({ resource: { terraform_data: { [round]: {} } }, data }) });
  const answers = await applied(tofu);
  return (question: Question) => answers.get(`data.${question.row.type}.${round}${asked.indexOf(question)}`);
}

function outcome(row: Row, answer: Values | undefined): string {
  if (!answer) return 'fails';
  if ('reads' in row) return 'succeeds';
  const [first = ''] = Object.keys(row.results);
  const result = answer[first] as unknown[] | null;
  return result === null ? 'is null' : result.length === 0 ? 'is empty' : 'lists others';
}

await onMoto('objects', async ({ tofu, directory, reset }) => {
  const objects = await applied(tofu);
  for (const [address, values] of objects) checkDerived(address.replace(/\..*/, ''), values);
  const asked = ROWS.flatMap((row) => {
    const type = ('lists' in row ? row.lists : row.reads).find((managed) => objects.has(`${managed}.x`));
    if (!type) return [];
    const given: Read = (attribute) => text(objects.get(`${type}.x`)?.[attribute]);
    return questions(row, (attribute) => given(attribute) ?? derivedAttribute(type, attribute, given));
  });
  const present = await ask(tofu, directory, asked, 'present');
  await reset();
  const absent = await ask(tofu, directory, asked, 'absent');
  for (const row of new Set(asked.map((question) => question.row))) {
    const own = asked.filter((question) => question.row === row);
    const missed = own.filter((question) => !sees(question, present(question)));
    const onNothing = own
      .filter((question) => !missed.includes(question))
      .map((question) => outcome(row, absent(question)));
    const expected = 'reads' in row ? 'fails' : row.nullWhenEmpty ? 'is null' : 'is empty';
    const holds = onNothing.includes(expected);
    console.log(
      `${holds ? 'holds' : 'unconfirmed'} ${row.type}: ${[...new Set(onNothing)].join(' or ')} without the object;`,
      `finds it ${own.length - missed.length} of ${own.length} ways`,
      missed.map(({ label }) => `-${label}`).join(' '),
    );
    if (!holds && row.evidence === 'emulator') process.exitCode = 1;
  }
});
