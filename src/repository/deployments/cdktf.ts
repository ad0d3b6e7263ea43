import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Checkout } from '../checkout.ts';

export const CDKTF_FILE = 'cdktf.json';
const STACK_FILES = ['cdk.tf.json', 'cdk.tf'];

/** The directory of the CDKTF program that synthesised this stack. Both are absolute. */
export function programOf(checkout: Checkout, stack: string): string | undefined {
  if (!STACK_FILES.some((name) => existsSync(join(stack, name)))) return undefined;
  for (let at = stack; checkout.topOf(at) !== undefined && dirname(at) !== at; at = dirname(at)) {
    if (existsSync(join(at, CDKTF_FILE))) return at;
  }
  return undefined;
}
