import { harmful, Refusal, unlessRefused } from '../../fixes/advice.ts';
import { cached } from '../../model/cache.ts';
import { type Deployment, titleOf } from '../../model/deployment.ts';
import type { Finding, Fix } from '../../model/finding.ts';
import { distinct, groupBy } from '../../model/group.ts';
import { messageOf } from '../../model/user-error.ts';
import { withFixes, type DeploymentResult } from '../check-deployment.ts';
import type { Run } from '../load.ts';
import { sparseFiles } from '../select/sparse.ts';
import { EditedText, realPaths } from './edited-text.ts';
import { harmIn } from './judge.ts';
import { harmOfNewBlocks } from './language.ts';
import { asOne, commandFor, pastedIn, proposalsIn, type Proposal } from './proposals.ts';
import { harmOnRerun } from './rerun.ts';
import { sift } from './sift.ts';
import { deploymentsReaching } from './subject.ts';
import { trialOf, type Trial } from './trial.ts';

/** A review offers each fix by itself. Past this many in one deployment, they are tried only together, and left to `fix`. */
const MOST_TRIED_ALONE = 20;

interface Outcome {
  readonly refusals: ReadonlyMap<Proposal, string>;
  readonly onlyTogether?: readonly Proposal[];
}

/** Every edit and snippet passes here before it is offered. One that may harm any deployment is taken away. */
export async function throughGate(results: readonly DeploymentResult[], run: Run): Promise<DeploymentResult[]> {
  const realPathOf = realPaths(run.options.cwd);
  const outcomeOf = (proposals: readonly Proposal[], areApart = false): Promise<Outcome> =>
    tryAll(proposals, areApart, { results, run, realPathOf }).catch((error: unknown) => ({
      refusals: new Map(proposals.map((one) => [one, `it could not be tried: ${messageOf(error)}`])),
    }));
  const fresh = proposalsIn(results, ({ old }) => !old, realPathOf);
  // The fix of a new finding must be harmless without those of old ones, which nobody is asked to apply.
  const withOld = proposalsIn(results, () => true, realPathOf).filter(({ members }) =>
    members.some(({ result, finding }) => result.findings.some((one) => one.old && one.finding === finding)),
  );
  const fixes = new Map<Finding, Fix>();
  for (const proposals of [withOld, fresh]) {
    const { refusals, onlyTogether } = await outcomeOf(proposals);
    for (const proposal of proposals) {
      const refusal = refusals.get(proposal);
      const command = commandFor(proposal, run.options);
      for (const { finding, fix } of proposal.members.filter(({ fix }) => fix.edits.length > 0)) {
        const safety = proposal.isSafe ? 'safe' : 'unsafe';
        const withholdOneClick = fix.withholdOneClick || onlyTogether?.includes(proposal);
        const passed: Fix = { ...fix, safety, edits: proposal.edits, command, withholdOneClick };
        fixes.set(finding, refusal ? harmful(fix, refusal) : passed);
      }
    }
  }
  for (const { members } of (await outcomeOf(pastedIn(results), true)).refusals.keys())
    for (const { finding, fix } of members) fixes.set(finding, { ...fix, edits: [], snippet: undefined });
  return withFixes(results, (fix, { finding }) => fixes.get(finding) ?? fix);
}

interface Checked {
  readonly results: readonly DeploymentResult[];
  readonly run: Run;
  readonly realPathOf: (path: string) => string;
}

async function tryAll(
  proposals: readonly Proposal[],
  areApart: boolean,
  { results, run, realPathOf }: Checked,
): Promise<Outcome> {
  const refusals = new Map<Proposal, string>();
  if (proposals.length === 0) return { refusals };
  const texts = new Map<Proposal, EditedText>();
  const textOf = (one: Proposal): EditedText => cached(texts, one, () => new EditedText(one.edits, realPathOf));
  const clash = (a: Proposal, b: Proposal): boolean => textOf(a).conflictsWith(textOf(b));
  const placed = (reason: string, deployment: Deployment, { members }: Proposal): string =>
    members.every(({ result }) => result.deployment === deployment)
      ? reason
      : `in \`${titleOf(deployment)}\`, ${reason}`;

  const { subjects, untried } = await deploymentsReaching(proposals.map(textOf), results, run);
  const called = results.flatMap(({ root }) => [...(root?.tree.children.values() ?? [])]);
  const shared = proposals.filter((one) => called.some((child) => textOf(one).reaches(child)));
  const [absent] = shared.length > 0 ? await sparseFiles(run.repository.top, run.options) : [];
  for (const one of proposals) {
    const unread = untried.find(({ tree }) => (tree ? textOf(one).reaches(tree) : shared.includes(one)));
    const reason = [
      one.refusal,
      clash(one, one) && 'it would need different edits of one text',
      absent && shared.includes(one) && `the sparse checkout lacks \`${absent}\`, which may call this module too`,
      unread && placed(`it could not be tried: ${unread.error}`, unread.deployment, one),
    ].find(Boolean);
    if (reason) refusals.set(one, reason);
  }

  async function tryOn(some: readonly Proposal[], judge: (trial: Trial) => string | undefined, isAlone = areApart) {
    const left = some.filter((one) => !refusals.has(one));
    const refused = await sift(left, isAlone ? () => true : clash, (batch) => {
      const proposal = asOne(batch);
      const text = textOf(proposal);
      for (const subject of subjects.filter(({ root }) => text.reaches(root.tree))) {
        const outcome = unlessRefused(() => judge(trialOf(proposal, text, subject)));
        const harm = outcome instanceof Refusal ? outcome.message : outcome;
        if (harm) return [{ reason: placed(harm, subject.context.deployment, proposal) }];
      }
      return [];
    });
    for (const [one, reason] of refused) refusals.set(one, reason);
  }

  const binary = results.find((result) => result.binary)?.binary;
  const changing = proposals.filter(({ members }) => members.some(({ fix }) => !fix.keepsValues));
  await tryOn(proposals, (trial) => harmOfNewBlocks(trial, binary));
  // Only fixes that meet in a deployment can need each other.
  const meetings = (areApart ? [] : subjects)
    .map(({ root }) => changing.filter((one) => textOf(one).reaches(root.tree)))
    .filter((some) => some.length > 1);
  const [meeting, alone] = [
    distinct(meetings.flat()),
    distinct(meetings.flatMap((some) => some.slice(0, MOST_TRIED_ALONE))),
  ];
  await tryOn(alone, harmIn, true);
  // Without `--unsafe`, `fix` applies only these.
  const safe = meeting.filter(({ isSafe }) => isSafe);
  if (safe.length > 1 && safe.length < meeting.length) await tryOn(safe, harmIn);
  await tryOn(changing, harmIn);
  // Safe ones go apart, as they may bring older faults to light.
  for (const alike of groupBy(changing, ({ isSafe }) => isSafe)) await tryOn(alike, harmOnRerun);
  return { refusals, onlyTogether: meeting.filter((one) => !alone.includes(one)) };
}
