// What a deployment's context knows of the roots whose outputs it reads, and of those that read its own.
import type { Root } from '../eval/root.ts';
import type { OutputRead } from '../flow/output-reads.ts';
import type { ForecastError } from '../forecast/errors/diagnostic.ts';
import type { Deployment } from '../model/deployment.ts';
import type { Range } from '../model/range.ts';

/** A reader that cannot plan once its producer is applied. */
export interface BrokenLink {
  readonly reader: Deployment;
  readonly producer: Deployment;
  /** The reader's block. */
  readonly address: string;
  readonly output: string;
  /** `gone` and `changed` are the producer's doing. */
  readonly kind: 'gone' | 'changed' | 'never there';
  /** The one output that the change adds with the value of the one that is gone. */
  readonly renamedTo?: string | undefined;
  /** Empty where we cannot tell whether the reads are evaluated. */
  readonly errors: readonly ForecastError[];
  /** Where it fails. */
  readonly places: readonly Range[];
  readonly reads: readonly OutputRead[];
  /** Why it is not certain. */
  readonly doubt?: string | undefined;
}

/** One deployment's read of another one's state. */
export interface CircleStep {
  readonly reader: Deployment;
  readonly producer: Deployment;
  readonly address: string;
  readonly range: Range;
}

export interface StateMove {
  /** Such as `has another backend`. It holds no value, as a backend's settings may be secret. */
  readonly what: string;
  /** Where the state is set. */
  readonly range: Range | undefined;
}

export interface StateLinks {
  /** The root with its producers' outputs: at the base as they are, and at the head once those are applied. */
  linked(reader: Deployment, root: Root, revision: 'base' | 'head'): Root;
  /** The deployments that must be applied before it, as it reads outputs that the change alters. */
  awaitedBy(reader: Deployment): Deployment[];
  /** Where a plan fails today, and will not once those are applied. */
  curedIn(reader: Deployment): Range[];
  /** Its `dependency` blocks whose unit the change removes or renames. */
  danglingIn(reader: Deployment): readonly { readonly address: string; readonly range: Range }[];
  brokenIn(reader: Deployment): readonly BrokenLink[];
  /** Those in the whole repository that read an output which the change alters. */
  readersOf(producer: Deployment): Deployment[];
  /** The circles that it closes with a link that the change adds. */
  circlesFrom(reader: Deployment): CircleStep[][];
  /** Set where the change points it at another state. */
  moveOf(deployment: Deployment): StateMove | undefined;
  /** Whether this run, or another job of its matrix, answers for it. */
  isUnderPaths(deployment: Deployment): boolean;
  /** The deployments that are applied, as the head has them. */
  allRoots(): Root[];
  rootOf(deployment: Deployment): Root | undefined;
  formerOf(deployment: Deployment): Root | undefined;
}
