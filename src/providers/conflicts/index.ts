import type { Conflict } from '../ownership.ts';

export const CONFLICTS: readonly Conflict[] = [
  {
    owner: { type: 'aws_security_group', key: ['id'], through: 'ingress' },
    rival: { type: 'aws_security_group_rule', key: ['security_group_id'], when: { type: 'ingress' } },
    subject: 'the ingress rules of one security group',
    help: 'move the inline `ingress` rules into rule resources of their own',
    evidence: 'emulator',
  },
];
