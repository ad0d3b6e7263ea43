import type { Rule } from '../engine/rule.ts';
import type { Finding } from '../model/finding.ts';
import type { Range } from '../model/range.ts';

/** Its findings are made while files are read, before there is a deployment to check. */
export const syntax: Rule = { name: 'syntax', summary: 'A file does not parse' };

export function syntaxFinding(range: Range, message: string, help?: string): Finding {
  const at = { range, text: '' };
  return {
    rule: syntax.name,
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
  return rule === syntax.name;
}
