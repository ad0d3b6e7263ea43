import type { Block } from '../../../hcl/ast.ts';
import { distinctBy } from '../../../model/group.ts';
import type { ConfigFile } from './config-file.ts';

/** A block, with the file in which its expressions are evaluated. */
export interface ConfigBlock {
  readonly file: ConfigFile;
  readonly block: Block;
}

/** The blocks of a type in all of a file's layers. A later one wins. */
export function blocksIn(config: ConfigFile, type: string): ConfigBlock[] {
  return config.layers.flatMap((file) => file.blocks(type).map((block) => ({ file, block })));
}

/** Of blocks with one label, the last, in the place of the first. */
export function lastOfEachLabel(blocks: readonly ConfigBlock[]): ConfigBlock[] {
  return distinctBy(blocks, (one) => one.block.labels[0]);
}
