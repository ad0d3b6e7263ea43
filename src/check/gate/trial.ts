import type { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import type { Finding } from '../../model/finding.ts';
import type { EditedText } from './edited-text.ts';
import type { ProposedFix, Proposal } from './proposals.ts';

/** One proposal in one deployment. */
export interface Trial {
  readonly proposal: Proposal;
  readonly text: EditedText;
  readonly before: Evaluation;
  readonly after: Root;
  /** Those of the proposal's findings that are in this deployment. */
  readonly members: readonly ProposedFix[];
  /** Those whose deployments have the same root module as this one, and so the same import blocks. */
  readonly membersOfRoot: readonly ProposedFix[];
  /** What an ignore comment or the settings hid in this deployment. */
  readonly ignored: readonly Finding[];
  /** It is a module with its own defaults, which stands for the callers outside the repository. */
  readonly isLibrary: boolean;
  /** What the rules find in the source as it is. */
  findingsBefore(): readonly Finding[];
}
