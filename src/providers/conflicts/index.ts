import type { Conflict } from '../ownership.ts';
import { AWS_IAM } from './aws-iam.ts';
import { AWS_NETWORK } from './aws-network.ts';
import { AWS_SETTINGS } from './aws-settings.ts';
import { AZURE } from './azure.ts';
import { GOOGLE } from './google.ts';
import { MEASURED } from './measured.ts';
import { claim, conflict } from './rows.ts';

function samePath(owner: string, rival: string): Conflict {
  const help = 'give each resource its own `filename`';
  return conflict(claim(owner, 'filename'), claim(rival, 'filename'), 'the content of one file', help, {
    agreeOn: ['content', 'content_base64', 'source'],
    agreeOnAny: true,
  });
}

const LOCAL = [
  samePath('local_file', 'local_file'),
  samePath('local_file', 'local_sensitive_file'),
  samePath('local_sensitive_file', 'local_sensitive_file'),
];

export const CONFLICTS: readonly Conflict[] = [AWS_NETWORK, AWS_IAM, AWS_SETTINGS, GOOGLE, AZURE, LOCAL]
  .flat()
  .map((row) => (MEASURED.has(pairName(row)) ? { ...row, evidence: 'emulator' } : row));

/** Tells the rows apart: `aws_route_table.route aws_route`. */
export function pairName({ owner, rival, unlessIgnored }: Conflict): string {
  const part = owner.through ?? unlessIgnored;
  return `${owner.type}${part ? `.${part}` : ''} ${rival.type}`;
}
