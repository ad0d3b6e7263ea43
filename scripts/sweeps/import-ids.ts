// Creates one object of each sample type on moto, imports each by the ID that the table gives, and then checks that
// the same IDs import nothing from an empty emulator. Usage: node scripts/sweeps/import-ids.ts
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startMoto } from '../../__tests__/support/moto.ts';
import { realTofu } from '../../__tests__/support/tofu.ts';
import { RECORDS } from '../../__tests__/providers/support/records.ts';
import { importIdOf, importIdText } from '../../src/providers/index.ts';
import { NETWORK } from './import-ids/network.ts';
import { SERVICES } from './import-ids/services.ts';
import { SETTINGS } from './on-moto.ts';

type Attributes = Readonly<Record<string, unknown>>;
type Tofu = ReturnType<typeof realTofu>;

const SAMPLES = { ...NETWORK, ...SERVICES };

function configuration(proxy: string): string {
  const resources = Object.entries({ ...SAMPLES, tls_private_key: { algorithm: 'RSA' } });
  const source = { filename: 'main.py', content: 'def run(event, context): pass' };
  return JSON.stringify({
    // S3 tags are read from a host that is named after the account.
    provider: { aws: { http_proxy: proxy, s3_use_path_style: true, max_retries: 1 } },
    data: { archive_file: { x: { type: 'zip', output_path: 'code.zip', source } } },
    resource: Object.fromEntries(resources.map(([type, body]) => [type, { x: body }])),
  });
}

function createdObjects(directory: string): Map<string, Attributes> {
  const state = JSON.parse(readFileSync(join(directory, 'terraform.tfstate'), 'utf8')) as {
    resources: { type: string; instances: { status?: string; attributes: Attributes }[] }[];
  };
  return new Map(
    state.resources.flatMap(({ type, instances: [made] }) =>
      type in SAMPLES && made && made.status !== 'tainted' ? [[type, made.attributes] as const] : [],
    ),
  );
}

function idOf(type: string, attributes: Attributes): string {
  const row = importIdOf(type);
  const argument = (name: string) => (attributes[name] ? JSON.stringify(String(attributes[name])) : undefined);
  const text = row && importIdText(row, { argument, tags: new Map(), setting: (name) => `"${SETTINGS[name]}"` });
  if (!text) throw new Error(`the record gives no ID for ${type}`);
  return JSON.parse(text.id) as string;
}

/** The types that the plan imports. Without resource blocks, no import waits for another. */
async function importable(tofu: Tofu, directory: string): Promise<Set<string>> {
  rmSync(join(directory, 'generated.tf'), { force: true });
  const { stdout } = await tofu.run(['plan', '-json', '-generate-config-out=generated.tf']);
  const read = [...stdout.matchAll(/"@message":"(\w+)\.x: Refresh complete/g)].map(([, type = '']) => type);
  const absent = [...stdout.matchAll(/import an existing object to \\"(\w+)\.x/g)].map(([, type]) => type);
  return new Set(read.filter((type) => !absent.includes(type)));
}

async function sweep(directory: string, moto: Awaited<ReturnType<typeof startMoto>>): Promise<string[]> {
  const tofu = realTofu(directory, { env: moto.env });
  writeFileSync(join(directory, 'main.tf.json'), configuration(moto.url));
  await tofu.init();
  for (const error of (await tofu.apply('-parallelism=30')).errors) console.log(`not created: ${error}`);
  const created = createdObjects(directory);
  const imports = [...created].map(([type, attributes]) => ({ to: `${type}.x`, id: idOf(type, attributes) }));

  rmSync(join(directory, 'terraform.tfstate'));
  writeFileSync(join(directory, 'imports.tf.json'), JSON.stringify({ import: imports }));
  for (const error of (await tofu.plan('-out=imported.plan')).errors) console.log(`not imported: ${error}`);
  const plan = JSON.parse(String((await tofu.run(['show', '-json', 'imported.plan'])).stdout)) as {
    resource_changes: { type: string; change: { importing?: object; before: Attributes | null } }[];
  };
  const found = plan.resource_changes
    .filter(({ type, change }) => change.importing && isSame(change.before, created.get(type)))
    .map(({ type }) => type);

  await moto.reset();
  const { provider } = JSON.parse(configuration(moto.url)) as { provider: object };
  writeFileSync(join(directory, 'main.tf.json'), JSON.stringify({ provider }));
  const imagined = await importable(tofu, directory);
  return found.filter((type) => !imagined.has(type) || importIdOf(type)?.alwaysImports);
}

function isSame(imported: Attributes | null, created: Attributes | undefined): boolean {
  return ['id', 'arn'].some((name) => Boolean(imported?.[name]) && imported?.[name] === created?.[name]);
}

const moto = await startMoto();
const directory = mkdtempSync(join(tmpdir(), 'sweep-import-ids-'));
try {
  const passed = new Set(await sweep(directory, moto));
  const claimed = new Set(RECORDS.flatMap(([type, { tested }]) => (tested?.includes('import') ? [type] : [])));
  const failed = [...new Set([...Object.keys(SAMPLES), ...claimed])].filter((type) => !passed.has(type));
  const unlisted = [...passed].filter((type) => !claimed.has(type));
  console.log(`${passed.size} of ${Object.keys(SAMPLES).length} types passed`);
  if (failed.length > 0) console.log(`failed: ${failed.join(' ')}`);
  if (unlisted.length > 0) console.log(`passed, but not marked as tested: ${unlisted.join(' ')}`);
  process.exitCode = failed.length + unlisted.length > 0 ? 1 : 0;
} finally {
  moto.stop();
  rmSync(directory, { recursive: true, force: true });
}
