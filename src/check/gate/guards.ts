import { Evaluation } from '../../eval/evaluation.ts';
import { fingerprint } from '../../eval/symbol.ts';
import { isWhollyKnown } from '../../eval/value.ts';
import { valueAt } from '../../eval/variation.ts';
import { isWithin, withoutKeys } from '../../model/address.ts';
import type { Finding } from '../../model/finding.ts';
import { identityArguments } from '../../providers/index.ts';
import { convergenceOf } from '../../simulate/convergence.ts';
import { type Difference, differencesBetween } from './differences.ts';
import type { Trial } from './trial.ts';
import { describe } from './values.ts';

/** Without its guard, a block must be imported where its object exists, and keep what any earlier apply has made. */
export function harmOfUnguarding(trial: Trial): string | undefined {
  const { before, after, text, isLibrary } = trial;
  if (isLibrary) return 'this module may have callers outside the repository, and each would need an `import` block';
  const edited = Evaluation.of(after);
  const differences = differencesBetween(before, edited, text);
  const failure = differences.find(({ kind }) => kind === 'fails');
  if (failure) return describe(failure);
  const unguarded = differences.filter(({ kind }) => kind === 'undecided' || kind === 'gained');
  const exposed = unguarded.map((one) => whyNotImported(one, trial)).find(Boolean);
  if (exposed) return exposed;

  // The state may be that of any round.
  const first = convergenceOf(edited, undefined).inEmptyCloud().rounds[0]?.evaluation ?? edited;
  const lost = convergenceOf(before, undefined)
    .inEmptyCloud()
    .rounds.flatMap(({ evaluation }) => differencesBetween(evaluation, first, text))
    .find((one) => one.kind === 'lost' || renames(one));
  return lost && describe(lost);
}

function whyNotImported({ address, scope }: Difference, trial: Trial): string | undefined {
  const block = withoutKeys(address);
  const rules = new Set(trial.proposal.members.map(({ finding }) => finding.rule));
  const isAbout = ({ rule, address: other }: Finding): boolean =>
    rules.has(rule) && (!scope.caller || isWithin(other, scope.configAddress) || isWithin(block, other));
  const duplicate = `\`${block}\` would lose its guard and get no \`import\` block, so it could be created a second time`;
  if (
    trial.ignored.some((one) => rules.has(one.rule) && (isWithin(block, one.address) || isWithin(one.address, block)))
  ) {
    return `the finding on \`${block}\` is ignored, so its guard has to stay`;
  }
  if (trial.membersOfRoot.length === 0) return duplicate;
  // Where the rule finds nothing, the guard may look for another object than the import does.
  return trial.members.some(({ finding }) => isAbout(finding)) || trial.findingsBefore().some(isAbout)
    ? undefined
    : `the guard of \`${block}\` may be looking for someone else's object, and without it a second one would be created`;
}

function renames(difference: Difference): boolean {
  if (difference.kind !== 'argument' || difference.instance.block.mode !== 'managed') return false;
  return identityArguments(difference.instance.block.type, undefined).some((path) => {
    const [name, ...rest] = path.split('.');
    const [old, now] = difference.values.map((value) => valueAt(value, rest));
    if (name !== difference.name || old === undefined || now === undefined) return false;
    return isWhollyKnown(old) && isWhollyKnown(now) && fingerprint(old) !== fingerprint(now);
  });
}
