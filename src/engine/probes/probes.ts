import { Refusal, unlessRefused } from '../../fixes/advice.ts';
import { providerInRoot } from '../../fixes/imports/place.ts';
import { importById, importByLookup, ImportWriter, lookupBlock, readMatch } from '../../fixes/imports/writer.ts';
import { nodeOf } from '../../fixes/modules.ts';
import { writeBlocks } from '../../fixes/syntax/blocks.ts';
import type { DraftBlock } from '../../hcl/draft.ts';
import { quoted } from '../../hcl/text.ts';
import { valueAt, type Path } from '../../model/plan-values.ts';
import type { ChangeValues, PlanValues } from '../../model/plan.ts';
import {
  identityOf,
  importIdText,
  needsLookup,
  providerOf,
  type Match,
  type Search,
  type Subject,
} from '../../providers/index.ts';
import type { PlannedCreate } from './creates.ts';
import type { Gap, Gaps } from './gaps.ts';
import { PlannedArguments } from './values.ts';

/** Blocks for the root module that make a plan import the create, if its object exists. */
export interface Probe extends PlannedCreate {
  readonly blocks: readonly DraftBlock[];
  /** The argument by which the object is found. */
  readonly by: Path;
  readonly planned: ChangeValues;
  /** The cloud would accept a second such object, so what is found may be someone else's. */
  readonly mayRepeat: boolean;
  /** The same for two creates that would find the same objects. */
  readonly identity: string;
}

type Question = Pick<Probe, 'blocks' | 'by' | 'identity'>;

/** `waiting` are those that another object's attributes identify, which are not known yet. */
export function probesFor(
  creates: readonly PlannedCreate[],
  values: PlanValues,
  gaps: Gaps,
): { probes: Probe[]; waiting: PlannedCreate[] } {
  const waiting: PlannedCreate[] = [];
  const byIdentity = new Map<string, Probe[]>();
  for (const create of creates) {
    const planned = values.changes.get(create.instance);
    const { overwriteArgument } = create.row;
    if (overwriteArgument && valueAt(planned?.after, [overwriteArgument]) === true) continue;
    const probe = planned ? probeFor(create, planned) : 'unknown';
    if (probe === 'unknown') waiting.push(create);
    else if (typeof probe === 'string') gaps.add(probe, create);
    else byIdentity.set(probe.identity, [...(byIdentity.get(probe.identity) ?? []), probe]);
  }
  const groups = [...byIdentity.values()];
  for (const group of groups) if (group.length > 1) gaps.add('shared', ...group);
  return { probes: groups.filter((group) => group.length === 1).flat(), waiting };
}

function probeFor(create: PlannedCreate, planned: ChangeValues): Probe | Gap {
  const { block, row } = create;
  const values = new PlannedArguments(planned, block.arguments);
  const question = questionFor(create, values);
  // A search that had to leave an argument out would match more than the resource's own object.
  if (values.obstacle) return values.obstacle;
  if (typeof question === 'string') return question;
  const mayRepeat = row.onDuplicate === 'duplicates' || question.by[0] === 'tags';
  return { ...create, ...question, planned, mayRepeat };
}

function questionFor(create: PlannedCreate, values: PlannedArguments): Question | Gap {
  const { scope, block, instance, address, row, serial } = create;
  const provider = unlessRefused(() => providerInRoot({ node: nodeOf(scope), block }));
  const argument = (name: string): string | null | undefined => {
    const value = values.read(name.split('.'));
    return value && quoted(value);
  };
  const regionArgument = providerOf(row.type)?.regionArgument ?? '';
  const region = (block.arguments.attributes.has(regionArgument) && argument(regionArgument)) || undefined;
  const place = { provider: String(provider), region };
  const target = { type: row.type, address, place, instances: { loops: [], flags: [], target: instance } };
  const [writer, label] = [new ImportWriter(), `tofu_converge_probe_${serial}`];
  const declare: Subject['declare'] = (type, name, body) => writer.helper(type, body, place, () => `${label}_${name}`);
  const subject = { argument, tags: new Map(), declare };
  const asked = (request: DraftBlock, by: string, identity: string): Question | Gap => {
    const blocks = writer.withDeclarations([request]);
    const lacksProvider = blocks.length > 1 && (provider instanceof Refusal || block.providerKey);
    return lacksProvider ? 'provider' : { blocks, by: by.split('.'), identity };
  };

  if (!needsLookup(row)) {
    const known = importIdText(row, subject);
    const by = known?.arguments.find((name) => /(^|\.)name$/.test(name)) ?? known?.arguments.at(-1);
    return known ? asked(importById(target, known.id), by ?? '', instance) : 'nameless';
  }
  const search = searchFor(row.type, subject);
  if (!search) return 'nameless';
  const { match } = search;
  // One of several matches is proof enough. The fix insists on exactly one.
  const first: Match =
    match.kind === 'ids'
      ? { ...match, ids: (lookup) => `slice(sort(${match.ids(lookup)}), 0, min(1, length(${match.ids(lookup)})))` }
      : match;
  const identity = writeBlocks([lookupBlock(search, '', place)]) + readMatch(match, '').id;
  return asked(
    importByLookup(target, first, writer.lookup(search, target, label)),
    search.by,
    identity.replaceAll(label, ''),
  );
}

function searchFor(type: string, subject: Subject): Search | undefined {
  const identity = identityOf(type);
  const untagged = identity?.(subject);
  if (untagged && !untagged.weak) return untagged;

  const { argument, name: key } = providerOf(type)?.tags ?? {};
  const name = key && subject.argument(`${argument}.${key}`);
  // What is too weak alone, such as a network's address range, still tells namesakes apart.
  const tagged = name ? identity?.({ ...subject, tags: new Map([[key, name]]), sharesTags: true }) : undefined;
  return tagged?.weak ? undefined : tagged;
}

export function probeText(probes: readonly Probe[]): string {
  const distinct = new Set(probes.flatMap(({ blocks }) => blocks.map((block) => writeBlocks([block]))));
  return `${[...distinct].join('\n\n')}\n`;
}
