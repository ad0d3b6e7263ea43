import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkIn, CLEAN, contentsOf } from '../support/check.ts';
import { startMoto } from '../support/moto.ts';
import { realTofu } from '../support/tofu.ts';
import { workspace } from '../support/workspace.ts';

let moto, proxy, env;
/** Every request to S3 that was not a read. */
let writes = [];

beforeAll(async () => {
  moto = await startMoto();
  proxy = createServer((incoming, outgoing) => {
    const { method, url, headers } = incoming;
    if (method === 'PUT' || method === 'DELETE') writes.push(`${method} ${url}`);
    const forward = (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    incoming.pipe(request(moto.url + url, { method, headers }, forward));
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  env = { ...moto.env, AWS_ENDPOINT_URL: `http://127.0.0.1:${proxy.address().port}` };
  await fetch(`${moto.url}/states`, { method: 'PUT' });
});

afterAll(() => {
  proxy?.close();
  moto?.stop();
});

function configuration(key) {
  const backend = `terraform {
  backend "s3" {
    key                         = "${key}"
    use_path_style              = true
    use_lockfile                = true
    skip_credentials_validation = true
    skip_requesting_account_id  = true
  }
}
`;
  return { 'main.tf': backend + CLEAN };
}

/** Applies the configuration elsewhere, and returns that directory. */
async function applied(key, workspaceName) {
  const cwd = workspace(configuration(key));
  const tofu = realTofu(cwd, { env });
  await tofu.init('-backend-config=bucket=states');
  if (workspaceName) await tofu.run(['workspace', 'new', workspaceName]);
  await tofu.apply();
  expect(writes).toContainEqual(expect.stringMatching(/^PUT .*\.tflock/));
  writes = [];
  return cwd;
}

test('state in S3 is read, and neither locked nor written', async () => {
  const initialised = await applied('one', 'dev');
  const cwd = workspace({ ...configuration('one'), 'backend.hcl': 'bucket = "states"\n' });
  const toAdd = async (directory, options) => (await checkIn(directory, { env, ...options })).roots[0].plan.add;

  expect(await toAdd(cwd, { backendConfig: ['bucket=states'], workspace: 'dev' })).toEqual([]);
  expect(await toAdd(cwd, { backendConfig: ['backend.hcl'], binary: 'terraform' })).toEqual(['terraform_data.fine']);
  const before = contentsOf(initialised);
  expect(await toAdd(initialised)).toEqual([]);
  expect(contentsOf(initialised)).toEqual(before);
  expect(writes).toEqual([]);
});

test.each([
  ['tofu', undefined],
  ['tofu', 'dev'],
  ['terraform', undefined],
])(
  '%s plans a new workspace from an empty state, and does not create it (the backend has %s)',
  async (binary, existing) => {
    const key = `${binary}-${existing}`;
    await applied(key, existing);
    const options = { binary, env: { ...env, TF_WORKSPACE: 'new' }, backendConfig: ['bucket=states'] };

    const named = 'resource "terraform_data" "named" { for_each = toset([terraform.workspace]) }\n';

    expect(await checkIn(workspace({ ...configuration(key), 'named.tf': named }), options)).toMatchObject({
      verdict: 'pass',
      roots: [
        {
          plan: { add: ['terraform_data.fine', 'terraform_data.named["new"]'] },
          notes: [expect.stringContaining('no workspace `new` yet')],
        },
      ],
    });
    expect(writes).toEqual([]);
  },
);

test('through Terragrunt, the states of a unit and its dependency are only read, and no bucket is made', async () => {
  const files = (bucket) => ({
    'root.hcl': `remote_state {
      backend  = "s3"
      generate = { path = "backend.tf", if_exists = "overwrite" }
      config = {
        bucket = "${bucket}", key = "\${path_relative_to_include()}", region = "us-east-1", use_lockfile = true
        use_path_style = true, skip_credentials_validation = true, skip_requesting_account_id = true
      }
    }\n`,
    'network/terragrunt.hcl': 'include { path = find_in_parent_folders("root.hcl") }\n',
    'network/main.tf': 'output "zones" { value = 2 }\n',
    'app/terragrunt.hcl': `include { path = find_in_parent_folders("root.hcl") }
      dependency "network" { config_path = "../network" }
      inputs = { zones = dependency.network.outputs.zones }\n`,
    'app/main.tf': 'variable "zones" {}\nresource "terraform_data" "a" { count = var.zones }\n',
  });
  const terragrunt = { binary: 'terragrunt', env: { ...env, TG_TF_PATH: 'tofu', TG_NON_INTERACTIVE: 'true' } };
  await realTofu(join(workspace(files('states')), 'network'), terragrunt).run(['apply', '-auto-approve'], {
    reject: true,
  });
  writes = [];
  const options = { env: { ...env, TG_BACKEND_BOOTSTRAP: 'true' } };

  expect((await checkIn(workspace(files('states')), { ...options, paths: ['app'] })).roots[0].plan.add).toHaveLength(2);
  expect((await checkIn(workspace(files('absent')), { ...options, paths: ['network'] })).verdict).toBe('incomplete');
  expect(writes).toEqual([]);
});

test('through Terragrunt, a probe finds an object that exists, and a plan confirms its import', async () => {
  await fetch(moto.url, {
    method: 'POST',
    headers: { authorization: 'AWS4-HMAC-SHA256 Credential=test/20250101/us-east-1/iam/aws4_request' },
    body: new URLSearchParams({ Action: 'CreateUser', UserName: 'deploy' }),
  });
  const cwd = workspace({
    'modules/user/main.tf': 'variable "name" {}\nresource "aws_iam_user" "this" { name = var.name }\n',
    'live/terragrunt.hcl': 'terraform { source = "../modules//user" }\ninputs = { name = "deploy" }\n',
  });
  expect((await checkIn(cwd, { env, paths: ['live'] })).findings).toMatchObject([
    {
      rule: 'import-existing',
      root: 'live',
      file: 'modules/user/main.tf',
      fix: { notes: expect.arrayContaining([expect.stringMatching(/^confirmed .* 1 to import/)]) },
    },
  ]);
});

test('a leftover local state is not moved into the backend', async () => {
  const local = workspace({ 'main.tf': CLEAN });
  await realTofu(local).apply();
  const state = Buffer.from(contentsOf(local)['terraform.tfstate'], 'base64');
  const cwd = workspace({ ...configuration('leftover'), 'terraform.tfstate': state });
  const options = { env: { ...env, TF_CLI_ARGS_init: '-force-copy' }, backendConfig: ['bucket=states'] };

  expect((await checkIn(cwd, options)).roots[0].plan.add).toEqual(['terraform_data.fine']);
  expect(writes).toEqual([]);
});

test.each([
  ['backend', configuration('absent'), ['bucket=states']],
  ['provider', { 'main.tf': 'resource "aws_sqs_queue" "a" {}\n' }, []],
])(
  'a %s without credentials makes the check incomplete, and the two ways on are named',
  async (_, files, backendConfig) => {
    const signedOut = { ...env, AWS_ACCESS_KEY_ID: undefined, AWS_SECRET_ACCESS_KEY: undefined, HOME: workspace() };
    const cwd = workspace(files);

    expect(await checkIn(cwd, { env: signedOut, backendConfig })).toMatchObject({
      verdict: 'incomplete',
      findings: [],
      roots: [
        { error: expect.stringMatching(/^[^.]*no valid credentials.*sign in before this step.*`plan: init`[^.]*$/) },
      ],
    });
    expect((await checkIn(cwd, { env: signedOut, backendConfig, plan: 'init' })).verdict).toBe('pass');
  },
);
