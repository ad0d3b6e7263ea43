import type { Cell, Inputs } from '../eval/cell.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import type { Origin } from '../eval/value.ts';
import { inModule } from '../model/address.ts';
import type { Finding } from '../model/finding.ts';
import type { PlanDiagnostic } from '../model/plan.ts';
import { encloses, textOf, type Range } from '../model/range.ts';

/** A finding from source, before the plan has had its say. */
export interface Suspect {
  readonly finding: Finding;
  /** The module that it is in. */
  readonly scope: ModuleScope;
  /** Set where it predicts that a plan fails. */
  readonly failure?: PredictedFailure;
  /** For one that predicts no failure, what decides whether its blocks exist. */
  readonly switches?: Inputs;
}

export interface PredictedFailure {
  /** Where tofu would report it. */
  readonly places: readonly Range[];
  readonly isReportedAs: (diagnostic: PlanDiagnostic) => boolean;
  /** What decides whether it happens. */
  readonly inputs: Inputs;
  /** Where its unknown value comes from, if that object hides it once it is in state. */
  readonly hiddenByState?: Origin;
  /** It follows from today's schemas, and the configuration asks for a much older provider. */
  readonly needsNewerProvider?: boolean;
}

export type FindingDraft = Pick<Finding, 'rule' | 'message' | 'at'> & Partial<Finding>;

export function addressOf({ scope, address }: Pick<Cell, 'scope' | 'address'>): string {
  return inModule(scope.configAddress, address);
}

export function findingOf(address: string, description: FindingDraft): Finding {
  return { severity: 'error', address, related: [], notes: [], evidence: 'source', ...description };
}

export function suspectIn(scope: ModuleScope, address: string, description: FindingDraft): Suspect {
  return { finding: findingOf(addressOf({ scope, address }), description), scope };
}

export function suspectAt({ scope, address }: Cell, description: FindingDraft): Suspect {
  return suspectIn(scope, address, description);
}

/** A diagnostic with one of these summaries, in one of these places. */
export function predicted(places: readonly Range[], summaries: readonly string[], inputs = 0n): PredictedFailure {
  return { places, isReportedAs: ({ summary }) => summaries.includes(summary), inputs };
}

const LONGEST_ARGUMENT = 80;

/** The part to underline, where the argument is too long to be underlined whole. */
export function focusOn(part: Range, argument: Range): Range | undefined {
  const text = textOf(argument);
  return (text.length > LONGEST_ARGUMENT || text.includes('\n')) && encloses(argument, part) ? part : undefined;
}

/** A suspect that predicts a diagnostic, with one of these summaries, in the argument that it points at. */
export function failureAt(
  cell: Cell,
  argument: Range,
  summaries: readonly string[],
  description: FindingDraft,
): Suspect {
  return { ...suspectAt(cell, description), failure: predicted([argument], summaries, cell.inputs) };
}

/**
 * Names a finding within its root. It holds no line, and no file where a block is at fault, so it survives moved code.
 * Stored fingerprints are made from it.
 */
export function identityOf({ rule, address, cause = '', at }: Finding): string {
  return JSON.stringify([rule, address || at.range.source.path, cause]);
}

/** One finding for one cause: instances merge, and so do a block's arguments. An error wins over a warning. */
export function mergeSuspects(suspects: readonly Suspect[]): Suspect[] {
  const merged = new Map<string, Suspect>();
  for (const suspect of suspects) {
    const earlier = merged.get(identityOf(suspect.finding)) ?? suspect;
    const worse = earlier.finding.severity === 'warning' && suspect.finding.severity === 'error';
    const [kept, other] = worse ? [suspect, earlier] : [earlier, suspect];
    const places = [...new Set([...(kept.failure?.places ?? []), ...(other.failure?.places ?? [])])];
    merged.set(identityOf(suspect.finding), { ...kept, failure: kept.failure && { ...kept.failure, places } });
  }
  return [...merged.values()];
}
