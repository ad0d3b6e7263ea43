// An output that is read, and is gone, misspelt or of a shape that its reader cannot take.
import type { DeploymentContext } from '../../engine/context.ts';
import type { BrokenLink, StateLinks } from '../../engine/links.ts';
import { findingOf, predicted, type Suspect } from '../../engine/suspect.ts';
import { edit } from '../../fixes/edits.ts';
import { titleOf } from '../../model/deployment.ts';
import type { Finding, Fix, Label } from '../../model/finding.ts';
import { distinctBy, groupBy } from '../../model/group.ts';
import { listed } from '../../model/listed.ts';
import { textOf, type Range } from '../../model/range.ts';
import { startOf } from '../../semantic/module.ts';
import { formerPlace } from '../shared/loss-finding.ts';

export const RULE = 'broken-dependency';
const MOST_LABELS = 6;

type SameOutput = readonly [BrokenLink, ...BrokenLink[]];

/** A finding stands in the producer where that is what changed, unless the producer is not this run's to check. */
export function brokenOutputs(context: DeploymentContext, links: StateLinks): Suspect[] {
  const { deployment, evaluation } = context;
  const isProducers = ({ kind, producer }: BrokenLink): boolean =>
    kind !== 'never there' && links.isUnderPaths(producer);
  const all = [
    ...links.brokenIn(deployment).filter((one) => !isProducers(one)),
    ...links
      .readersOf(deployment)
      .flatMap((reader) => links.brokenIn(reader))
      .filter((one) => isProducers(one) && titleOf(one.producer) === titleOf(deployment)),
  ];
  return groupBy(all, ({ producer, output }) => `${titleOf(producer)} ${output}`).map((same) =>
    same[0].kind === 'never there'
      ? neverThere(same, context, links)
      : { finding: brokenByProducer(same, context, links), scope: evaluation.rootScope },
  );
}

function weightOf(same: SameOutput): Pick<Finding, 'severity' | 'notes'> {
  const doubt = same.every((one) => one.doubt) && same[0].doubt;
  return doubt ? { severity: 'warning', notes: [doubt] } : { severity: 'error', notes: [] };
}

function neverThere(same: SameOutput, { evaluation }: DeploymentContext, links: StateLinks): Suspect {
  const [{ producer, output, address }] = same;
  const [range, ...others] = distinctRanges(same.flatMap(({ places }) => places));
  const names = [...(links.rootOf(producer)?.tree.module.outputs.keys() ?? [])];
  const alike = names.toSorted((a, b) => sharedEnds(b, output) - sharedEnds(a, output));
  const finding = findingOf(address, {
    rule: RULE,
    ...weightOf(same),
    message: names.includes(output)
      ? `the output \`${output}\` of \`${producer.root}\` is null, so its state does not hold it`
      : `\`${producer.root}\` has no output \`${output}\``,
    at: { range: range ?? startOf(evaluation.rootScope.module), text: 'the plan fails here' },
    related: others.slice(0, MOST_LABELS).map((one) => ({ range: one, text: 'and here' })),
    help: names.includes(output)
      ? 'read it with `try()`'
      : `add the output${names.length > 0 ? `, or read one that it has: ${listed(alike)}` : ''}`,
    cause: output,
  });
  const places = same.flatMap(({ reads }) => reads.map((read) => read.range));
  return {
    finding,
    scope: evaluation.rootScope,
    failure: predicted(places, ['Unsupported attribute', 'Invalid index']),
  };
}

function brokenByProducer(same: SameOutput, context: DeploymentContext, links: StateLinks): Finding {
  const [{ producer, output, kind, renamedTo }] = same;
  const { module } = (links.rootOf(producer) ?? context.root).tree;
  const readers = [...new Set(same.map(({ reader }) => reader.root))];
  const related = distinctRanges(same.flatMap(({ places }) => places)).map((range): Label => {
    const error = same.flatMap(({ errors }) => errors).find((one) => one.range === range);
    return { range, text: kind === 'changed' && error ? `this then fails: ${error.summary}` : 'this still reads it' };
  });
  const block = module.outputs.get(output) ?? module.outputs.get(renamedTo ?? '');
  const what = renamedTo
    ? `is renamed to \`${renamedTo}\``
    : kind === 'changed'
      ? 'changes'
      : block
        ? 'becomes null'
        : 'is removed';
  const range = block?.header ?? formerPlace(module, links.formerOf(producer)?.tree.module.outputs.get(output));
  const fix = renamedTo ? renaming(same, renamedTo) : undefined;
  return findingOf(`output.${output}`, {
    rule: RULE,
    ...weightOf(same),
    message: `the output \`${output}\` ${what}, so ${listed(readers)} cannot plan once \`${producer.root}\` is applied`,
    at: {
      range: range ?? startOf(module),
      text: module.outputs.has(output) ? 'its new value does not suit its readers' : `\`${output}\` was here`,
    },
    related: related.slice(0, MOST_LABELS),
    help:
      fix?.title ?? 'change its readers in the same pull request, or keep the output as it was until they have changed',
    fix,
  });
}

/** Undefined where a reader also gets at it in another way than by its name. */
function renaming(same: SameOutput, name: string): Fix | undefined {
  if (same.some(({ reads, doubt }) => reads.length === 0 || doubt)) return undefined;
  const steps = distinctRanges(same.flatMap(({ reads }) => reads.flatMap(({ step }) => step ?? [])));
  const [{ output, producer }] = same;
  return {
    safety: 'unsafe',
    title: `read \`${name}\` in place of \`${output}\``,
    edits: steps.map((step) => edit(step, textOf(step).replace(output, name))),
    notes: [`apply \`${producer.root}\` first: until then its state has only the old name`],
    keepsValues: true,
    needsBase: true,
    otherRoots: [...new Set(same.map(({ reader }) => reader.root))],
  };
}

function distinctRanges(ranges: readonly Range[]): Range[] {
  return distinctBy(ranges, (range) => `${range.source.path} ${range.start}`);
}

/** How many characters two names share at their start and at their end. */
function sharedEnds(a: string, b: string): number {
  const run = (at: (count: number) => number): number => [...a, ''].findIndex((_, n) => a.at(at(n)) !== b.at(at(n)));
  return run((n) => n) + run((n) => -1 - n);
}
