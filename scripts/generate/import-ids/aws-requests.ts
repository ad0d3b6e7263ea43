// Imports made-up IDs with the real provider against a server on loopback, and records what it asks for.
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { text } from 'node:stream/consumers';
import { realTofu } from '../../../__tests__/support/tofu.ts';
import { toolEnv } from '../../../__tests__/support/tools.ts';

export const ACCOUNT = '123456789012';
export const REGION = 'us-east-1';
const BATCH = 200;
const CALLER = `<GetCallerIdentityResponse><GetCallerIdentityResult><Arn>arn:aws:iam::${ACCOUNT}:user/x</Arn><Account>${ACCOUNT}</Account></GetCallerIdentityResult></GetCallerIdentityResponse>`;

export interface Import {
  readonly type: string;
  readonly id: string;
  /** The made-up parts of the ID, each found in no other. */
  readonly parts: readonly string[];
}

export interface Request {
  /** The name that it was signed for. */
  readonly service: string;
  readonly url: string;
  /** The URL and the body, decoded. */
  readonly text: string;
}

/** Each request that importing the IDs causes. Every one is refused. */
export async function recordRequests(imports: readonly Import[]): Promise<Request[]> {
  const requests: Request[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const service = /([\w-]+)\/aws4_request/.exec(request.headers.authorization ?? '')?.[1] ?? '';
    requests.push({ service, url: request.url ?? '', text: unescape(`${request.url}\n${body}`) });
    if (body.includes('GetCallerIdentity')) response.end(CALLER);
    else response.writeHead(400).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const directory = mkdtempSync(join(tmpdir(), 'tofu-converge-import-ids-'));
  const keys = { AWS_ACCESS_KEY_ID: 'test', AWS_SECRET_ACCESS_KEY: 'test', AWS_EC2_METADATA_DISABLED: 'true' };
  const tofu = realTofu(directory, { env: toolEnv({ ...keys, AWS_ENDPOINT_URL: url, AWS_REGION: REGION }) });

  function configure(batch: readonly Import[]): void {
    // Some services put a word in front of the host, which then resolves only through a proxy.
    const aws = { http_proxy: url, https_proxy: url, s3_use_path_style: true, max_retries: 1 };
    const blocks = batch.map(({ type, id }, at) => ({ to: `${type}.x${at}`, id }));
    writeFileSync(join(directory, 'main.tf.json'), JSON.stringify({ provider: { aws }, import: blocks }));
  }

  /** A malformed ID can crash the provider, which loses the other answers of its plan: those are asked again. */
  async function plan(batch: readonly Import[]): Promise<void> {
    configure(batch);
    rmSync(join(directory, 'generated.tf'), { force: true });
    const { errors } = await tofu.plan('-generate-config-out=generated.tf', '-parallelism=30');
    const crashed = errors.some((error: string) => error.includes('Plugin did not respond'));
    const unasked = batch.filter(
      ({ parts }) => !parts.some((part) => requests.some((sent) => sent.text.includes(part))),
    );
    if (!crashed || unasked.length < 2) return;
    const half = Math.ceil(unasked.length / 2);
    await plan(unasked.slice(0, half));
    await plan(unasked.slice(half));
  }

  try {
    configure([]);
    await tofu.init();
    for (let start = 0; start < imports.length; start += BATCH) await plan(imports.slice(start, start + BATCH));
    return requests;
  } finally {
    server.close();
    rmSync(directory, { recursive: true, force: true });
  }
}
