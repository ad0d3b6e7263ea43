// Runs dist/ as a user would, with only Node and a `tofu` on PATH. CI runs it on Windows and macOS.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PROJECT = join(import.meta.dirname, '..', '..');

function check(cwd, ...args) {
  const command = [join(PROJECT, 'dist', 'cli', 'index.js'), 'check', '--format', 'json', ...args];
  const { status, stdout } = spawnSync(process.execPath, command, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  assert.equal(status, 1);
  return JSON.parse(stdout).findings.map(({ rule, file, evidence }) => `${rule} ${file} ${evidence}`);
}

assert.deepEqual(check(PROJECT, 'examples/flip-flop', '--plan', 'off'), [
  'flip-flop examples/flip-flop/main.tf source',
]);

const directory = mkdtempSync(join(tmpdir(), 'smoke test '));
try {
  for (const name of ['live env', 'shared']) mkdirSync(join(directory, name));
  writeFileSync(join(directory, 'live env', 'main.tf'), 'module "shared" {\r\n  source = "../shared"\r\n}\r\n');
  writeFileSync(
    join(directory, 'shared', 'main.tf'),
    'resource "terraform_data" "a" {}\r\nresource "terraform_data" "b" {\r\n  count = length(terraform_data.a.id)\r\n}\r\n',
  );
  assert.deepEqual(check(directory, '--plan', 'required'), ['unknown-count shared/main.tf plan']);
  assert.deepEqual(readdirSync(join(directory, 'live env')), ['main.tf']);

  writeFileSync(join(directory, 'shared', 'main.tf'), 'locals {\r\n  a =\r\n}\r\n');
  assert.deepEqual(check(directory, '--plan', 'off'), ['syntax shared/main.tf source']);
} finally {
  rmSync(directory, { recursive: true, force: true });
}
console.log('The smoke test passed.');
