import { identityOf } from '../../engine/suspect.ts';
import { digestOf } from '../../model/digest.ts';
import type { Finding } from '../../model/finding.ts';

/** As `identityOf`, with a number added where two findings would share one. */
export function identitiesOf(findings: readonly Finding[]): string[] {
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
