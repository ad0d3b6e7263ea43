import { readFile, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Block, Body } from '../../hcl/ast.ts';
import { parseBody } from '../../hcl/parse.ts';
import type { Range } from '../../model/range.ts';
import { isHook } from '../../repository/deployments/terragrunt/hooks.ts';

/** These would put the working directory outside the scratch copy, or run tofu unwatched. */
const OVERRIDES = new Set(['download_dir', 'terraform_binary']);

/**
 * Blanks out parts of the copies of Terragrunt's files. A hook may do anything, such as write state or post a message.
 * With `mock_outputs`, a plan would be of values that are never applied. Every line keeps its number.
 */
export async function disarm(copies: readonly string[], included: readonly string[]): Promise<void> {
  const named = copies.filter((one) => /\.hcl(\.json)?$/.test(one) && !basename(one).startsWith('.terraform'));
  // An included file may have any name.
  for (const path of new Set([...named, ...included])) {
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
