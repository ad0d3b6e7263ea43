import type { ChangeValues, PlanValues } from '../../model/plan.ts';
import { IDENTITIES } from '../../providers/identities/index.ts';
import type { DraftBlock, DraftBody, Search, Subject } from '../../providers/identities/search.ts';
import { quoted } from '../../providers/identities/text.ts';
import { inRegion, lookupBlock, readMatch, writeBlocks } from '../../providers/identities/write.ts';
import { idPartsFor } from '../../providers/import-ids/index.ts';
import { needsLookup, type Candidate } from './candidates.ts';
import type { Gap, Gaps } from './gaps.ts';
import { idText, ownRegion, providerArguments } from './id-text.ts';
import { isTrueAt, PlannedArguments, type Path } from './values.ts';

/** Blocks for the root module that make a plan import the candidate, if its object exists. */
export interface Probe extends Candidate {
  readonly blocks: readonly DraftBlock[];
  /** The argument by which the object is found. */
  readonly by: Path;
  readonly planned: ChangeValues;
  /** The cloud would accept a second such object, so what is found may be a stranger's. */
  readonly mayRepeat: boolean;
  /** The same for two candidates that would find the same objects. */
  readonly identity: string;
}

type Question = Pick<Probe, 'blocks' | 'by' | 'identity'>;

/** `waiting` are those that another object's attributes identify, which are not known yet. */
export function probesFor(
  candidates: readonly Candidate[],
  values: PlanValues,
  gaps: Gaps,
): { probes: Probe[]; waiting: Candidate[] } {
  const waiting: Candidate[] = [];
  const byIdentity = new Map<string, Probe[]>();
  for (const candidate of candidates) {
    const planned = values.changes.get(candidate.instance);
    const { overwriteArgument } = candidate.row;
    if (overwriteArgument && isTrueAt(planned?.after, [overwriteArgument])) continue;
    const probe = planned ? probeFor(candidate, planned) : 'unknown';
    if (probe === 'unknown') waiting.push(candidate);
    else if (typeof probe === 'string') gaps.add(probe, candidate);
    else byIdentity.set(probe.identity, [...(byIdentity.get(probe.identity) ?? []), probe]);
  }
  const groups = [...byIdentity.values()];
  for (const group of groups) if (group.length > 1) gaps.add('shared', ...group);
  return { probes: groups.filter((group) => group.length === 1).flat(), waiting };
}

function probeFor(candidate: Candidate, planned: ChangeValues): Probe | Gap {
  const { block, row } = candidate;
  const values = new PlannedArguments(planned, block.arguments);
  const question = needsLookup(row) ? byLookup(candidate, values) : byId(candidate, values);
  // A search that had to leave an argument out would match more than the resource's own object.
  if (values.obstacle) return values.obstacle;
  if (typeof question === 'string') return question;
  const mayRepeat = row.onDuplicate === 'duplicates' || question.by[0] === 'tags';
  return { ...candidate, ...question, planned, mayRepeat };
}

function byId(candidate: Candidate, values: PlannedArguments): Question | Gap {
  const { instance, row } = candidate;
  const parts = idPartsFor(row, (path) => values.read(path) !== undefined);
  if (!parts) return 'nameless';
  const text = idText(parts, candidate, values);
  if (!text) return 'provider';
  const paths = parts.flatMap((part) => (part.kind === 'attribute' ? [part.path] : []));
  const by = paths.find((path) => path.at(-1) === 'name') ?? paths.findLast(([name]) => name !== 'project') ?? [];
  return {
    blocks: [...text.blocks, { type: 'import', attributes: { to: instance, id: text.id } }],
    by,
    identity: instance,
  };
}

function byLookup(candidate: Candidate, values: PlannedArguments): Question | Gap {
  const { instance, row, serial } = candidate;
  const label = `tofu_converge_probe_${serial}`;
  const provider = providerArguments(candidate);
  if (!provider) return 'provider';
  const region = ownRegion(candidate, values);
  const settings = region ? { ...provider, region } : provider;
  const helpers: DraftBlock[] = [];
  const declare = (type: string, name: string, { attributes, blocks }: DraftBody): string => {
    helpers.push({
      type: 'data',
      labels: [type, `${label}_${name}`],
      attributes: { ...settings, ...attributes },
      blocks,
    });
    return `data.${type}.${label}_${name}`;
  };
  const search = searchFor(row.type, values, declare);
  if (!search) return 'nameless';

  const address = `data.${search.lookup}.${label}`;
  const { found, id } = readMatch(search.match, address);
  // One of several matches is proof enough. The fix insists on exactly one.
  const ids = search.match.kind === 'ids' ? `slice(sort(${search.match.ids(address)}), 0, 1)` : `[${id}]`;
  const attributes = { for_each: `toset(${found} ? ${ids} : [])`, to: instance, id: inRegion('each.value', region) };
  const lookup = lookupBlock(search, label, settings);
  return {
    blocks: [...helpers, lookup, { type: 'import', attributes }],
    by: search.by.split('.'),
    identity: writeBlocks([lookup]).concat(id).replaceAll(label, ''),
  };
}

function searchFor(type: string, values: PlannedArguments, declare: Subject['declare']): Search | undefined {
  const argument = (name: string): string | null | undefined => {
    const value = values.read(name.split('.'));
    return value && quoted(value);
  };
  const identity = IDENTITIES.get(type);
  const untagged = identity?.({ argument, tags: new Map(), declare });
  if (untagged && !untagged.weak) return untagged;

  const name = argument('tags.Name');
  // What is too weak alone, such as a VPC's address range, still tells namesakes apart.
  const tagged = name
    ? identity?.({ argument, tags: new Map([['Name', name]]), sharesTags: true, declare })
    : undefined;
  return tagged?.weak ? undefined : tagged;
}

export function probeText(probes: readonly Probe[]): string {
  const distinct = new Set(probes.flatMap(({ blocks }) => blocks.map((block) => writeBlocks([block]))));
  return `${[...distinct].join('\n\n')}\n`;
}
