import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { isInside } from '../repository/paths.ts';
import { dataSource } from '../providers/index.ts';
import type { Expression } from '../hcl/ast.ts';
import { someNode } from '../hcl/walk.ts';
import { declarationsIn } from '../semantic/declarations.ts';
import { type MentionedPath, mentionedPaths, pathsIn } from '../semantic/mentioned-paths.ts';
import type { Module } from '../semantic/module.ts';
import { DEPENDENCY_DIRECTORIES, type Scratch } from './scratch.ts';

export interface RootLocation {
  /** Real paths, like `directory`. */
  readonly top: string;
  readonly cwd: string;
  readonly directory: string;
  /** The root and the local modules that it reaches. */
  readonly modules: readonly Module[];
  /** The values of variables and backend settings, which may name files too. */
  readonly inputs: readonly (Expression | string)[];
}

/** Version managers look for these in every parent directory. */
const VERSION_FILES = ['.opentofu-version', '.terraform-version', '.tool-versions', 'mise.toml', '.mise.toml'];

/** Copies the modules' directories and whatever their strings name, which spares the rest of a monorepo. */
export async function copyNeededFiles(scratch: Scratch, location: RootLocation): Promise<void> {
  const { top, cwd, directory, modules } = location;
  const named = new Set(inputPaths(location).map((mention) => placeOf(mention, directory)));
  for (const module of modules) {
    const home = resolve(cwd, module.directory);
    await scratch.add(home, DEPENDENCY_DIRECTORIES);
    // A path may be joined to `path.module` further on, so both bases are tried.
    for (const mention of mentionedPaths(module)) named.add(placeOf(mention, home)).add(placeOf(mention, directory));
  }
  for (const path of named) await scratch.add(path, isInside(path, directory) ? DEPENDENCY_DIRECTORIES : undefined);
  for (let parent = directory; ; parent = dirname(parent)) {
    for (const name of VERSION_FILES) await scratch.add(join(parent, name));
    if (parent === top || parent === dirname(parent)) break;
  }
  if (modules.some(readsAnywhere)) await copyAll(scratch, location);
}

/** Without git, the top is a guess that may hold unrelated things, so only the working directory is copied. */
export async function copyAll(scratch: Scratch, { top, cwd }: RootLocation): Promise<void> {
  const git = join(top, '.git');
  await scratch.add(existsSync(git) ? top : cwd, DEPENDENCY_DIRECTORIES);
  await copyGitReferences(git, scratch.pathOf(git));
}

function inputPaths({ inputs, modules }: RootLocation): MentionedPath[] {
  const backend = [...(modules[0]?.backend?.attributes.values() ?? [])].map(({ value }) => value);
  const expressions = inputs.filter((input) => typeof input !== 'string');
  const texts = inputs.filter((input) => typeof input === 'string').flatMap((text) => text.split('"'));
  return [
    ...pathsIn([...expressions, ...backend], new Map()),
    ...texts.map((prefix): MentionedPath => ({ base: 'root', prefix, suffix: undefined })),
  ];
}

/** `../shared/${var.env}.json` needs the whole directory. An absolute path is read where it is. */
function placeOf({ prefix, suffix }: MentionedPath, base: string): string {
  if (isAbsolute(prefix)) return base;
  return suffix === undefined ? resolve(base, prefix) : dirname(resolve(base, `${prefix}x`));
}

/** A script may read any file, and so may code that climbs out of its own directory. */
function readsAnywhere(module: Module): boolean {
  const isPath = (node: Expression): boolean => node.kind === 'name' && node.name === 'path';
  const climbs = (node: Expression): boolean =>
    node.kind === 'call' && node.name === 'dirname' && someNode(node, isPath);
  return (
    [...module.resources.values()].some(({ type }) => dataSource(type).runsScript) ||
    declarationsIn(module).some(({ attributes }) => attributes.some(({ value }) => someNode(value, climbs)))
  );
}

/** Lets a script ask git for the commit or the top directory. The objects are borrowed, and git never writes to those. */
async function copyGitReferences(dotGit: string, copy: string): Promise<void> {
  if (!existsSync(dotGit) || existsSync(copy)) return;
  // In a linked worktree or a submodule, `.git` is a file that names the directory.
  const own = await follow(dotGit, dirname(dotGit), dotGit);
  const common = await follow(join(own, 'commondir'), own, own);
  await mkdir(join(copy, 'objects', 'info'), { recursive: true });
  await writeFile(join(copy, 'objects', 'info', 'alternates'), join(common, 'objects'));
  // A submodule's settings name its work tree, which is the original.
  const settings = own === dotGit || own !== common ? ['config'] : [];
  const shared = ['refs', 'packed-refs', 'reftable', 'shallow', ...settings];
  for (const path of [join(own, 'HEAD'), join(own, 'index'), ...shared.map((name) => join(common, name))]) {
    if (existsSync(path)) await cp(path, join(copy, basename(path)), { recursive: true });
  }
}

async function follow(pointer: string, base: string, otherwise: string): Promise<string> {
  const text = await readFile(pointer, 'utf8').catch(() => undefined);
  return text === undefined ? otherwise : resolve(base, text.replace(/^gitdir: /, '').trim());
}
