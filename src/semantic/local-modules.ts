import type { Module, ModuleTree } from './module.ts';

/** The root and the modules of the repository that it reaches, each once. */
export function localModulesOf(tree: ModuleTree): Module[] {
  const trees = new Set([tree]);
  for (const { children } of trees) for (const child of children.values()) if (!child.installed) trees.add(child);
  return [...new Set([...trees].map(({ module }) => module))];
}
