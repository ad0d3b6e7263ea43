import { posix } from 'node:path';
import { checkoutFiles, mayWriteFiles } from '../eval/checkout-files.ts';
import type { Files } from '../eval/context.ts';
import type { Root } from '../eval/root.ts';

/** Pipelines write keys and settings in these forms, next to files that are committed. */
const OFTEN_SUPPLIED = new Set(['', '.json', '.yaml', '.yml', '.pem', '.pub', '.zip']);

/**
 * An earlier step may supply a file that the checkout lacks. That is not so for one which the applied configuration
 * had in its own, nor where the others of its kind beside it are committed.
 */
export function filesOf({ files, tree }: Root, applied: Root | undefined): Files {
  const checkout = checkoutFiles(files);
  const isAmongCommitted = (path: string): boolean => {
    const kind = posix.extname(path);
    const others = OFTEN_SUPPLIED.has(kind) || files.isPrivate(path) ? [] : (files.list(posix.dirname(path)) ?? []);
    return others.some((other) => !other.includes('/') && posix.extname(other) === kind);
  };
  const isMissing = (path: string): boolean =>
    files.kind(path) === 'missing' &&
    !mayWriteFiles(tree) &&
    (applied?.files.kind(path) === 'file' || isAmongCommitted(path));
  return {
    ...checkout,
    read: (path, at) => (typeof path === 'string' && isMissing(path) ? 'missing' : checkout.read(path, at)),
  };
}
