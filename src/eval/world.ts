import type { RepeatableBlock } from '../semantic/module.ts';
import type { BlockInstance } from './block-instance.ts';
import type { Files } from './context.ts';
import type { ModuleScope } from './module-scope.ts';
import type { Value } from './value.ts';

/**
 * What earlier applies have left behind. The attributes of an object that exists are opaque, and those of one that is
 * still to be created are unknown. Without a world, evaluation is the first plan of a new environment.
 */
export interface World {
  /** An attribute of a data source. Undefined where the world has no answer. */
  read(lookup: BlockInstance, attribute: string): Value | undefined;
  /** What a reference to an attribute yields, given what the configuration alone says of it. */
  attribute(instance: BlockInstance, name: string, asConfigured: () => Value): Value;
  /** What an instance's symbols are made from, in a world where one address need not stay one object. */
  nameOf?(instance: BlockInstance): string;
  /** Undefined where every object exists as it is configured. */
  readonly pending?: PendingChanges | undefined;
  readonly files: Files;
  readonly time: Value;
}

/** What the plan that is being made does to managed objects. */
export interface PendingChanges {
  /** It certainly creates the instance, or replaces it. */
  creates(instance: BlockInstance): boolean;
  /** Whether it does anything to the objects of a block. Undefined where we cannot tell. */
  changes(scope: ModuleScope, block: RepeatableBlock): boolean | undefined;
  /** Whether a lookup may wait for the deletion of objects whose block is gone. */
  mayAwaitDeletion(lookup: BlockInstance): boolean;
}
