import type { FixSafety, Severity } from './finding.ts';
import type { RuleName } from './rule.ts';

/** The JSON report. Every output is rendered from it alone, so reports from several jobs can be merged. */
export interface Report {
  readonly formatVersion: 1;
  readonly verdict: Verdict;
  readonly roots: readonly RootReport[];
  readonly findings: readonly ReportedFinding[];
  /** What was not checked, where that concerns no single root. */
  readonly notes: readonly string[];
}

/** Exit codes 0, 1 and 2. */
export type Verdict = 'pass' | 'fail' | 'incomplete';

/** One root in one environment. */
export interface RootReport {
  readonly path: string;
  readonly environment?: string;
  /** A plan ran, even if it failed. */
  readonly planned: boolean;
  /** Why the root could not be checked. */
  readonly error?: string;
  /** What was not checked, and why. */
  readonly notes: readonly string[];
  readonly plan?: PlanSummary;
  /** How many `count`, `for_each` and `enabled` arguments the source decided, and how many stayed opaque. */
  readonly repetitions?: { readonly decided: number; readonly opaque: number };
}

/** Instance addresses. A replacement is under both `add` and `destroy`, as in tofu's own counts. */
export interface PlanSummary {
  readonly failed: boolean;
  readonly add: readonly string[];
  readonly change: readonly string[];
  readonly destroy: readonly string[];
  readonly import: readonly string[];
}

/** Lines and columns count from 1; `endColumn` is exclusive. */
export interface Location {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export interface ReportedLabel extends Location {
  readonly text: string;
  /** The whole of `line`, without its line ending. */
  readonly source: string;
}

/** Lines `line` to `endLine` become `lines`. An insertion repeats a neighbouring line. No line endings. */
export interface LineChange {
  readonly file: string;
  readonly line: number;
  readonly endLine: number;
  readonly lines: readonly string[];
}

export interface ReportedFix {
  readonly safety: FixSafety;
  readonly title: string;
  readonly notes: readonly string[];
  readonly snippet?: string;
  /** A unified diff of the whole fix. Absent for advice. */
  readonly diff?: string;
  /** The whole fix as one range of lines, where it may be offered as one click. */
  readonly suggestion?: LineChange;
}

export interface ReportedFinding extends Location {
  readonly rule: RuleName;
  readonly severity: Severity;
  readonly root: string;
  /** The root's environments that have it, where it has named ones. */
  readonly environments?: readonly string[];
  readonly address: string;
  readonly message: string;
  readonly evidence: 'source' | 'plan';
  /** The base has it too, so it does not fail the check. */
  readonly old: boolean;
  /** Hexadecimal. The same for the same finding after lines move. */
  readonly fingerprint: string;
  /** The first is the finding's own place. Empty where the file has no text to show. */
  readonly labels: readonly ReportedLabel[];
  readonly applies?: readonly string[];
  readonly notes: readonly string[];
  readonly help?: string;
  readonly witness?: string;
  readonly fix?: ReportedFix;
}
