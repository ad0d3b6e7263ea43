import { existsSync } from 'node:fs';
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseGenerated } from '../../repository/deployments/terragrunt/generated.ts';
import type { Unit } from '../../repository/deployments/terragrunt/index.ts';
import { downloadName, type RemoteSource } from '../../repository/deployments/terragrunt/source.ts';
import { fileNamesIn } from '../../repository/paths.ts';
import { CommandFailure } from '../error.ts';
import { replaceFile } from '../scratch.ts';
import { errorsIn } from '../text.ts';
import { copyOfRoot, dataPath, type SessionSetup, type WorkingDirectory } from '../working-directory.ts';
import { keepDownload, layoutOf } from './layout.ts';

const REGISTRY_SOURCE = /^tfr:\/\/\/?([^?]*)(?:\?(.*))?$/;

/**
 * Puts a unit's working directory together from what we have read of it. That is enough for an `init` without a backend,
 * whereas Terragrunt itself would want credentials, to read the outputs of the unit's dependencies.
 */
export async function withoutTerragrunt(setup: SessionSetup, unit: Unit): Promise<WorkingDirectory> {
  const { scratch } = setup;
  const { source, sourceDirectory, real } = unit;
  const plain = await copyOfRoot(setup);
  await scratch.add(real);
  const path =
    source?.kind === 'remote' ? await download(setup, source, plain.env) : scratch.pathOf(sourceDirectory ?? real);

  // What is there may be a link, which must not be written through.
  for (const name of path === plain.path ? [] : fileNamesIn(plain.path)) {
    await rm(join(path, name), { force: true });
    if (existsSync(join(plain.path, name))) await copyFile(join(plain.path, name), join(path, name));
  }
  for (const { name, text, overwrites } of unit.generated) {
    const isUsable = text !== undefined && !/[\\/]/.test(name) && parseGenerated({ path: name, text });
    if (!isUsable || (!overwrites && existsSync(join(path, name)))) continue;
    await replaceFile(join(path, name), text);
  }
  await keepDownload(setup, unit, path);
  return { ...plain, ...layoutOf(unit, path) };
}

/** tofu fetches a module's source with the library that Terragrunt uses. Gives the module's directory. */
async function download(
  { host, home, options, runner }: SessionSetup,
  { address, folder }: RemoteSource,
  env: NodeJS.ProcessEnv,
): Promise<string> {
  const [, inRegistry, query] = REGISTRY_SOURCE.exec(address) ?? [];
  const call = { source: inRegistry ?? address, version: new URLSearchParams(query).get('version') ?? undefined };
  const directory = join(home, 'get');
  await mkdir(directory);
  await writeFile(join(directory, 'main.tf.json'), JSON.stringify({ module: { [downloadName(address)]: call } }));
  const output = await runner.run(host.binary, ['get', '-no-color'], directory, env);
  const top = dataPath(directory, 'modules', downloadName(address));
  // tofu may object to the module as a child, as to its `import` blocks, once it has downloaded it.
  if (fileNamesIn(join(top, folder)).length > 0) return join(top, folder);
  const errors = errorsIn(output, { redact: options.redact, locate: (name) => name });
  throw new CommandFailure(
    `${host.binary.name} get`,
    errors.map((error) => ({ ...error, place: undefined })),
  );
}
