import { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import { Refusal, REMOVAL, unlessRefused, withCaveats, withdrawn } from '../../fixes/advice.ts';
import type { ProbedEnvironment } from '../../fixes/imports/by-id.ts';
import { importsOfGroup } from '../../fixes/imports/existing.ts';
import { LookupFinder } from '../../fixes/imports/finder.ts';
import { addToImportsFile, addToRoot } from '../../fixes/imports/placement.ts';
import { importable } from '../../fixes/imports/related.ts';
import { withoutKeys } from '../../model/address.ts';
import type { Fix } from '../../model/finding.ts';
import { groupBy } from '../../model/group.ts';
import { addressOf } from '../../semantic/graph.ts';
import { withFixes, type DeploymentResult } from '../check-deployment.ts';
import { loadDeployment, type Run } from '../load.ts';
import { withLiveSettings } from './live-settings.ts';

function importFixesOf({ findings }: DeploymentResult): Fix[] {
  return findings.flatMap(({ finding: { fix }, old }) => (fix?.existing && !old ? fix : []));
}

/**
 * Each environment has found and confirmed its own imports. This makes them one fix for the code that the environments
 * share: beside the resource if there is only one, and otherwise in a file of its own.
 */
export function combineImports(results: readonly DeploymentResult[], run: Run): DeploymentResult[] {
  const directoryOf = (root: Root): string => root.tree.module.directory;
  const importing = results.flatMap((result) =>
    importFixesOf(result).flatMap((fix) => (result.root ? { root: result.root, fix } : [])),
  );
  const combined = new Map(
    groupBy(importing, ({ root }) => directoryOf(root)).map((sharing) => {
      const [[{ root }], fixes] = [sharing, sharing.map(({ fix }) => fix)];
      return [directoryOf(root), combine(root, fixes, environmentsOf(root, results, run))];
    }),
  );
  const joined = withFixes(results, (fix, { finding, old }, { root }) => {
    const isJoined = root && fix.existing && !old && fix.safety !== 'advice';
    const outcome = isJoined && combined.get(directoryOf(root))?.get(finding.address);
    if (!outcome) return fix;
    if (typeof outcome === 'string') return withdrawn(fix, outcome);
    return withCaveats({ ...fix, edits: outcome.edits, imports: outcome.imports }, ...outcome.caveats, REMOVAL);
  });
  return withLiveSettings(joined, (root) => environmentsOf(root, results, run));
}

/** Every deployment that would run an `import` block in the root's module, checked or not. */
function environmentsOf(
  { deployment, tree }: Root,
  results: readonly DeploymentResult[],
  run: Run,
): ProbedEnvironment[] {
  // Terragrunt units have paths of their own, and may still share one module.
  const isUnit = deployment.root !== tree.module.directory;
  const roots = run.roots.filter(({ root }) => isUnit || root.directory === deployment.root);
  const all = new Set([...results.map((one) => one.deployment), ...roots.flatMap((one) => one.deployments())]);
  return [...all].flatMap((other): ProbedEnvironment[] => {
    if (!isUnit && other.root !== deployment.root) return [];
    const result = results.find((one) => one.deployment === other);
    if (other.onlyIfPlanned && !result?.report.planned) return [];
    const loaded = result?.root ? result : loadDeployment(other, run);
    const root = 'root' in loaded ? loaded.root : undefined;
    if (root?.tree.module.directory !== tree.module.directory) return [];
    return [result ? environmentOf(result, root) : { root, objects: [], isUnchecked: true }];
  });
}

function environmentOf(result: DeploymentResult, root: Root): ProbedEnvironment {
  const { report } = result;
  const found = importFixesOf(result).flatMap(({ existing = [] }) => existing);
  const objects = new Map(found.map((object) => [object.instance, object]));
  const doubtful = report.objects?.flatMap(({ address, status }) =>
    status === 'absent' || objects.has(address) ? [] : address,
  );
  const created = report.plan?.failed === false ? report.plan.add : undefined;
  return {
    root,
    objects: [...objects.values()],
    creates: created && ((one) => created.includes(one)),
    isUnchecked: !created,
    doubtful,
  };
}

/** By address: the imports that a resource is among, or why it is not. */
type Combined = Map<string, string | Required<Pick<Fix, 'edits' | 'imports' | 'caveats'>>>;

function combine(root: Root, fixes: readonly Fix[], environments: readonly ProbedEnvironment[]): Combined {
  // One text serves every environment, so a refusal in one holds for all.
  const refusals = fixes.flatMap(({ refusal, existing = [] }) =>
    refusal ? existing.map(({ instance }) => [withoutKeys(instance), refusal] as const) : [],
  );
  const { groups, held } = importable(root, environments, new Map(refusals));
  const finder = new LookupFinder(groups.flat(), Evaluation.of(root).rootScope);
  const combined: Combined = new Map(held);
  const written = groups.flatMap((group) => {
    const imports = unlessRefused(() => importsOfGroup(group, root, finder, environments));
    if (!(imports instanceof Refusal)) return { group, ...imports };
    for (const resource of group) combined.set(addressOf(resource), imports.message);
    return [];
  });
  const resources = written.flatMap(({ group }) => group);
  const blocks = finder.writer.withDeclarations(written.flatMap((one) => one.blocks));
  const [first, second] = resources;
  const edits = unlessRefused(() => [
    ...written.flatMap((one) => one.edits),
    ...(first && blocks.length > 0 ? [second ? addToImportsFile(first, blocks) : addToRoot(first, blocks)] : []),
  ]);
  const imports = resources.map(addressOf);
  for (const { group, caveats } of written)
    for (const resource of group)
      combined.set(addressOf(resource), edits instanceof Refusal ? edits.message : { edits, imports, caveats });
  return combined;
}
