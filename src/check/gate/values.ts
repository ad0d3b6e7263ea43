import { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import { named, opaque } from '../../eval/symbol.ts';
import { isWhollyKnown } from '../../eval/value.ts';
import { constraintOf } from '../../eval/variables.ts';
import { variationOf } from '../../eval/variation.ts';
import { isWithin, withoutKeys } from '../../model/address.ts';
import { type Difference, differencesBetween } from './differences.ts';
import type { Trial } from './trial.ts';

/** A fix that rewrites an expression may change only what fails today. */
export function harmOfRewrite(trial: Trial): string | undefined {
  const { before, after, text, isLibrary } = trial;
  const [old, now] = isLibrary ? [withAnyInputs(before.root), withAnyInputs(after)] : [before, Evaluation.of(after)];
  const difference = differencesBetween(old, now, text).find((one) => !isIntended(one, trial));
  if (!difference) return undefined;
  const harm = describe(difference);
  return isLibrary ? `this module may have callers outside the repository, and for some of them ${harm}` : harm;
}

/** As a caller that we cannot see might use it. */
function withAnyInputs(root: Root): Evaluation {
  const changes = [...root.tree.module.variables].map(([variable, block]) => ({
    variable,
    path: [],
    value: opaque(constraintOf(block).type, named(`var.${variable}`)),
  }));
  return Evaluation.under(root, { variation: variationOf(changes) });
}

/** An unsafe fix is there to correct a value. It may where nothing is deployed yet, or a plan has shown no harm. */
function isIntended(difference: Difference, { proposal, members, before, isLibrary }: Trial): boolean {
  if (proposal.isSafe || isLibrary || (difference.kind !== 'argument' && difference.kind !== 'output')) return false;
  const { configAddress } = difference.scope;
  const own = members.filter(({ finding }) => configAddress === '' || isWithin(finding.address, configAddress));
  return own.some(({ fix }) => !before.root.hasState || !!fix.confirmedIn?.length || difference.kind === 'output');
}

export function describe(difference: Difference): string {
  const { address } = difference;
  switch (difference.kind) {
    case 'fails':
      return `\`${withoutKeys(address)}\` would no longer plan`;
    case 'lost':
      return `\`${address}\` would be destroyed`;
    case 'gained':
      return `\`${address}\` would be created`;
    case 'undecided':
      return `the instances of \`${withoutKeys(address)}\` could get other keys, and be destroyed and created again`;
    case 'output':
      return `\`${withoutKeys(address)}\` could get another value`;
    case 'argument':
      return `the \`${difference.name}\` of \`${address}\` ${difference.values.every(isWhollyKnown) ? 'would' : 'could'} change`;
  }
}
