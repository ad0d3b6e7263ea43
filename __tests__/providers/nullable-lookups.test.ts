import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cli } from '../support/check.ts';
import { realTofu } from '../support/tofu.ts';
import { workspace } from '../support/workspace.ts';
import { SINGULAR } from './support/records.ts';

test('the Kubernetes lookups that are said to give null do so where the cluster has no such object', async () => {
  const cluster = createServer((_, response) => {
    response.writeHead(404, { 'content-type': 'application/json' });
    response.end(
      JSON.stringify({ kind: 'Status', apiVersion: 'v1', status: 'Failure', reason: 'NotFound', code: 404 }),
    );
  });
  await once(cluster.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void cluster.close());
  const types = SINGULAR.flatMap(({ type, whenAbsent }) => (whenAbsent && type.startsWith('kubernetes_') ? type : []));
  const directory = workspace({
    'main.tf.json': JSON.stringify({
      provider: { kubernetes: { host: `http://127.0.0.1:${cluster.address().port}` } },
      data: Object.fromEntries(types.map((type) => [type, { x: { metadata: { name: 'a' } } }])),
    }),
  });
  const tofu = realTofu(directory);
  await tofu.init();
  expect((await tofu.apply()).errors).toEqual([]);

  const { resources } = JSON.parse(readFileSync(join(directory, 'terraform.tfstate'), 'utf8'));
  const given = resources.map(({ type, instances: [{ attributes }] }) => [
    type,
    Object.keys(attributes).filter((name) => attributes[name] !== null),
  ]);
  expect(types).toContain('kubernetes_secret_v1');
  expect(Object.fromEntries(given)).toEqual(Object.fromEntries(types.map((type) => [type, ['id', 'metadata']])));
});

test('a lookup without a namespace sees only the default one', async () => {
  const root = (lookup, resource) => `
    data "kubernetes_config_map" "x" {
      metadata {
        name = "settings"
        ${lookup}
      }
    }
    resource "kubernetes_config_map" "x" {
      count = data.kubernetes_config_map.x.data == null ? 1 : 0
      data  = { a = "b" }
      metadata {
        name = "settings"
        ${resource}
      }
    }`;
  const app = 'namespace = "app"';
  const files = { 'both/main.tf': root(app, app), 'neither/main.tf': root('', ''), 'one/main.tf': root('', app) };
  const { stdout } = await cli(workspace(files), ['check', '--plan', 'off', '--format', 'json']);
  expect(JSON.parse(stdout).findings.map(({ rule, severity, root }) => ({ rule, severity, root }))).toEqual([
    { rule: 'flip-flop', severity: 'warning', root: 'both' },
    { rule: 'flip-flop', severity: 'warning', root: 'neither' },
  ]);
});
