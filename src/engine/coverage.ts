import type { Cell } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import { listed } from '../model/listed.ts';
import { addressOf } from './suspect.ts';

export interface Repetitions {
  readonly decided: number;
  readonly opaque: number;
}

const MOST_NAMED = 3;
const MOST_REFUSALS = 10;

/** What the source could not decide, and what passed a limit. */
export function coverageOf(
  evaluation: Evaluation,
  sites: readonly Cell[],
  isChecked: (address: string) => boolean,
): { notes: string[]; repetitions: Repetitions } {
  const repetitions = sites.filter(({ kind }) => kind === 'repetition');
  const isOpen = ({ scope, block }: Cell): boolean =>
    !!block && ['opaque', 'too-many'].includes(scope.expansion(block).kind);
  const open = [...new Set(repetitions.filter(isOpen).map(addressOf))];
  const total = new Set(repetitions.map(addressOf)).size;
  const { refusals, exhausted } = evaluation.budget;
  const notes = [...refusals].slice(0, MOST_REFUSALS);
  if (refusals.size > MOST_REFUSALS)
    notes.push(`${refusals.size - MOST_REFUSALS} more values passed a limit and were not checked`);
  if (exhausted) notes.push('part of this root was not checked: it takes too many steps to evaluate');
  const unchecked = open.filter((address) => !isChecked(address));
  if (unchecked.length > 0) {
    notes.push(
      `the source does not decide the instances of ${listed(unchecked, MOST_NAMED)}, so their arguments were not checked`,
    );
  }
  return { notes, repetitions: { decided: total - open.length, opaque: open.length } };
}
