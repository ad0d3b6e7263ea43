/** In kebab case, such as `flip-flop`. `rules/index.ts` has the list. */
export type RuleName = string;
export const RULE_NAMES = [
  'flip-flop',
  'fallible-lookup',
  'import-existing',
  'perpetual-diff',
  'ownership-conflict',
  'escape-block',
  'unknown-count',
  'unknown-for-each',
  'for-each-type',
  'splat-misuse',
  'empty-index',
  'provider-unknown-value',
  'syntax',
  'plan-error',
] as const;
