// Starts a mirrored provider with no cloud: every address that it could call is one server on loopback.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startNoCloud } from '../../../__tests__/providers/support/no-cloud.ts';
import { PROJECT } from '../../../__tests__/support/tools.ts';
import { writeFiles } from '../../../__tests__/support/workspace.ts';
import type { Values } from './members.ts';
import { Plugin } from './plugin.ts';
import { WORDS } from './samples.ts';

const MIRROR = join(PROJECT, '.tools', 'env', 'plugins', 'registry.opentofu.org', 'hashicorp');

/** The requests without whose answer a common type plans nothing. */
const AWS_ANSWERS = {
  'DynamoDB_20120810.DescribeTable': { Table: {} },
  'AWSStepFunctions.ValidateStateMachineDefinition': { result: 'OK' },
};

/** Helm reads a release's chart while it plans, and a sample names a folder here. */
function writeCharts(home: string): void {
  const charts = WORDS.map((name, at) => [
    `${name}/Chart.yaml`,
    `apiVersion: v2\nname: ${name}\nversion: ${at + 1}.0.0\n`,
  ]);
  writeFiles(home, Object.fromEntries(charts));
}

export async function withPlugin(provider: string, use: (plugin: Plugin) => Promise<void>): Promise<void> {
  const files = readdirSync(join(MIRROR, provider), { recursive: true, encoding: 'utf8' });
  const program = join(MIRROR, provider, files.find((file) => file.includes('terraform-provider-')) ?? '');
  const cloud = await startNoCloud({ refusal: 400, answers: AWS_ANSWERS });
  const home = mkdtempSync(join(tmpdir(), 'tofu-converge-plugin-'));
  writeCharts(home);
  const env = { ...cloud.env, HOME: home, TMPDIR: home, [`TF_LOG_PROVIDER_${provider.toUpperCase()}`]: 'off' };
  const settings = (cloud.providers as Record<string, Values>)[provider] ?? {};
  const plugin = new Plugin({ program, cwd: home, env, settings });
  try {
    await use(plugin);
  } finally {
    plugin.stop();
    cloud.stop();
    rmSync(home, { recursive: true, force: true });
  }
}
