import type { AttributeFacts } from '../attribute.ts';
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

const SETTLED = ['terraform', 'local', 'null', 'random', 'time'];

function utility(name: string, records?: () => Records): Provider {
  const sources = [`hashicorp/${name}`, `opentofu/${name}`];
  const hasSettledSchema = SETTLED.includes(name);
  return { ...USUAL, name, sources, isLocal: true, hasSettledSchema, resourceTypes: records ? [records] : [] };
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
    attributes: { filename: { isFilePath: true, isName: true, isUnique: true }, id: { form: () => '[\\da-f]{40}' } },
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
const NUMBER = { form: () => '-?\\d+' };
const TIME = { form: () => '\\d{4}-.+' };
const STARTED = { ...TIME, follows: [] };
const TRIGGERS = { passesOverNulls: true };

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

type Form = NonNullable<AttributeFacts['form']>;

function drawn(names: string, form: Form = () => '.+'): Record<string, AttributeFacts> {
  return Object.fromEntries(names.split(' ').map((name) => [name, { isRandom: true, form }]));
}

function randomValues(): Records {
  const kept = (attributes = {}): Records[string] => ({ attributes: { ...attributes, keepers: TRIGGERS } });
  const ofLength: Form = (given) => `.{${given('length')}}`;
  const words: Form = (given) => (given('length') === '1' ? '.*[a-z]' : `.*[a-z]\\Q${given('separator')}\\E[a-z]+`);
  const [id, length] = [{ sameAs: 'result' }, { least: 1 }];
  const text = { ...drawn('result', ofLength), length, number: { alias: 'numeric' }, numeric: { alias: 'number' } };
  const uuid = kept({ ...drawn('result', () => '[\\da-f-]{36}'), id });
  return {
    random_bytes: { attributes: { ...drawn('base64 hex'), length } },
    random_id: kept({ ...drawn('id'), ...drawn('dec hex', () => '.*(\\d|[\\da-f]{2})') }),
    random_integer: kept({ id: NUMBER, result: NUMBER }),
    random_password: kept(text),
    random_pet: kept(drawn('id', words)),
    random_shuffle: kept(),
    random_string: kept({ ...text, id }),
    random_uuid: uuid,
    random_uuid4: uuid,
    random_uuid7: uuid,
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
    null_resource: {
      attributes: { ...HIDDEN_ID, triggers: TRIGGERS },
      lifecycle: { isAction: true },
      notImportable: NO_OBJECT,
    },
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
  {
    ...utility('time', () => ({
      time_offset: {
        attributes: { id: { ...TIME, follows: ['base_rfc3339'] }, rfc3339: TIME, base_rfc3339: { plansTheRest: true } },
      },
      time_rotating: {
        attributes: { id: STARTED, rfc3339: { plansTheRest: true }, rotation_rfc3339: { plansTheRest: true } },
      },
      time_sleep: { attributes: { id: STARTED }, lifecycle: { isAction: true } },
      time_static: { attributes: { id: TIME, rfc3339: { ...TIME, plansTheRest: true } } },
    })),
    mirrors: 'id rfc3339 rotation_rfc3339 unix year month day hour minute second'.split(' '),
  },
  utility('tls', () => ({
    tls_locally_signed_cert: { attributes: { ready_for_renewal: { isPlanned: true } } },
    tls_private_key: {
      attributes: drawn('private_key_pem public_key_pem'),
      lifecycle: { holds: 'key' },
      notImportable: NEW_SECRET,
    },
    tls_self_signed_cert: { attributes: { ready_for_renewal: { isPlanned: true } } },
  })),
];
