import { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import { Refusal, unlessRefused } from '../../fixes/advice.ts';
import type { Finding } from '../../model/finding.ts';
import type { DeploymentResult } from '../check-deployment.ts';
import { EditedText } from './edited-text.ts';
import { harmOfUnguarding } from './guards.ts';
import { type BinaryVersion, harmOfNewBlocks } from './language.ts';
import { asOne, type Proposal } from './proposals.ts';
import { findingsIn, harmOnRerun } from './rerun.ts';
import type { Trial } from './trial.ts';
import { harmOfRewrite } from './values.ts';
import { unsetVariables } from '../../repository/variables.ts';

interface Circumstances {
  readonly root: Root;
  /** Undefined for a deployment that this run did not check. */
  readonly result: DeploymentResult | undefined;
  readonly binary: BinaryVersion | undefined;
  readonly realPathOf: (path: string) => string;
}

/** A trial costs as much as a check of the whole root, so more proposals than this are first tried as one. */
const MOST_TRIED_ALONE = 8;

/** The harm that each of the proposals would do in one deployment. Those that do none are left out. */
export function harmsIn(
  proposals: ReadonlyMap<Proposal, EditedText>,
  circumstances: Circumstances,
): Map<Proposal, string> {
  const { root, result, binary, realPathOf } = circumstances;
  const harms = new Map<Proposal, string>();
  let findings: Finding[] | undefined;
  const shared = {
    before: Evaluation.of(root),
    ignored: result?.ignored ?? [],
    isLibrary: isLibrary(root),
    findingsBefore: () => (findings ??= findingsIn(root)),
  };

  function harmOf(batch: readonly Proposal[], judge: (trial: Trial) => string | undefined): string | undefined {
    const proposal = asOne(batch);
    const text = proposals.get(proposal) ?? new EditedText(proposal.edits, realPathOf);
    const { members } = proposal;
    return reasonOf(() =>
      judge({
        ...shared,
        proposal,
        text,
        after: text.rootAfter(root),
        members: members.filter((member) => member.result === result),
        membersOfRoot: members.filter(
          (member) => member.result.root?.tree.module.directory === root.tree.module.directory,
        ),
      }),
    );
  }

  /** Returns those whose edits change nothing that they should not. */
  function compare(batch: readonly Proposal[]): readonly Proposal[] {
    if (batch.length > 1 && batch.length <= MOST_TRIED_ALONE) return batch.flatMap((one) => compare([one]));
    const harm = harmOf(batch, (trial) => harmOfNewBlocks(trial, binary) ?? harmOfChangedValues(trial));
    if (harm === undefined) return batch;
    if (batch.length > 1) return halves(batch).flatMap(compare);
    for (const proposal of batch) harms.set(proposal, harm);
    return [];
  }

  /** One run of the rules usually clears all the proposals. Returns those that it and any further runs have cleared. */
  function rerun(batch: readonly Proposal[]): readonly Proposal[] {
    const harm = batch.length > 0 ? harmOf(batch, harmOnRerun) : undefined;
    if (harm === undefined) return batch;
    const [left = [], right = []] = batch.length === 1 ? [[], batch] : halves(batch).map(rerun);
    const cleared = [...left, ...right];
    const remaining = cleared.length > 0 && cleared.length < batch.length ? harmOf(cleared, harmOnRerun) : harm;
    if (remaining === undefined) return cleared;
    for (const proposal of right) harms.set(proposal, remaining);
    return left;
  }

  const kindOf = (one: Proposal): string => [one.isSafe, one.removesGuard, keepsValues(one)].join();
  const compared = new Set(compatibleBatches(proposals, kindOf).flatMap(compare));
  const changing = new Map([...proposals].filter(([one]) => compared.has(one) && !keepsValues(one)));
  // Safe ones go apart, as they may bring older faults to light.
  for (const batch of compatibleBatches(changing, ({ isSafe }) => isSafe)) rerun(batch);
  return harms;
}

function keepsValues({ members }: Proposal): boolean {
  return members.every(({ fix }) => fix.keepsValues);
}

function harmOfChangedValues(trial: Trial): string | undefined {
  if (keepsValues(trial.proposal)) return undefined;
  return trial.proposal.removesGuard ? harmOfUnguarding(trial) : harmOfRewrite(trial);
}

function halves<Item>(items: readonly Item[]): Item[][] {
  return [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];
}

function reasonOf(judge: () => string | undefined): string | undefined {
  const outcome = unlessRefused(judge);
  return outcome instanceof Refusal ? outcome.message : outcome;
}

/** Proposals that overlap are never applied together. */
function compatibleBatches(
  proposals: ReadonlyMap<Proposal, EditedText>,
  kindOf: (proposal: Proposal) => unknown,
): Proposal[][] {
  const batches: { kind: unknown; proposals: Proposal[]; texts: EditedText[] }[] = [];
  for (const [proposal, text] of proposals) {
    const kind = kindOf(proposal);
    const batch = batches.find((one) => one.kind === kind && !one.texts.some((other) => other.conflictsWith(text)));
    if (!batch) batches.push({ kind, proposals: [proposal], texts: [text] });
    batch?.proposals.push(proposal);
    batch?.texts.push(text);
  }
  return batches.map((batch) => batch.proposals);
}

/** A folder that the user names, and that needs no input, may be deployed as it is unless an example calls it. */
function isLibrary({ deployment: { standing, origin, named }, tree, assignments }: Root): boolean {
  if (standing !== 'library') return false;
  return origin.file !== undefined || !named || unsetVariables(tree.module, assignments).length > 0;
}
