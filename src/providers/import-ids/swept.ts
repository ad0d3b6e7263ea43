/** The types that pass `scripts/sweep-import-ids.ts`, which fails where this list differs from what it sees. */
export const SWEPT: readonly string[] = [];
