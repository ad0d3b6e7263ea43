import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { toolEnv } from './tools.ts';

// moto_server, but sending an answer's headers and body in one write. On a busy machine the AWS provider can close the
// connection between the two, and its retry of a create then fails on the object that the first attempt made.
const BUFFERED_MOTO_SERVER = `
from moto.server import main
from werkzeug.serving import WSGIRequestHandler
WSGIRequestHandler.wbufsize = -1
main()
`;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts an AWS emulator on loopback. Its `env` points tofu and the AWS provider at it. */
export async function startMoto() {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const args = ['-c', BUFFERED_MOTO_SERVER, '-H', '127.0.0.1', '-p', String(port)];
  const server = spawn('python', args, { env: toolEnv(), stdio: 'ignore' });
  const reset = () => fetch(`${url}/moto-api/reset`, { method: 'POST' });
  for (let attempt = 0; !(await reset().catch(() => undefined)); attempt++) {
    if (attempt === 480 || server.exitCode !== null) {
      server.kill();
      throw new Error('moto_server did not start');
    }
    await sleep(250);
  }
  const env = toolEnv({
    AWS_ENDPOINT_URL: url,
    AWS_REGION: 'us-east-1',
    AWS_ACCESS_KEY_ID: 'test',
    AWS_SECRET_ACCESS_KEY: 'test',
  });
  return { url, env, reset, stop: () => server.kill() };
}
