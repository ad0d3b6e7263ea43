import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { cached } from '../model/cache.ts';
import { installedSchemaPath, isBundled } from '../repository/schemas.ts';
import { TofuError } from './error.ts';
import { type LockedProvider, readLockFile, writeLockFile } from './lock-file.ts';
import { readSchemaDocument } from './schema-document.ts';
import { link } from './scratch.ts';
import { dataPath, type SessionSetup, type WorkingDirectory } from './working-directory.ts';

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
