import { Evaluation } from '../../../eval/evaluation.ts';
import { checkedCells } from '../../../scenarios/checked-arguments.ts';
import { refusalOf } from '../acceptance.ts';
import type { FoundEnvironment, RootSearch } from '../finder.ts';

/** Files that go together, unless each is an environment of its own. */
export interface Readings {
  readonly together: FoundEnvironment;
  readonly apart: readonly FoundEnvironment[];
}

/** The reading that plans. Where both do, or neither, it is a guess that the files go together. */
export function readingThatPlans({ together, apart }: Readings, search: RootSearch): readonly FoundEnvironment[] {
  if (apart.length === 0) return [together];
  const plans = (one: FoundEnvironment): boolean => {
    const evaluation = Evaluation.under(search.load(one).root, {});
    return refusalOf(evaluation, { cells: () => checkedCells(evaluation), counts: () => true }) === undefined;
  };
  // A reading that leaves more variables without a value fails before anything is evaluated.
  const unset = (one: FoundEnvironment): number => search.load(one).unsetVariables.length;
  const fewest = unset(together);
  const [plansTogether, plansApart] = [
    plans(together),
    apart.every((one) => unset(one) === fewest) && apart.every(plans),
  ];
  if (plansTogether === plansApart) return [{ ...together, origin: { ...together.origin, guessed: true } }];
  return plansTogether ? [together] : apart;
}
