import { USUAL, type Provider, type Records } from '../provider.ts';

export const BUILT_IN_SOURCE = 'terraform.io/builtin/terraform';

/** By a function that gives a new value at every plan: the resource that keeps one in state. */
export const KEEPERS = { uuid: 'random_uuid', bcrypt: 'random_password', timestamp: 'time_static' } as const;

function utility(name: string, records?: () => Records): Provider {
  const sources = [`hashicorp/${name}`, `opentofu/${name}`];
  return { ...USUAL, name, sources, isLocal: true, resourceTypes: records ? [records] : [] };
}

/** Providers that talk to no cloud. */
export const UTILITIES: readonly Provider[] = [
  { ...utility('terraform'), sources: [BUILT_IN_SOURCE] },
  utility('archive'),
  utility('cloudinit'),
  {
    ...utility('external'),
    dataSources: () => ({ external: { runsScript: { program: 'program', query: 'query', result: 'result' } } }),
  },
  utility('http'),
  utility('local', () => ({
    local_file: { writesFile: 'filename' },
    local_sensitive_file: { writesFile: 'filename' },
  })),
  utility('null', () => ({ null_resource: { isAction: true } })),
  utility('random'),
  {
    ...USUAL,
    name: 'shell',
    sources: ['scottwinkler/shell'],
    resourceTypes: [() => ({ shell_script: { runsScript: true } })],
  },
  utility('time'),
  utility('tls'),
];
