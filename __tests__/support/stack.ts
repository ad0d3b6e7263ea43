// A stack whose objects were made by hand: all of them in prod, some in stage, and none in dev.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { realTofu } from './tofu.ts';
import { writeFiles } from './workspace.ts';

const STACK = readFileSync(join(import.meta.dirname, 'stack.tf'), 'utf8');
/** stage has these, and what they refer to. */
const IN_STAGE = ['aws_kms_alias.data', 'aws_s3_bucket.assets', 'aws_subnet.private[0]', 'aws_ecr_repository.app'];

export const ENVIRONMENTS = ['prod', 'stage', 'dev'];
export const OBJECTS = 23;

export const STACK_FILES = {
  'main.tf': STACK,
  '.tofu-converge.yml': `roots:\n  .:\n    environments:\n${ENVIRONMENTS.map(
    (name) => `      - { name: ${name}, workspace: ${name}, var-files: [${name}.tfvars] }\n`,
  ).join('')}`,
  ...Object.fromEntries(ENVIRONMENTS.map((name) => [`${name}.tfvars`, `env = "${name}"\n`])),
};

export function stackEnv(moto) {
  return { ...moto.env, TF_VAR_emulator: moto.url };
}

export function tofuIn(cwd, name, env) {
  return realTofu(cwd, { env: { ...env, TF_WORKSPACE: name, TF_VAR_env: name } });
}

/** Makes the objects from the empty directory `cwd`, with a policy and a parameter that differ from the code's. */
export async function makeByHand(cwd, env) {
  writeFiles(cwd, { 'main.tf': STACK.replaceAll('FromCode', 'ByHand') });
  await realTofu(cwd, { env }).init();
  return Promise.all([
    tofuIn(cwd, 'prod', env).apply(),
    tofuIn(cwd, 'stage', env).apply(...IN_STAGE.map((address) => `-target=${address}`)),
  ]);
}
