import { posix } from 'node:path';
import type { Evaluation } from '../../eval/evaluation.ts';
import type { Finding } from '../../model/finding.ts';
import type { Plan } from '../../model/plan.ts';
import type { Planner, Replan } from '../../model/planner.ts';
import { withoutLastKey } from './addresses.ts';
import { Answers, PROBE_FILE } from './answers.ts';
import { createsIn, type PlannedCreate } from './creates.ts';
import { Inquiry, type Judge } from './inquiry.ts';
import { ObjectsInState, type Existing } from './ownership.ts';
import { ProbeFile, targetOf } from './probe-file.ts';
import { Probes } from './probes.ts';
import { sourceValues } from './source-values.ts';
import type { Statuses } from './statuses.ts';

/** One is usually enough. The others follow an invalid stand-in, or narrow down which probe crashes the provider. */
const MOST_PLANS = 9;
/** Windows limits a command line to 32,767 characters. */
const LONGEST_TARGETS = 16_000;

interface ProbeRequest {
  readonly evaluation: Evaluation;
  readonly planner: Planner;
  readonly plan: Plan;
  /** Those of the other rules. */
  readonly findings: readonly Finding[];
}

/** The objects that a plan would create again. */
export async function probeExisting(request: ProbeRequest, statuses: Statuses): Promise<Existing[]> {
  const { evaluation, plan, findings } = request;
  const probes = await probesFor(createsIn(evaluation, plan, findings, statuses), request);
  const inquiry = new Inquiry(probes);
  for (let plans = 0; plans < MOST_PLANS; plans++) {
    const asked = inquiry.nextProbes();
    if (asked.length === 0) break;
    const file = new ProbeFile(asked, probes.writer);
    const replan = await planWith(file, request);
    await inquiry.read(asked, file, new Answers(replan.facts, asked, file), judgeOf(replan, request));
  }
  return inquiry.conclude(statuses);
}

async function probesFor(creates: readonly PlannedCreate[], { planner }: ProbeRequest): Promise<Probes> {
  const fromSource = new Probes(creates, sourceValues(creates));
  const lacksValues = [...fromSource.byCreate.values()].some((one) => one === 'unknown' || one === 'no-values');
  return lacksValues ? new Probes(creates, (await planner.values())?.changes ?? new Map()) : fromSource;
}

function planWith(file: ProbeFile, { evaluation, planner, plan }: ProbeRequest): Promise<Replan> {
  // A targeted plan fails unless it includes both ends of every move.
  const moves = plan.changes.flatMap(({ address, previousAddress }) =>
    previousAddress ? [address, previousAddress] : [],
  );
  const targets = [...new Set([...file.targets, ...moves.map(withoutLastKey)])];
  return planner.replan({
    files: new Map([[posix.join(evaluation.root.tree.module.directory, PROBE_FILE), file.text]]),
    targets: targets.join(' -target=').length > LONGEST_TARGETS ? undefined : targets,
    refresh: false,
  });
}

function judgeOf(replan: Replan, { plan, planner }: ProbeRequest): Judge {
  let inState: ObjectsInState | undefined;
  return async (probe, { change, isOneOfSeveral }) => {
    inState ??= new ObjectsInState(plan, plan.emptyState ? undefined : await planner.values());
    const live = inState.needsLive(probe, change)
      ? (await replan.values())?.changes.get(targetOf(probe))?.before
      : null;
    if (live === undefined) return { reason: 'no-values' };
    const existing = inState.judge(probe, change, live);
    return existing ? { ...existing, isOneOfSeveral } : { reason: 'look-alike' };
  };
}
