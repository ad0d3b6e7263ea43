import type { Root } from '../../eval/root.ts';
import { Refusal, REMOVAL, unlessRefused, withCaveats, withdrawn } from '../../fixes/advice.ts';
import type { ProbedEnvironment, Imports } from '../../fixes/imports/by-id.ts';
import { ExistingImports } from '../../fixes/imports/existing.ts';
import { addToImportsFile, addToRoot } from '../../fixes/imports/placement.ts';
import { importable, type Related } from '../../fixes/imports/related.ts';
import { withoutKeys } from '../../model/address.ts';
import type { Edit, Fix } from '../../model/finding.ts';
import { addressOf } from '../../semantic/graph.ts';
import type { DeploymentResult } from '../check-deployment.ts';
import { loadDeployment, type Run } from '../load.ts';
import { withLiveSettings } from './live-settings.ts';

type Importing = DeploymentResult & { readonly root: Root };

/** By address: what becomes of the fix that one environment has for it. */
type Rewrites = Map<string, (fix: Fix) => Fix>;

function importFixesOf({ findings }: DeploymentResult): Fix[] {
  return findings.flatMap(({ finding: { fix }, old }) => (fix?.existing && !old ? fix : []));
}

/**
 * Each environment has found and confirmed its own imports. This makes them one fix for the code that the environments
 * share: beside the resource if there is only one, and otherwise in a file of its own.
 */
export function combineImports(results: readonly DeploymentResult[], run: Run): DeploymentResult[] {
  const importing = results.filter((one): one is Importing => !!one.root && importFixesOf(one).length > 0);
  const directoryOf = ({ root }: Importing): string => root.tree.module.directory;
  const rewrites = new Map<DeploymentResult, Rewrites>();
  for (const first of importing) {
    if (rewrites.has(first)) continue;
    const sharing = importing.filter((other) => directoryOf(other) === directoryOf(first));
    const combined = combine(first.root, sharing.flatMap(importFixesOf), environmentsOf(first.root, results, run));
    for (const one of sharing) rewrites.set(one, combined);
  }
  const joined = results.map((result) => {
    const findings = result.findings.map((one) => {
      const { fix, address } = one.finding;
      const rewrite = fix?.existing && !one.old && fix.safety !== 'advice' && rewrites.get(result)?.get(address);
      return rewrite ? { ...one, finding: { ...one.finding, fix: rewrite(fix) } } : one;
    });
    return { ...result, findings };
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

function combine(root: Root, fixes: readonly Fix[], environments: readonly ProbedEnvironment[]): Rewrites {
  const addressesOf = ({ existing = [] }: Fix): string[] => existing.map(({ instance }) => withoutKeys(instance));
  // One text serves every environment, so a refusal in one holds for all.
  const refusals = new Map(
    fixes.flatMap(({ refusal, ...fix }) => (refusal ? addressesOf(fix).map((one) => [one, refusal] as const) : [])),
  );
  const { groups, held } = importable(root, environments, refusals);
  const writer = new ExistingImports(root, groups, environments);
  const rewrites: Rewrites = new Map([...held].map(([address, reason]) => [address, (fix) => withdrawn(fix, reason)]));
  const refuseAll = (group: Related, reason: string): void => {
    for (const resource of group) rewrites.set(addressOf(resource), (fix) => withdrawn(fix, reason));
  };

  const written = new Map<Related, Imports>();
  for (const group of groups) {
    const imports = unlessRefused(() => writer.of(group));
    if (imports instanceof Refusal) refuseAll(group, imports.message);
    else written.set(group, imports);
  }
  const edits = unlessRefused(() => editsFor(written, writer));
  const imports = [...written.keys()].flat().map(addressOf);
  for (const [group, { caveats }] of written) {
    if (edits instanceof Refusal) refuseAll(group, edits.message);
    else {
      const rewrite = (fix: Fix): Fix => withCaveats({ ...fix, edits, imports }, ...caveats, REMOVAL);
      for (const resource of group) rewrites.set(addressOf(resource), rewrite);
    }
  }
  return rewrites;
}

function editsFor(written: ReadonlyMap<Related, Imports>, writer: ExistingImports): Edit[] {
  const edits = [...written.values()].flatMap((one) => one.edits);
  const blocks = writer.withLookups([...written.values()].flatMap((one) => one.blocks));
  const [first, second] = [...written.keys()].flat();
  if (!first || blocks.length === 0) return edits;
  return [...edits, second ? addToImportsFile(first, blocks) : addToRoot(first, blocks)];
}
