// Reads every AWS plural lookup from a loopback server whose answers hold no list, and prints those that then fail,
// or whose results are null where the record does not say so. Exits 1 if a record is wrong about null.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { schemaOf } from '../../__tests__/providers/support/schemas.ts';
import { realTofu } from '../../__tests__/support/tofu.ts';
import { toolEnv } from '../../__tests__/support/tools.ts';
import { writeFiles } from '../../__tests__/support/workspace.ts';
import { AWS } from '../../src/providers/aws/index.ts';
import { catalogFor } from '../../src/providers/index.ts';
import type { BlockSchema } from '../../src/providers/schema.ts';

const ROWS = catalogFor(AWS).lookups.plural.values();

/** What the provider requires beyond its schema. */
const ALSO_REQUIRED: Readonly<Record<string, object>> = {
  aws_ec2_transit_gateway_route_table_routes: { filter: { name: 'type', values: ['static'] } },
  aws_organizations_delegated_services: { account_id: '123456789012' },
  aws_s3control_access_points: { account_id: '123456789012' },
  aws_s3control_multi_region_access_points: { account_id: '123456789012' },
  aws_ssoadmin_principal_application_assignments: { principal_type: 'USER' },
  aws_servicecatalogappregistry_attribute_group_associations: { name: 'example' },
  aws_servicequotas_templates: { aws_region: 'us-east-1' },
};

/** An answer with nothing in it, in the protocol of the request. */
async function emptyAnswer(request: IncomingMessage): Promise<string> {
  const action = new URLSearchParams(await text(request)).get('Action');
  if (action) return `<${action}Response><${action}Result></${action}Result></${action}Response>`;
  return /\/(s3|route53|cloudfront)\/aws4/.test(request.headers.authorization ?? '') ? '<Result></Result>' : '{}';
}

function requiredOf(type: string): Record<string, unknown> {
  const required = [...(schemaOf('data', type) as BlockSchema).attributes].filter(([, { required }]) => required);
  return Object.fromEntries(
    required.map(
      ([
        name,
        {
          type: { kind },
        },
      ]) => {
        const value = /arn$|^target_identifier$/.test(name) ? 'arn:aws:iam::123456789012:role/a' : 'example';
        return [name, kind === 'string' ? value : ['self']];
      },
    ),
  );
}

const server = createServer((request, response) => void emptyAnswer(request).then((body) => response.end(body)));
await once(server.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const directory = mkdtempSync(join(tmpdir(), 'tofu-converge-sweep-'));
try {
  const env = toolEnv({ AWS_ENDPOINT_URL: url, AWS_ACCESS_KEY_ID: 'test', AWS_SECRET_ACCESS_KEY: 'test' });
  const tofu = realTofu(directory, { env });
  const skips = { skip_credentials_validation: true, skip_requesting_account_id: true };
  const aws = {
    region: 'us-east-1',
    max_retries: 1,
    http_proxy: url,
    https_proxy: url,
    s3_use_path_style: true,
    ...skips,
  };
  // Each read is put off until apply, where one failure does not lose the others, and checks of its arguments with it.
  const data = ROWS.map(({ type }) => {
    const later = Object.entries(requiredOf(type)).map(([name, value]) => [
      name,
      `\${terraform_data.x.id == "" ? null : ${JSON.stringify(value)}}`,
    ]);
    return {
      [type]: { x: { ...Object.fromEntries(later), ...ALSO_REQUIRED[type], depends_on: ['terraform_data.x'] } },
    };
  });
  const configuration = { provider: { aws }, resource: { terraform_data: { x: {} } }, data };
  writeFiles(directory, { 'main.tf.json': JSON.stringify(configuration) });
  await tofu.init();
  console.error((await tofu.run(['apply', '-auto-approve', '-no-color', '-parallelism=30'])).stderr);

  const { resources } = JSON.parse(readFileSync(join(directory, 'terraform.tfstate'), 'utf8')) as {
    resources: { type: string; instances: { attributes: Record<string, unknown> }[] }[];
  };
  for (const { type, results, nullWhenEmpty, neverNull } of ROWS) {
    const answer = resources.find((resource) => resource.type === type)?.instances[0]?.attributes;
    const isNull = Object.keys(results).some((result) => answer?.[result] === null);
    if (!answer) console.log(`fails: ${type}`);
    else if (isNull !== nullWhenEmpty) {
      console.log(
        `${isNull ? 'null' : 'empty'}, but the record says ${neverNull ? 'empty' : nullWhenEmpty ? 'null' : 'nothing'}: ${type}`,
      );
      process.exitCode = 1;
    }
  }
} finally {
  server.close();
  rmSync(directory, { recursive: true, force: true });
}
