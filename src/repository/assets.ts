import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where each folder of `dist/` comes from in the source tree. */
const ORIGINS = {
  schemas: 'src/providers/schemas',
  rules: 'docs/rules',
  workflows: 'examples/workflows',
  hcl2json: 'dist/hcl2json',
};

const HERE = fileURLToPath(import.meta.url);

/** A file that ships beside the code, such as `assetPath('rules', 'flip-flop.md')`. */
export function assetPath(folder: keyof typeof ORIGINS, ...names: string[]): string {
  const directory = dirname(HERE);
  if (HERE.endsWith('.ts')) return join(directory, '..', '..', ORIGINS[folder], ...names);
  // The action's bundle is in `dist/`, and the command's is one level further down.
  const dist = existsSync(join(directory, folder)) ? directory : dirname(directory);
  return join(dist, folder, ...names);
}
