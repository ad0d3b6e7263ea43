import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkIn, CLEAN } from '../support/check.ts';
import { toolEnv } from '../support/tools.ts';
import { workspace } from '../support/workspace.ts';

const STATE = {
  version: 4,
  serial: 1,
  lineage: 'x',
  resources: [
    {
      mode: 'managed',
      type: 'terraform_data',
      name: 'db',
      provider: 'provider["terraform.io/builtin/terraform"]',
      instances: [{ schema_version: 0, attributes: { id: '1' } }],
    },
  ],
};

/** Checks a root against as much of HCP Terraform as a local plan asks for. Each workspace holds `STATE`. */
async function checkAgainst(names, workspaces, env = {}) {
  const writes = [];
  const described = (name) => ({
    id: `ws-${name}`,
    type: 'workspaces',
    attributes: { name, 'execution-mode': 'local', 'terraform-version': 'latest', 'tag-names': ['team'] },
  });
  const server = createServer(({ method, url }, response) => {
    if (method !== 'GET') writes.push(`${method} ${url}`);
    const body = {
      ping: {},
      'entitlement-set': { data: { id: 'o', type: 'entitlement-sets', attributes: {} } },
      workspaces: { data: names.map(described) },
      ...Object.fromEntries(names.map((name) => [name, { data: described(name) }])),
      'current-state-version': {
        data: { id: 'sv-1', type: 'state-versions', attributes: { 'hosted-state-download-url': `${origin}/state` } },
      },
      state: STATE,
    }[url.split('?')[0].split('/').at(-1)];
    response.writeHead(body ? 200 : 404, { 'TFP-API-Version': '2.6' }).end(JSON.stringify(body ?? {}));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const home = workspace({
    tofurc: `host "localhost" {\n  services = { "tfe.v2" = "${origin}/api/v2/" }\n}\n`,
  });
  const cloud = `cloud {\n  hostname = "localhost"\n  organization = "acme"\n  ${workspaces}\n}`;
  const { roots } = await checkIn(workspace({ 'main.tf': `terraform {\n${cloud}\n}\n${CLEAN}` }), {
    env: toolEnv({
      TF_CLI_CONFIG_FILE: join(home, 'tofurc'),
      TF_TOKEN_localhost: 'mock',
      TF_FORCE_LOCAL_BACKEND: '1',
      ...env,
    }),
  });
  expect(writes).toEqual([]);
  return roots[0];
}

const [NAMED, TAGGED] = ['workspaces { name = "app" }', 'workspaces { tags = ["team"] }'];

test.each([
  ['that the block names', ['app', 'other'], NAMED, {}],
  ['that the environment names', ['app', 'other'], '', { TF_WORKSPACE: 'app' }],
  ['that alone has the tags', ['app'], TAGGED, {}],
])('a plan reads the state of the workspace %s', async (_, ...given) => {
  expect(await checkAgainst(...given)).toMatchObject({ plan: { destroy: ['terraform_data.db'] } });
});

test('a workspace that is missing is not created', async () => {
  expect(await checkAgainst(['other'], NAMED)).toMatchObject({
    plan: { destroy: [] },
    notes: [expect.stringContaining('no workspace `app` yet')],
  });
});

test('one of several workspaces is not guessed', async () => {
  expect(await checkAgainst(['app', 'other'], TAGGED)).toMatchObject({
    planned: false,
    notes: [expect.stringContaining('several workspaces')],
  });
});
