import type { DeploymentContext } from '../../engine/context.ts';
import type { Probing, Rule } from '../../engine/rule.ts';
import { findingOf, suspectIn, type Suspect } from '../../engine/suspect.ts';
import { argumentAt } from '../../hcl/walk.ts';
import type { Finding, Fix } from '../../model/finding.ts';
import { groupsOf } from '../../model/group.ts';
import { overwritesOf, providerOf } from '../../providers/index.ts';
import { modulesOf } from '../../semantic/graph.ts';
import { repeatableBlocks, startOf } from '../../semantic/module.ts';
import type { ProbeRequest } from './creates.ts';
import { fixInState, importFixes, objectOf, type ExistingInstances } from './fix.ts';
import type { Existing } from './ownership.ts';
import { firstFew, record } from './statuses.ts';

function isWorthReporting({ probe: { create, way }, inStateAs, isAsWritten, belongsTo }: Existing): boolean {
  const { isSetting } = create.row;
  // A renamed setting, or a renamed object without a name, is paired with its old address from the source.
  if (inStateAs) return !isSetting && (way === 'id' || way === 'list');
  return !isSetting || belongsTo !== undefined || !isAsWritten;
}

/** One finding for each resource block that would create objects which exist already. */
function findingsFor(existing: readonly Existing[], context: DeploymentContext, environment: string): Finding[] {
  const byBlock = groupsOf(existing.filter(isWorthReporting), ({ probe }) => probe.create.address);
  const blocks = [...byBlock].map(([address, instances]) => ({ address, instances, fix: fixInState(instances) }));
  const imported = blocks.flatMap(({ instances, fix }) => (fix ? [] : instances));
  const objects = imported.map(objectOf);
  const doubtful = context.objects.flatMap(({ address, status }) => (status === 'unknown' ? address : []));
  const ambiguous = imported.flatMap(({ probe, isOneOfSeveral }) => (isOneOfSeveral ? probe.create.instance : []));
  const emptyState = !!context.plan?.emptyState;
  const fixes = importFixes({ root: context.root, objects, doubtful }, emptyState, ambiguous);
  return blocks.map(({ address, instances, fix }) => findingFor(instances, fix ?? fixes.get(address), environment));
}

function findingFor(instances: ExistingInstances, fix: Fix | undefined, environment: string): Finding {
  const [first] = instances;
  const { create, by } = first.probe;
  const { address, block, row } = create;
  const isMoved = instances.every(({ inStateAs }) => inStateAs?.isDeleted);
  const provider = providerOf(row.type);
  const { argument, name = '' } = provider?.tags ?? {};
  const isDoubtful = row.isSetting || provider?.neverRun || instances.every(({ probe }) => probe.mayRepeat);
  const subject = by[0] === argument ? `an object with this \`${name}\` tag` : 'this object';
  return findingOf(address, {
    rule: importExisting.name,
    severity: isDoubtful ? 'warning' : 'error',
    at: { range: argumentAt(block.arguments, by) ?? block.block.header, text: `${subject} exists in ${environment}` },
    message: isMoved
      ? `\`${address}\` would be created while the same object is destroyed at its old address`
      : `\`${address}\` exists already, ${consequence(first)}`,
    notes: notesOn(address, instances),
    help: fix?.title,
    evidence: 'plan',
    fix,
  });
}

function consequence({ probe: { create, mayRepeat }, isAsWritten, belongsTo }: Existing): string {
  const { type, isSetting, onDuplicate } = create.row;
  if (overwritesOf(type) && !isAsWritten && onDuplicate !== 'fails')
    return 'so the apply would overwrite it with what the code says';
  if (isSetting) return `as a part of \`${belongsTo}\`, and should be imported with it`;
  if (mayRepeat) return 'so the apply would make a second one';
  return onDuplicate === 'fails' ? 'so the apply would fail' : 'so the apply would fail or silently take it over';
}

function notesOn(address: string, instances: ExistingInstances): string[] {
  const unmanaged = instances.flatMap(({ probe: { create }, inStateAs }) =>
    inStateAs || create.instance === address ? [] : [create.instance],
  );
  const held = instances.flatMap(({ probe: { create }, inStateAs }) => {
    if (!inStateAs) return [];
    const fate = inStateAs.isDeleted ? 'the plan destroys' : 'this state manages';
    return [`the object of \`${create.instance}\` is the one that ${fate} as \`${inStateAs.address}\``];
  });
  const pointers = instances[0].probe.way === 'reference' ? instances[0].probe.needs : [];
  return [
    ...(unmanaged.length > 0 ? [`found for ${firstFew(unmanaged)}`] : []),
    ...pointers.map((pointer) => `it was found through \`${pointer.address}\`, which exists and points to it`),
    ...held,
  ];
}

/** A deployment that points at another state starts from an empty one, unless a plan finds objects there. */
function movedState(context: DeploymentContext): Suspect[] {
  const { links, deployment, former, plan, evaluation } = context;
  const move = links?.moveOf(deployment);
  if (!move || !former || (plan && !plan.emptyState)) return [];
  const blocks = modulesOf(former.tree).flatMap(repeatableBlocks);
  if (former.tree.module.files.length > 0 && blocks.every(({ mode }) => mode === 'data')) return [];
  const isRenamed = former.deployment.root !== deployment.root;
  const cause = isRenamed ? `was \`${former.deployment.root}\`, and its state is named after its folder` : move.what;
  const tool = deployment.origin.kind === 'terragrunt' ? 'terragrunt' : 'tofu';
  const suspect = suspectIn(evaluation.rootScope, '', {
    rule: importExisting.name,
    severity: plan && !plan.failed ? 'error' : 'warning',
    evidence: plan && !plan.failed ? 'plan' : 'source',
    message: `\`${deployment.root}\` ${cause}, so it starts from an empty state and makes everything again`,
    at: { range: move.range ?? startOf({ files: [], directory: deployment.root }), text: '' },
    notes: ['the old objects stay, and no configuration manages them'],
    help: `move the state before the next apply: \`${tool} state pull > old.tfstate\` on the base, then \`${tool} init -reconfigure\` and \`${tool} state push old.tfstate\` with this change`,
    cause: 'state',
  });
  return [suspect];
}

async function probe(context: DeploymentContext, probing: Probing, findings: readonly Finding[]): Promise<Finding[]> {
  const { plan, evaluation } = context;
  const { planner, mayReplan, suggestImports } = probing;
  if (!plan?.changes.some(({ action }) => action === 'create')) return [];
  // One finding stands for all of its objects.
  if (movedState(context).length > 0) return [];
  const request: ProbeRequest = { evaluation, plan, findings, statuses: [] };
  if (planner && mayReplan) {
    const existing = await (await import('./rounds.ts')).probeExisting(request, planner);
    record(request.statuses, context);
    return findingsFor(existing, context, planner.environment);
  }
  if (!planner && suggestImports) {
    const suggestions = (await import('./suggestions.ts')).suggestImports(request);
    record(request.statuses, context);
    return suggestions;
  }
  const reason = planner
    ? 'probing is off'
    : 'that takes further plans, and this one was given as a file (`--suggest-imports` writes unconfirmed `import` blocks)';
  context.note(`did not check whether the objects that the plan creates exist already: ${reason}`);
  return [];
}

export const importExisting: Rule = {
  name: 'import-existing',
  summary: 'The plan creates an object that exists already',
  check: movedState,
  probe,
};
