import { NEW_SECRET, NO_OBJECT, OVERWRITES } from '../no-importer.ts';
import { conflict, TESTED, type Ownership } from '../ownership.ts';
import { USUAL, type Provider, type Records } from '../provider.ts';

export const BUILT_IN_SOURCE = 'terraform.io/builtin/terraform';
/** The one resource type that every root has, with no provider to install. */
export const BUILT_IN_RESOURCE = 'terraform_data';

/** By a function that gives a new value at every plan: the resource that keeps one in state. */
export const KEEPERS = { uuid: 'random_uuid', bcrypt: 'random_password', timestamp: 'time_static' } as const;

function utility(name: string, records?: () => Records): Provider {
  const sources = [`hashicorp/${name}`, `opentofu/${name}`];
  return { ...USUAL, name, sources, isLocal: true, resourceTypes: records ? [records] : [] };
}

function samePathAs(rival: string, more = {}): Ownership {
  return conflict('filename', `${rival} filename`, 'the content of one file', {
    help: 'give each resource its own `filename`',
    agreeOn: ['content', 'content_base64', 'source'],
    agreeOnAny: true,
    ...more,
  });
}

function files(): Records {
  const alwaysSet = 'content_md5 content_sha1 content_sha256 content_sha512';
  const read = { by: 'filename', alwaysSet, neverNull: 'content content_base64' };
  const file = { read, attributes: { filename: { isFilePath: true, isName: true } }, notImportable: OVERWRITES };
  return {
    local_file: {
      ...file,
      lookedUpAs: 'local_sensitive_file',
      owns: [samePathAs('local_file', TESTED), samePathAs('local_sensitive_file')],
      tested: 'read',
    },
    local_sensitive_file: { ...file, lookedUpAs: 'local_file', owns: [samePathAs('local_sensitive_file')] },
  };
}

/** Providers that talk to no cloud. */
export const UTILITIES: readonly Provider[] = [
  {
    ...utility('terraform', () => ({ [BUILT_IN_RESOURCE]: { lifecycle: { holdsValue: true } } })),
    sources: [BUILT_IN_SOURCE],
  },
  utility('archive'),
  utility('cloudinit'),
  {
    ...utility('external'),
    dataSources: () => ({ external: { runsScript: { program: 'program', query: 'query', result: 'result' } } }),
  },
  utility('http'),
  { ...utility('local', files), globalTypes: /./ },
  utility('null', () => ({ null_resource: { lifecycle: { isAction: true }, notImportable: NO_OBJECT } })),
  utility('random'),
  {
    ...USUAL,
    name: 'shell',
    sources: ['scottwinkler/shell'],
    resourceTypes: [() => ({ shell_script: { lifecycle: { runsScript: true, isAction: true } } })],
    dataSources: () => ({
      shell_script: { runsScript: { program: 'lifecycle_commands', query: 'environment', result: 'output' } },
    }),
  },
  utility('time', () => ({
    time_offset: { attributes: { base_rfc3339: { plansTheRest: true } } },
    time_rotating: { attributes: { rfc3339: { plansTheRest: true }, rotation_rfc3339: { plansTheRest: true } } },
    time_sleep: { lifecycle: { isAction: true } },
    time_static: { attributes: { rfc3339: { plansTheRest: true } } },
  })),
  utility('tls', () => ({
    tls_locally_signed_cert: { attributes: { ready_for_renewal: { isPlanned: true } } },
    tls_private_key: { notImportable: NEW_SECRET },
    tls_self_signed_cert: { attributes: { ready_for_renewal: { isPlanned: true } } },
  })),
];
