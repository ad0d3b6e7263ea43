import { resolve } from 'node:path';
import { Checkout } from '../../repository/checkout.ts';
import { blocksIn } from '../../repository/deployments/terragrunt/blocks.ts';
import { ConfigFile } from '../../repository/deployments/terragrunt/config-file.ts';
import { generateSettings } from '../../repository/deployments/terragrunt/generated.ts';
import { parseUnitFile } from '../../repository/deployments/terragrunt/json.ts';
import {
  type Environment,
  type SharedByUnits,
  unitFileIn,
  UnitReading,
} from '../../repository/deployments/terragrunt/reading.ts';
import { isInside, relativePath } from '../../repository/paths.ts';
import { loadFile } from '../../repository/source-files.ts';
import { CannotPlan } from '../error.ts';

/**
 * Reads the copy of a unit and of its dependencies as Terragrunt is about to, and gives the files that they include.
 * Refuses a unit that would take Terragrunt out of the copy, whose top is `top`.
 */
export function includesInCopy(unit: string, top: string, env: Environment): string[] {
  const shared: SharedByUnits = {
    checkout: new Checkout(top, top),
    isUnreported: true,
    parse: (path) => loadFile(path, path, parseUnitFile),
  };
  const included: string[] = [];
  const units = new Set([unit]);
  for (const directory of units) {
    const config = ConfigFile.open(unitFileIn(directory), new UnitReading(directory, { env }, shared));
    if (!config) continue;
    const inCopy = (path: unknown, what: string): string => {
      const absolute = typeof path === 'string' ? resolve(directory, path) : undefined;
      if (absolute !== undefined && isInside(top, absolute)) return absolute;
      throw new CannotPlan(
        `${what} of \`${relativePath(top, directory)}\` may lead Terragrunt out of the scratch copy`,
      );
    };
    for (const settings of generateSettings(config)) inCopy(settings.get('path'), 'a `generate` path');
    for (const { path } of config.includes) if (path !== undefined) included.push(inCopy(path, 'an `include`'));
    for (const { file, block } of blocksIn(config, 'dependency')) {
      const path = file.setting(block, 'config_path');
      if (typeof path === 'string') units.add(inCopy(path, 'a `dependency`'));
    }
  }
  return included;
}
