import { Evaluation } from '../../../src/eval/evaluation.ts';
import { convergenceOf } from '../../../src/forecast/simulation/convergence.ts';
import { rootAt } from '../../support/analyse.ts';
import { workspace } from '../../support/workspace.ts';

/** Successive applies of main.tf, or of an object from paths to texts. */
export function convergenceIn(files) {
  const root = rootAt(workspace(typeof files === 'string' ? { 'main.tf': files } : files));
  return convergenceOf(Evaluation.of(root), undefined);
}

/** How many instances a guarded block has after each apply: `1 0 1`. A `?` is an apply that could not be decided. */
export function historyOf(files, address) {
  const { rounds } = convergenceIn(files).inEmptyCloud();
  return rounds.map(({ guards }) => guards.get(address)?.keys?.length ?? '?').join(' ');
}
