import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const PROJECT = resolve(import.meta.dirname, '..', '..');
export const TOOLS_BIN = join(PROJECT, '.tools', 'env', 'bin');

/** An environment in which the pinned programs come first and providers come from the local mirror. */
export function toolEnv(extra = {}) {
  if (!existsSync(join(TOOLS_BIN, 'tofu'))) throw new Error('The test programs are not installed. Run `npm test`.');
  const inherited = Object.entries(process.env).filter(([name]) => !/^(TF_|TOFU_|AWS_|GITHUB_|INPUT_)/.test(name));
  return {
    ...Object.fromEntries(inherited),
    PATH: TOOLS_BIN + delimiter + process.env.PATH,
    TF_CLI_CONFIG_FILE: join(PROJECT, '.tools', 'tofurc'),
    AWS_EC2_METADATA_DISABLED: 'true',
    CHECKPOINT_DISABLE: '1',
    // Each start of the AWS provider builds its whole schema, and collects garbage less often with this.
    GOGC: '400',
    ...extra,
  };
}
