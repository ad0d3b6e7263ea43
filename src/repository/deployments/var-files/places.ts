import { basename, dirname, join, sep } from 'node:path';
import { groupsOf } from '../../../model/group.ts';
import { wordsOf } from '../../../model/stages.ts';
import { automaticVarFiles, isVarFile } from '../../../semantic/file-names.ts';
import type { Checkout } from '../../checkout.ts';
import type { DeploymentLoader } from '../../deployment-loader.ts';
import { relativePath } from '../../paths.ts';
import { onlyDeclares, type Survey } from '../../survey.ts';
import { namesShared, namesStage } from '../names.ts';
import { UNIT_FILES } from '../terragrunt/reading.ts';

/** A file that lies where a root could take values or backend settings from it. */
export interface NearbyFile {
  readonly absolute: string;
  /** The way to it from the directory that it shares with the root. */
  readonly path: string;
  /** The parts of that path which could name an environment. */
  readonly labels: readonly string[];
}

/** Var files, and what may be backend files. */
export const FILES = /^[^.].*\.(?:tfvars(?:\.json)?|tfbackend|backend|hcl|conf|config)$/;

/** Words that say what kind of file it is. */
const KIND =
  /^(?:auto|backends?|conf|configs?|configurations?|enc|envs?|environments?|etc|hcl|inputs?|json|main|param(?:eter)?s|secrets?|settings|sops|terraform|tf|tfbackend|tfvars|tofu|values|vars?|variables|workspaces?)$/i;
const PLACEHOLDER = /^(?:dist|examples?|samples?|skeleton|templates?|tmpl|tpl)$/i;
const FOR_TESTS = /(?:^|\/)(?:tests|fixtures|testdata)\//;

/** Where the var files and backend files of a repository lie, in relation to its modules. Paths are absolute. */
export class Places {
  private readonly checkout: Checkout;
  /** The directories that hold configuration or a Terragrunt unit, and every directory above one. */
  private readonly branches: ReadonlySet<string>;
  private readonly byHome: ReadonlyMap<string | undefined, readonly string[]>;

  constructor({ checkout, modules }: DeploymentLoader, { modules: directories, layoutFiles }: Survey) {
    this.checkout = checkout;
    const isUnit = (path: string): boolean => UNIT_FILES.test(basename(path));
    // A directory whose files only declare what roots share owns no var file.
    const isOwner = (directory: string): boolean =>
      !layoutFiles.some((file) => isVarFile(file) && file.startsWith(directory + sep)) ||
      !onlyDeclares(modules.load(directory).module);
    const owners = new Set([...[...directories.keys()].filter(isOwner), ...layoutFiles.filter(isUnit).map(dirname)]);
    this.branches = new Set([...owners].flatMap((directory) => checkout.upFrom(directory)));
    const isAutomatic = (file: string): boolean =>
      owners.has(dirname(file)) && automaticVarFiles([basename(file)]).length > 0;
    const files = layoutFiles.filter((file) => FILES.test(basename(file)) && !isAutomatic(file) && !isUnit(file));
    this.byHome = groupsOf(files, (file) => this.homeOf(file));
  }

  /** The nearest of the branches that holds a file. Only the roots at or below it can use the file. */
  homeOf(file: string): string | undefined {
    return this.checkout.upFrom(dirname(file)).find((directory) => this.branches.has(directory));
  }

  /** The files of a root's own directory or of one above it, without those that are meant for other roots. */
  seenFrom(root: string, home: string): NearbyFile[] {
    const own = relativePath(home, root).split('/');
    const paths = new Map((this.byHome.get(home) ?? []).map((file) => [relativePath(home, file), file]));
    const isInOthersFolder = foldersOfOthers(basename(root), [...paths.keys()]);
    return [...paths].flatMap(([path, absolute]) => {
      const labels = path.split(/[/.]/).flatMap((part) => labelOf(part, basename(root)) ?? []);
      const isForOthers =
        home !== root &&
        (labels.some((label) => this.namesAnother(label, home, own)) ||
          hasTwin(path, basename(root), paths) ||
          isInOthersFolder(path));
      if (isForOthers || isPlaceholder(path, own)) return [];
      return { absolute, path, labels: [...new Set(labels.filter((label) => !own.includes(label)))] };
    });
  }

  /** Whether a label stands for another root, as `dns` does for `stacks/network`, and `prod` for `live/dev`. */
  private namesAnother(label: string, from: string, own: readonly string[]): boolean {
    if (own.includes(label)) return false;
    const isRoot = own.some((_, at) => this.branches.has(join(from, ...own.slice(0, at), label)));
    // `load-test` is more likely to be the root of that name than a stage.
    if (namesStage(label) && !(isRoot && wordsOf(label).length > 1)) {
      const whole = [...relativePath(this.checkout.topOf(from) ?? from, from).split('/'), ...own];
      return own.some(namesStage) && !whole.some((name) => overlap(name, label));
    }
    return isRoot;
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

/** Where a folder is called after the root, as `LIBRARY` is after `sap_library`, those beside it belong to other roots. */
function foldersOfOthers(rootName: string, paths: readonly string[]): (path: string) => boolean {
  const word = wordsOf(rootName.toLowerCase()).at(-1) ?? '';
  const isOwn = (folder: string): boolean => folder.toLowerCase() === word;
  const own = namesStage(word)
    ? undefined
    : paths.map((path) => path.split('/').slice(0, -1)).find((way) => way.some(isOwn));
  const above = own?.slice(0, own.findIndex(isOwn));
  return (path) => {
    const way = path.split('/').slice(0, -1);
    const folder = above?.every((name, at) => way[at] === name) ? way[above.length] : undefined;
    return !!folder && !isOwn(folder) && labelOf(folder, rootName) !== undefined && !namesStage(folder);
  };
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
