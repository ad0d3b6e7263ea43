// The form of a row in generated/changes/, which scripts/generate/replacements.ts writes.

/** What changing an argument does. A `conditional` one is replaced for some values only. */
export const EFFECTS = { R: 'replace', U: 'update', C: 'conditional' } as const;

export const CHANGE_EVIDENCE = {
  /** It was asked about each kind of edit. */
  p: 'provider',
  /** It, and its schema file or source, say the same. */
  b: 'two-sources',
  /** It answered for some edits only. */
  i: 'partly-asked',
  f: 'schema-file',
  s: 'source',
} as const;

export const NO_FACT = '?';
export type ChangeCode = `${keyof typeof EFFECTS}${keyof typeof CHANGE_EVIDENCE}` | typeof NO_FACT;

/** Stands for all else in a resource or a block, or for every argument. */
export const OTHERS = '*';

export type DefaultValue = string | number | boolean;

/** Each list is of words, and each path is joined with dots. */
export interface ChangeRow extends Partial<Record<ChangeCode, string>> {
  readonly defaults?: readonly (readonly [value: DefaultValue, paths: string])[];
  /** Attributes that become unknown in an update, and the arguments whose change always or sometimes does that. */
  readonly recomputed?: readonly (readonly [attributes: string, always: string, sometimes: string])[];
}

/** A path that has no code of its own has that of the `OTHERS` beside it, or else that of its block. */
export function codeAt(codes: ReadonlyMap<string, ChangeCode>, path: readonly string[]): ChangeCode {
  if (path.length === 0) return NO_FACT;
  const block = path.slice(0, -1);
  return codes.get(path.join('.')) ?? codes.get([...block, OTHERS].join('.')) ?? codeAt(codes, block);
}
