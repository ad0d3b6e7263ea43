import { setFlagsFromString } from 'node:v8';

/** Below this many files of configuration the heap stays small, and more collections would only cost time. */
const MANY_FILES = 2000;

/**
 * Each deployment leaves a whole evaluation behind as garbage, and V8 lets the heap grow to four times what is alive
 * before it collects. In a large repository that is a gigabyte. This must come before the files are parsed, as
 * each collection sets the limit for the next. Parsing would also grow the space for new objects to 130 MB.
 */
export function limitHeapGrowth(files: number): void {
  if (files >= MANY_FILES) setFlagsFromString('--heap-growing-percent=40 --semi-space-growth-factor=1');
}
