import { digestOf } from '../../model/digest.ts';
import type { Finding } from '../../model/finding.ts';

type Identified = Pick<Finding, 'rule' | 'address' | 'cause'> & Partial<Finding>;

/** Names a finding within its root. It holds no line, and no file where a block is at fault, so it survives moved code. */
export function identityOf({ rule, address, cause = '', at }: Identified): string {
  return JSON.stringify([rule, address || at?.range.source.path, cause]);
}

/** As `identityOf`, with a number added where two findings would share one. */
export function identitiesOf(findings: readonly Identified[]): string[] {
  const seen = new Map<string, number>();
  return findings.map(identityOf).map((identity) => {
    const earlier = seen.get(identity) ?? 0;
    seen.set(identity, earlier + 1);
    return identity + earlier;
  });
}

export function fingerprintOf(root: string, identity: string): string {
  return digestOf(`${root}\0${identity}`, 32);
}
