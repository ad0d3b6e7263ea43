/** What a function does with its arguments, for code that reasons about a call without evaluating it. */
export interface Traits {
  /**
   * The result is its one argument, at most converted (`value`), holds members of its arguments (`members`), or is
   * their text, respelt, cut or joined (`text`).
   */
  readonly keeps?: 'value' | 'members' | 'text';
  /** The result is one of its arguments, or one member of the first. */
  readonly picks?: 'argument' | 'member';
  /** It reads only this of its argument. */
  readonly measures?: 'length' | 'keys';
  readonly keepsLength?: true;
  /** A member is found under the key or index that it had. */
  readonly keepsKeys?: true;
  /** Which members come out, or in what order, depends on their values. */
  readonly comparesMembers?: true;
  /** It may leave members out. */
  readonly narrows?: true;
  /** The result is on (true, above zero or not empty) where these of its operands are. */
  readonly onWith?: 'first' | 'any' | 'every';
  /** It tells whether its first argument holds the text of its second. */
  readonly testsText?: true;
  /** It looks for one value in another. */
  readonly searches?: true;
  /** It changes only case, or the white space around a text. */
  readonly tidies?: true;
  /** The result is a document that holds its arguments. */
  readonly encodes?: true;
  /** Other arguments give another result. */
  readonly isOneToOne?: true;
  /** The kind of collection that it gives, whatever its arguments. A tuple counts as a list, and an object as a map. */
  readonly gives?: 'list' | 'set' | 'map';
  /** It gives something new each time, which is known at this step. */
  readonly impure?: 'plan' | 'apply';
  /** What it reads at the path in its first argument. */
  readonly readsFiles?: 'content' | 'existence' | 'names';
  readonly catchesErrors?: true;
  /** It fails where it finds nothing. */
  readonly mayMiss?: true;
  /** What it does to the sensitive mark. Every other function passes marks on. */
  readonly marks?: 'adds' | 'removes';
}
