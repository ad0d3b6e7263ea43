import { posix } from 'node:path';
import type { Root } from '../../eval/root.ts';
import type { Finding } from '../../model/finding.ts';
import type { PlanFacts, PlanValues } from '../../model/plan.ts';
import type { Planner, Replan } from '../../model/planner.ts';
import { withoutLastKey } from './addresses.ts';
import { answersIn } from './answers.ts';
import { createsIn, type PlannedCreate } from './creates.ts';
import { Gaps } from './gaps.ts';
import { ObjectsInState, type Existing } from './ownership.ts';
import { probesFor, probeText, type Probe } from './probes.ts';
import { sourceValues } from './source-values.ts';

const MOST_PLANS = 3;
/** Windows limits a command line to 32,767 characters. */
const LONGEST_TARGETS = 16_000;
const PROBE_FILE = 'tofu-converge-probe.tf';

interface ProbeRequest {
  readonly root: Root;
  readonly planner: Planner;
  readonly plan: PlanFacts;
  /** Those of the other rules. */
  readonly findings: readonly Finding[];
}

/** The objects that a plan would create again, and notes on what could not be looked for. */
export async function probeExisting(
  request: ProbeRequest,
): Promise<{ existing: Existing[]; values?: PlanValues; notes: string[] }> {
  const { root, planner, plan, findings } = request;
  const gaps = new Gaps();
  const creates = createsIn(root, plan, findings, gaps);
  const values = creates.length > 0 ? (sourceValues(creates) ?? (await planner.values())) : undefined;
  if (!values) {
    gaps.add('no-values', ...creates);
    return { existing: [], notes: gaps.notes() };
  }
  const existing = await findExisting(creates, values, request, gaps);
  return { existing, values, notes: gaps.notes() };
}

/**
 * A failed import hides all that depends on it, and a subnet cannot be looked for until its VPC is found. So each
 * further plan drops the imports that failed, keeps those that worked, and asks again about the rest.
 */
async function findExisting(
  creates: readonly PlannedCreate[],
  values: PlanValues,
  request: ProbeRequest,
  gaps: Gaps,
): Promise<Existing[]> {
  const existing: Existing[] = [];
  let { probes, waiting } = probesFor(creates, values, gaps);

  for (let plans = 1; probes.length > 0 && plans <= MOST_PLANS; plans++) {
    const replan = await planWith([...existing.map(({ probe }) => probe), ...probes], waiting, request);
    const { found, silent, isMisled } = await readRound(probes, replan, request, gaps);
    existing.push(...found);
    const isStuck = silent.length === probes.length;
    probes = silent;
    if (isStuck) break;
    // Values that follow from importing someone else's object would lead to more of its objects.
    const mayKnowMore = waiting.length > 0 && existing.length > 0 && !isMisled && plans < MOST_PLANS;
    const later = mayKnowMore ? await replan.values() : undefined;
    if (!later) continue;
    const next = probesFor(waiting, later, gaps);
    probes = [...probes, ...next.probes];
    waiting = next.waiting;
  }
  gaps.add('unanswered', ...probes);
  gaps.add('unknown', ...waiting);
  return existing;
}

function planWith(probes: readonly Probe[], waiting: readonly PlannedCreate[], request: ProbeRequest): Promise<Replan> {
  const { root, planner, plan } = request;
  // A targeted plan fails unless it includes both ends of every move.
  const moves = plan.changes.flatMap(({ address, previousAddress }) =>
    previousAddress ? [address, previousAddress] : [],
  );
  const instances = [...probes, ...waiting].map(({ instance }) => instance);
  const targets = [...new Set([...instances, ...moves].map(withoutLastKey))];
  return planner.replan({
    files: new Map([[posix.join(root.tree.module.directory, PROBE_FILE), probeText(probes)]]),
    targets: targets.join(' -target=').length > LONGEST_TARGETS ? undefined : targets,
    refresh: false,
  });
}

async function readRound(
  probes: readonly Probe[],
  replan: Replan,
  { plan, planner }: ProbeRequest,
  gaps: Gaps,
): Promise<{ found: Existing[]; silent: Probe[]; isMisled: boolean }> {
  const answerTo = answersIn(replan.facts);
  const round = { found: [] as Existing[], silent: [] as Probe[], isMisled: false };
  let inState: ObjectsInState | undefined;
  for (const probe of probes) {
    const answer = answerTo(probe);
    if (answer === 'silent') round.silent.push(probe);
    else if (answer === 'failed') gaps.add('failed', probe);
    else if (answer !== 'absent') {
      inState ??= new ObjectsInState(plan, plan.emptyState ? undefined : await planner.values());
      const live = inState.needsLive(probe, answer)
        ? (await replan.values())?.changes.get(probe.instance)?.before
        : null;
      const one = live === undefined ? undefined : inState.judge(probe, answer, live);
      if (live === undefined) gaps.add('no-values', probe);
      if (one) round.found.push(one);
      else round.isMisled = true;
    }
  }
  return round;
}
