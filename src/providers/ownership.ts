/** One side of a fight over a shared object. */
export interface ConflictSide {
  readonly type: string;
  /**
   * Attributes that together name the shared object, in the same order on both sides. A nested list gives
   * alternatives: a role is named by its `name` or its `id`. The first argument here is where a finding is reported.
   */
  readonly key: readonly (string | readonly string[])[];
  /** It claims the object only when this argument or nested block is set. */
  readonly through?: string;
  /** It claims the object only when these arguments have these values. */
  readonly when?: Readonly<Record<string, string | boolean>>;
}

/** Two resources that undo each other's work. Both sides may be of one type. */
export interface Conflict {
  /** The side that removes or overwrites whatever it does not declare. */
  readonly owner: ConflictSide;
  readonly rival: ConflictSide;
  /** Arguments or blocks that tell two objects apart: the sides meet only where each is equal, or unset on both. */
  readonly scopedBy?: readonly string[];
  /** They settle when all of these arguments or blocks are equal. */
  readonly agreeOn?: readonly string[];
  /** The names in `agreeOn` are ways to give one value, so only one that both sides use can differ. */
  readonly agreeOnAny?: boolean;
  /** They settle when the owner's list `owner` has the rival's `rival` in it. */
  readonly listedIn?: { readonly owner: string; readonly rival: string };
  /** For an owner with no `through`: it gives way when its `ignore_changes` has this argument. */
  readonly unlessIgnored?: string;
  /** The rival is one tag, named by this argument. The owner keeps a tag that it declares or ignores. */
  readonly tagKey?: string;
  /**
   * The rival only attaches an object of `type`, whose ID is its argument `by`. They fight where that object is managed
   * here too, and its `argument` is not what the owner's `through` says.
   */
  readonly attaches?: { readonly type: string; readonly by: string; readonly argument: string };
  /** What they fight over: `the ingress rules of one security group`. */
  readonly subject: string;
  readonly help: string;
  readonly evidence: 'emulator' | 'documentation';
}

/** A conflict as the owner's record gives it. Keys are lists of words, where `a|b` gives alternatives. */
export type Ownership = (owner: string) => Conflict;

type More = Partial<Omit<Conflict, 'owner' | 'rival'>> & {
  readonly through?: string;
  /** Further conditions on the rival. */
  readonly rival?: Pick<ConflictSide, 'through' | 'when'>;
};

/** The pair was seen not to settle, in scripts/sweeps/conflicts.ts or in the test cases. */
export const TESTED = { evidence: 'emulator' } as const;

function claim(words: string): ConflictSide {
  const [type = '', ...key] = words.split(' ');
  return { type, key: key.map((part) => (part.includes('|') ? part.split('|') : part)) };
}

/** `rival` is a type and then its key. */
export function conflict(key: string, rival: string, subject: string, more: More & { help: string }): Ownership {
  const { through, rival: conditions, ...rest } = more;
  return (type) => ({
    owner: { ...claim(`${type} ${key}`), ...(through && { through }) },
    rival: { ...claim(rival), ...conditions },
    subject,
    evidence: 'documentation',
    ...rest,
  });
}

/** The rival's argument that says which part it adds. They settle where the owner's list has that too. */
type Part = { readonly item?: string };

/** The owner's argument `through` is a complete list or setting, and the rival is a resource for one part of it. */
export function inline(through: string, key: string, rival: string, subject: string, more?: More & Part): Ownership {
  const { item, ...rest } = more ?? {};
  return (type) => {
    const help = `remove \`${through}\` from the \`${type}\`, and declare all of it with \`${claim(rival).type}\``;
    return conflict(key, rival, subject, { through, help, ...(item && listedIn(through, item)), ...rest })(type);
  };
}

/** The same, where the rival sets all of it through an argument of the same name. */
export function setTwice(through: string, key: string, rival: string, subject: string, more?: More): Ownership {
  return inline(through, key, rival, subject, { agreeOn: [through], ...more });
}

/** The same, where leaving `argument` out means "none", so that the owner undoes the rival even then. */
export function resets(argument: string, key: string, rival: string, subject: string, more?: More): Ownership {
  return (type) => {
    const help = `add \`${argument}\` to \`ignore_changes\` of the \`${type}\``;
    return conflict(key, rival, subject, { help, unlessIgnored: argument, ...more })(type);
  };
}

/** The owner removes whatever its `list` lacks, and the rival adds its `item`. */
export function exclusive(
  list: string,
  key: string,
  rival: string,
  subject: string,
  more: More & Required<Part>,
): Ownership {
  const { item, ...rest } = more;
  return (type) => {
    const help = `add this \`${item}\` to \`${list}\` of the \`${type}\``;
    return conflict(key, rival, subject, { help, ...listedIn(list, item), ...rest })(type);
  };
}

/** A parent has one such setting, so a second resource overwrites the first. `settings` is a list of words. */
export function onePerParent(key: string, settings: string, subject: string, more?: More): Ownership {
  return (type) => {
    const help = `merge them into one \`${type}\``;
    return conflict(key, `${type} ${key}`, subject, { help, agreeOn: settings.split(' '), ...more })(type);
  };
}

/** Creating it takes over any object with the same `key`, so two that share one overwrite each other. */
export function onePerName(key: string, settings: string, subject: string, more?: More): Ownership {
  return onePerParent(key, settings, subject, { help: `give each its own \`${key.split(' ')[0]}\``, ...more });
}

export function listedIn(owner: string, rival: string): More {
  return { listedIn: { owner, rival } };
}
