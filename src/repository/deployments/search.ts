import { cached, lazy } from '../../model/cache.ts';
import { type Deployment, directoryDeployment } from '../../model/deployment.ts';
import type { DeploymentLoader, LoadedRoot, LoadOptions } from '../deployment-loader.ts';
import { survey } from '../survey.ts';
import type { Finder, Found, RootSearch } from './finder.ts';
import { isLayoutFile } from './finders.ts';

/** What the first finder to know a root says of it, with what all of them noted and looked at. */
interface SearchResult extends Found {
  readonly search: RootSearch;
  readonly notes: readonly string[];
  readonly dependsOn: (path: string) => boolean;
}

export async function searchRoot(
  finders: readonly Finder[],
  loader: DeploymentLoader,
  root: string,
  options: LoadOptions,
): Promise<SearchResult> {
  const { checkout, modules, surveys } = loader;
  const real = loader.realDirectory(root);
  const notes: string[] = [];
  const looks: ((path: string) => boolean)[] = [];
  const load = (values: Partial<Deployment>): LoadedRoot =>
    loader.load({ ...directoryDeployment(root), ...values }, options);
  const plain = lazy(() => load({}));
  const search: RootSearch = {
    loader,
    real,
    load,
    get plain() {
      return plain();
    },
    read(path) {
      looks.push((other) => other === path || other === checkout.inside(path));
      return checkout.text(path);
    },
    survey(matters) {
      looks.push(matters);
      return cached(surveys, checkout.searchTopOf(real), (top) =>
        survey(checkout, [top], modules.product, isLayoutFile),
      );
    },
    note: (text) => void notes.push(text),
  };
  let found: Found | undefined;
  for (const finder of finders) found ??= await finder.environments?.(search);
  return { environments: [], ...found, search, notes, dependsOn: (path) => looks.some((matters) => matters(path)) };
}
