import type { Evaluation } from '../../eval/evaluation.ts';
import { Refusal, unlessRefused, withdrawn } from '../../fixes/advice.ts';
import { environmentTest } from '../../fixes/imports/environments.ts';
import { writeBlocks } from '../../fixes/syntax/blocks.ts';
import type { DraftBlock } from '../../hcl/draft.ts';
import type { Finding, Fix } from '../../model/finding.ts';
import { append } from '../../model/group.ts';
import type { Plan } from '../../model/plan.ts';
import { createsIn, onlyGoesAlong, type PlannedCreate } from './creates.ts';
import { importFixes } from './fix.ts';
import { Probes, type Probe } from './probes.ts';
import type { Statuses } from './statuses.ts';

const TITLE = 'import it if it exists';
const NO_LOOKUP = 'an import by ID fails the plan wherever the object is absent, so first check that it exists';

export interface Suggestion {
  readonly create: PlannedCreate;
  readonly fix: Fix;
}

/** Import blocks for what a plan that we were given creates, one for each resource. Nothing shows that they exist. */
export function suggestImports(
  evaluation: Evaluation,
  plan: Plan,
  findings: readonly Finding[],
  statuses: Statuses,
): Suggestion[] {
  const creates = createsIn(evaluation, plan, findings, statuses).filter(({ row }) => !onlyGoesAlong(row));
  const { byCreate, writer } = new Probes(creates, plan.values?.changes ?? new Map(), 'existing');
  const byAddress = new Map<string, Probe[]>();
  for (const [{ instance, address }, probes] of byCreate) {
    if (probes.length > 0) statuses.doubt(instance, typeof probes === 'string' ? probes : 'not-searched');
    const [probe] = typeof probes === 'string' ? [] : probes.filter(({ way }) => way !== 'reference');
    if (probe) append(byAddress, address, probe);
  }
  const objects = [...byAddress.values()].flat().map(({ create }) => ({ instance: create.instance }));
  const fixes = importFixes(
    { root: evaluation.root, objects, isUnchecked: true },
    { emptyState: plan.emptyState, ambiguous: [] },
  );
  return [...byAddress].flatMap(([address, probes]) => {
    const [fix, create] = [fixes.get(address), probes[0]?.create];
    if (!fix || !create) return [];
    if (fix.edits.length > 0) return { create, fix };
    // The IDs are those of the plan's own environment.
    const { root } = evaluation;
    const test = unlessRefused(() =>
      environmentTest(root, [{ node: create.scope.node, block: create.block }], root.siblings?.() ?? []),
    );
    if (test instanceof Refusal) return { create, fix: withdrawn({ title: TITLE }, test.message) };
    const { condition } = test;
    const limited = (to: string, id: string): DraftBlock['attributes'] =>
      condition ? { for_each: `toset(${condition} ? [${id}] : [])`, to, id: 'each.value' } : { to, id };
    // The ID of an object inside another is known only once that one is imported.
    const blocks = probes
      .filter(({ needs }) => needs.length === 0)
      .map(({ create: { instance }, id }) => ({ type: 'import', attributes: limited(instance, id) }));
    const snippet = writeBlocks(writer.withDeclarations(blocks));
    const snippetIn = root.tree.module.directory;
    return snippet ? { create, fix: withdrawn({ title: TITLE, snippet, snippetIn }, NO_LOOKUP) } : [];
  });
}
