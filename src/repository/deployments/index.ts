import type { Deployment } from '../../model/deployment.ts';
import type { Repository, RootDirectory } from '../repository.ts';
import type { Settings } from '../settings.ts';

/** What the flags or the action's inputs say of every deployment. */
export interface GivenValues {
  /** `K=V` */
  readonly vars: readonly string[];
  readonly varFiles: readonly string[];
  readonly backendConfig: readonly string[];
  readonly workspace?: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** A ready-made plan stands for one deployment, so no environments are looked for. */
  readonly planJson?: string;
}

/** A given workspace picks the environments that use it. Other given values are added to each environment's own. */
export function deploymentsOf(
  _repository: Repository,
  { directory: root, named }: RootDirectory,
  settings: Settings,
  given: GivenValues,
): Deployment[] {
  const workspace = given.workspace ?? (given.env['TF_WORKSPACE'] || undefined);
  const { varFiles, backendConfig } = given;
  const environments = (given.planJson ? [] : settings.environmentsOf(root)).filter(
    (environment) => given.workspace === undefined || (environment.workspace ?? workspace) === workspace,
  );
  const shared = { root, named, madeFrom: [] };
  if (environments.length === 0) {
    return [{ ...shared, environment: undefined, workspace, varFiles, backendConfig, origin: { kind: 'directory' } }];
  }
  return environments.map((environment) => ({
    ...shared,
    environment: environment.name,
    workspace: environment.workspace ?? workspace,
    varFiles: [...environment.varFiles, ...varFiles],
    backendConfig: [...environment.backendConfig, ...backendConfig],
    origin: { kind: 'settings' },
  }));
}
