import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Every case under a directory: its `case.json`, and its `name`, such as `clean/one-of-splat`. */
export function recordedCases(directory) {
  const files = readdirSync(directory, { recursive: true }).filter((path) => path.endsWith('case.json'));
  return files
    .sort()
    .map((path) => ({ name: dirname(path), ...JSON.parse(readFileSync(join(directory, path), 'utf8')) }));
}

export function placesOf(findings) {
  return findings.map(({ rule, address, file, line }) => `${rule} ${address} ${file}:${line}`).sort();
}
