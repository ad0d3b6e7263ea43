/** How to name an existing object of one type in an import block. */
export interface ImportId {
  readonly type: string;
  /**
   * `{name}` stands for that attribute of the resource; dots go through nested blocks. Where it names an attribute
   * that the cloud assigns, such as `{id}` or `{arn}`, only a lookup can find the ID.
   */
  readonly id: string;
  /** What creating it does when the object exists: the apply fails, makes a second one, or takes it over. */
  readonly onDuplicate: 'fails' | 'duplicates' | 'takes-over';
  readonly evidence: 'emulator' | 'documentation';
}
