// A change also affects the readers of the outputs that it alters.
import { join, posix, resolve } from 'node:path';
import type { PlanOptions } from '../../forecast/planning.ts';
import { cached } from '../../model/cache.ts';
import { titleOf, type Deployment } from '../../model/deployment.ts';
import { ChangedFiles } from '../../repository/affected/change.ts';
import { findDeployments, type FoundRoot } from '../../repository/deployments/index.ts';
import { isLayoutFile } from '../../repository/deployments/finders.ts';
import { isInside } from '../../repository/paths.ts';
import type { Settings } from '../../repository/settings.ts';
import { StateGraph } from '../../repository/states/graph.ts';
import { LinkFaults } from '../../repository/states/link-faults.ts';
import { survey } from '../../repository/survey.ts';
import { isConfigurationFile } from '../../semantic/file-names.ts';
import { findBinary } from '../../tofu/binary.ts';
import { Former } from '../examine/former.ts';
import type { CheckOptions } from '../options.ts';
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
  const { repository, settings, options, roots, base, changedFiles, deployments } = selection;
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
  // A base that cannot be read is reported by the check.
  const former =
    base && edited.length > 0
      ? await Former.open({ ...linked, deployments: edited }, base).catch(() => undefined)
      : undefined;
  const links = new LinkFaults(graph, former, edited, planOptionsOf(selection));
  const reached = new Map(edited.map((one) => [titleOf(one), one]));
  for (const producer of reached.values()) for (const one of links.readersOf(producer)) reached.set(titleOf(one), one);
  for (const one of graph.withLostUnits()) reached.set(titleOf(one), one);
  const added = [...reached.values()].filter((one) => own.has(one.root) && !checked.has(titleOf(one)));
  const place = new Map(roots.map(({ root }, at) => [root.directory, at]));
  const all = [...deployments, ...added].sort((a, b) => (place.get(a.root) ?? 0) - (place.get(b.root) ?? 0));
  return { ...linked, deployments: all, links: former && links };
}

const planOptions = new WeakMap<CheckOptions, PlanOptions>();

export function planOptionsOf(run: Selection): PlanOptions {
  return cached(planOptions, run.options, () => findPlanOptions(run));
}

function findPlanOptions({ options, changedFiles }: Selection): PlanOptions {
  const data = changedFiles?.filter((path) => !isConfigurationFile(posix.basename(path)));
  const change = data && new ChangedFiles(options.cwd, data);
  return {
    product: findBinary(options.binary, options.env, options.cwd)?.name,
    hasSameFiles: (root) => change?.bearsOn(root) === false,
  };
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
