/** JSON does not mark blocks, so the reader must be told which keys are blocks and how their strings are meant. */
export interface JsonBodySchema {
  readonly labels?: number;
  readonly blocks?: Readonly<Record<string, JsonBodySchema>>;
  /** Arguments whose strings are code: references, types and keywords. */
  readonly code?: readonly string[];
  /** Arguments whose strings are not templates. */
  readonly plain?: readonly string[] | 'all';
}

/** A body that a provider defines. `dynamic` blocks nest without end. */
const OPEN: JsonBodySchema = {
  get blocks(): Record<string, JsonBodySchema> {
    return { dynamic: DYNAMIC };
  },
};

const DYNAMIC: JsonBodySchema = { labels: 1, code: ['iterator'], blocks: { content: OPEN } };
const CONDITIONS = { precondition: {}, postcondition: {} };
const LIFECYCLE: JsonBodySchema = { code: ['ignore_changes', 'replace_triggered_by'], blocks: CONDITIONS };
const PROVISIONER: JsonBodySchema = { labels: 1, code: ['when', 'on_failure'], blocks: { connection: {}, _: OPEN } };

const DATA: JsonBodySchema = {
  labels: 2,
  code: ['depends_on', 'provider'],
  blocks: { lifecycle: LIFECYCLE, dynamic: DYNAMIC, _: OPEN },
};

export const CONFIGURATION_FILE: JsonBodySchema = {
  blocks: {
    terraform: {
      plain: 'all',
      blocks: {
        backend: { labels: 1, plain: 'all' },
        cloud: { plain: 'all', blocks: { workspaces: { plain: 'all' } } },
        required_providers: { plain: 'all' },
      },
    },
    variable: {
      labels: 1,
      code: ['type'],
      plain: ['default', 'description', 'deprecated'],
      blocks: { validation: {} },
    },
    locals: {},
    output: { labels: 1, code: ['depends_on', 'type'], plain: ['description', 'deprecated'], blocks: CONDITIONS },
    provider: { labels: 1, blocks: { dynamic: DYNAMIC, _: OPEN } },
    module: { labels: 1, code: ['depends_on', 'providers'], blocks: { lifecycle: LIFECYCLE, _: {} } },
    resource: { ...DATA, blocks: { ...DATA.blocks, provisioner: PROVISIONER, connection: {} } },
    data: DATA,
    ephemeral: DATA,
    import: { code: ['to', 'provider'] },
    moved: { code: ['from', 'to'] },
    removed: { code: ['from'], blocks: { lifecycle: {}, provisioner: PROVISIONER, connection: {} } },
    check: { labels: 1, blocks: { data: DATA, assert: {} } },
  },
  plain: 'all',
};

export const VAR_FILE: JsonBodySchema = { plain: 'all' };
