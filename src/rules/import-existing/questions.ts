import { idIn, type ProviderChoice } from '../../fixes/imports/place.ts';
import { readMatch, type ImportWriter } from '../../fixes/imports/writer.ts';
import type { Path } from '../../model/plan-values.ts';
import {
  identityOf,
  importIdText,
  providerOf,
  singleSearchOf,
  type Search,
  type Subject,
} from '../../providers/index.ts';
import type { PlannedCreate } from './creates.ts';
import type { AttributeOf, Follow } from './values.ts';

/** What a probe asks, as HCL texts for the root module. */
export interface ProbeQuery {
  /** `list` is a data source that a fix can use too; `read` is one that fails the plan where there is no object. */
  readonly way: 'id' | 'list' | 'read' | 'reference';
  /** The import ID. */
  readonly id: string;
  /** Whether there is an object. Without it, only the import tells. */
  readonly found?: string;
  /** Whether there is more than one. */
  readonly several?: string;
  /** Matches the error by which a data source says that there is none. */
  readonly absent?: RegExp;
  /** The argument by which the object is found. */
  readonly by: Path;
  /** The same for two searches that would find the same objects. */
  readonly search?: string;
  /** It cannot miss an object that is there. */
  readonly isConclusive: boolean;
}

interface Asking {
  readonly create: PlannedCreate;
  readonly argument: Subject['argument'];
  readonly follow: Follow;
  readonly place: ProviderChoice;
  readonly label: string;
  readonly writer: ImportWriter;
}

/** Undefined where the resource sets too little to be asked for in this way. */
export type ProbeBuilder = (asking: Asking) => ProbeQuery | undefined;

function subjectOf({ argument, place, label, writer }: Asking): Subject {
  const declare: Subject['declare'] = (type, name, body) => writer.helper(type, body, place, () => `${label}_${name}`);
  return { argument, tags: new Map(), declare };
}

/** For a type whose import ID is made of its arguments. */
export const byId: ProbeBuilder = (asking) => {
  const { row } = asking.create;
  const known = importIdText(row, subjectOf(asking));
  const by = known?.arguments.find((name) => /(^|\.)name$/.test(name)) ?? known?.arguments.at(-1) ?? '';
  return known && { way: 'id', id: idIn(row.type, asking.place, known.id), by: by.split('.'), isConclusive: true };
};

/** Takes the ID from the live object that points to it, as an alias does to its key. */
export function byReference(pointer: AttributeOf): ProbeBuilder {
  return ({ create, follow, place }) => {
    const live = follow(pointer);
    if (typeof live === 'string') return undefined;
    const id = `try(coalesce(${live.text}), "none")`;
    const found = `can(coalesce(${live.text}))`;
    return { way: 'reference', id: idIn(create.row.type, place, id), found, by: [], isConclusive: false };
  };
}

/** For a type whose ID the cloud assigns. */
export function bySearch(type: string): ProbeBuilder[] {
  const searches = [
    ['list', identityOf(type)],
    ['read', singleSearchOf(type)],
  ] as const;
  return searches.map(([way, identity]) => (asking) => {
    const search = identity && strongSearch<Search & { absent?: RegExp }>(type, identity, subjectOf(asking));
    return search && { way, absent: search.absent, ...questionOf(search, asking) };
  });
}

function strongSearch<Kind extends Search>(
  type: string,
  identity: (subject: Subject) => Kind | undefined,
  subject: Subject,
): Kind | undefined {
  const untagged = identity(subject);
  if (untagged && !untagged.weak) return untagged;

  const { argument, name: key } = providerOf(type)?.tags ?? {};
  const name = key && subject.argument(`${argument}.${key}`);
  // What is too weak alone, such as a network's address range, still tells namesakes apart.
  const tagged = name ? identity({ ...subject, tags: new Map([[key, name]]), sharesTags: true }) : undefined;
  return tagged?.weak ? undefined : tagged;
}

function questionOf(search: Search, { create, place, label, writer }: Asking): Omit<ProbeQuery, 'way'> {
  const { match } = search;
  const lookup = writer.helper(search.lookup, search.body, place, () => label);
  const { found, id } = readMatch(match, lookup);
  const ids = match.kind === 'ids' ? match.ids(lookup) : undefined;
  return {
    // One of several matches is proof enough, but it is not imported by a fix.
    id: idIn(create.row.type, place, ids ? `try(sort(${ids})[0], "none")` : id),
    found,
    several: ids && `length(${ids}) > 1`,
    by: search.by.split('.'),
    search: id,
    isConclusive: !search.caveat,
  };
}
