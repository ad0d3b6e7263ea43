import { atlantis } from './atlantis/finder.ts';
import { atmos } from './atmos/finder.ts';
import { backendFiles } from './backends.ts';
import { cdktf } from './cdktf.ts';
import type { Finder } from './finder.ts';
import { terragrunt } from './terragrunt/finder.ts';
import { unreadable } from './unreadable.ts';
import { varFiles } from './var-files/index.ts';
import { workspaces } from './workspaces/finder.ts';

/** Every layout. A root belongs to the first that describes it, or else to the first that gives it environments. */
export const FINDERS: readonly Finder[] = [
  terragrunt,
  cdktf,
  unreadable,
  atmos,
  atlantis,
  varFiles,
  backendFiles,
  workspaces,
];

export function isLayoutFile(name: string): boolean {
  return FINDERS.some(({ files }) => files?.test(name));
}
