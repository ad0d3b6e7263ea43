import { createHash } from 'node:crypto';

/** The first hex digits of a SHA-256. Fingerprints and markers that users have stored are made with it. */
export function digestOf(text: string, digits: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, digits);
}
