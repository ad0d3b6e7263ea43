import { posix } from 'node:path';
import type { DeploymentResult } from '../check-deployment.ts';
import type { Run } from '../load.ts';
import type { Repository } from '../../repository/repository.ts';
import { withdrawn } from '../../fixes/advice.ts';
import { sameEdit } from '../../fixes/edits.ts';
import type { Edit, Finding } from '../../model/finding.ts';
import { graphOf } from '../../semantic/graph.ts';

/** The new findings of one root in one environment. */
interface Checked {
  readonly directory: string;
  readonly findings: readonly Finding[];
}

/** Turns a fix into advice where it edits a module with a caller that does not take the same edit. */
function sparingOtherCallers(repository: Repository, checked: readonly Checked[]): (finding: Finding) => Finding {
  let roots: Set<string> | undefined;

  function takes({ findings }: Checked, call: string, edit: Edit): boolean {
    return findings.some(
      ({ address, fix }) =>
        `${address}.`.startsWith(call && `${call}.`) && fix?.edits.some((one) => sameEdit(one, edit)),
    );
  }

  function callerLeftOut(edit: Edit): string | undefined {
    roots ??= new Set([...checked, ...repository.findRoots([repository.top])].map(({ directory }) => directory));
    const edited = posix.dirname(edit.range.source.path);
    return [...roots].find((root) => {
      const runs = checked.filter(({ directory }) => directory === root);
      return graphOf(repository.tree(root))
        .all()
        .filter(({ tree, address }) => tree.module.directory === edited && (address !== '' || runs.length === 0))
        .some(({ address }) => runs.length === 0 || !runs.every((run) => takes(run, address, edit)));
    });
  }

  return (finding) => {
    const caller = finding.fix?.edits.map(callerLeftOut).find((root) => root !== undefined);
    if (!finding.fix || caller === undefined) return finding;
    const reason = `it edits a module that \`${caller}\` also calls, and that call does not take this fix`;
    return { ...finding, fix: withdrawn(finding.fix, reason) };
  };
}

export function throughGate(results: readonly DeploymentResult[], { repository }: Run): DeploymentResult[] {
  const checked = results.map(({ deployment, findings }) => ({
    directory: deployment.root,
    findings: findings.filter(({ old }) => !old).map(({ finding }) => finding),
  }));
  const spare = sparingOtherCallers(repository, checked);
  return results.map((result) => ({
    ...result,
    findings: result.findings.map((one) => ({ ...one, finding: spare(one.finding) })),
  }));
}
