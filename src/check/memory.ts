import { setFlagsFromString } from 'node:v8';

/** Below this many roots the heap stays small, and more collections would only cost time. */
const MANY_ROOTS = 100;

/**
 * Each deployment leaves a whole evaluation behind as garbage, and V8 lets the heap grow to four times what is alive
 * before it collects. In a large repository that is a gigabyte.
 */
export function limitHeapGrowth(roots: number): void {
  if (roots >= MANY_ROOTS) setFlagsFromString('--heap-growing-percent=30');
}
