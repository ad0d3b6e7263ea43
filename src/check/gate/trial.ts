import type { Root } from '../../eval/root.ts';
import type { Finding } from '../../model/finding.ts';
import type { EditedText } from './edited-text.ts';
import type { ProposedFix, Proposal } from './proposals.ts';
import type { TrialSubject } from './subject.ts';

/** One proposal in one deployment. */
export interface Trial {
  readonly proposal: Proposal;
  readonly text: EditedText;
  readonly subject: TrialSubject;
  readonly fixed: Root;
  /** Those of the proposal's findings that are in this deployment. */
  readonly members: readonly ProposedFix[];
  /** Those whose deployments have the same root module as this one, and so the same import blocks. */
  readonly membersOfRoot: readonly ProposedFix[];
}

/** Throws a `Refusal` where the edited text cannot be read. */
export function trialOf(proposal: Proposal, text: EditedText, subject: TrialSubject): Trial {
  const { root, result } = subject;
  const { directory } = root.tree.module;
  return {
    proposal,
    text,
    subject,
    fixed: text.rootAfter(root),
    members: proposal.members.filter((member) => member.result === result),
    membersOfRoot: proposal.members.filter((member) => member.result.root?.tree.module.directory === directory),
  };
}

export function isSameFinding(a: Finding, b: Finding): boolean {
  return a.rule === b.rule && a.address === b.address;
}
