/** In kebab case, such as `flip-flop`. `rules/index.ts` has the list. */
export type RuleName = string;
