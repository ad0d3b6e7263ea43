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
