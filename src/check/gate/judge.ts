import { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import { Refusal, unlessRefused } from '../../fixes/advice.ts';
import type { Finding } from '../../model/finding.ts';
import type { DeploymentResult } from '../check-deployment.ts';
import { EditedText } from './edited-text.ts';
import { harmOfUnguarding } from './guards.ts';
import { type Binary, harmOfNewBlocks } from './language.ts';
import type { Proposal } from './proposals.ts';
import { findingsIn, harmOnRerun } from './rerun.ts';
import type { Trial } from './trial.ts';
import { harmOfRewrite } from './values.ts';
import { unsetVariables } from '../../repository/variables.ts';

interface Circumstances {
  readonly root: Root;
  /** Undefined for a deployment that this run did not check. */
  readonly result: DeploymentResult | undefined;
  readonly binary: Binary | undefined;
  readonly realPathOf: (path: string) => string;
}

/** The harm that each of the proposals would do in one deployment. Those that do none are left out. */
export function harmsIn(
  proposals: ReadonlyMap<Proposal, EditedText>,
  circumstances: Circumstances,
): Map<Proposal, string> {
  const { root, result, binary, realPathOf } = circumstances;
  const harms = new Map<Proposal, string>();
  let findings: Finding[] | undefined;
  const shared = {
    before: new Evaluation(root),
    ignored: result?.ignored ?? [],
    isLibrary: isLibrary(root),
    findingsBefore: () => (findings ??= findingsIn(root)),
  };

  const passed: Trial[] = [];
  for (const [proposal, text] of proposals) {
    const harm = reasonOf(() => {
      const trial: Trial = {
        ...shared,
        proposal,
        text,
        after: text.rootAfter(root),
        members: proposal.members.filter((member) => member.result === result),
        membersOfRoot: proposal.members.filter(
          (member) => member.result.root?.tree.module.directory === root.tree.module.directory,
        ),
      };
      const refused = harmOfNewBlocks(trial, binary);
      if (refused !== undefined || proposal.members.every(({ fix }) => fix.keepsValues)) return refused;
      const found = proposal.removesGuard ? harmOfUnguarding(trial) : harmOfRewrite(trial);
      if (found === undefined) passed.push(trial);
      return found;
    });
    if (harm !== undefined) harms.set(proposal, harm);
  }

  /** One run of the rules usually clears all the proposals. Returns those that it and any further runs have cleared. */
  function rerun(trials: readonly Trial[]): Trial[] {
    const [first, ...rest] = trials;
    if (!first) return [];
    const harm = harmTogether([first, ...rest]);
    if (harm === undefined) return [...trials];
    const half = trials.length >> 1;
    const [left, right] = rest.length === 0 ? [[], trials] : [rerun(trials.slice(0, half)), rerun(trials.slice(half))];
    const [one, ...others] = [...left, ...right];
    const isUntried = one && rest.length > 0 && others.length + 1 < trials.length;
    const remaining = isUntried ? harmTogether([one, ...others]) : harm;
    if (remaining === undefined) return [...left, ...right];
    for (const { proposal } of right) harms.set(proposal, remaining);
    return left;
  }

  function harmTogether(trials: readonly [Trial, ...Trial[]]): string | undefined {
    const edits = trials.flatMap(({ proposal }) => proposal.edits);
    return reasonOf(() =>
      harmOnRerun(trials, trials.length === 1 ? trials[0].after : new EditedText(edits, realPathOf).rootAfter(root)),
    );
  }

  for (const batch of compatibleBatches(passed)) rerun(batch);
  return harms;
}

function reasonOf(judge: () => string | undefined): string | undefined {
  const outcome = unlessRefused(judge);
  return outcome instanceof Refusal ? outcome.message : outcome;
}

/** Proposals that overlap are never applied together. Safe ones go apart, as they may bring older faults to light. */
function compatibleBatches(trials: readonly Trial[]): Trial[][] {
  const batches: Trial[][] = [];
  for (const trial of trials) {
    const fits = (batch: readonly Trial[]): boolean =>
      batch.every(({ text, proposal }) => proposal.isSafe === trial.proposal.isSafe && !text.conflictsWith(trial.text));
    if (!batches.find(fits)?.push(trial)) batches.push([trial]);
  }
  return batches;
}

/** A folder that the user names, and that needs no input, may be deployed as it is unless an example calls it. */
function isLibrary({ deployment: { origin, named }, tree, assignments }: Root): boolean {
  if (origin.kind !== 'library') return false;
  return origin.file !== undefined || !named || unsetVariables(tree.module, assignments).length > 0;
}
