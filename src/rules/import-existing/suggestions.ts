import { findingOf } from '../../engine/suspect.ts';
import { Refusal, snippetIn, unlessRefused, withdrawn } from '../../fixes/advice.ts';
import { environmentTest } from '../../fixes/imports/environments.ts';
import type { ImportWriter } from '../../fixes/imports/writer.ts';
import type { DraftBlock } from '../../hcl/draft.ts';
import type { Finding, Fix } from '../../model/finding.ts';
import { append } from '../../model/group.ts';
import { createsIn, onlyGoesAlong, type PlannedCreate, type ProbeRequest } from './creates.ts';
import { importFixes } from './fix.ts';
import { Probes, type Probe } from './probes.ts';

const TITLE = 'import it if it exists';
const NO_LOOKUP = 'an import by ID fails the plan wherever the object is absent, so first check that it exists';

/** Import blocks for what a plan that we were given creates, one for each resource. Nothing shows that they exist. */
export function suggestImports(request: ProbeRequest): Finding[] {
  const { evaluation, plan, statuses } = request;
  const { root } = evaluation;
  const creates = createsIn(request).filter(({ row }) => !onlyGoesAlong(row));
  const { byCreate, writer } = new Probes(creates, plan.values?.changes ?? new Map(), 'existing');
  const byAddress = new Map<string, Probe[]>();
  for (const [{ instance, address }, probes] of byCreate) {
    const reason = typeof probes === 'string' ? probes : 'not-searched';
    if (probes.length > 0) statuses.push({ instance, status: 'unknown', reason });
    const [probe] = typeof probes === 'string' ? [] : probes.filter(({ way }) => way !== 'reference');
    if (probe) append(byAddress, address, probe);
  }
  const objects = [...byAddress.values()].flat().map(({ create }) => ({ instance: create.instance }));
  const fixes = importFixes({ root, objects, isUnchecked: true }, plan.emptyState);
  return [...byAddress].flatMap(([address, probes]) => {
    const [written, create] = [fixes.get(address), probes[0]?.create];
    const fix = written && create && (written.edits.length > 0 ? written : adviceFor(create, probes, writer));
    if (!fix) return [];
    return findingOf(address, {
      rule: 'import-existing',
      severity: 'warning',
      at: { range: create.block.block.header, text: 'the plan creates this' },
      message: `\`${address}\` would be created, and it is unconfirmed whether it exists already`,
      help: fix.title,
      evidence: 'plan',
      fix,
    });
  });
}

/** The IDs are those of the plan's own environment. */
function adviceFor({ scope, block }: PlannedCreate, probes: readonly Probe[], writer: ImportWriter): Fix | undefined {
  const { root } = scope.evaluation;
  const test = unlessRefused(() => environmentTest(root, [{ node: scope.node, block }], root.siblings?.() ?? []));
  if (test instanceof Refusal) return withdrawn({ title: TITLE }, test.message);
  const { condition } = test;
  const limited = (to: string, id: string): DraftBlock['attributes'] =>
    condition ? { for_each: `toset(${condition} ? [${id}] : [])`, to, id: 'each.value' } : { to, id };
  // The ID of an object inside another is known only once that one is imported.
  const blocks = probes
    .filter(({ needs }) => needs.length === 0)
    .map(({ create: { instance }, id }) => ({ type: 'import', attributes: limited(instance, id) }));
  if (blocks.length === 0) return undefined;
  return withdrawn({ title: TITLE, ...snippetIn(root.tree.module, writer.withDeclarations(blocks)) }, NO_LOOKUP);
}
