import type { Deployment } from '../../model/deployment.ts';

/** What a finder adds to a root to make a deployment of it. */
export type FoundEnvironment = Pick<Deployment, 'workspace' | 'varFiles' | 'backendConfig' | 'origin' | 'notes'> & {
  readonly environment: string;
};

export function withUniqueNames(environments: readonly FoundEnvironment[]): FoundEnvironment[] {
  const seen = new Map<string, number>();
  return environments.map((one) => {
    const count = (seen.get(one.environment) ?? 0) + 1;
    seen.set(one.environment, count);
    return count === 1 ? one : { ...one, environment: `${one.environment}-${count}` };
  });
}
