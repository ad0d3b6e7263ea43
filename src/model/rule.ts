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

export type RuleName = (typeof RULE_NAMES)[number];

export function isRuleName(name: string): name is RuleName {
  return (RULE_NAMES as readonly string[]).includes(name);
}
