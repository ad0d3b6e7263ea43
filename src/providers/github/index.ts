import type { ListRow, ReadRow } from '../lookup-rows.ts';
import { conflict, onePerName, onePerParent } from '../ownership.ts';
import { USUAL, type Provider, type Records } from '../provider.ts';
import type { ResourceType } from '../resource-type.ts';

const PAGED = 'results_per_page:ignored';

/** These lookups succeed without the object, and keep only the arguments that they were given. */
function nullable(by: string): ReadRow {
  return { by, whenAbsent: 'null' };
}

/** GitHub never gives a secret back, so writing one replaces whatever it held. */
function secret(id: string, parents: string, list: Omit<ListRow, 'gives'>): ResourceType {
  return {
    id,
    create: 'takes-over',
    attributes: { secret_name: { isName: true } },
    list: { ...list, gives: 'secrets(name=secret_name)' },
    owns: [onePerName(`secret_name${parents}`, 'value plaintext_value encrypted_value', 'the value of one secret')],
  };
}

function variable(id: string, by: string): ResourceType {
  return {
    id,
    attributes: { variable_name: { isName: true } },
    list: { gives: 'variables(name=variable_name value)', by },
  };
}

function records(): Records {
  const collaborators = 'the collaborators of one repository';
  const help = 'list every user and team in the `github_repository_collaborators`';
  return {
    github_actions_environment_secret: secret(
      '{repository}:{environment:colons}:{secret_name}',
      ' repository environment',
      {
        by: 'name=repository environment',
      },
    ),
    github_actions_environment_variable: variable(
      '{repository}:{environment:colons}:{variable_name}',
      'name=repository environment',
    ),
    github_actions_organization_secret: secret('{secret_name}', '', {}),
    github_actions_organization_variable: variable('{variable_name}', ''),
    github_actions_secret: secret('{repository}:{secret_name}', ' repository', { by: 'name=repository' }),
    github_actions_variable: variable('{repository}:{variable_name}', 'name=repository'),
    github_branch: {
      // Without it the importer takes `main` for the source, and another source then replaces the branch.
      id: '{repository}:{branch}:{source_branch|=}',
      read: nullable('repository branch'),
      list: { type: 'github_repository_branches', gives: 'branches(name=branch)', by: 'repository' },
    },
    github_branch_default: {
      id: '{repository}',
      create: 'sets',
      alwaysImports: true,
      owns: [onePerParent('repository', 'branch', 'the default branch of one repository')],
    },
    github_branch_protection_v3: { id: '{repository}:{branch}', create: 'takes-over' },
    github_issue_label: {
      id: '{repository}:{name}',
      create: 'takes-over',
      list: { gives: 'labels(name color description)', by: 'repository' },
    },
    github_issue_labels: {
      id: '{repository}',
      create: 'sets',
      alwaysImports: true,
      overwrites: 'the labels of one repository',
    },
    github_repository: {
      id: '{name}',
      read: nullable('name full_name'),
      list: {
        type: 'github_repositories',
        gives: 'names=name full_names=full_name repo_ids=repo_id',
        by: `${PAGED} sort:ignored include_repo_id:ignored`,
      },
      derived: { id: '{name}', full_name: '{$owner}/{name}' },
    },
    github_repository_collaborator: { id: '{repository}:{username}', create: 'sets' },
    github_repository_collaborators: {
      id: '{repository}',
      create: 'sets',
      alwaysImports: true,
      owns: [
        onePerParent('repository', 'user team', collaborators),
        conflict('repository', 'github_repository_collaborator repository', collaborators, { help }),
      ],
    },
    github_repository_deploy_key: {
      attributes: { title: { isName: true } },
      list: { gives: 'keys(id key title)', by: 'repository' },
    },
    github_repository_environment: {
      id: '{repository}:{environment:colons}',
      create: 'takes-over',
      list: { gives: 'environments(name=environment)', by: 'repository' },
    },
    github_repository_file: {
      attributes: { file: { isName: true } },
      read: nullable('repository file branch'),
      owns: [
        onePerName('file repository', 'content', 'the content of one file', {
          scopedBy: ['branch'],
          rival: { when: { overwrite_on_create: true } },
        }),
      ],
    },
    github_repository_topics: {
      id: '{repository}',
      create: 'sets',
      alwaysImports: true,
      owns: [onePerParent('repository', 'topics', 'the topics of one repository')],
    },
    github_team: {
      id: '{id}',
      read: { by: `slug ${PAGED} summary_only:ignored membership_type:ignored`, alwaysSet: 'name node_id' },
      list: { type: 'github_organization_teams', gives: 'teams(id name slug)', by: `${PAGED} summary_only:ignored` },
      derived: {
        slug: (argument) =>
          /^[\w -]+$/
            .exec(argument('name') ?? '')?.[0]
            .toLowerCase()
            .replace(/ +/g, '-'),
      },
    },
    github_team_members: {
      owns: [
        onePerParent('team_id', 'members', 'the members of one team'),
        conflict('team_id', 'github_team_membership team_id', 'the members of one team', {
          help: 'list every member in the `github_team_members`',
        }),
      ],
    },
    github_team_membership: { id: '{team_id}:{username}', create: 'sets' },
    github_team_repository: { id: '{team_id}:{repository}', create: 'sets' },
  };
}

export const GITHUB: Provider = {
  ...USUAL,
  name: 'github',
  sources: ['integrations/github', 'hashicorp/github'],
  neverRun: true,
  globalTypes: /./,
  keptOnDestroy: { archive_on_destroy: true },
  resourceTypes: [records],
  dataSources: () => ({
    github_actions_organization_registration_token: { changesAtEveryRead: ['token', 'expires_at'] },
    github_actions_registration_token: { changesAtEveryRead: ['token', 'expires_at'] },
    github_app_token: { changesAtEveryRead: ['token'] },
  }),
};
