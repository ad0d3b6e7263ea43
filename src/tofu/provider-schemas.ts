import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { cached } from '../model/cache.ts';
import { linePrefix, type EncodedBlock, type EncodedMember, type EncodedType } from '../providers/schema-format.ts';
import type { NestedBlockSchema } from '../providers/schema.ts';
import { installedSchemaPath, isBundled } from '../repository/schemas.ts';
import { TofuError } from './error.ts';
import { parseDocument, validate } from './json.ts';
import { type LockedProvider, readLockFile, writeLockFile } from './lock-file.ts';
import { link } from './scratch.ts';
import { dataPath, type SessionSetup, type WorkingDirectory } from './working-directory.ts';

type Nesting = NestedBlockSchema['nesting'];

interface Attribute extends Partial<Record<(typeof FLAGS)[number], boolean>> {
  type?: EncodedType;
  nested_type?: { nesting_mode: Nesting; attributes: Record<string, Attribute> };
}

interface Block {
  attributes?: Record<string, Attribute>;
  block_types?: Record<string, { nesting_mode: Nesting | 'group'; block: Block }>;
}

/** tofu has checked each block as it came from the provider, and a large provider has a million members. */
const types = z.optional(z.record(z.string(), z.object({ block: z.custom<Block>() })));

const schemaDocument = z.object({
  provider_schemas: z.optional(z.record(z.string(), z.object({ resource_schemas: types, data_source_schemas: types }))),
});

const WHAT = 'the output of `providers schema -json`';
const FLAGS = ['required', 'optional', 'computed', 'sensitive'] as const;
/** Below this, a few recursive types would outweigh all the others together. */
const DEEPEST_BLOCK = 4;

/** From the output of `providers schema -json` to each provider's lines, in the format of the schemas that we ship. */
function readSchemaDocument(text: string): Map<string, string[]> {
  const document = validate(schemaDocument, parseDocument(text, WHAT), WHAT);
  const lines = (mode: 'managed' | 'data', schemas: z.infer<typeof types>): string[] =>
    sorted(schemas).map(([type, { block }]) => linePrefix(mode, type) + JSON.stringify(encodeBlock(block)));
  return new Map(
    sorted(document.provider_schemas).map(([address, provider]) => [
      address,
      [...lines('managed', provider.resource_schemas), ...lines('data', provider.data_source_schemas)],
    ]),
  );
}

function sorted<T>(record: Record<string, T> = {}): [string, T][] {
  return Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
}

function typeOf({ type = 'dynamic', nested_type: nested }: Attribute): EncodedType {
  if (!nested) return type;
  const members = sorted(nested.attributes).map(([name, attribute]) => [name, typeOf(attribute)]);
  const object: EncodedType = ['object', Object.fromEntries(members)];
  return nested.nesting_mode === 'single' ? object : [nested.nesting_mode, object];
}

function encodeAttribute(attribute: Attribute): EncodedMember {
  const flags = FLAGS.map((flag) => (attribute[flag] ? flag[0] : '')).join('');
  const type = typeOf(attribute);
  return type === 'string' ? flags : [flags, type];
}

function encodeBlock(block: Block, depth = 0): EncodedBlock {
  const members: EncodedBlock = {};
  for (const [name, attribute] of sorted(block.attributes)) members[name] = encodeAttribute(attribute);
  for (const [name, nested] of sorted(block.block_types)) {
    members[name] = {
      nesting: nested.nesting_mode === 'group' ? 'single' : nested.nesting_mode,
      body: depth < DEEPEST_BLOCK ? encodeBlock(nested.block, depth + 1) : undefined,
    };
  }
  return members;
}

/** Asks each installed provider whose schema we do not ship for it, once in a run. Gives those that did not answer. */
export async function saveSchemas(setup: SessionSetup, directory: WorkingDirectory): Promise<string[]> {
  const { schemas } = setup.host;
  const silent: string[] = [];
  for (const provider of (await readLockFile(directory.path)).filter(({ address }) => !isBundled(address))) {
    const key = `${provider.address} ${provider.version}`;
    const schema = cached(schemas, key, () => askForSchema(provider, setup, directory).catch(noSchema));
    const path = installedSchemaPath(dataPath(directory.path, 'modules'), provider.address);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, await schema);
    if (!(await schema)) silent.push(provider.address);
  }
  return silent;
}

/** In the root's own directory tofu would want the backend, and would start every other provider too. */
async function askForSchema(
  provider: LockedProvider,
  { host, home, runner }: SessionSetup,
  { path, env }: WorkingDirectory,
): Promise<string> {
  const directory = await mkdtemp(join(home, 'schema-'));
  const configuration = { terraform: { required_providers: { wanted: { source: provider.address } } } };
  await writeFile(join(directory, 'main.tf.json'), JSON.stringify(configuration));
  await writeLockFile(directory, [provider]);
  await link(dataPath(path, 'providers'), dataPath(path, 'providers'), dataPath(directory, 'providers'));
  const { stdout } = await runner.run(host.binary, ['providers', 'schema', '-json'], directory, env);
  return `\n${readSchemaDocument(stdout).get(provider.address)?.join('\n') ?? ''}\n`;
}

function noSchema(error: unknown): string {
  if (error instanceof TofuError) return '';
  throw error;
}
