import { readFileSync } from 'node:fs';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { flipFlop } from '../support/github/configurations.ts';
import { openPullRequest } from '../support/github/runner.ts';
import { startProxy } from '../support/github/server.ts';
import { PROJECT } from '../support/tools.ts';

it('reaches GitHub through the proxy that the environment names', async () => {
  const { github, step } = await openPullRequest({}, { 'main.tf': flipFlop() });
  const proxy = await startProxy(github.port);
  // The toolkit never proxies a loopback address, so GitHub gets a reserved name that only the proxy can serve.
  const env = step({ env: { ...github.env('github.test'), http_proxy: proxy.url, no_proxy: '', NO_PROXY: '' } });
  const { exitCode } = await execa('node', ['dist/index.js'], { cwd: PROJECT, env, extendEnv: false, reject: false });

  expect(exitCode).toBe(1);
  expect(github.inline).toHaveLength(1);
  expect(proxy.hosts[0]).toMatch(/^github\.test/);
  expect(readFileSync(env.GITHUB_OUTPUT, 'utf8')).toMatch(/^verdict<<.*\nfail$/m);
});
