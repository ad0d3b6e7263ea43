// A change also affects the readers of the outputs that it alters.
import { join, posix, resolve } from 'node:path';
import type { PlanOptions } from '../../forecast/planning.ts';
import { titleOf, type Deployment } from '../../model/deployment.ts';
import { findDeployments, type FoundRoot } from '../../repository/deployments/index.ts';
import { isLayoutFile } from '../../repository/deployments/finders.ts';
import { isInside } from '../../repository/paths.ts';
import type { Settings } from '../../repository/settings.ts';
import { StateGraph } from '../../repository/states/graph.ts';
import { LinkedStates } from '../../repository/states/linked-states.ts';
import { survey } from '../../repository/survey.ts';
import { isConfigurationFile } from '../../semantic/file-names.ts';
import { Former } from '../examine/former.ts';
import { effectOnRoots } from './affected.ts';
import type { Selection } from './selection.ts';

/** The values of a run are for its own roots, so the others are taken as the repository has them. */
export const NO_VALUES = { vars: [], varFiles: [], backendConfig: [], env: {}, plan: 'off' as const };

const LINK_WORDS = ['terraform_remote_state', 'tfe_outputs', 'config_path'];

type Selected = Selection & { readonly settings: Settings };

/** `affected` are the deployments under the paths whose files the change touches. `own` are the roots that this run answers for. */
export async function withReaders(
  selection: Selected,
  affected: readonly Deployment[],
  own: ReadonlySet<string>,
): Promise<Selection> {
  const { repository, settings, options, roots, changedFiles, deployments } = selection;
  const graphOf = (others: readonly FoundRoot[]): StateGraph =>
    new StateGraph(
      repository,
      settings,
      { roots, values: options },
      { roots: others, values: NO_VALUES },
      changedFiles,
    );
  const inPaths = graphOf([]);
  const looksFurther =
    !coversRepository(selection) &&
    (deployments.some((one) => inPaths.linksOf(one).length > 0) ||
      (changedFiles !== undefined &&
        (inPaths.readers().length > 0 || (affected.length > 0 && mayHaveLinks(selection)))));
  const others = looksFurther ? await rootsElsewhere(selection) : [];
  const graph = others.length > 0 ? graphOf(others) : inPaths;
  const effect = changedFiles && effectOnRoots(changedFiles, others, repository, { ...options, ...NO_VALUES });
  // A ready-made plan is checked whatever has changed.
  const edited = [...(options.planJson ? deployments : affected), ...(effect?.affected ?? [])];
  const linked = { ...selection, states: { graph, edited } };
  if (!changedFiles || options.planJson) return linked;

  if (!graph.readers().some(({ root }) => own.has(root.directory))) return linked;
  const checked = new Set(deployments.map(titleOf));
  const reached = new Map([...(await reachedFrom(linked)), ...graph.withLostUnits()].map((one) => [titleOf(one), one]));
  const added = [...reached.values()].filter((one) => own.has(one.root) && !checked.has(titleOf(one)));
  const place = new Map(roots.map(({ root }, at) => [root.directory, at]));
  const all = [...deployments, ...added].sort((a, b) => (place.get(a.root) ?? 0) - (place.get(b.root) ?? 0));
  return { ...linked, deployments: all };
}

/** The edited deployments, and all that their outputs reach. */
async function reachedFrom(selection: Selected & Required<Pick<Selection, 'states'>>): Promise<Deployment[]> {
  const {
    base,
    states: { graph, edited },
  } = selection;
  if (!base || edited.length === 0) return [];
  // A base that cannot be read is reported by the check.
  const former = await Former.open({ ...selection, deployments: edited }, base).catch(() => undefined);
  const states = new LinkedStates(graph, former, edited, { hasSameFiles: hasSameFiles(selection) });
  const reached = new Map(edited.map((one) => [titleOf(one), one]));
  for (const producer of reached.values()) for (const one of states.readersOf(producer)) reached.set(titleOf(one), one);
  return [...reached.values()];
}

export function hasSameFiles({ changedFiles }: Selection): PlanOptions['hasSameFiles'] {
  return changedFiles?.every((path) => isConfigurationFile(posix.basename(path)));
}

function coversRepository({ repository, options: { cwd, paths, planJson } }: Selection): boolean {
  return !planJson && paths.some((path) => isInside(resolve(cwd, path), repository.checkout.searchTopOf(cwd)));
}

/** The roots that lie outside the paths that the run was given. */
export async function rootsElsewhere(selection: Selected): Promise<FoundRoot[]> {
  const { repository, settings, options, roots: inPaths } = selection;
  if (coversRepository(selection)) return [];
  const own = new Set(inPaths.map(({ root }) => root.directory));
  const roots = repository
    .findRoots([repository.checkout.searchTopOf(options.cwd)], { exclude: (path) => settings.isExcluded(path) })
    .filter(({ directory }) => !own.has(directory));
  return Promise.all(roots.map((root) => findDeployments(repository, { ...root, named: false }, settings, NO_VALUES)));
}

/** It searches the text, which spares a repository without links the parsing of all its other roots. */
function mayHaveLinks(selection: Selection): boolean {
  const { checkout } = selection.repository;
  const { modules, layoutFiles } = survey(checkout, [checkout.searchTopOf(checkout.cwd)], 'tofu', isLayoutFile);
  const files = [...modules].flatMap(([directory, names]) => names.map((name) => join(directory, name)));
  return [...layoutFiles, ...files].some((path) => {
    const text = checkout.bytes(path);
    return LINK_WORDS.some((word) => text?.includes(word));
  });
}
