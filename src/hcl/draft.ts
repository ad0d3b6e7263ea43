/** The content of a block that is still to be written. Values are HCL texts. */
export interface DraftBody {
  readonly attributes: Readonly<Record<string, string>>;
  readonly blocks?: readonly DraftBlock[];
}

export interface DraftBlock extends DraftBody {
  readonly type: string;
  readonly labels?: readonly string[];
}
