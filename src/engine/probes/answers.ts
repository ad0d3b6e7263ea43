import { plainString } from '../../hcl/text.ts';
import type { PlanDiagnostic, PlanFacts, PlannedChange } from '../../model/plan.ts';
import type { Probe } from './probes.ts';

/** The import, where the object exists. A plan is `silent` on all that depends on a failed import. */
type Answer = PlannedChange | 'absent' | 'failed' | 'silent';

const ABSENT = 'Cannot import non-existent remote object';
const REDACTED = '***';

/** That error has no address of its own, only one in its text, where the value of a variable may be masked. */
function isAbout({ detail }: PlanDiagnostic, instance: string): boolean {
  const named = /"(?:[^"\\]|\\.)*"/.exec(detail)?.[0] ?? '';
  if (!named.includes(REDACTED)) return named === JSON.stringify(instance);
  const pieces = named.split(REDACTED).map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${pieces.join('.+')}$`).test(JSON.stringify(instance));
}

/** A provider's error seldom has an address, but often quotes the ID. */
function blames({ summary, detail, address }: PlanDiagnostic, { instance, blocks }: Probe): boolean {
  if (address === undefined) {
    const id = plainString(blocks.at(-1)?.attributes.id ?? '');
    return id !== undefined && `${summary} ${detail}`.split(/[\s"'(),]+/).includes(id);
  }
  return address === instance || blocks.some(({ labels = [] }) => address === ['data', ...labels].join('.'));
}

export function answersIn({ changes, errors }: PlanFacts): (probe: Probe) => Answer {
  const planned = new Map(changes.map((change) => [change.address, change]));
  const absences = errors.filter(({ summary }) => summary === ABSENT);
  const failures = errors.filter(({ summary }) => summary !== ABSENT);
  return (probe) => {
    const change = planned.get(probe.instance);
    if (change?.importId) return change;
    if (change?.action === 'create' || absences.some((error) => isAbout(error, probe.instance))) return 'absent';
    return failures.some((error) => blames(error, probe)) ? 'failed' : 'silent';
  };
}
