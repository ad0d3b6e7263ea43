// One fix for the objects that go from one root to another: an import in the second, and a `removed` block in the first.
import type { DeploymentContext } from '../../engine/context.ts';
import type { Joining } from '../../engine/join.ts';
import { instanceAt } from '../../eval/instance-at.ts';
import { Refusal, refuse, UNCONFIRMED, unlessRefused, withCaveats, withdrawn } from '../../fixes/advice.ts';
import { importsFor } from '../../fixes/imports/import-blocks.ts';
import { keptArguments } from '../../fixes/imports/kept-arguments.ts';
import { addToRoot } from '../../fixes/imports/placement.ts';
import { importById } from '../../fixes/imports/writer.ts';
import { addRemoved, movedBlock, removedBlock } from '../../fixes/moves.ts';
import { writeBlocks } from '../../fixes/syntax/blocks.ts';
import { isDecided } from '../../forecast/state.ts';
import type { DraftBlock } from '../../hcl/draft.ts';
import { quoted } from '../../hcl/text.ts';
import { printAddress, printBlockAddress, withoutKeys } from '../../model/address.ts';
import { titleOf } from '../../model/deployment.ts';
import type { Edit, Fix } from '../../model/finding.ts';
import { distinct, groupBy } from '../../model/group.ts';
import { cellsAt, identityOfInstance } from '../../objects/sources.ts';
import { attributesWith, providerOf } from '../../providers/index.ts';
import { graphOf } from '../../semantic/graph.ts';
import { unpairedIn } from './handovers.ts';
import { type Handover, type Party, type Transfer, type Transfers } from './transfers.ts';

const BY_HAND = 'where only some environments move an object, run `tofu import` and `tofu state rm` in those';

export function titleFor([{ from, to }, ...others]: Transfers): string {
  const isImported = [to, ...others.map((one) => one.to)].every(({ action }) => action === 'import');
  const it = others.length === 0 ? 'it' : 'them';
  const release = `add a \`removed\` block to \`${from.root}\`, so that it forgets ${it} and destroys nothing`;
  return isImported ? release : `import ${it} in \`${to.root}\`, and ${release}`;
}

export function orderFor([{ from, to }]: Transfers): string {
  return `apply \`${to.root}\` first and \`${from.root}\` second, so that no object is left outside every state; never apply \`${from.root}\` without the \`removed\` block`;
}

function literalImport({ type, address }: Handover, id: string, region?: string): DraftBlock {
  const instances = { target: address, flags: [], loops: [] };
  return importById({ type, address: withoutKeys(address), instances, place: { provider: '', region } }, quoted(id));
}

/** A `removed` block cannot name an instance, so one instance is first moved to a block of its own. */
function releaseOf({ type, address }: Handover, isWholeBlock: boolean): DraftBlock[] {
  if (isWholeBlock) return [removedBlock(withoutKeys(address))];
  const own = `${type}.${address
    .replace(`${type}.`, '')
    .replace(/[^\w-]+/g, '_')
    .replace(/_$/, '')}_released`;
  return [movedBlock(address, own), removedBlock(own)];
}

/** The blocks to write by hand. People paste them, so an ID that may hold for one deployment only is a comment. */
export function snippetFor(
  transfers: Transfers,
  isWholeBlock: (from: Party) => boolean,
  route?: TransferRoute,
): Pick<Fix, 'snippet' | 'pasted'> {
  const [first] = transfers;
  const complete: string[] = [];
  const imports = transfers.flatMap(({ from, to }) => {
    if (to.action !== 'create') return [];
    const id = from.importId ?? to.importId;
    const isConstant = id !== undefined && route && hasConstantId(to, route.taker);
    const block = writeBlocks([literalImport(to, isConstant ? id : '<ID>')]);
    if (isConstant) complete.push(block);
    return id === undefined || isConstant
      ? block
      : `# The ID is ${quoted(id)} in ${titleOf(from)} as it was checked\n${block}`;
  });
  const removals = distinct(transfers.map(({ from }) => writeBlocks(releaseOf(from, isWholeBlock(from))))).join('\n\n');
  const adding = imports.length > 0 ? `# In ${first.to.root}\n${imports.join('\n\n')}\n\n` : '';
  const pasted = route && {
    [route.taker.root.tree.module.directory]: complete.join('\n\n'),
    [route.giver.root.tree.module.directory]: removals,
  };
  return { snippet: `${adding}# In ${first.from.root}\n${removals}`, pasted };
}

interface Addition {
  readonly edits: readonly Edit[];
  readonly notes: readonly string[];
}

/** The two deployments that objects go between. */
interface TransferRoute {
  readonly giver: DeploymentContext;
  readonly taker: DeploymentContext;
  /** The taker's own: a plan may have found the objects. */
  readonly findings: ReturnType<Joining['findingsIn']>;
  /** Whether every environment of the taker's module takes over an object into this block. */
  readonly arrivesEverywhere: (block: string) => boolean;
}

/** A literal ID is right for one set of values only, and a pipeline may override any default. */
function hasConstantId(to: Party, taker: DeploymentContext): boolean {
  const instance = instanceAt(taker.evaluation, to.steps);
  if (!instance || to.environment !== undefined) return false;
  const { importId } = identityOfInstance(instance);
  // The cloud assigns another ID in each deployment, so the root must give no sign of having two.
  if (!importId && taker.root.tree.module.variables.size > 0) return false;
  const cells = importId ? cellsAt(instance, importId.from) : instance.arguments().map(([, cell]) => cell);
  return cells.every(({ inputs }) => inputs === 0n);
}

/** Imports the instances of one block. */
function importEdits(transfers: Transfers, { taker, findings, arrivesEverywhere }: TransferRoute): Addition {
  const [{ to: first }] = transfers;
  const address = printBlockAddress(first.steps);
  const found = findings.find(({ fix }) => fix?.imports?.includes(address) && fix.edits.length > 0)?.fix;
  if (found) return found;
  const tried = findings.find((one) => one.address === address && one.evidence === 'plan')?.fix?.refusal;
  if (tried !== undefined) refuse(tried);
  const instance = instanceAt(taker.evaluation, first.steps);
  const block = instance?.block;
  if (!instance || block?.mode !== 'managed')
    refuse('the objects are in a module that was not read: check with `--plan init`');
  if (first.isSecret) refuse('the import ID would be a sensitive value');

  const resource = { node: instance.scope.node, block };
  const regionOf = (to: Party): string | undefined => {
    const region = instanceAt(taker.evaluation, to.steps)?.argument(providerOf(to.type)?.regionArgument ?? '')?.value;
    return typeof region === 'string' ? quoted(region) : undefined;
  };
  const literals = transfers.flatMap(({ from, to }) => {
    const id = from.importId ?? to.importId;
    return id !== undefined && isDecided(to.steps) ? literalImport(to, id, regionOf(to)) : [];
  });
  const isFixed = literals.length === transfers.length && transfers.every(({ to }) => hasConstantId(to, taker));
  const edit = unlessRefused(() =>
    addToRoot(resource, isFixed ? literals : importsFor(resource, instance.scope, arrivesEverywhere(address))),
  );
  if (edit instanceof Refusal) refuse(`the import ID of \`${address}\` is not known: ${edit.message}`);
  const kept = attributesWith(block.type, 'isLostOnImport').length > 0 ? keptArguments(resource) : undefined;
  return { edits: [edit, ...(kept?.edits ?? [])], notes: kept?.notes ?? [] };
}

function createdByBlock(transfers: readonly Transfer[]): Transfers[] {
  const created = transfers.filter(({ to }) => to.action === 'create');
  return groupBy(created, ({ to }) => printBlockAddress(to.steps));
}

/** `groups` are all the transfers between two deployments, by finding. */
export function transferFixes(groups: readonly Transfers[], route: TransferRoute): Map<Transfers, Fix> {
  const { giver } = route;
  const leaving = new Set(groups.flat().map(({ from }) => from.address));
  const staying = unpairedIn(giver).objects.filter(({ steps }) => !leaving.has(printAddress(steps)));
  const isWholeBlock = (from: Party): boolean =>
    !from.isDeclared && staying.every((one) => printBlockAddress(one.steps) !== printBlockAddress(from.steps));

  function editsOf(group: Transfers): Addition {
    const imports = createdByBlock(group).map((one) => importEdits(one, route));
    const removals = group.flatMap(({ from }) => {
      if (from.isDeliberate)
        refuse(`a \`removed\` block asks to destroy \`${from.address}\`: set its \`destroy\` to false`);
      const isWhole = isWholeBlock(from);
      if (!isWhole && !isDecided(from.steps))
        refuse(`the instances of \`${from.address}\` depend on values that the check was not given`);
      return releaseOf(from, isWhole);
    });
    const edits = [...imports.flatMap((one) => one.edits), ...addRemoved(graphOf(giver.root.tree), removals)];
    return { edits, notes: imports.flatMap(({ notes }) => notes) };
  }

  const results = new Map(groups.map((group) => [group, unlessRefused(() => editsOf(group))]));
  // One object may refer to another, so they go together. Where some cannot go, the gate tells which others can.
  const additions = [...results.values()].flatMap((result) => (result instanceof Refusal ? [] : result));
  const together = additions.length === groups.length ? additions.flatMap(({ edits }) => edits) : undefined;
  return new Map(
    [...results].map(([group, result]): [Transfers, Fix] => {
      const [title, order] = [titleFor(group), orderFor(group)];
      if (result instanceof Refusal)
        return [group, withdrawn({ title, ...snippetFor(group, isWholeBlock, route), notes: [order] }, result.message)];
      const notes = [order, ...new Set(result.notes)];
      const imports = createdByBlock(together ? groups.flat() : group).map(([{ to }]) => printBlockAddress(to.steps));
      const edits = together ?? result.edits;
      return [
        group,
        withCaveats({ safety: 'unsafe', title, edits, notes, imports, otherwise: [BY_HAND] }, UNCONFIRMED),
      ];
    }),
  );
}
