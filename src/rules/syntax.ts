import type { Rule } from '../engine/rule.ts';
import { SYNTAX_RULE } from '../model/syntax.ts';

export const syntax: Rule = { name: SYNTAX_RULE, summary: 'A file does not parse' };
