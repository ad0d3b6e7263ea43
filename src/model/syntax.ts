import type { Finding } from './finding.ts';
import type { Range } from './range.ts';

/** Its findings are made while files are read, before there is a deployment to run rules on. */
export const SYNTAX_RULE = 'syntax';

export function syntaxFinding(range: Range, message: string, help?: string): Finding {
  const at = { range, text: '' };
  return {
    rule: SYNTAX_RULE,
    severity: 'error',
    address: '',
    at,
    message,
    related: [],
    notes: [],
    help,
    evidence: 'source',
  };
}

export function isSyntaxError({ rule }: Pick<Finding, 'rule'>): boolean {
  return rule === SYNTAX_RULE;
}
