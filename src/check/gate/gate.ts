import { posix, resolve } from 'node:path';
import { withdrawn } from '../../fixes/advice.ts';
import { cached } from '../../model/cache.ts';
import { type Deployment, titleOf } from '../../model/deployment.ts';
import type { Finding, Fix } from '../../model/finding.ts';
import { messageOf } from '../../model/user-error.ts';
import { realPath, relativePath } from '../../repository/paths.ts';
import type { DeploymentResult } from '../check-deployment.ts';
import type { Run } from '../load.ts';
import { sparseFiles } from '../select/sparse.ts';
import { commandFor } from './command.ts';
import { EditedText } from './edited-text.ts';
import { harmsIn } from './judge.ts';
import { type Proposal, proposalsIn } from './proposals.ts';
import { deploymentsReaching } from './reach.ts';

/** Every edit passes here before `fix` or a review offers it. One that may harm any deployment becomes advice. */
export async function throughGate(results: readonly DeploymentResult[], run: Run): Promise<DeploymentResult[]> {
  const realPathOf = realPaths(run.options.cwd);
  const fresh = proposalsIn(results, ({ old }) => !old, realPathOf);
  // The fix of a new finding must be harmless without those of old ones, which nobody is asked to apply.
  const withOld = proposalsIn(results, () => true, realPathOf).filter(({ members }) =>
    members.some(({ result, finding }) => result.findings.some((one) => one.old && one.finding === finding)),
  );
  const fixes = new Map<Finding, Fix>();
  for (const proposals of [withOld, fresh].filter(({ length }) => length > 0)) {
    const refusals = await refusalsOf(proposals, results, run, realPathOf).catch(
      (error: unknown) => new Map(proposals.map((one) => [one, `it could not be tried: ${messageOf(error)}`])),
    );
    for (const proposal of proposals) {
      const refusal = refusals.get(proposal);
      const command = commandFor(proposal, run.options);
      for (const { finding, fix } of proposal.members.filter(({ fix }) => fix.edits.length > 0)) {
        const safety = proposal.isSafe ? 'safe' : 'unsafe';
        fixes.set(finding, refusal ? withdrawn(fix, refusal) : { ...fix, safety, edits: proposal.edits, command });
      }
    }
  }
  return results.map((result) => ({
    ...result,
    findings: result.findings.map((one) => {
      const fix = fixes.get(one.finding);
      return fix ? { ...one, finding: { ...one.finding, fix } } : one;
    }),
  }));
}

async function refusalsOf(
  proposals: readonly Proposal[],
  results: readonly DeploymentResult[],
  run: Run,
  realPathOf: (path: string) => string,
): Promise<Map<Proposal, string>> {
  const refusals = new Map<Proposal, string>();
  const texts = new Map<Proposal, EditedText>();
  for (const proposal of proposals) {
    const text = new EditedText(proposal.edits, realPathOf);
    const disagreement = text.conflictsWith(text)
      ? 'the environments would need different edits of one text'
      : undefined;
    const refusal = proposal.refusal ?? disagreement;
    if (refusal === undefined) texts.set(proposal, text);
    else refusals.set(proposal, refusal);
  }
  if (texts.size === 0) return refusals;

  const refuse = (proposal: Proposal, reason: string, deployment?: Deployment): void => {
    const isOnlyOne = proposal.members.every(({ result }) => result.deployment === deployment);
    refusals.set(proposal, !deployment || isOnlyOne ? reason : `in \`${titleOf(deployment)}\`, ${reason}`);
    texts.delete(proposal);
  };
  const editsModule = (text: EditedText): boolean =>
    results.some(({ root }) => [...(root?.tree.children.values() ?? [])].some((child) => text.reaches(child)));
  const shared = [...texts].filter(([, text]) => editsModule(text)).map(([proposal]) => proposal);
  const [absent] = shared.length > 0 ? await sparseFiles(run.repository.top, run.options) : [];
  for (const proposal of absent === undefined ? [] : shared) {
    refuse(proposal, `the sparse checkout lacks \`${absent}\`, which may call this module too`);
  }

  const binary = results.find((result) => result.binary)?.binary;
  for (const reached of await deploymentsReaching([...texts.values()], results, run)) {
    const { deployment } = reached;
    if ('root' in reached) {
      const { root, result } = reached;
      const reaching = new Map([...texts].filter(([, text]) => text.reaches(root.tree)));
      const harms = reaching.size > 0 ? harmsIn(reaching, { root, result, binary, realPathOf }) : [];
      for (const [proposal, harm] of harms) refuse(proposal, harm, deployment);
    } else {
      const reaching = reached.mayCallAnyModule
        ? shared
        : [...texts].flatMap(([one, text]) => (text.reaches(reached.tree) ? one : []));
      for (const proposal of reaching.filter((one) => texts.has(one))) {
        refuse(proposal, `it could not be tried: ${reached.error}`, deployment);
      }
    }
  }
  return refusals;
}

/** Follows links, also for a file that an edit would make. */
function realPaths(cwd: string): (path: string) => string {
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
