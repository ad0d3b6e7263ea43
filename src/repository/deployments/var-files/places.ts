import { basename, dirname, join, sep } from 'node:path';
import { automaticVarFiles, isVarFile } from '../../../semantic/file-names.ts';
import type { Survey } from '../../discovery.ts';
import { isInside, relativePath } from '../../paths.ts';
import { namesShared, namesStage, wordsOf } from '../names.ts';
import { UNIT_FILE } from '../terragrunt/index.ts';

/** A file that lies where a root could take values or backend settings from it. */
export interface NearbyFile {
  readonly absolute: string;
  /** The way to it from the directory that it shares with the root. */
  readonly path: string;
  /** The parts of that path which could name an environment. */
  readonly labels: readonly string[];
}

/** Words that say what kind of file it is. */
const KIND =
  /^(?:auto|backends?|conf|configs?|configurations?|enc|envs?|environments?|etc|hcl|inputs?|json|main|param(?:eter)?s|secrets?|settings|sops|terraform|tf|tfbackend|tfvars|tofu|values|vars?|variables|workspaces?)$/i;
const PLACEHOLDER = /^(?:dist|examples?|samples?|skeleton|templates?|tmpl|tpl)$/i;
const FOR_TESTS = /(?:^|\/)(?:tests|fixtures|testdata)\//;

/** Where the var files and backend files of a repository lie, in relation to its modules. Paths are absolute. */
export class Places {
  private readonly top: string;
  /** The directories that hold configuration or a Terragrunt unit. */
  private readonly modules: Set<string>;
  /** Those, and every directory above one. */
  private readonly branches = new Set<string>();
  /** By the nearest of the `branches` that holds them. */
  private readonly files = new Map<string, string[]>();

  /** `deploys` is false for a directory whose files only declare what roots share, and so own no var file. */
  constructor(top: string, { modules, otherFiles }: Survey, deploys: (directory: string) => boolean) {
    this.top = top;
    const isUnit = (path: string): boolean => basename(path) === UNIT_FILE;
    const isOwner = (directory: string): boolean =>
      !otherFiles.some((file) => isVarFile(file) && file.startsWith(directory + sep)) || deploys(directory);
    this.modules = new Set([
      ...[...modules.keys()].filter(isOwner),
      ...otherFiles.filter(isUnit).map((path) => dirname(path)),
    ]);
    for (const directory of this.modules) for (const above of this.upFrom(directory)) this.branches.add(above);
    for (const file of otherFiles) {
      const isAutomatic = this.modules.has(dirname(file)) && automaticVarFiles([basename(file)]).length > 0;
      const branch = this.upFrom(dirname(file)).find((directory) => this.branches.has(directory));
      if (branch === undefined || isAutomatic || isUnit(file)) continue;
      if (!this.files.get(branch)?.push(file)) this.files.set(branch, [file]);
    }
  }

  /** The files beside and below a root, and then those of each directory above it. Other modules' are left out. */
  around(root: string): NearbyFile[][] {
    return this.upFrom(root).map((directory) => {
      const own = relativePath(directory, root).split('/');
      const paths = new Map((this.files.get(directory) ?? []).map((file) => [relativePath(directory, file), file]));
      return [...paths].flatMap(([path, absolute]) => {
        const labels = path.split(/[/.]/).flatMap((part) => labelOf(part, basename(root)) ?? []);
        const isForOthers =
          directory !== root &&
          (labels.some((label) => this.namesAnother(label, directory, own)) || hasTwin(path, basename(root), paths));
        if (isForOthers || isPlaceholder(path, own)) return [];
        return { absolute, path, labels: [...new Set(labels.filter((label) => !own.includes(label)))] };
      });
    });
  }

  /** Whether a label stands for another root, as `dns` does for `stacks/network`, and `prod` for `live/dev`. */
  private namesAnother(label: string, from: string, own: readonly string[]): boolean {
    if (own.includes(label)) return false;
    const isRoot = own.some((_, at) => this.branches.has(join(from, ...own.slice(0, at), label)));
    // `load-test` is more likely to be the root of that name than a stage.
    if (namesStage(label) && !(isRoot && wordsOf(label).length > 1)) {
      const whole = [...relativePath(this.top, from).split('/'), ...own];
      return own.some(namesStage) && !whole.some((name) => overlap(name, label));
    }
    return isRoot;
  }

  private upFrom(directory: string): string[] {
    const isLast = directory === this.top || !isInside(this.top, directory);
    return isLast ? [directory] : [directory, ...this.upFrom(dirname(directory))];
  }
}

/** Whether the root has a file of its own in this one's place, as `network/prod.tfvars` is in that of `dns/prod.tfvars`. */
function hasTwin(path: string, rootName: string, paths: ReadonlyMap<string, string>): boolean {
  const parts = path.split(/([/.])/);
  return parts.some((part, at) => {
    const isName =
      !namesStage(rootName) && !part.includes(rootName) && labelOf(part, rootName) !== undefined && !namesStage(part);
    return isName && at % 2 === 0 && paths.has(parts.with(at, rootName).join(''));
  });
}

/** `prod` for `prod_config`, and nothing for `common`. A root's own name adds nothing to `app-prod`. */
function labelOf(part: string, rootName: string): string | undefined {
  const rest = part.replace(/^[_-]+/, '');
  const words = rest.split(/(?=[_-])/);
  const isPlain = (word: string | undefined): boolean => {
    const bare = word?.replace(/^[_-]/, '');
    return bare !== undefined && (bare === '' || KIND.test(bare) || namesShared(bare) || bare === rootName);
  };
  while (isPlain(words[0])) words.shift();
  while (isPlain(words.at(-1))) words.pop();
  return words.join('').replace(/^[_-]/, '') || undefined;
}

/** `prod` and `production`, or `prod` and `prod-eu`. */
function overlap(one: string, other: string): boolean {
  const stages = (name: string): string[] => wordsOf(name).filter(namesStage);
  return stages(one).some((a) => stages(other).some((b) => a.startsWith(b) || b.startsWith(a)));
}

/** Nobody deploys the values of an example or a test. */
function isPlaceholder(path: string, own: readonly string[]): boolean {
  const isForTests = FOR_TESTS.test(path) && isVarFile(path);
  return isForTests || wordsOf(path).some((word) => PLACEHOLDER.test(word) && !own.includes(word));
}
