import { cached } from '../../model/cache.ts';
import { type Deployment, directoryDeployment } from '../../model/deployment.ts';
import type { DeploymentLoader, LoadedRoot, LoadOptions } from '../deployment-loader.ts';
import { type Survey, survey } from '../survey.ts';
import type { Finder, Found, RootSearch } from './finder.ts';
import { isLayoutFile } from './finders.ts';

/** Asks the finders for a root's environments, and keeps what they looked at. */
export class RecordedSearch implements RootSearch {
  readonly loader: DeploymentLoader;
  readonly real: string;
  readonly notes: string[] = [];
  private readonly root: string;
  private readonly options: LoadOptions;
  private loaded: LoadedRoot | undefined;
  private readonly looks: ((path: string) => boolean)[] = [];

  constructor(loader: DeploymentLoader, root: string, options: LoadOptions) {
    this.loader = loader;
    this.options = options;
    this.root = root;
    this.real = loader.realDirectory(root);
  }

  get plain(): LoadedRoot {
    return (this.loaded ??= this.load({}));
  }

  async run(finders: readonly Finder[]): Promise<Found> {
    for (const finder of finders) {
      const found = await finder.environments?.(this);
      if (found) return found;
    }
    return { environments: [] };
  }

  hasLookedAt(path: string): boolean {
    return this.looks.some((matters) => matters(path));
  }

  load(values: Partial<Deployment>): LoadedRoot {
    return this.loader.load({ ...directoryDeployment(this.root), ...values }, this.options);
  }

  read(path: string): string | undefined {
    this.looks.push((other) => other === path || other === this.loader.checkout.inside(path));
    return this.loader.checkout.text(path);
  }

  survey(matters: (path: string) => boolean): Survey {
    const { checkout, modules, surveys } = this.loader;
    const top = checkout.searchTopOf(this.real);
    const files = cached(surveys, top, () => survey(checkout, [top], modules.product, isLayoutFile));
    this.looks.push(matters);
    return files;
  }

  note(text: string): void {
    this.notes.push(text);
  }
}
