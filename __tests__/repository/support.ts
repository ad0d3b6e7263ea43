import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Repository } from '../../src/repository/repository.ts';
import { workspace } from '../support/workspace.ts';

export const RESOURCE = 'resource "terraform_data" "a" {}\n';

export const call = (source, name = 'm') => `module "${name}" {\n  source = "${source}"\n}\n`;

/** A git checkout with these files and links. Paths that start with `../` lie outside it. */
export function checkout(files, links = {}) {
  const inside = Object.entries({ '.git/config': '', ...files }).map(([path, text]) => [join('repo', path), text]);
  const top = join(workspace(Object.fromEntries(inside)), 'repo');
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(top, path)), { recursive: true });
    symlinkSync(target, join(top, path));
  }
  return top;
}

export const repositoryOf = (files, links) => new Repository(checkout(files, links));
