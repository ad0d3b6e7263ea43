// What a provider plans when an argument of an existing object changes.
import { cached } from '../model/cache.ts';
import {
  CHANGE_EVIDENCE,
  codeAt,
  EFFECTS,
  NO_FACT,
  OTHERS,
  type ChangeCode,
  type ChangeRow,
  type DefaultValue,
} from './change-table.ts';
import { generatedChanges } from './generated/index.ts';
import type { BlockSchema } from './schema.ts';

export interface ChangeFact {
  readonly effect: (typeof EFFECTS)[keyof typeof EFFECTS];
  readonly evidence: (typeof CHANGE_EVIDENCE)[keyof typeof CHANGE_EVIDENCE];
}

interface TypeChanges {
  readonly codes: ReadonlyMap<string, ChangeCode>;
  readonly defaults: ReadonlyMap<string, DefaultValue>;
  readonly recomputed: ReadonlyMap<string, { readonly always: string[]; readonly sometimes: string[] }>;
}

const decoded = new Map<string, TypeChanges>();

function byWord<Value>(entries: readonly (readonly [Value, string])[]): Map<string, Value> {
  return new Map(entries.flatMap(([value, words]) => words.split(' ').map((word) => [word, value] as const)));
}

function decode({ defaults = [], recomputed = [], ...codes }: ChangeRow): TypeChanges {
  return {
    codes: byWord(Object.entries(codes) as [ChangeCode, string][]),
    defaults: byWord(defaults),
    recomputed: byWord(
      recomputed.map(([names, always, some]) => [{ always: always.split(' '), sometimes: some.split(' ') }, names]),
    ),
  };
}

function changesOf(type: string): TypeChanges {
  return cached(decoded, type, () => decode(generatedChanges(type) ?? {}));
}

function canSet(schema: BlockSchema, [name, ...rest]: readonly string[]): boolean {
  if (name === undefined || schema.truncated) return true;
  const block = schema.blocks.get(name);
  const attribute = schema.attributes.get(name);
  return block ? canSet(block.schema, rest) : attribute !== undefined && (attribute.required || attribute.optional);
}

/**
 * `path` has the names of arguments and nested blocks, and no indexes. For a block it tells what adding or removing one
 * does. A row lists only exceptions, so it takes `schema` to refuse an argument that the provider does not have.
 */
export function changeFact(type: string, path: readonly string[], schema?: BlockSchema): ChangeFact | undefined {
  const code = codeAt(changesOf(type).codes, path);
  if (code === NO_FACT || (schema && !canSet(schema, path))) return undefined;
  const [effect, evidence] = code as unknown as [keyof typeof EFFECTS, keyof typeof CHANGE_EVIDENCE];
  return { effect: EFFECTS[effect], evidence: CHANGE_EVIDENCE[evidence] };
}

/** Undefined with no fact, or where it depends on values. Only a `certain` fact may make a finding an error. */
export function forcesReplacement(
  type: string,
  path: readonly string[],
  schema?: BlockSchema,
): { forces: boolean; certain: boolean } | undefined {
  const fact = changeFact(type, path, schema);
  if (!fact || fact.effect === 'conditional') return undefined;
  return {
    forces: fact.effect === 'replace',
    certain: fact.evidence === 'provider' || fact.evidence === 'two-sources',
  };
}

/** The attributes that may become unknown when the object is updated in place. */
export function recomputedOnUpdate(type: string): readonly string[] {
  return [...changesOf(type).recomputed.keys()];
}

/** Whether an update of these top-level arguments makes the attribute unknown. Undefined where it depends on values. */
export function isRecomputed(type: string, attribute: string, changed: readonly string[]): boolean | undefined {
  const { always = [], sometimes = [] } = changesOf(type).recomputed.get(attribute) ?? {};
  const hasAny = (names: readonly string[]): boolean =>
    changed.some((name) => names.includes(name) || names.includes(OTHERS));
  if (hasAny(always)) return true;
  return hasAny(sometimes) ? undefined : false;
}

/** The value that the provider plans for an optional argument that is left out. */
export function argumentDefault(type: string, path: readonly string[]): DefaultValue | undefined {
  return changesOf(type).defaults.get(path.join('.'));
}
