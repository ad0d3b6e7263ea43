import type { Cell, Inputs } from '../../eval/cell.ts';
import type { Fault } from '../../eval/failure.ts';
import { isNull } from '../../eval/value.ts';
import { locationOf } from '../../model/label.ts';
import type { PlanDiagnostic } from '../../model/plan.ts';
import type { Range } from '../../model/range.ts';

/** What would stop a plan. */
export interface ForecastError extends PlanDiagnostic {
  readonly range: Range;
  /** The text alone shows it, whatever the values and the state. */
  readonly isInText?: boolean;
  /** The value that fails, as the plan sees it. */
  readonly cell?: Cell;
  /** The root's variables that decide whether it happens. */
  readonly inputs?: Inputs;
  /** It follows from a replacement for which we have only an unproven fact. */
  readonly isUnproven?: boolean;
}

/** `summary` is in tofu's words, so that rules need not ask which kind of plan they have. `detail` holds no value. */
export function diagnosticAt(range: Range, summary: string, detail: string, address?: string): ForecastError {
  return { summary, detail, address, place: locationOf(range), range };
}

/** One error for each value of a cell that failed. */
export function failuresOf({ failures }: Pick<Cell, 'failures'>, address?: string): ForecastError[] {
  return failures.map(({ attribute, failure: { fault, message } }) => {
    const part = fault.kind === 'step' ? fault.traversal : fault.kind === 'call' ? fault.call : attribute.value;
    // A part of a template's file is no place in the configuration.
    const range = part.source === attribute.source ? part : attribute.value;
    return diagnosticAt(range, ...wordsFor(fault, message), address);
  });
}

/** The same, for the rules to look at. */
export function failuresIn(cell: Cell | undefined, address?: string): ForecastError[] {
  return cell ? failuresOf(cell, address).map((error) => ({ ...error, cell })) : [];
}

function wordsFor(fault: Fault, message: string): [summary: string, detail: string] {
  if (fault.kind === 'call') return ['Error in function call', `\`${fault.call.name}()\` fails: ${message}.`];
  if (fault.kind === 'other') return ['Invalid expression', `It cannot be evaluated: ${message}.`];
  const { step, subject } = fault;
  if (step.kind !== 'attribute')
    return isNull(subject)
      ? ['Attempt to index null value', 'The value is null, so it has no elements.']
      : ['Invalid index', 'The value has no element with this key or index.'];
  return isNull(subject)
    ? ['Attempt to get attribute from null value', `The value is null, so it has no \`${step.name}\`.`]
    : ['Unsupported attribute', `The value has no attribute \`${step.name}\`.`];
}
