import { readFile, writeFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { Block, Body } from '../../hcl/ast.ts';
import { parseBody } from '../../hcl/parse.ts';
import type { Range } from '../../model/range.ts';
import { Checkout } from '../../repository/checkout.ts';
import { blocksIn, ConfigFile } from '../../repository/deployments/terragrunt/config-file.ts';
import { generateSettings } from '../../repository/deployments/terragrunt/generated.ts';
import { isHook } from '../../repository/deployments/terragrunt/hooks.ts';
import { parseUnitFile } from '../../repository/deployments/terragrunt/json.ts';
import {
  unitFileIn,
  UnitReading,
  type Environment,
  type SharedByUnits,
} from '../../repository/deployments/terragrunt/reading.ts';
import { isInside, relativePath } from '../../repository/paths.ts';
import { loadFile } from '../../repository/source-files.ts';
import { CannotPlan } from '../error.ts';

/** These would put the working directory outside the scratch copy, or run tofu unwatched. */
const OVERRIDES = new Set(['download_dir', 'terraform_binary']);

/**
 * Blanks out parts of the copies of Terragrunt's files. A hook may do anything, such as write state or post a message.
 * With `mock_outputs`, a plan would be of values that are never applied. Every line keeps its number.
 */
export async function disarm(copies: readonly string[], unit: string, top: string, env: Environment): Promise<void> {
  const named = copies.filter((one) => /\.hcl(\.json)?$/.test(one) && !basename(one).startsWith('.terraform'));
  // An included file may have any name.
  for (const path of new Set([...named, ...includesInCopy(unit, top, env)])) {
    const text = await readFile(path, 'utf8').catch(() => '');
    const disarmed = path.endsWith('.json') ? withoutUnwantedKeys(text) : withoutUnwantedParts(path, text);
    if (disarmed !== text) await writeFile(path, disarmed);
  }
}

function withoutUnwantedParts(path: string, text: string): string {
  const body = bodyOf(path, text);
  const overrides = [...(body?.attributes.values() ?? [])].filter(({ name }) => OVERRIDES.has(name));
  return [...overrides, ...(body?.blocks.flatMap(unwantedIn) ?? [])].reduce(blank, text);
}

/** Terragrunt cannot read such a file either. */
function bodyOf(path: string, text: string): Body | undefined {
  try {
    return parseBody({ path, text });
  } catch {
    return undefined;
  }
}

function unwantedIn({ type, blocks, attributes }: Block): Range[] {
  if (type === 'terraform') return blocks.filter(isHook);
  const enabled = attributes.get('enabled')?.value;
  // A dependency that is disabled has no other outputs than its mocks.
  if (enabled?.kind === 'literal' && enabled.value === false) return [];
  return type === 'dependency' ? [...attributes.values()].filter(({ name }) => name === 'mock_outputs') : [];
}

function blank(text: string, { start, end }: Range): string {
  return text.slice(0, start) + text.slice(start, end).replace(/[^\r\n]/g, ' ') + text.slice(end);
}

function withoutUnwantedKeys(text: string): string {
  const isUnwanted = (key: string): boolean => isHook({ type: key }) || OVERRIDES.has(key) || key === 'mock_outputs';
  try {
    return JSON.stringify(JSON.parse(text, (key, value: unknown) => (isUnwanted(key) ? undefined : value)));
  } catch {
    return '';
  }
}

/**
 * Reads the copy of a unit and of its dependencies as Terragrunt is about to, and gives the files that they include.
 * Refuses a unit that would take Terragrunt out of the copy, whose top is `top`.
 */
function includesInCopy(unit: string, top: string, env: Environment): string[] {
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
