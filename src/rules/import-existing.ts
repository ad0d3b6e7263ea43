import type { DeploymentContext } from '../engine/context.ts';
import { fixFor, type FixContext, type Group } from '../engine/probes/fix.ts';
import { firstFew } from '../engine/probes/gaps.ts';
import type { Existing } from '../engine/probes/ownership.ts';
import type { Probe } from '../engine/probes/probes.ts';
import { argumentAt } from '../engine/probes/values.ts';
import type { Probing, Rule } from '../engine/rule.ts';
import type { Finding, Fix, Label } from '../model/finding.ts';

/** One finding for each resource block that would create objects which exist already. */
export function findingsFor(existing: readonly Existing[], context: FixContext): Finding[] {
  const byBlock = new Map<string, [Existing, ...Existing[]]>();
  for (const one of existing.toSorted((a, b) => a.probe.instance.localeCompare(b.probe.instance, 'en'))) {
    const group = byBlock.get(one.probe.address);
    if (group) group.push(one);
    else byBlock.set(one.probe.address, [one]);
  }
  return [...byBlock.values()].map((group) => findingFor(group, fixFor(group, byBlock.size > 1, context), context));
}

function findingFor(group: Group, fix: Fix, context: FixContext): Finding {
  const [{ probe }] = group;
  const { address, block } = probe;
  const isMoved = group.every(({ inStateAs }) => inStateAs?.isDeleted);
  const at: Label = {
    range: argumentAt(block.arguments, probe.by) ?? block.block.header,
    text: `${probe.by[0] === 'tags' ? 'an object with this `Name` tag' : 'this object'} exists in ${context.environment}`,
  };
  return {
    rule: importExisting.name,
    severity: group.every((one) => one.probe.mayRepeat) ? 'warning' : 'error',
    address,
    at,
    message: isMoved
      ? `\`${address}\` would be created while the same object is destroyed at its old address`
      : `\`${address}\` exists already, so ${consequence(probe)}`,
    related: [],
    notes: notesOn(address, group),
    help: fix.title,
    evidence: 'plan',
    fix,
  };
}

function consequence({ mayRepeat, row }: Probe): string {
  if (mayRepeat) return 'the apply would make a second one';
  return row.onDuplicate === 'fails' ? 'the apply would fail' : 'the apply would fail or silently take it over';
}

function notesOn(address: string, group: readonly Existing[]): string[] {
  const unmanaged = group.flatMap(({ probe, inStateAs }) =>
    inStateAs || probe.instance === address ? [] : [probe.instance],
  );
  const held = group.flatMap(({ probe, inStateAs }) => {
    if (!inStateAs) return [];
    const fate = inStateAs.isDeleted ? 'the plan destroys' : 'this state manages';
    return [`the object of \`${probe.instance}\` is the one that ${fate} as \`${inStateAs.address}\``];
  });
  return [...(unmanaged.length > 0 ? [`found for ${firstFew(unmanaged)}`] : []), ...held];
}

async function probe(
  context: DeploymentContext,
  { planner, mayReplan }: Probing,
  explained: readonly Finding[],
): Promise<Finding[]> {
  const { root, plan } = context;
  if (!plan?.changes.some(({ action }) => action === 'create')) return [];
  if (!planner || !mayReplan) {
    const reason = planner ? 'probing is off' : 'a ready-made plan cannot be asked';
    context.note(`what the plan creates was not checked for existing already: ${reason}`);
    return [];
  }
  const { probeExisting } = await import('../engine/probes/rounds.ts');
  const { existing, values, notes } = await probeExisting({ root, planner, plan, findings: explained });
  context.note(...notes);
  return values ? findingsFor(existing, { root, plan, values, environment: planner.environment }) : [];
}

export const importExisting: Rule = {
  name: 'import-existing',
  summary: 'The plan creates an object that exists already',
  probe,
};
