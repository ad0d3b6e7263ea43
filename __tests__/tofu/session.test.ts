import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadDeployment } from '../../src/check/load.ts';
import { parseOptions } from '../../src/check/parse-options.ts';
import { PlanQueue } from '../../src/check/plan/planning.ts';
import { select } from '../../src/check/select/select.ts';
import { checkIn, CLEAN, scripts } from '../support/check.ts';
import { realTofu } from '../support/tofu.ts';
import { toolEnv, TOOLS_BIN } from '../support/tools.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

test.each(['tofu', 'terraform'])("%s reads a `local` backend's workspaces in a fresh checkout", async (binary) => {
  const backend = 'terraform {\n  backend "local" {}\n}\n';
  const cwd = workspace({ 'main.tf': `${backend}resource "random_id" "gone" { byte_length = 1 }\n` });
  const tofu = realTofu(cwd, { binary });
  await tofu.init();
  for (const name of ['staging', 'prod']) {
    await tofu.run(['workspace', 'new', name]);
    await tofu.apply();
  }
  for (const name of ['.terraform', '.terraform.lock.hcl']) rmSync(join(cwd, name), { recursive: true });
  writeFiles(cwd, { 'main.tf': backend + CLEAN });

  expect((await checkIn(cwd, { binary, workspace: 'prod' })).roots).toMatchObject([
    { error: undefined, plan: { add: ['terraform_data.fine'], destroy: ['random_id.gone'] } },
  ]);
});

describe('`show -json`', () => {
  async function plannedAddresses(files, options) {
    const run = await select(parseOptions({ cwd: workspace(files), env: toolEnv(), ...options }));
    const planning = PlanQueue.start(run, 1);
    onTestFinished(() => planning.close());
    return planning.plan(
      loadDeployment(run.deployments[0], run),
      String,
      async ({ planner, error }) => error ?? [...(await planner.values()).changes.keys()],
    );
  }

  test.each([
    ['tofu', ''],
    ['terraform', 'const = true'],
  ])("gets the variables where %s needs them for a module's source", async (binary, constant) => {
    const files = {
      'main.tf': `variable "part" {\n type = string\n ${constant}\n}\nmodule "a" { source = "./\${var.part}" }\n`,
      'part/main.tf': CLEAN,
    };
    expect(await plannedAddresses(files, { binary, vars: ['part=part'] })).toEqual(['module.a.terraform_data.fine']);
  });

  test.each([
    ['tofu', '1.7.3'],
    ['terraform', '1.5.7'],
  ])('gets none in %s %s, which refuses them', async (name, version) => {
    const older = scripts({
      [name]: `case "$*" in show*-var*) exit 1;; esac
        "${TOOLS_BIN}/${name}" "$@" | sed 's/"${name}":"[^"]*"/"${name}":"${version}"/'`,
    });
    const options = { binary: join(older, name), vars: ['a=1'] };
    expect(await plannedAddresses({ 'main.tf': `variable "a" {}\n${CLEAN}` }, options)).toEqual([
      'terraform_data.fine',
    ]);
  });
});

describe.each(['tofu', 'terraform'])("%s's providers", (name) => {
  const provider = `registry.${name === 'tofu' ? 'opentofu.org' : 'terraform.io'}/hashicorp/null`;

  /** A packed mirror behaves like a registry: providers are unpacked, and checked by the hash of their archive. */
  async function registry() {
    const unpacked = join(TOOLS_BIN, '..', 'plugins', provider, '3.3.0');
    const [platform] = readdirSync(unpacked);
    const mirror = workspace({ [`${provider}/.keep`]: '' });
    const archive = join(mirror, provider, `terraform-provider-null_3.3.0_${platform}.zip`);
    const cwd = join(unpacked, platform);
    await execa(join(TOOLS_BIN, 'python'), ['-m', 'zipfile', '-c', archive, ...readdirSync(cwd)], { cwd });
    writeFiles(mirror, { rc: `provider_installation {\n filesystem_mirror {\n path = "${mirror}"\n }\n}\n` });
    const hash = createHash('sha256').update(readFileSync(archive)).digest('hex');
    // After one `init` the archive is empty, so a second download would fail.
    const script = `"${TOOLS_BIN}/${name}" "$@" || exit; [ $1 != init ] || : > "${archive}"`;
    const binary = join(scripts({ [name]: script }), name);
    return {
      /** As from another platform: it names this platform's package only by its archive. */
      lock: `provider "${provider}" {\n version = "3.3.0"\n hashes = ["zh:${hash}"]\n}\n`,
      async check(locks, extra = {}, options = {}) {
        const files = locks.flatMap((lock, at) => [
          [`r${at}/main.tf`, 'resource "null_resource" "a" {}\n'],
          ...(lock ? [[`r${at}/.terraform.lock.hcl`, lock]] : []),
        ]);
        const env = toolEnv({ TF_CLI_CONFIG_FILE: join(mirror, 'rc'), ...extra });
        const { roots } = await checkIn(workspace(Object.fromEntries(files)), {
          binary,
          env,
          plan: 'required',
          concurrency: '1',
          ...options,
        });
        return roots.map(({ error, plan }) => error ?? plan.add.join());
      },
    };
  }

  test('are downloaded once in a run, with lock files from another platform and without', async () => {
    const { lock, check } = await registry();
    expect(await check([lock, lock, ''])).toEqual(Array(3).fill('null_resource.a'));
    expect(await check([''])).toEqual([expect.stringContaining('Failed to install provider')]);
  });

  test('are not downloaded again where `TF_PLUGIN_CACHE_DIR` is kept between runs', async () => {
    const { check } = await registry();
    const cache = { TF_PLUGIN_CACHE_DIR: join(workspace(), 'not made yet') };
    expect([...(await check([''], cache)), ...(await check([''], cache))]).toEqual(Array(2).fill('null_resource.a'));
  });

  test('are downloaded again where a lock file cannot vouch for the cached copy', async () => {
    const { lock, check } = await registry();
    expect(await check(['', lock], {}, { binary: name })).toEqual(Array(2).fill('null_resource.a'));
  });
});
