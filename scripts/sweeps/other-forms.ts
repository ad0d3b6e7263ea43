// Tries each fact on a value that comes back in another form, against the installed AWS provider and with no cloud:
// the state gets the form that AWS reports, the configuration the other, and the plan must replace for that argument.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startNoCloud } from '../../__tests__/providers/support/no-cloud.ts';
import { realTofu } from '../../__tests__/support/tofu.ts';
import { otherForms } from '../../src/providers/aws/other-forms.ts';

const KMS = 'arn:aws:kms:us-east-1:123456789012';
const KEY_ID = '1234abcd-12ab-34cd-56ef-1234567890ab';
const INSTANCE = { ami: 'ami-12c6146b', instance_type: 't3.micro' };
const REQUIRED = {
  aws_db_instance: { instance_class: 'db.t3.micro' },
  aws_ebs_volume: { availability_zone: 'us-east-1a', size: 1, encrypted: true },
  aws_ecr_repository: { name: 'images' },
  aws_elasticache_replication_group: { replication_group_id: 'cache', description: 'cache' },
  aws_instance: INSTANCE,
  aws_rds_cluster: { engine: 'aurora-postgresql' },
  aws_spot_instance_request: INSTANCE,
};

const nested = ([name, ...rest]: string[], value: unknown) => ({
  [name]: rest.length > 0 ? [nested(rest, value)] : value,
});

const trials = otherForms().flatMap(([type, path, { neverComesBackAs: forms }]) => {
  const given = path === 'security_groups' ? [['sg-0123456789abcdef0']] : [`${KMS}:alias/data`];
  if (forms.attributes.includes('aws_kms_key.key_id')) given.push(KEY_ID);
  const reported = path === 'security_groups' ? ['web'] : `${KMS}:key/${KEY_ID}`;
  return given.map((value) => ({ type, steps: path.split('.'), value, reported }));
});

const cloud = await startNoCloud({ refusal: 400 });
const directory = mkdtempSync(join(tmpdir(), 'tofu-converge-sweep-'));
try {
  const tofu = realTofu(directory, { env: cloud.env });
  const resource = trials.map(({ type, steps, value }, at) => ({
    [type]: { [`t${at}`]: { ...REQUIRED[type], ...nested(steps, value) } },
  }));
  writeFileSync(join(directory, 'main.tf.json'), JSON.stringify({ provider: { aws: cloud.providers.aws }, resource }));
  await tofu.init();
  const [{ resource_schemas: schemas }] = Object.values(
    JSON.parse((await tofu.run(['providers', 'schema', '-json'])).stdout).provider_schemas,
  );
  const resources = trials.map(({ type, steps, reported }, at) => {
    const attributes = { id: `t${at}`, region: 'us-east-1', ...REQUIRED[type], ...nested(steps, reported) };
    const instances = [{ schema_version: schemas[type].version, attributes }];
    return {
      mode: 'managed',
      type,
      name: `t${at}`,
      provider: 'provider["registry.opentofu.org/hashicorp/aws"]',
      instances,
    };
  });
  writeFileSync(join(directory, 'terraform.tfstate'), JSON.stringify({ version: 4, serial: 1, resources }));
  const { errors } = await tofu.plan('-refresh=false', '-out=plan');
  for (const error of errors) console.log(error);
  const { resource_changes: changes } = JSON.parse((await tofu.run(['show', '-json', 'plan'])).stdout);
  for (const [at, { type, steps, value }] of trials.entries()) {
    const paths = changes.find(({ name }) => name === `t${at}`)?.change.replace_paths ?? [];
    const holds = paths.some((path) => path.filter((step) => typeof step === 'string').join() === steps.join());
    console.log(`${holds ? 'holds' : 'WRONG'}  ${type}.${steps.join('.')} = ${value}`);
    if (!holds) process.exitCode = 1;
  }
} finally {
  cloud.stop();
  rmSync(directory, { recursive: true, force: true });
}
