import { cached } from '../model/cache.ts';

/** How to name an existing object of one type in an import block. */
export interface ImportId {
  readonly type: string;
  /**
   * `{name}` stands for that attribute of the resource; dots go through nested blocks. Where it names an attribute
   * that the cloud assigns, such as `{id}` or `{arn}`, only a lookup can find the ID. `{$account}` and the like stand
   * for the provider's settings.
   */
  readonly id: string;
  /** Tried in order where the resource leaves out an attribute that `id` names. */
  readonly fallbacks?: readonly string[];
  /** The cloud assigns a part of it that is not called `id` or `arn`. */
  readonly assigned?: boolean;
  /** What creating it does when the object exists: the apply fails, makes a second one, or takes it over. */
  readonly onDuplicate: 'fails' | 'duplicates' | 'takes-over' | 'unknown';
  /** An import succeeds even where nobody has made the object, so it says nothing about what exists. */
  readonly alwaysImports?: boolean;
  /** It configures or links other objects, and creating it over what is there is the usual way to manage it. */
  readonly isSetting?: boolean;
  readonly evidence: 'emulator' | 'documentation' | 'generated';
}

/** One `{...}` of a template, which docs/import-ids.md describes: `{region:last|$region}`. */
export interface Placeholder {
  /** Undefined for a bare setting. */
  readonly argument: string | undefined;
  readonly shape: string | undefined;
  /** One of these may stand in for an argument that is left out. */
  readonly setting: string | undefined;
  readonly constant: string | undefined;
}

export type IdPiece = string | Placeholder;

const PLACEHOLDER = /^([\w.]+)?(?::(\w+))?\|?(?:\$(\w+)|=(.*))?$/;

const parsed = new Map<string, readonly IdPiece[]>();

export function parseTemplate(template: string): readonly IdPiece[] {
  return cached(parsed, template, piecesOf);
}

function piecesOf(template: string): IdPiece[] {
  return template.split(/\{([^}]+)\}/).flatMap((piece, at): IdPiece[] => {
    if (at % 2 === 0) return piece ? [piece] : [];
    const [, argument, shape, setting, constant] = PLACEHOLDER.exec(piece) ?? [];
    return [{ argument, shape, setting, constant }];
  });
}

export function argumentsIn(template: string): string[] {
  return parseTemplate(template).flatMap((piece) => (typeof piece === 'string' ? [] : (piece.argument ?? [])));
}

/** The cloud assigns the ID, so only a lookup can tell it. A setting's `arn` is that of its parent. */
export function needsLookup({ id, isSetting, assigned }: ImportId): boolean {
  return assigned === true || (!isSetting && argumentsIn(id).some((name) => name === 'id' || name === 'arn'));
}

/** A template as people read it: each placeholder is only the name of an argument or of a setting. */
export function plainTemplate(template: string): string {
  const pieces = parseTemplate(template);
  const optional = pieces.flatMap((piece, at) => (typeof piece !== 'string' && piece.constant === '' ? [at] : []));
  // One optional part is a rare case, and goes with its separator. Several are alternatives, of which one is needed.
  const rare = optional.length === 1 ? optional.flatMap((at) => [at - 1, at]) : [];
  return pieces
    .filter((_, at) => !rare.includes(at))
    .map((piece) => (typeof piece === 'string' ? piece : `{${piece.argument ?? `$${piece.setting}`}}`))
    .join('');
}
