/** Terraform does not read `.tofu` files. */
export type Product = 'tofu' | 'terraform';

const CONFIGURATION = /^[^.].*\.(?:tf|tofu)(?:\.json)?$/s;
const TOFU_EXTENSION = /\.tofu(\.json)?$/;

export const LOCK_FILE = '.terraform.lock.hcl';

export function isConfigurationFile(name: string): boolean {
  return CONFIGURATION.test(name);
}

export function isOverrideFile(path: string): boolean {
  return /(?:^|[/_])override\.(?:tf|tofu)(?:\.json)?$/.test(path);
}

export function isVarFile(name: string): boolean {
  return /\.tfvars(?:\.json)?$/.test(name);
}

export function isJsonFile(path: string): boolean {
  return path.endsWith('.json');
}

/** Of a directory's file names, those that make up its module, in the order in which they are read. */
export function moduleFiles(names: readonly string[], product: Product): string[] {
  const files = names.filter(isConfigurationFile).sort();
  if (product === 'terraform') return files.filter((name) => !TOFU_EXTENSION.test(name));
  const tofuFiles = files.filter((name) => TOFU_EXTENSION.test(name));
  const hidden = new Set(tofuFiles.map((name) => name.replace(TOFU_EXTENSION, '.tf$1')));
  return files.filter((name) => !hidden.has(name));
}

/** The var files that tofu loads without being told to. A later one wins. */
export function automaticVarFiles(names: readonly string[]): string[] {
  return [
    ...['terraform.tfvars', 'terraform.tfvars.json'].filter((name) => names.includes(name)),
    ...names.filter((name) => /\.auto\.tfvars(?:\.json)?$/.test(name)).sort(),
  ];
}
