import { posix, resolve } from 'node:path';
import type { Root } from '../../eval/root.ts';
import { applyEdits, conflict } from '../../fixes/edits.ts';
import type { Body } from '../../hcl/ast.ts';
import { HclSyntaxError } from '../../hcl/syntax-error.ts';
import { refuse } from '../../fixes/advice.ts';
import { cached, oncePer } from '../../model/cache.ts';
import type { Edit } from '../../model/finding.ts';
import type { Range, SourceFile } from '../../model/range.ts';
import { realPath, relativePath } from '../../repository/paths.ts';
import { decodeModule } from '../../semantic/decode.ts';
import { localModulesOf } from '../../semantic/graph.ts';
import type { Module, ModuleTree } from '../../semantic/module.ts';
import { parseFile } from '../../semantic/parse-file.ts';

const bodyOf = oncePer(parseFile);

/** The configuration as some edits would leave it. Nothing is written. */
export class EditedText {
  private readonly edits: readonly Edit[];
  private readonly realPathOf: (path: string) => string;
  private readonly modules = new Map<Module, Module>();
  private texts: Map<string, string> | undefined;

  constructor(edits: readonly Edit[], realPathOf: (path: string) => string) {
    this.realPathOf = realPathOf;
    this.edits = throughLinks(edits, realPathOf);
  }

  with(edits: readonly Edit[]): EditedText {
    return new EditedText(edits, this.realPathOf);
  }

  conflictsWith(other: EditedText): boolean {
    return this.edits.some((one) => other.edits.some((another) => conflict(one, another)));
  }

  /** Whether an edit lies in this range of the text as it is now. An insertion at its edge may extend it. */
  touches({ source, start, end }: Range): boolean {
    const path = this.realPathOf(source.path);
    return this.edits.some(({ range }) => range.source.path === path && range.start <= end && start <= range.end);
  }

  changes(module: Module): boolean {
    const paths = new Set(module.files.map(({ path }) => this.realPathOf(path)));
    return this.edits.some(({ range }) => paths.has(range.source.path)) || this.filesAddedTo(module).length > 0;
  }

  reaches(tree: ModuleTree): boolean {
    return localModulesOf(tree).some((module) => this.changes(module));
  }

  /** Throws a `Refusal` where the result cannot be read. */
  moduleAfter(module: Module): Module {
    return cached(this.modules, module, () => (this.changes(module) ? this.decode(module) : module));
  }

  rootAfter(root: Root): Root {
    const trees = new Map<ModuleTree, ModuleTree>();
    const treeAfter = (tree: ModuleTree): ModuleTree => {
      if (tree.installed) return tree;
      return cached(trees, tree, () => ({
        ...tree,
        module: this.moduleAfter(tree.module),
        children: new Map([...tree.children].map(([name, child]) => [name, treeAfter(child)])),
      }));
    };
    return { ...root, tree: treeAfter(root.tree) };
  }

  private filesAddedTo({ directory }: Module): SourceFile[] {
    const real = this.realPathOf(directory);
    const added = this.edits
      .map(({ range }) => range.source)
      .filter(({ path, text }) => !text && posix.dirname(path) === real);
    return added.map(({ path }) => ({ path: posix.join(directory, posix.basename(path)), text: '' }));
  }

  private decode(module: Module): Module {
    if (module.incomplete) refuse(`a file in \`${module.directory}\` could not be read`);
    const texts = (this.texts ??= applyEdits(this.edits));
    const sources = new Map([...this.filesAddedTo(module), ...module.files].map((source) => [source.path, source]));
    const files = [...sources.values()]
      .sort((a, b) => (a.path < b.path ? -1 : 1))
      .map((source) => {
        const text = texts.get(this.realPathOf(source.path));
        return parsed(text === undefined ? source : { path: source.path, text });
      });
    const { module: edited, notes } = decodeModule(module.directory, files);
    if (notes.length > 0 && notes.length > decodeModule(module.directory, module.files.map(parsed)).notes.length) {
      refuse(`\`${module.directory}\` would declare one name twice`);
    }
    return edited;
  }
}

function parsed(source: SourceFile): { source: SourceFile; body: Body } {
  try {
    return { source, body: bodyOf(source) };
  } catch (error) {
    if (error instanceof HclSyntaxError) refuse(`\`${source.path}\` would no longer parse`);
    throw error;
  }
}

/** Follows links, also for a file that an edit would make. */
export function realPaths(cwd: string): (path: string) => string {
  const known = new Map<string, string>();
  return function realPathOf(path: string): string {
    return cached(known, path, () => {
      const real = realPath(resolve(cwd, path));
      const parent = posix.dirname(path);
      const made = (): string => (parent === path ? path : posix.join(realPathOf(parent), posix.basename(path)));
      return real === undefined ? made() : relativePath(cwd, real);
    });
  };
}

/** Several roots may link to one file. Their edits must meet in it, and the links must stay links. */
export function throughLinks(edits: readonly Edit[], realPathOf: (path: string) => string): Edit[] {
  return edits.map(({ range: { source, start, end }, text }) => ({
    range: { source: { path: realPathOf(source.path), text: source.text }, start, end },
    text,
  }));
}
