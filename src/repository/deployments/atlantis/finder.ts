import { basename, join } from 'node:path';
import { endingOf } from '../../affected/mentions.ts';
import type { Finder, FoundEnvironment } from '../finder.ts';
import { namedBy } from '../names.ts';
import { varFileReadings } from '../var-files/index.ts';

const NAMES = ['atlantis.yaml', 'atlantis.yml'];

export const atlantis: Finder = {
  files: /^atlantis\.ya?ml$/,
  async environments(search) {
    const top = search.loader.checkout.searchTopOf(search.real);
    const path = NAMES.map((name) => join(top, name)).find((one) => search.read(one) !== undefined);
    if (path === undefined) return undefined;
    // It needs libraries that take longer to load than a small repository takes to check.
    const projects = (await import('./projects.ts')).projectsOf(path, search);
    if (projects.length === 0) return undefined;
    const fromFiles = varFileReadings(search).map(({ together }) => together);
    return { environments: projects.map((project) => withFilesOfSameName(project, fromFiles)) };
  },
  mayRead: (changed, files, { checkout }) =>
    NAMES.includes(basename(changed)) || files.some((file) => checkout.text(file)?.includes(endingOf(changed))),
};

/** A project's workflow may be on the Atlantis server, where it picks the var files by name. */
function withFilesOfSameName(project: FoundEnvironment, fromFiles: readonly FoundEnvironment[]): FoundEnvironment {
  const files = namedBy(project.workspace, fromFiles) ?? namedBy(project.environment, fromFiles);
  if (!files || project.varFiles?.length) return project;
  const guessed = project.origin.guessed === true || files.origin.guessed;
  return { ...project, varFiles: files.varFiles, origin: { ...project.origin, guessed } };
}
