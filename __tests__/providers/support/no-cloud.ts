import { once } from 'node:events';
import { createServer } from 'node:http';
import { toolEnv } from '../../support/tools.ts';

const ID = '00000000-0000-0000-0000-000000000000';
const base64 = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const TOKEN = `${base64({ alg: 'none' })}.${base64({ oid: ID, tid: ID, appid: ID })}.`;

/**
 * Enough of a cloud for providers to start: a loopback proxy that gives azurerm a token, and refuses all else.
 * `answers` has exceptions, by AWS operation.
 */
export async function startNoCloud({ refusal = 403, answers = {} } = {}) {
  const server = createServer((request, response) => {
    const token = { access_token: TOKEN, token_type: 'Bearer', expires_in: '86400' };
    const answer = request.url.startsWith('/token') ? token : answers[request.headers['x-amz-target']];
    response.writeHead(answer ? 200 : refusal).end(JSON.stringify(answer ?? {}));
  });
  server.on('connect', (_, socket) => socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const proxies = ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy'].map((name) => [name, url]);
  return {
    stop: () => server.close(),
    env: toolEnv({
      ...Object.fromEntries(proxies),
      NO_PROXY: '',
      no_proxy: '',
      AWS_ENDPOINT_URL: url,
      ARM_PROVIDER_ENHANCED_VALIDATION: 'false',
    }),
    providers: {
      aws: {
        region: 'us-east-1',
        access_key: 'test',
        secret_key: 'test',
        max_retries: 1,
        skip_credentials_validation: true,
        skip_requesting_account_id: true,
      },
      azurerm: {
        features: {},
        subscription_id: ID,
        tenant_id: ID,
        use_cli: false,
        use_msi: true,
        msi_endpoint: `${url}/token`,
        resource_provider_registrations: 'none',
      },
      google: { access_token: 'test', project: 'example', region: 'us-central1', zone: 'us-central1-a' },
      helm: { kubernetes: { host: url } },
      kubernetes: { host: url },
    },
  };
}
