// Installs the programs that the tests run into .tools/, from conda-forge.
import { spawnSync } from 'node:child_process';
import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const PROJECT = join(import.meta.dirname, '..', '..');
const TOOLS = join(PROJECT, '.tools');
const INSTALLERS = ['micromamba', 'mamba', 'conda'];

/** Installs scripts/project/environment.yml, and a provider mirror for both OpenTofu and Terraform. */
export function installTestTools() {
  const prefix = install('env', 'environment.yml');
  const plugins = join(prefix, 'plugins');
  // OpenTofu does not follow a symbolic link to a registry's directory.
  linkTree(join(plugins, 'registry.terraform.io'), join(plugins, 'registry.opentofu.org'));
  const settings = `provider_installation {\n  filesystem_mirror {\n    path = ${JSON.stringify(plugins)}\n  }\n}\n`;
  if (read(join(TOOLS, 'tofurc')) !== settings) writeFileSync(join(TOOLS, 'tofurc'), settings);
}

/** Returns the path of the oldest supported OpenTofu. */
export function installOldestTofu() {
  return join(install('oldest', 'environment-oldest.yml'), 'bin', 'tofu');
}

function install(name, file) {
  const prefix = join(TOOLS, name);
  const environment = join(import.meta.dirname, file);
  // A copy of the file marks a finished installation.
  const stamp = join(TOOLS, `${name}.yml`);
  if (read(stamp) === read(environment) && existsSync(join(prefix, 'bin'))) return prefix;

  const installer = INSTALLERS.find((program) => spawnSync(program, ['--version']).status === 0);
  if (!installer) {
    fail(
      'The tests install OpenTofu, its providers and an AWS emulator from conda-forge, which takes micromamba, mamba ' +
        'or conda.\nTo get one: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
    );
  }
  console.error(`Installing ${file} into .tools/${name} with ${installer}`);
  mkdirSync(TOOLS, { recursive: true });
  for (const path of [stamp, prefix]) rmSync(path, { recursive: true, force: true });
  const args = ['env', 'create', '--quiet', '--prefix', prefix, '--file', environment];
  const env = { ...process.env, CONDA_ALWAYS_YES: 'true', MAMBA_ALWAYS_YES: 'true' };
  if (spawnSync(installer, args, { env, stdio: ['ignore', 2, 2] }).status !== 0) fail(`${installer} failed.`);
  writeFileSync(stamp, read(environment));
  return prefix;
}

function linkTree(from, to) {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) linkTree(source, target);
    else if (!existsSync(target)) linkSync(source, target);
  }
}

function read(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (process.argv[1] === import.meta.filename) installTestTools();
