// The `handovers` of a report: what a plan destroys or adds, for `merge` to compare with the plans of other jobs.
import type { DeploymentContext } from '../../engine/context.ts';
import type { Publishing } from '../../engine/join.ts';
import { parseAddress } from '../../model/address.ts';
import { digestOf } from '../../model/digest.ts';
import { rangeOfLabel, reportedLabel } from '../../model/label.ts';
import type { ReportedHandover, RootReport } from '../../model/report.ts';
import { handoversOf, type HandoverFact } from './handovers.ts';
import { unpairedIn } from './comparison.ts';

function digest(text: string): string {
  return digestOf(text, 16);
}

function digests(texts: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, digest(text)]));
}

function stored(fact: HandoverFact, { redact, isShown, severity }: Publishing): ReportedHandover[] {
  const { action, type, address, ids, names, place, isGlobal, isSwitched, importId, isDeclared, at } = fact;
  // A digest of a short secret can be reversed by guessing, so an object with a secret in its name is left out.
  const texts = [address, ...ids, ...Object.values(names), ...Object.values(place.region)];
  if (fact.isSecret || texts.some((text) => redact(text) !== text)) return [];
  if (ids.length + Object.keys(names).length === 0 || (at && !isShown(address, at))) return [];
  return [
    {
      action,
      type,
      address,
      ids: [...new Set(ids)].map(digest),
      names: digests(names),
      place: digests(place.region),
      isGlobal: isGlobal || undefined,
      isSwitched: isSwitched || undefined,
      severity,
      ...(at ? { at: reportedLabel({ range: at, text: '' }, redact) } : { importId, isDeclared }),
    },
  ];
}

export function toReport(context: DeploymentContext, publishing: Publishing): Partial<RootReport> {
  const unpaired = unpairedIn(context);
  const facts = unpaired.evidence === 'plan' ? handoversOf(context, unpaired) : [];
  const handovers = facts.flatMap((fact) => stored(fact, publishing));
  return handovers.length > 0 ? { handovers } : {};
}

export function fromReport({ handovers = [] }: RootReport): HandoverFact[] {
  return handovers.map(({ at, ...handover }) => ({
    ...handover,
    place: { deployment: '', region: handover.place },
    topic: handover.type,
    steps: parseAddress(handover.address),
    at: at && rangeOfLabel(at),
    evidence: 'plan',
    isChecked: true,
  }));
}
