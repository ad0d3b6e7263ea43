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

export interface Fix {
  readonly safety: FixSafety;
  /** Imperative, lower case, no full stop. */
  readonly title: string;
  /** Applied all together or not at all. Empty for advice. */
  readonly edits: readonly Edit[];
  /** Code to show with advice. It may hold a blank to fill in. */
  readonly snippet?: string;
  /** What a plan confirmed, what adoption would overwrite, why an edit was withdrawn. */
  readonly notes: readonly string[];
  /** Addresses, without instance keys, that the edits import. */
  readonly imports?: readonly string[];
  /** Show it as a diff even where it would fit one suggestion. */
  readonly withholdOneClick?: boolean;
}

/** Prose fields are plain text with code in backticks. They quote source and addresses, not evaluated values. */
export interface Finding {
  readonly rule: RuleName;
  readonly severity: Severity;
  /** Without instance keys. Empty where no block is at fault. */
  readonly address: string;
  /** Where it is reported, and what is said there. It starts on the reported line. */
  readonly at: Label;
  /** States the problem and stands alone: lower case, no full stop. */
  readonly message: string;
  /** The other places that explain it, in the order in which they tell the story. */
  readonly related: readonly Label[];
  /** What successive applies do, such as `+ create`, `- DESTROY`, `+ create`. */
  readonly applies?: readonly string[];
  readonly notes: readonly string[];
  /** The remedy. */
  readonly help?: string;
  readonly evidence: 'source' | 'plan';
  /** Set on a latent finding: `create = false`, or `a new environment`. */
  readonly witness?: string;
  /** Tells apart two findings of one rule on one block. It holds no line number, so it survives moved code. */
  readonly cause?: string;
  readonly fix?: Fix;
}
