import type { Deployment } from '../../model/deployment.ts';
import type { RootDirectory } from '../discovery.ts';
import { isExample } from '../survey.ts';
import type { RootSearch } from './finder.ts';

/** A module for callers outside the repository: an example shows how to call it, or nothing suggests that it is applied. */
export function asLibrary({ plain, real, loader }: RootSearch, { example }: RootDirectory): Partial<Deployment> {
  const { providers, imports, variables } = plain.root.tree.module;
  const isApplied = providers.size + imports.length + plain.varFiles.length > 0 || isExample(loader.checkout, real);
  const isLibrary = !plain.root.hasState && (example !== undefined || (variables.size > 0 && !isApplied));
  return isLibrary ? { standing: 'library', origin: { kind: 'library', ...(example && { file: example }) } } : {};
}
