// Where a finding on a lost object stands, and the lines that lead to it.
import type { DeploymentContext } from '../../engine/context.ts';
import type { Absorb } from '../../engine/rule.ts';
import { findingOf, type FindingDraft, type Suspect } from '../../engine/suspect.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import { reachableFrom, type Cell } from '../../eval/cell.ts';
import { chainOf } from '../../eval/instance-at.ts';
import { firstUnknown } from '../../eval/value.ts';
import { createFirstChain } from '../../forecast/order.ts';
import type { Body } from '../../hcl/ast.ts';
import { generatedType } from '../../hcl/walk.ts';
import { printBlockAddress } from '../../model/address.ts';
import type { Label } from '../../model/finding.ts';
import { listed } from '../../model/listed.ts';
import { textOf, type Range, type SourceFile } from '../../model/range.ts';
import type { DeletionEvidence } from '../../providers/index.ts';
import { addressOf, blocksAlong, type BlockAt } from '../../semantic/graph.ts';
import type { Loss, Losses } from './losses.ts';
import { trailOf } from './trail.ts';

const MOST_NAMED = 3;

/** A rule that says more of an object than `data-loss` does takes its place, and is at least as severe. */
export const insteadOfDataLoss: Absorb = (own, other) =>
  other.severity === 'error' ? { ...own, severity: 'error' } : own;

export function namesOf(losses: Losses): string {
  return listed(
    losses.map(({ address }) => address),
    MOST_NAMED,
  );
}

/** Such as "`hash_key`, `range_key`". Empty where the plan does not say. */
export function causeNames({ causes }: Loss): string {
  return listed([...new Set(causes.map((path) => path.join('.')))], MOST_NAMED);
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

/** The argument that a path leads to, through nested blocks. A number in it picks one of those. */
export function argumentAt(body: Body, [name = '', ...path]: readonly string[]): Range | undefined {
  const blocks = body.blocks.filter((block) => generatedType(block) === name);
  const [position, rest] = /^\d+$/.test(path[0] ?? '') ? [Number(path[0]), path.slice(1)] : [0, path];
  const block = blocks[Math.min(position, blocks.length - 1)];
  const content = block?.type === 'dynamic' ? block.blocks[0] : block;
  return body.attributes.get(name) ?? (content && argumentAt(content, rest)) ?? block?.header;
}

export function replacedAt(loss: Loss, blocks: readonly BlockAt[], context: DeploymentContext): Label {
  const { block } = blocks[loss.parsedAddress.length - 1] ?? {};
  if (!block || block.mode === 'module')
    return { ...deletedAt(loss, blocks, context), text: 'the object is in this module' };
  const [range] = loss.causes.flatMap(
    (path) => argumentAt(block.arguments, path) ?? (block.lifecycle && argumentAt(block.lifecycle, path)) ?? [],
  );
  return range ? { range, text: 'this forces a replacement' } : { range: block.block.header, text: 'this is replaced' };
}

function deletedAt({ parsedAddress, before }: Loss, blocks: readonly BlockAt[], { root }: DeploymentContext): Label {
  const last = blocks.at(-1);
  const module = last
    ? last.block.mode === 'module'
      ? last.node.child(last.block.name)?.module
      : undefined
    : root.tree.module;
  if (last && (!module || blocks.length === parsedAddress.length)) {
    const guard = blocks.findLast(({ block }) => block.repetition)?.block.repetition?.attribute;
    return { range: guard ?? last.block.block.header, text: 'this no longer gives that instance' };
  }
  // The block is gone, so the finding stands where it stood.
  const gone = before && chainOf(before)[blocks.length]?.block.block;
  const source = module?.files.find(({ path }) => path === gone?.source.path);
  if (source && gone) return { range: lineNear(source, gone), text: 'its block stood here' };
  const [first = { path: root.tree.module.directory, text: '' }] = module?.files ?? [];
  return {
    range: last?.block.block.header ?? lineNear(first, { source: first, start: 0, end: 0 }),
    text: 'its block is gone',
  };
}

/** The line that follows what stood before a range of the file's earlier text, or else the last line. */
export function lineNear(source: SourceFile, { source: old, start }: Range): Range {
  const { text } = source;
  const before = old.text.slice(Math.max(0, start - 200), start);
  const found = text.indexOf(before);
  const offset = Math.min(found < 0 ? start : found + before.length, text.trimEnd().length);
  const [from, to] = [text.lastIndexOf('\n', offset - 1) + 1, text.indexOf('\n', offset)];
  return { source, start: offset === 0 ? 0 : from, end: to < 0 ? text.length : to };
}

/** What the change edited to give the forcing arguments other values, or what made them unknown. */
function editsBehind({ before, after, causes }: Loss): Label[] {
  const cells = (instance: BlockInstance | undefined): Cell[] =>
    causes.flatMap(([name = '']) => instance?.argument(name) ?? []);
  const [forcing] = cells(after);
  const origin = forcing && firstUnknown(forcing.value)?.origin;
  if (!before || !forcing) return [];
  if (origin) return trailOf(forcing, origin);
  const [was, is] = [definitionsBehind(cells(before)), definitionsBehind(cells(after))];
  const edited = [...is].filter(
    ([name, range]) => textOf(was.get(name) ?? { ...range, end: range.start }) !== textOf(range),
  );
  return edited.slice(0, MOST_NAMED).map(([, range]) => ({ range, text: 'the new value comes from here' }));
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
  const range =
    source?.block.mode === 'managed' ? source.block.lifecycle?.attributes.get('create_before_destroy') : undefined;
  if (!chain || !source || !range) return undefined;
  const note =
    chain.length === 1
      ? 'it has `create_before_destroy`'
      : `it inherits \`create_before_destroy\` from \`${addressOf(source)}\`, which depends on it`;
  return { label: { range, text: 'this makes tofu create the new object first' }, note };
}
