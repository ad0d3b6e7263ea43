import { basename, dirname, join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { parse } from 'yaml';
import { z } from 'zod';
import { cached } from '../../../model/cache.ts';
import { messageOf } from '../../../model/user-error.ts';
import { automaticVarFiles, isVarFile } from '../../../semantic/file-names.ts';
import type { Checkout } from '../../checkout.ts';
import { relativePath } from '../../paths.ts';
import type { FoundEnvironment, RootSearch } from '../finder.ts';
import { flagsIn } from '../terragrunt/inputs.ts';
import { DEFAULT_WORKSPACE } from '../../../model/deployment.ts';

const text = z.union([z.string(), z.number()]).transform(String);
const builtIn = z.object({ extra_args: z.array(text).nullish() }).nullish();
const step = z.union([
  z.string(),
  z.object({
    init: builtIn,
    plan: builtIn,
    run: z.union([z.string(), z.object({ command: z.string() })]).optional(),
    env: z.object({ name: z.string(), value: z.union([text, z.boolean().transform(String)]).nullish() }).optional(),
  }),
]);
const project = z.object({
  dir: text,
  name: text.nullish(),
  workspace: text.nullish(),
  workflow: text.nullish(),
  autoplan: z.object({ when_modified: z.array(text).nullish() }).nullish(),
});
const FILE = z.object({
  projects: z.array(project).nullish(),
  workflows: z
    .record(z.string(), z.object({ plan: z.object({ steps: z.array(step).nullish() }).nullish() }).nullish())
    .nullish(),
});

type Project = z.infer<typeof project>;
type Step = z.infer<typeof step>;

/** A file's content, or why it cannot be used. */
const parsed = new WeakMap<Checkout, z.infer<typeof FILE> | string>();

/** The root's projects. Empty unless one names a workspace, a file or a value. */
export function projectsOf(path: string, search: RootSearch): FoundEnvironment[] {
  const { checkout } = search.loader;
  const file = checkout.relative(path);
  const content = cached(parsed, checkout, () => contentOf(search.read(path) ?? ''));
  if (typeof content === 'string') {
    search.note(`the projects in \`${file}\` were not used: ${content}`);
    return [];
  }
  const own = relativePath(dirname(path), search.real);
  const isOwn = (dir: string): boolean =>
    /[*?[{]/.test(dir)
      ? picomatch.isMatch(own, dir.replace(/\/$/, ''))
      : checkout.inside(resolve(dirname(path), dir)) === search.real;
  const stepsOf = ({ workflow }: Project): Step[] => content.workflows?.[workflow ?? 'default']?.plan?.steps ?? [];
  const all = (content.projects ?? [])
    .filter(({ dir }) => isOwn(dir))
    .map((one) => environmentOf({ ...one, dir: own }, stepsOf(one), file, search));
  return all.some(({ workspace, varFiles = [], env }) => workspace ?? env ?? varFiles[0]) ? all : [];
}

function contentOf(yaml: string): z.infer<typeof FILE> | string {
  try {
    return FILE.parse(parse(yaml, { merge: true, logLevel: 'error', maxAliasCount: 10_000 }) ?? {});
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    return issue
      ? `\`${issue.path.join('.')}\` is not as Atlantis defines it`
      : messageOf(error).replace(/:?\n.*/s, '');
  }
}

function environmentOf(
  { dir, name, workspace: given, autoplan }: Project,
  steps: readonly Step[],
  file: string,
  search: RootSearch,
): FoundEnvironment {
  const { real: root, loader } = search;
  const workspace = given ?? DEFAULT_WORKSPACE;
  const exported = steps.flatMap((one) => (typeof one === 'string' ? [] : (one.env ?? [])));
  const forTofu = exported.filter(({ name }) => name.startsWith('TF_VAR_'));
  const env = forTofu.flatMap(({ name, value }) => (typeof value === 'string' ? [[name, value] as const] : []));
  const variables: Record<string, string | null | undefined> = {
    ...Object.fromEntries(exported.map(({ name, value }) => [name, value])),
    DIR: root,
    PROJECT_NAME: name,
    REPO_REL_DIR: dir,
    WORKSPACE: workspace,
  };
  const words = steps
    .flatMap(wordsOf)
    .map((word) => word.replace(/\$\{?(\w+)\}?/g, (whole, variable: string) => variables[variable] ?? whole));
  const exists = (path: string): boolean => search.read(resolve(root, path)) !== undefined;
  const relative = (path: string): string => loader.checkout.relative(resolve(root, path));

  const passed = valuesOf('var-file', words);
  // Atlantis adds this one by itself.
  const conventional = [join('env', `${workspace}.tfvars`)].filter(exists);
  // The workflow may be on the server, and then only the files that the project watches tell of its values.
  const watched = (autoplan?.when_modified ?? []).filter(
    (path) => isVarFile(path) && exists(path) && !(dirname(path) === '.' && automaticVarFiles([basename(path)])[0]),
  );
  const varFiles = [...new Set([...(passed.length > 0 ? passed.filter(exists) : watched), ...conventional])];
  const missing = passed.filter((path) => !exists(path));
  const hasOtherValues = missing.length > 0 || env.length < forTofu.length || valuesOf('var', words).length > 0;
  return {
    environment:
      name ?? (workspace === DEFAULT_WORKSPACE && varFiles[0] ? basename(varFiles[0]).replace(/\..*/, '') : workspace),
    workspace: workspace === DEFAULT_WORKSPACE ? undefined : workspace,
    varFiles: varFiles.map(relative),
    ...(env.length > 0 && { env: Object.fromEntries(env) }),
    backendConfig: valuesOf('backend-config', words).flatMap((value) =>
      value.includes('$') ? [] : value.includes('=') ? value : exists(value) ? relative(value) : [],
    ),
    origin: { kind: 'atlantis', file, guessed: hasOtherValues },
    notes: missing.map((path) => `\`${file}\` names the var file \`${path}\`, which is not in the repository`),
  };
}

/** The arguments of a built-in step, or the words of a command. */
function wordsOf(one: Step): string[] {
  if (typeof one === 'string') return [];
  const { init, plan, run = '' } = one;
  const texts = [...(init?.extra_args ?? []), ...(plan?.extra_args ?? []), typeof run === 'string' ? run : run.command];
  // Atlantis passes all of them through a shell.
  return texts.flatMap((part) => part.replace(/["']/g, '').split(/[\s;]+/)).filter(Boolean);
}

function valuesOf(flag: string, words: readonly string[]): string[] {
  return flagsIn(words, [flag]).map(([, setting]) => setting);
}
