import type { Root } from '../../../eval/root.ts';
import { cached } from '../../../model/cache.ts';
import { DEFAULT_WORKSPACE } from '../../../model/deployment.ts';
import type { Finder, FoundEnvironment, RootSearch } from '../finder.ts';
import { NAME_BREAK, namedBy, namesStage } from '../names.ts';
import { type Workspace, type Workspaces, workspacesOf } from './index.ts';

const known = new WeakMap<Root, Workspaces | undefined>();

/** It reads nothing but the root's modules, and the files that those name. */
export const workspaces: Finder = {
  environments: (search) => ({ environments: [], refine: () => workspaceEnvironments(search) }),
};

export function workspaceEnvironments(search: RootSearch): FoundEnvironment[] {
  const { accepted = [], notes = [] } = plainWorkspaces(search) ?? {};
  for (const note of notes) search.note(note);
  return accepted.map((workspace) => inWorkspace(workspace));
}

/** Those of the root as it stands. */
export function plainWorkspaces({ plain: { root } }: RootSearch): Workspaces | undefined {
  return cached(known, root, () => workspacesOf(root));
}

/** Var files and workspaces go together by name. */
export function inWorkspaces(
  one: FoundEnvironment,
  all: readonly FoundEnvironment[],
  search: RootSearch,
): FoundEnvironment[] {
  const provided = plainWorkspaces(search) && workspacesOf(search.load(one).root);
  const accepted = provided?.accepted ?? [];
  const own = accepted.filter(({ name }) => namedBy(name, all) === one);
  if (own.length > 0) return own.map((workspace) => inWorkspace(workspace, one));
  if (all.length === 1 && accepted.length > 0 && !namesStage(one.environment)) {
    return accepted.map((workspace) =>
      inWorkspace(workspace, { ...one, origin: { ...one.origin, guessed: workspace.guessed || one.origin.guessed } }),
    );
  }
  if (provided?.singlesOutDefault) return [one];
  const names = new Set([DEFAULT_WORKSPACE, ...all.map(spelt)]);
  const isNamedAlike = provided
    ? all.length > 1 && !one.backendConfig?.length && accepted.every(({ name }) => names.has(name))
    : /(?:^|\/)[\w-]*workspace[\w-]*\//.test(one.origin.file ?? '');
  return [isNamedAlike && provided?.accepts(spelt(one)) !== false ? { ...one, workspace: spelt(one) } : one];
}

function spelt({ environment }: FoundEnvironment): string {
  return environment.replaceAll(NAME_BREAK, '-');
}

function inWorkspace({ name, file, guessed }: Workspace, values?: FoundEnvironment): FoundEnvironment {
  const origin = values?.origin ?? { kind: 'workspace', file, guessed };
  return { ...values, environment: name, workspace: name, origin };
}
