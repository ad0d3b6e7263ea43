// One fix for the objects that go from one root to another: an import in the second, and a `removed` block in the first.
import { Evaluation } from '../../eval/evaluation.ts';
import { firstUnknown } from '../../eval/value.ts';
import { Refusal, refuse, UNCONFIRMED, unlessRefused, withCaveats, withdrawn } from '../../fixes/advice.ts';
import { blocksBeside, importsByArguments, importsFor } from '../../fixes/imports.ts';
import { keptArguments } from '../../fixes/imports/kept-arguments.ts';
import { importById } from '../../fixes/imports/writer.ts';
import { addRemoved, movedBlock, removedBlock } from '../../fixes/moves.ts';
import { writeBlocks } from '../../fixes/syntax/blocks.ts';
import type { DraftBlock } from '../../hcl/draft.ts';
import { quoted } from '../../hcl/text.ts';
import { isExact, printBlockAddress, withoutKeys } from '../../model/address.ts';
import { titleOf } from '../../model/deployment.ts';
import type { Edit, Finding, Fix } from '../../model/finding.ts';
import { groupsOf } from '../../model/group.ts';
import type { Handover, InDeployment, Transfer } from '../../model/handover.ts';
import { attributesWith, providerOf } from '../../providers/index.ts';
import { graphOf } from '../../semantic/graph.ts';
import { addressOf } from '../../engine/suspect.ts';
import { ownIdOf } from './identity.ts';
import type { Described } from './leftovers.ts';
import { blocksReadBy, declaredObjects, isDeclared } from './objects.ts';

export type Transfers<One = Described> = readonly [Transfer<One>, ...Transfer<One>[]];

/** What a report keeps of an object. */
type Reported = Handover & InDeployment & { readonly importId?: string };

export function titleFor([{ from, to }, ...others]: Transfers<Reported>): string {
  const isImported = [to, ...others.map((one) => one.to)].every(({ action }) => action === 'import');
  const it = others.length === 0 ? 'it' : 'them';
  const release = `add a \`removed\` block to \`${from.root}\`, so that it forgets ${it} and destroys nothing`;
  return isImported ? release : `import ${it} in \`${to.root}\`, and ${release}`;
}

export function orderFor([{ from, to }]: Transfers<Reported>): string {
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

/** The blocks to write by hand, with a blank for an ID that is not known. */
export function snippetFor<One extends Reported>(
  transfers: Transfers<One>,
  isWholeBlock: (from: One) => boolean,
  isSameEverywhere: (to: One) => boolean = () => true,
): string {
  const [first] = transfers;
  const created = transfers.filter(({ to }) => to.action === 'create');
  const imports = created.map(({ from, to }) =>
    literalImport(to, (isSameEverywhere(to) ? (from.importId ?? to.importId) : undefined) ?? '<ID>'),
  );
  const removals = transfers.map(({ from }) => writeBlocks(releaseOf(from, isWholeBlock(from))));
  const adding = imports.length > 0 ? [`# In ${first.to.root}\n${writeBlocks(imports)}`] : [];
  return [...adding, `# In ${first.from.root}\n${[...new Set(removals)].join('\n\n')}`].join('\n\n');
}

interface Addition {
  readonly edits: readonly Edit[];
  readonly notes: readonly string[];
}

/** What is known of the deployment that objects go to. */
export interface Destination {
  /** Its own findings: a plan may have found the objects. */
  readonly findings: readonly Finding[];
  /** Whether every environment of its module takes over an object into this block. */
  readonly arrivesEverywhere: (block: string) => boolean;
}

/** A literal ID is right for one set of values only, and a pipeline may override any default. */
function hasConstantId({ instance }: Described): boolean {
  return !!instance && ownIdOf(instance)?.madeFrom.every(({ inputs }) => inputs === 0n) === true;
}

/** Imports the instances of one block. */
function importEdits(transfers: Transfers, { findings, arrivesEverywhere }: Destination): Addition {
  const [{ to: first }] = transfers;
  const address = printBlockAddress(first.steps);
  const found = findings.find(({ fix }) => fix?.imports?.includes(address) && fix.edits.length > 0)?.fix;
  if (found) return found;
  const tried = findings.find((one) => one.address === address && one.evidence === 'plan')?.fix?.refusal;
  if (tried !== undefined) refuse(tried);
  const { instance } = first;
  const block = instance?.block;
  if (!instance || block?.mode !== 'managed')
    refuse('the objects are in a module that was not read: check with `--plan init`');
  if (first.isSecret) refuse('the import ID would be a sensitive value');

  const target = { scope: instance.scope, block };
  const regionOf = (to: Described): string | undefined => {
    const region = to.instance?.argument(providerOf(to.type)?.regionArgument ?? '')?.value;
    return typeof region === 'string' ? quoted(region) : undefined;
  };
  const literals = transfers.flatMap(({ from, to }) => {
    const id = from.importId ?? to.importId;
    return id !== undefined && isExact(to.steps) ? literalImport(to, id, regionOf(to)) : [];
  });
  const isAlone = first.side.revision.root.deployment.environment === undefined;
  const isFixed = isAlone && literals.length === transfers.length && transfers.every(({ to }) => hasConstantId(to));
  const addition = isFixed
    ? blocksBeside(target, literals)
    : arrivesEverywhere(address)
      ? ([importsFor(target)].find((one) => 'edits' in one) ?? importsByArguments(target))
      : importsFor(target);
  if ('refusal' in addition) refuse(`the import ID of \`${address}\` is not known: ${addition.refusal}`);
  const kept =
    attributesWith(block.type, 'isLostOnImport').length > 0
      ? keptArguments({ node: instance.scope.node, block })
      : undefined;
  return { edits: [...addition.edits, ...(kept?.edits ?? [])], notes: kept?.notes ?? [] };
}

/** tofu refuses to move an instance that the configuration still has, and the block holds for every environment. */
function refuseWhereStillDeclared({ side, steps, address }: Described): void {
  const { deployment, siblings } = side.revision.root;
  const others = siblings?.().filter((other) => titleOf(other.deployment) !== titleOf(deployment)) ?? [];
  const keeper = others.find((other) =>
    declaredObjects(new Evaluation(other)).some(
      (object) =>
        printBlockAddress(object.steps) === printBlockAddress(steps) &&
        (object.address === address || !isExact(object.steps)),
    ),
  );
  if (keeper)
    refuse(`\`${titleOf(keeper.deployment)}\` may still have \`${address}\`, so run \`tofu state rm\` where it leaves`);
}

/** An import whose parent is made anew replaces the object that it has just taken over. */
function refuseNewParents(transfers: Transfers, created: ReadonlySet<string>): void {
  for (const { to } of transfers.filter((one) => one.to.action === 'create')) {
    const waiting = (to.instance?.arguments() ?? []).flatMap(([, cell]) => (firstUnknown(cell.value) ? cell : []));
    const parent = blocksReadBy(waiting)
      .map(addressOf)
      .find((block) => created.has(block));
    if (parent)
      refuse(`\`${to.address}\` refers to \`${parent}\`, which would be created anew, so the import could replace it`);
  }
}

/** `groups` are all the transfers between two deployments, by finding. Those that can be fixed share their edits. */
export function transferFixes(groups: readonly Transfers[], destination: Destination): Map<Transfers, Fix> {
  const all = groups.flat();
  const leaving = new Set(all.map(({ from }) => from.steps));
  const isWholeBlock = ({ side, steps }: Described): boolean =>
    !isDeclared(side.revision.root.tree, steps) &&
    side.objects.every((one) => leaving.has(one.steps) || printBlockAddress(one.steps) !== printBlockAddress(steps));

  function editsOf(group: Transfers): Addition {
    const [{ from: first }] = group;
    const created = group.filter(({ to }) => to.action === 'create');
    const imports = [...groupsOf(created, ({ to }) => printBlockAddress(to.steps)).values()].map((one) =>
      importEdits(one, destination),
    );
    const removals = group.flatMap(({ from }) => {
      if (from.isDeliberate)
        refuse(`a \`removed\` block asks to destroy \`${from.address}\`: set its \`destroy\` to false`);
      const isWhole = isWholeBlock(from);
      if (!isWhole && !isExact(from.steps))
        refuse(`the instances of \`${from.address}\` depend on values that the check was not given`);
      if (!isWhole) refuseWhereStillDeclared(from);
      return releaseOf(from, isWhole);
    });
    const edits = [
      ...imports.flatMap((one) => one.edits),
      ...addRemoved(graphOf(first.side.revision.root.tree), removals),
    ];
    return { edits, notes: imports.flatMap(({ notes }) => notes) };
  }

  const results = new Map(groups.map((group) => [group, unlessRefused(() => editsOf(group))]));
  const fixable = (): Transfers[] => groups.filter((group) => !(results.get(group) instanceof Refusal));
  const added = all[0]?.to.side.objects.filter(({ formerSteps }) => !formerSteps) ?? [];
  for (let count = -1; count !== fixable().length;) {
    count = fixable().length;
    const adopted = new Set([
      ...fixable().flatMap((group) => group.map(({ to }) => printBlockAddress(to.steps))),
      ...(all[0]?.to.side.revision.root.tree.module.imports.flatMap(({ configAddress }) => configAddress ?? []) ?? []),
    ]);
    const created = new Set(added.map(({ steps }) => printBlockAddress(steps)).filter((block) => !adopted.has(block)));
    for (const group of fixable()) {
      const refusal = unlessRefused(() => refuseNewParents(group, created));
      if (refusal instanceof Refusal) results.set(group, refusal);
    }
  }

  const edits = [...results.values()].flatMap((result) => (result instanceof Refusal ? [] : result.edits));
  const imports = fixable().flatMap((group) =>
    group.flatMap(({ to }) => (to.action === 'create' ? printBlockAddress(to.steps) : [])),
  );
  return new Map(
    [...results].map(([group, result]): [Transfers, Fix] => {
      const [title, order] = [titleFor(group), orderFor(group)];
      if (result instanceof Refusal) {
        const snippet = snippetFor(group, isWholeBlock, hasConstantId);
        return [group, withdrawn({ title, snippet, notes: [order] }, result.message)];
      }
      const notes = [order, ...new Set(result.notes)];
      return [
        group,
        withCaveats({ safety: 'unsafe', title, edits, notes, imports: [...new Set(imports)] }, UNCONFIRMED),
      ];
    }),
  );
}
