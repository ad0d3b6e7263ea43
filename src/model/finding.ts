import type { Json, PlanAction } from './plan.ts';
import type { Range } from './range.ts';
import type { RuleName } from './rule.ts';

export type Severity = 'error' | 'warning';

export interface Label {
  readonly range: Range;
  readonly text: string;
}

/** Replaces `range`; an empty range inserts. */
export interface Edit {
  readonly range: Range;
  readonly text: string;
}

/** Safe: the same infrastructure. Unsafe: complete, but a person must decide. Advice: never applied by a program. */
export type FixSafety = 'safe' | 'unsafe' | 'advice';

/** An object that is to be imported where a plan would create it. */
export interface ExistingObject {
  readonly instance: string;
  /** Undefined where no plan has looked for it. */
  readonly id?: string;
  /** The address at which the state has it already. */
  readonly movedFrom?: string;
  /** It was found in a way that a fix cannot repeat. */
  readonly escapesLookup?: boolean;
}

/** A setting of an existing object that the first apply after its import would change. */
export interface LiveSetting {
  readonly instance: string;
  /** The argument that it is, or lies in. */
  readonly argument: string;
  /** Its name, with its value where that may be shown. */
  readonly description: string;
  /** The code leaves the argument out, or switches off a protection with it. */
  readonly isUnasked: boolean;
  /** That of the whole argument, unless it is sensitive. */
  readonly value?: Json;
}

export interface Fix {
  readonly safety: FixSafety;
  /** Imperative, lower case, no full stop. */
  readonly title: string;
  /** Applied all together or not at all. Empty for advice. */
  readonly edits: readonly Edit[];
  /** Code to show with advice. It may hold a blank to fill in. */
  readonly snippet?: string;
  /** By the directory of the module that they are for, the parts of the snippet with no blank. They are tried like edits. */
  readonly pasted?: Readonly<Record<string, string>>;
  /** Notes for the case that the edits are withdrawn. */
  readonly otherwise?: readonly string[];
  /** Commands that do by hand what the edits would, each in one deployment. They are shown if the edits do harm. */
  readonly byHand?: string;
  /** What a plan confirmed, what adoption would overwrite, why an edit was withdrawn. */
  readonly notes: readonly string[];
  /** Those of the notes that hold for every fix of its kind. A review says each once. */
  readonly caveats?: readonly string[];
  /** Why it is only advice. */
  readonly refusal?: string;
  /** The deployments in which a plan with the edits made did no harm. */
  readonly confirmedIn?: readonly string[];
  /** Addresses, without instance keys, that the edits import. */
  readonly imports?: readonly string[];
  /** What it is meant to make the plan do to blocks or modules, by their addresses without keys. All else is a harm. */
  readonly intends?: readonly { readonly address: string; readonly actions: readonly PlanAction[] }[];
  /** It is there to give an expression another value. */
  readonly correctsValue?: boolean;
  /** As a plan of the edits showed them. Never reported. */
  readonly resets?: readonly LiveSetting[];
  /** The objects that a plan found, for a fix that imports them. Never reported. */
  readonly existing?: readonly ExistingObject[];
  /** Wherever the old text has a value, the new one has the same, whatever the inputs are. */
  readonly keepsValues?: boolean;
  /** Findings of this rule on its block, or in its module, take it. Its own finding then goes, if on the same block. */
  readonly alsoCures?: RuleName;
  /** It comes from comparing the change with its base. */
  readonly needsBase?: boolean;
  /** The roots that it was worked out from, besides the finding's own. */
  readonly otherRoots?: readonly string[];
  /** The command line that applies it. */
  readonly command?: string;
  /** Show it as a diff even where it would fit one suggestion. */
  readonly withholdOneClick?: boolean;
}

export interface CycleEdge {
  readonly from: string;
  readonly to: string;
  /** A few words, such as `finds` or `switches off`. */
  readonly label: string;
}

/** Prose fields are plain text with code in backticks. They quote source and addresses, not evaluated values. */
export interface Finding {
  readonly rule: RuleName;
  readonly severity: Severity;
  /** Without instance keys. Empty where no block is at fault. */
  readonly address: string;
  /** Where it is reported, and what is said there. It starts on the reported line. */
  readonly at: Label;
  /** The part of a long argument that is at fault. It is underlined in place of `at`, which still gives the line. */
  readonly focus?: Range;
  /** States the problem and stands alone: lower case, no full stop. */
  readonly message: string;
  /** The other places that explain it, in the order in which they tell the story. */
  readonly related: readonly Label[];
  /** What successive applies do, such as `+ create`, `- DESTROY`, `+ create`. */
  readonly applies?: readonly string[];
  /** The objects that the next apply destroys because of it. */
  readonly destroys?: readonly string[];
  /** The root that destroys them, where the run did not check that one and so reports it in another. */
  readonly destroyedBy?: string;
  /** The blocks or roots that a cycle runs through, where there are several. */
  readonly cycle?: readonly CycleEdge[];
  /** The address of the module call whose value causes it. Findings that share one are shown as one. */
  readonly caller?: string;
  readonly notes: readonly string[];
  /** The remedy. */
  readonly help?: string;
  /** Takes the place of `help` and `fix` in a block that CDKTF synthesized. */
  readonly cdktfHelp?: string;
  readonly evidence: 'source' | 'plan';
  /** Set on a latent finding: `create = false`, or `a new environment`. */
  readonly witness?: string;
  /** Tells apart two findings of one rule on one block. It holds no line number, so it survives moved code. */
  readonly cause?: string;
  readonly fix?: Fix;
}
