import { deletionRows } from '../deletion.ts';
import { NEW_SECRET, NO_OBJECT, OVERWRITES } from '../no-importer.ts';
import { conflict, TESTED, type Ownership } from '../ownership.ts';
import { USUAL, type Provider, type Records } from '../provider.ts';
import type { DataSource } from '../resource-type.ts';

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
  const file = {
    read,
    attributes: { filename: { isFilePath: true, isName: true, isUnique: true } },
    lifecycle: { secondCreate: { outcome: 'overwrites', evidence: 'emulator' } } as const,
    notImportable: OVERWRITES,
  };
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

const HIDDEN_ID = { id: { isRandom: 'hidden' } } as const;

const FILE: DataSource = {
  isComputedLocally: true,
  readsPaths: ['filename'],
  renders: 'id content content_base64 content_base64sha256 content_md5 content_sha1 content_sha256'.split(' '),
};

const ARCHIVE: DataSource = {
  isComputedLocally: true,
  readsPaths: ['source_dir', 'source_file'],
  writesPath: 'output_path',
  renders: 'id output_base64sha256 output_base64sha512 output_md5 output_sha output_sha256 output_sha512'.split(' '),
};

function randomValues(): Records {
  const drawn = (names: string): Records[string] => ({
    attributes: Object.fromEntries(names.split(' ').map((name) => [name, { isRandom: true }])),
  });
  return {
    random_bytes: drawn('base64 hex'),
    random_id: drawn('id b64_std b64_url dec hex'),
    random_password: drawn('result'),
    random_pet: drawn('id'),
    random_string: drawn('id result'),
    random_uuid: drawn('id result'),
  };
}

/** Providers that talk to no cloud. */
export const UTILITIES: readonly Provider[] = [
  {
    ...utility('terraform', () => ({
      [BUILT_IN_RESOURCE]: { attributes: HIDDEN_ID, lifecycle: { holdsValue: true } },
    })),
    sources: [BUILT_IN_SOURCE],
  },
  { ...utility('archive'), dataSources: () => ({ archive_file: ARCHIVE }) },
  {
    ...utility('cloudinit'),
    dataSources: () => ({ cloudinit_config: { isComputedLocally: true, renders: ['rendered'] } }),
  },
  {
    ...utility('external'),
    dataSources: () => ({ external: { runsScript: { program: 'program', query: 'query', result: 'result' } } }),
  },
  utility('http'),
  {
    ...utility('local', files),
    globalTypes: /./,
    dataSources: () => ({ local_file: FILE, local_sensitive_file: FILE }),
  },
  utility('null', () => ({
    null_resource: { attributes: HIDDEN_ID, lifecycle: { isAction: true }, notImportable: NO_OBJECT },
  })),
  {
    ...utility('random', randomValues),
    deletions: () => [deletionRows('random', 'documentation').hold('secret', 'bytes password')],
  },
  {
    ...USUAL,
    name: 'shell',
    sources: ['scottwinkler/shell'],
    resourceTypes: [() => ({ shell_script: { lifecycle: { isAction: true } } })],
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
    tls_private_key: { lifecycle: { holds: 'key' }, notImportable: NEW_SECRET },
    tls_self_signed_cert: { attributes: { ready_for_renewal: { isPlanned: true } } },
  })),
];
