/** One side of a fight over a shared object. */
export interface Claim {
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
  readonly owner: Claim;
  readonly rival: Claim;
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
  /** What they fight over: `the ingress rules of one security group`. */
  readonly subject: string;
  readonly help: string;
  readonly evidence: 'emulator' | 'documentation';
}
