import type { BlockInstance } from './block-instance.ts';
import type { Files } from './context.ts';
import type { Value } from './value.ts';

/**
 * What earlier applies have left behind. With a world, objects are taken to exist already, so their attributes are
 * opaque. Without one, evaluation is the first plan of a new environment, and they are unknown.
 */
export interface World {
  /** An attribute of a data source. Undefined where the world has no answer. */
  read(lookup: BlockInstance, attribute: string): Value | undefined;
  readonly files: Files;
  readonly time: string;
}
