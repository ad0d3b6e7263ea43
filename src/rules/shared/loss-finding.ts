// Where a finding on a lost object stands, and the lines that lead to it.
import type { DeploymentContext } from '../../engine/context.ts';
import type { Absorb } from '../../engine/rule.ts';
import { findingOf, type FindingDraft, type Suspect } from '../../engine/suspect.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import { reachableFrom, type Cell } from '../../eval/cell.ts';
import { chainOf } from '../../eval/instance-at.ts';
import { firstUnknown } from '../../eval/value.ts';
import { createFirstChain } from '../../forecast/order.ts';
import { writtenAlong } from '../../hcl/walk.ts';
import { printBlockAddress } from '../../model/address.ts';
import type { Label } from '../../model/finding.ts';
import { listed } from '../../model/listed.ts';
import { textOf, type Range } from '../../model/range.ts';
import type { DeletionEvidence } from '../../providers/index.ts';
import { addressOf, blocksAlong, type BlockAt } from '../../semantic/graph.ts';
import { lifecycleArgument, startOf, type Module } from '../../semantic/module.ts';
import type { Loss, Losses } from './losses.ts';
import { trailOf } from './trail.ts';

const MOST_LABELS = 3;

/** A rule that says more of an object than `data-loss` does takes its place, and is at least as severe. */
export const insteadOfDataLoss: Absorb = (own, other) =>
  other.severity === 'error' ? { ...own, severity: 'error' } : own;

export function namesOf(losses: Losses): string {
  return listed(losses.map(({ address }) => address));
}

/** Such as "`hash_key`, `range_key`". Empty where the plan does not say. */
export function causeNames({ causes }: Loss): string {
  return listed([...new Set(causes.map((path) => path.join('.')))]);
}

/** Such as "a change to `name` replaces `aws_iam_role.a`". */
export function whatHappensTo(losses: Losses): string {
  if (losses[0].action === 'delete') return `the change deletes ${namesOf(losses)}`;
  const causes = causeNames(losses[0]);
  return `${causes ? `a change to ${causes}` : 'the plan'} replaces ${namesOf(losses)}`;
}

/** `evidence` is that of the fact which the finding rests on, beside the loss itself. */
export function lossSuspect(
  losses: Losses,
  context: DeploymentContext,
  draft: Omit<FindingDraft, 'at'> & Partial<FindingDraft>,
  evidence?: DeletionEvidence,
): Suspect {
  const [loss] = losses;
  const { evaluation, deployment } = context;
  const blocks = blocksAlong(evaluation.rootScope.node, loss.parsedAddress);
  const isError =
    losses.some(({ isCertain }) => isCertain) && evidence !== 'documentation' && deployment.standing !== 'library';
  const finding = findingOf(printBlockAddress(loss.parsedAddress), {
    at: loss.action === 'replace' ? replacedAt(loss, blocks, context) : deletedAt(loss, blocks, context),
    cause: loss.action,
    evidence: loss.evidence,
    destroys: losses.map(({ address }) => address),
    ...draft,
    severity: isError ? (draft.severity ?? 'error') : 'warning',
    related: [...(draft.related ?? []), ...(draft.at ? [] : editsBehind(loss))],
  });
  return { finding, scope: evaluation.anyScopeAt(blocks.at(-1)?.node ?? evaluation.rootScope.node) };
}

export function replacedAt(loss: Loss, blocks: readonly BlockAt[], context: DeploymentContext): Label {
  const { block } = blocks[loss.parsedAddress.length - 1] ?? {};
  if (!block || block.mode === 'module')
    return { ...deletedAt(loss, blocks, context), text: 'the object is in this module' };
  const [range] = loss.causes.flatMap(
    (path) => writtenAlong(block.arguments, path) ?? (block.lifecycle && writtenAlong(block.lifecycle, path)) ?? [],
  );
  return range ? { range, text: 'this forces a replacement' } : { range: block.block.header, text: 'this is replaced' };
}

function deletedAt({ parsedAddress, before }: Loss, blocks: readonly BlockAt[], { root }: DeploymentContext): Label {
  const last = blocks.at(-1);
  const module = last ? last.block.mode === 'module' && last.node.child(last.block.name)?.module : root.tree.module;
  if (last && (!module || blocks.length === parsedAddress.length)) {
    const guard = blocks.findLast(({ block }) => block.repetition)?.block.repetition?.attribute;
    return { range: guard ?? last.block.block.header, text: 'this no longer gives that instance' };
  }
  // The block is gone, so the finding stands where it stood.
  const home = module || root.tree.module;
  const range = formerPlace(home, before && chainOf(before)[blocks.length]?.block.block);
  if (range) return { range, text: 'its block stood here' };
  return {
    range: last?.block.block.header ?? formerPlace(home, startOf(home)) ?? startOf(home),
    text: 'its block is gone',
  };
}

/** The line that follows what stood before a range of the base, or else the last line. Undefined where its file is gone. */
export function formerPlace({ files }: Module, old: Range | undefined): Range | undefined {
  const source = files.find(({ path }) => path === old?.source.path);
  if (!old || !source) return undefined;
  const { text } = source;
  const before = old.source.text.slice(Math.max(0, old.start - 200), old.start);
  const found = text.indexOf(before);
  const offset = Math.min(found < 0 ? old.start : found + before.length, text.trimEnd().length);
  const [from, to] = [text.lastIndexOf('\n', offset - 1) + 1, text.indexOf('\n', offset)];
  return { source, start: offset === 0 ? 0 : from, end: to < 0 ? text.length : to };
}

/** The arguments that hold some paths. */
export function argumentsAt(instance: BlockInstance | undefined, paths: Loss['causes']): Cell[] {
  return paths.flatMap(([name = '']) => instance?.argument(name) ?? []);
}

/** What the change edited to give the forcing arguments other values, or what made them unknown. */
function editsBehind({ before, after, causes }: Loss): Label[] {
  const [forcing] = argumentsAt(after, causes);
  const origin = forcing && firstUnknown(forcing.value)?.origin;
  if (!before || !forcing) return [];
  if (origin) return trailOf(forcing, origin);
  const [was, is] = [definitionsBehind(argumentsAt(before, causes)), definitionsBehind(argumentsAt(after, causes))];
  const edited = [...is].filter(
    ([name, range]) => textOf(was.get(name) ?? { ...range, end: range.start }) !== textOf(range),
  );
  return edited.slice(0, MOST_LABELS).map(([, range]) => ({ range, text: 'the new value comes from here' }));
}

/** Where the values that some arguments read are written: locals, inputs, var files and defaults. */
function definitionsBehind(cells: readonly Cell[]): Map<string, Range> {
  const definitions = reachableFrom(cells)
    .slice(cells.length)
    .flatMap((cell): [string, Range][] => {
      const { scope, address, attribute, kind, reads } = cell;
      const variable =
        kind === 'variable' && reads.length === 0
          ? [...scope.module.variables].find(([, block]) => block === cell.range)
          : undefined;
      const assigned = scope.caller
        ? undefined
        : scope.evaluation.root.assignments.findLast(({ name }) => name === variable?.[0])?.value;
      const range =
        typeof assigned === 'string' ? undefined : (assigned ?? variable?.[1].attributes.get('default') ?? attribute);
      // A line that holds a secret is not shown.
      return range && cell.marks === 0 ? [[`${scope.configAddress} ${address} ${attribute?.name ?? ''}`, range]] : [];
    });
  return new Map(definitions);
}

/** Where `create_before_destroy` comes from. Undefined where the replacement destroys first. */
export function createsFirst(instance: BlockInstance | undefined): { label: Label; note: string } | undefined {
  const chain = instance && createFirstChain({ node: instance.scope.node, block: instance.block });
  const [source] = chain ?? [];
  const range = lifecycleArgument(source?.block, 'create_before_destroy');
  if (!chain || !source || !range) return undefined;
  const note =
    chain.length === 1
      ? 'it has `create_before_destroy`'
      : `it inherits \`create_before_destroy\` from \`${addressOf(source)}\`, which depends on it`;
  return { label: { range, text: 'this makes tofu create the new object first' }, note };
}
