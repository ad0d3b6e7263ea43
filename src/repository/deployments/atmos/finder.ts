import { basename, join } from 'node:path';
import { listed } from '../../../model/listed.ts';
import { isInside } from '../../paths.ts';
import type { Finder } from '../finder.ts';

/** The second is where Cloud Posse's own repositories keep it. */
const SETTINGS = ['atmos.yaml', 'rootfs/usr/local/etc/atmos/atmos.yaml'];
const MOST_NAMED = 3;

/** Each use of a component in a stack is an environment of its directory. */
export const atmos: Finder = {
  files: /^atmos\.yaml$/,
  async environments(search) {
    const { checkout } = search.loader;
    for (const home of checkout.searchedUpFrom(search.real)) {
      const path = SETTINGS.map((name) => join(home, name)).find((one) => search.read(one) !== undefined);
      if (path === undefined) continue;
      const project = (await import('./project.ts')).projectAt(path, home, checkout);
      if (typeof project === 'string') search.note(project);
      if (typeof project === 'string' || !isInside(project.components, search.real)) return undefined;
      const unread = listed([...project.unread], MOST_NAMED);
      if (project.unread.size > 0)
        search.note(`Atmos's ${unread} could not be read, so values or stacks may be missing`);
      search.survey((other) => isInside(project.stacks, other));
      return { environments: project.environments.get(search.real) ?? [], isTemplate: true };
    }
    return undefined;
  },
  mayRead: (changed, files) => files.length > 0 && /\.ya?ml(?:\.tmpl)?$/.test(basename(changed)),
};
