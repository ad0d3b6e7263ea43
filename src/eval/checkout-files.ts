import type { FileReader } from '../semantic/module.ts';
import type { Files } from './context.ts';

/** Only a file that is there counts: an earlier step or another machine may supply one that is missing here. */
export function checkoutFiles(reader: FileReader): Files {
  return {
    exists: (path) => (typeof path === 'string' && reader.kind(path) === 'file' ? true : undefined),
    read: (path) => (typeof path === 'string' ? reader.read(path) : undefined),
    list: (directory) => reader.list(directory),
  };
}
