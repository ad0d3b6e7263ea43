// Creates objects on moto, imports each by the ID that its row gives, and tries the same IDs on an empty emulator.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { argumentsIn, importIdOf, importIdText, needsLookup } from '../../../src/providers/index.ts';
import { SETTINGS, type Setting } from '../on-moto.ts';
import { argumentOf, searchesFor } from './searches.ts';
import { dependenciesOf, sampleOf, samplesFor, type Body } from './samples.ts';

export interface Outcome {
  /**
   * `unsupported`: the sample was not created. `not imported`: the ID did not give the object back.
   * `imagined`: it imports without the object, and the row does not say so.
   * `not found`: the ID is right, but a lookup that should give it, and no other, does not.
   */
  readonly result: 'passed' | 'unsupported' | 'not imported' | 'imagined' | 'not found';
  readonly detail: string;
  /** How many lookups found the object. */
  readonly searches?: number;
}

interface Event {
  diagnostic?: { severity: string; summary: string; detail: string; address?: string; range?: { filename: string } };
}

/** Where the emulator never reports an object as ready, the provider would wait for up to an hour. */
const PATIENCE = { timeout: 5 * 60_000, killSignal: 'SIGINT', forceKillAfterDelay: 90_000 };
const UNANSWERED = /^(Plugin did not respond|Plugin error|Request cancelled)/;
/** The sweep would find these itself, at the cost of one more apply each. */
const CRASHES = ['aws_ecs_service', 'aws_elb', 'aws_media_package_channel', 'aws_pinpoint_email_template'];
const PARALLEL = '-parallelism=150';

function fileOf(type: string): string {
  return `${type}.tf.json`;
}

/** The types that a crash's stack points at: the provider has a folder for each service, and a file for each type. */
function crashers(log: string, types: readonly string[]): string[] {
  const stack = log.slice(log.search(/panic: |fatal error: /));
  const frames = [...stack.matchAll(/internal\/service\/(\w+)\/(\w+)\.go/g)].map(([, service = '', file]) => {
    const named = types.filter((type) => type.endsWith(`_${file}`) || type === `aws_${service}`);
    const inService = named.filter((type) => type.replaceAll('_', '').startsWith(`aws${service}`));
    return inService.length > 0 ? inService : named;
  });
  const found = frames.find((named) => named.length > 0);
  if (!found) throw new Error(`the provider crashed:\n${stack.slice(0, 4000)}`);
  return found;
}

/** The first error of each type. Every type has a file of its own, so that an error without an address has a place. */
async function errorsOf({ tofu }: Setting, args: readonly string[]) {
  const { stdout, stderr } = await tofu.run([...args, PARALLEL, '-json'], PATIENCE);
  const all = String(stdout)
    .split('\n')
    .flatMap((line) => {
      const { diagnostic } = line.startsWith('{') ? (JSON.parse(line) as Event) : {};
      if (diagnostic?.severity !== 'error') return [];
      const text = `${diagnostic.summary}: ${diagnostic.detail}`.replace(/\s+/g, ' ');
      const type = /aws_\w+(?=\.(x|tf)\b)/.exec(`${diagnostic.address} ${diagnostic.range?.filename} ${text}`)?.[0];
      return [[type ?? '', text.slice(0, 300)] as const];
    })
    .reverse();
  const lost = new Set(all.flatMap(([type, text]) => (UNANSWERED.test(text) ? [type] : [])));
  const crashed = lost.size > 0 ? crashers(String(stderr), [...lost]) : [];
  const errors = new Map(all.filter(([type]) => crashed.length === 0 || !lost.has(type)));
  for (const type of crashed) errors.set(type, 'it crashes the provider');
  console.error(`${args[0]}: ${errors.size} errors${crashed.map((type) => `, a crash in ${type}`).join('')}`);
  return { errors, crashed, lost };
}

function write({ directory }: Setting, type: string, body: Body, id?: string): void {
  const imports = id === undefined ? {} : { import: { to: `${type}.x`, id: `\${${id}}` } };
  writeFileSync(join(directory, fileOf(type)), JSON.stringify({ resource: { [type]: { x: body } }, ...imports }));
}

/** Applies the samples that plan. Gives the attributes of what was created, and the errors of the rest. */
async function create(setting: Setting, samples: Map<string, Body>) {
  const errors = new Map<string, string>();
  const drop = (type: string, reason: string): void => {
    if (!samples.delete(type)) return;
    errors.set(type, reason);
    rmSync(join(setting.directory, fileOf(type)));
    for (const [other, body] of samples) if (dependenciesOf(body).includes(type)) drop(other, `needs ${type}`);
  };
  for (const [type, body] of samples) write(setting, type, body);
  for (const type of CRASHES) drop(type, 'it crashes the provider');
  for (let attempt = 1; ; attempt++) {
    const outcome = await errorsOf(setting, ['apply', '-auto-approve', '-refresh=false']);
    const isApplied = existsSync(join(setting.directory, 'terraform.tfstate'));
    if (isApplied && outcome.crashed.length === 0) {
      for (const [type, reason] of outcome.errors) errors.set(type, reason);
      break;
    }
    const before = samples.size;
    for (const [type, reason] of outcome.errors) drop(type, reason);
    if (samples.size === before) throw new Error([...outcome.errors.values()].join('\n'));
    // A crash loses track of what was being created, so those objects are made again under new names.
    for (const type of outcome.lost) {
      if (!samples.has(type)) continue;
      const body = sampleOf(type, attempt);
      samples.set(type, body);
      write(setting, type, body);
    }
  }

  const state = JSON.parse(readFileSync(join(setting.directory, 'terraform.tfstate'), 'utf8')) as {
    resources: { type: string; instances: { status?: string; attributes: Body }[] }[];
  };
  const created = new Map(
    state.resources.flatMap(({ type, instances: [made] }) =>
      samples.has(type) && made && made.status !== 'tainted' ? [[type, made.attributes] as const] : [],
    ),
  );
  for (const type of samples.keys()) if (!created.has(type)) rmSync(join(setting.directory, fileOf(type)));
  rmSync(join(setting.directory, 'terraform.tfstate'));
  return { created, errors };
}

/** With its references replaced by their values, no import waits for another, and none hides another's failure. */
function standalone(body: Body, created: ReadonlyMap<string, Body>): Body {
  const text = JSON.stringify(body).replace(/\$\{(aws_\w+)\.x\.([^}]+)\}/g, (_, type: string, path: string) =>
    String(path.split(/\W+/).reduce<unknown>((value, step) => (value as Body)[step], created.get(type))),
  );
  return JSON.parse(text) as Body;
}

/** From the arguments as they were written, as the product does it. The state adds only what the cloud assigns. */
function idOf(type: string, written: Body, state: Body): string | undefined {
  const row = importIdOf(type);
  const from = (values: Body): string | undefined => {
    const argument = (name: string): string | undefined => argumentOf(values, name);
    return row && importIdText(row, { argument, tags: new Map(), setting: (name) => `"${SETTINGS[name]}"` })?.id;
  };
  return (row && needsLookup(row) ? undefined : from(written)) ?? from({ ...state, ...written });
}

interface Planned {
  readonly errors: Map<string, string>;
  readonly changes: { type: string; name: string; change: { importing?: object; before: Body; after: Body } }[];
}

async function plan(setting: Setting): Promise<Planned> {
  rmSync(join(setting.directory, 'saved.plan'), { force: true });
  // A plan that fails for some resources still records the others.
  const { errors, crashed } = await errorsOf(setting, ['plan', '-out=saved.plan']);
  for (const type of crashed)
    for (const file of [fileOf(type), `${type}.tf`]) rmSync(join(setting.directory, file), { force: true });
  if (crashed.length > 0) return plan(setting);
  const { stdout } = await setting.tofu.run(['show', '-json', 'saved.plan']);
  if (!stdout) throw new Error([...errors].join('\n'));
  return {
    errors,
    changes: (JSON.parse(String(stdout)) as { resource_changes?: Planned['changes'] }).resource_changes ?? [],
  };
}

function importedBy({ changes }: Planned, type: string): Body | undefined {
  return changes.find((one) => one.type === type && one.change.importing)?.change.before;
}

/** What went wrong with a type's searches, if anything. */
function searchFault({ changes, errors }: Planned, type: string, searches: number): string | undefined {
  const answers = changes
    .filter(({ name }) => name.startsWith(`${type}-`))
    .map(({ change }) => change.after['input'] as { found: string[]; wanted: string });
  if (answers.length < searches) return errors.get(type) ?? 'no answer';
  const wrong = answers.find(({ found, wanted }) => found.join() !== wanted);
  return wrong && JSON.stringify(wrong);
}

function isSame(type: string, found: Body, made: Body): boolean {
  if (['id', 'arn'].some((name) => made[name] && found[name] === made[name])) return true;
  // Some links and settings have no `id`, or a random one.
  const parts = argumentsIn(importIdOf(type)?.id ?? '').filter((name) => made[name]);
  return parts.length > 0 && parts.every((name) => JSON.stringify(found[name]) === JSON.stringify(made[name]));
}

export async function roundTrip(setting: Setting, types: readonly string[]): Promise<Map<string, Outcome>> {
  const samples = samplesFor(types);
  const { created, errors } = await create(setting, samples);
  const tried = new Map<string, { id: string | undefined; searches: number }>();
  for (const [type, state] of created) {
    const body = standalone(samples.get(type) ?? {}, created);
    const id = idOf(type, body, state);
    const searches = id === undefined ? [] : searchesFor(type, body, id);
    tried.set(type, { id, searches: searches.length });
    write(setting, type, body, id);
    writeFileSync(join(setting.directory, `${type}.tf`), searches.join('\n\n'));
  }
  const present = await plan(setting);
  await setting.reset();
  const absent = await plan(setting);

  const outcomeOf = (type: string): Outcome => {
    const [made, found] = [created.get(type), importedBy(present, type)];
    const { id = 'no ID', searches = 0 } = tried.get(type) ?? {};
    if (!made) return { result: 'unsupported', detail: errors.get(type) ?? 'something that it needs was not created' };
    if (!found || !isSame(type, found, made))
      return { result: 'not imported', detail: `${id}: ${found ? 'another object' : present.errors.get(type)}` };
    if (importedBy(absent, type) && !importIdOf(type)?.alwaysImports) return { result: 'imagined', detail: id };
    const fault = searchFault(present, type, searches);
    return fault ? { result: 'not found', detail: fault } : { result: 'passed', detail: id, searches };
  };
  return new Map(types.map((type) => [type, outcomeOf(type)]));
}
