import type { StateLinks } from '../../engine/links.ts';
import type { Deployment } from '../../model/deployment.ts';
import type { FoundRoot } from '../../repository/deployments/index.ts';
import type { Repository } from '../../repository/repository.ts';
import type { Settings } from '../../repository/settings.ts';
import type { StateGraph } from '../../repository/states/graph.ts';
import type { CheckOptions } from '../options.ts';
import type { Base } from './base.ts';

/** What there is to check. */
export interface Selection {
  /** With a working directory that holds no link. */
  readonly options: CheckOptions;
  readonly repository: Repository;
  readonly base: Base | undefined;
  /** Why there is no base, although one was asked for. */
  readonly lostBase: string | undefined;
  readonly changedFiles: readonly string[] | undefined;
  /** Those to check. */
  readonly deployments: readonly Deployment[];
  /** Every root under the paths, checked or not. Ask for the deployments only of those that are needed. */
  readonly roots: readonly FoundRoot[];
  /** Those that the change's own settings replace. They are checked from source. */
  readonly replaced: readonly Deployment[];
  /** Undefined only where there is no deployment. */
  readonly settings?: Settings;
  /** The links between deployments, and those in the whole repository whose own files the change touches. */
  readonly states?: { readonly graph: StateGraph; readonly edited: readonly Deployment[] };
  /** What the change does to their outputs, where that has decided what to check. */
  readonly links?: StateLinks;
  /** Changed files of configuration or values that no deployment reads. */
  readonly unread: readonly string[];
  /** Why the change cannot be checked whole. */
  readonly errors: readonly string[];
  readonly notes: readonly string[];
}
