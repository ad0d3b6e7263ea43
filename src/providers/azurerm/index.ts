import { USUAL, type Provider } from '../provider.ts';
import { data } from './data.ts';
import { deletions } from './deletions.ts';
import { network } from './network.ts';
import { services } from './services.ts';

export const AZURERM: Provider = {
  ...USUAL,
  name: 'azurerm',
  sources: ['hashicorp/azurerm', 'opentofu/azurerm'],
  oldestMajor: 3,
  sameAccount: /^(alias|version|features|skip_\w+)$/,
  globalTypes: /./,
  tags: { argument: 'tags' },
  notFound: /was not found|does not exist/,
  settings: { subscription: { type: 'azurerm_client_config', attribute: 'subscription_id' } },
  uniqueness: {
    globalId: /^\/subscriptions\/[0-9a-f-]{36}\//,
    account: [['subscription_id', /[0-9a-f-]{36}/]],
    cloud: [['environment', /^(?!"public").+/]],
  },
  credentials: /^ARM_(CLIENT_ID|ACCESS_KEY)$/,
  resourceTypes: [data, network, services],
  deletions,
  dataSources: () => ({
    azurerm_client_config: { isGlobal: true, settings: { subscription_id: 'subscription' } },
    azurerm_resources: {
      inventory: {
        gives: 'resources(id name resource_group_name location tags type=cloud_kind)',
        by: 'name resource_group_name type=cloud_kind required_tags=tags',
        whenEmpty: 'empty',
      },
    },
  }),
};

/** Providers and backends that ask a GitHub runner for an OIDC token themselves. */
export const ASK_FOR_TOKEN = ['azurerm', 'azuread', 'azuredevops', 'azapi'];
