import { sameEdit } from '../../fixes/edits.ts';
import { harmsOf, type Harm } from '../../fixes/harms.ts';
import { withoutKeys } from '../../model/address.ts';
import type { PlannedChange } from '../../model/plan.ts';
import { forecastsOf, type Forecasts } from './forecasts.ts';
import { harmOfUnguarding } from './guards.ts';
import { ELSEWHERE, harmOfLiterals, withOpaqueValues, withOtherSwitches } from './other-values.ts';
import { replaces, type ProposedFix } from './proposals.ts';
import type { Revisions } from './subject.ts';
import { isSameFinding, type Trial } from './trial.ts';

/** Asks the one question of a deployment: with its own values, and with those that it may be given elsewhere. */
export function harmIn(trial: Trial): string | undefined {
  const { subject, members, proposal } = trial;
  const ask = (revisions: Revisions, where: string): string | undefined => {
    const harm = firstHarm(trial, forecastsOf(trial, revisions));
    return harm && `${where} ${harm.reason}`;
  };
  if (subject.isLibrary) {
    if (proposal.removesGuard)
      return 'this module may have callers outside the repository, and each would need an `import` block';
    const where = 'this module may have callers outside the repository, and for some of them';
    return ask(withOpaqueValues(subject), where) ?? harmOfLiterals(trial);
  }
  const own = forecastsOf(trial, subject.revisions);
  const harm = (proposal.removesGuard ? harmOfUnguarding(trial, own) : undefined) ?? firstHarm(trial, own)?.reason;
  if (harm) return harm;
  // Where nothing is wrong, the values that we have may be all that makes an edit idle.
  const isBystander = members.length === 0 && subject.root.hasState && proposal.edits.some(replaces);
  const others = [...(isBystander ? [withOpaqueValues(subject)] : []), ...withOtherSwitches(trial)];
  return others.map((one) => ask(one, ELSEWHERE)).find(Boolean) ?? harmOfLiterals(trial);
}

function firstHarm(trial: Trial, forecasts: Forecasts): Harm | undefined {
  const { head, base } = forecasts.revisions;
  const [harm] = harmsIn(trial, forecasts);
  if (harm || !base || base === head || !trial.proposal.edits.some(replaces)) return harm;
  // Where the change itself leaves a block open, what the edits add to that shows once the change is applied.
  const { before, after } = forecasts;
  const updated = after.changes.flatMap(({ address, action }) => (action === 'create' ? [] : withoutKeys(address)));
  const open = new Set([...(after.undecided ?? []), ...updated.filter((one) => before.undecided?.includes(one))]);
  if (open.size === 0) return undefined;
  const merged = forecastsOf(trial, { head, base: head });
  return harmsIn(trial, merged).find(({ address }) => address !== undefined && open.has(withoutKeys(address)));
}

function harmsIn(trial: Trial, forecasts: Forecasts): Harm[] {
  const { proposal, subject, members, membersOfRoot } = trial;
  const under = (some: readonly ProposedFix[]): Harm[] => {
    let alone: Forecasts | undefined;
    const isOwnMove = ({ address, previousAddress }: PlannedChange): boolean => {
      const edits = some.flatMap(({ fix }) => fix.edits);
      alone ??= forecastsOf({ ...trial, text: trial.text.with(edits) }, forecasts.revisions);
      return alone.after.changes.some((one) => one.address === address && one.previousAddress === previousAddress);
    };
    const fixes = some.map(({ finding, fix }) => ({ address: finding.address, fix }));
    return harmsOf({ ...forecasts, isOwnMove, fixes });
  };
  // A guard's fix has been shown to suit every environment of its root.
  const own = membersOfRoot.filter((one) => members.includes(one) || (proposal.removesGuard && one.fix.imports));
  const harms = under(own);
  if (harms.length === 0 || subject.result) return harms;
  // A deployment that was not checked may ask for the very same edits.
  const isAskedFor = ({ finding, fix }: ProposedFix): boolean =>
    subject.findings.some(
      (one) =>
        isSameFinding(one, finding) && fix.edits.every((edit) => one.fix?.edits.some((other) => sameEdit(edit, other))),
    );
  return under([...own, ...proposal.members.filter(isAskedFor)]);
}
