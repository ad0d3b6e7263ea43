import { USUAL, type Provider } from '../provider.ts';

export const AZURERM: Provider = {
  ...USUAL,
  name: 'azurerm',
  sources: ['hashicorp/azurerm', 'opentofu/azurerm'],
  oldestMajor: 3,
  sameAccount: /^(alias|version|features|skip_\w+)$/,
  tags: { argument: 'tags' },
  settings: { subscription: { type: 'azurerm_client_config', attribute: 'subscription_id' } },
  credentials: /^ARM_(CLIENT_ID|ACCESS_KEY)$/,
  dataSources: () => ({ azurerm_client_config: { isGlobal: true, settings: { subscription_id: 'subscription' } } }),
};

/** Providers and backends that ask a GitHub runner for an OIDC token themselves. */
export const ASK_FOR_TOKEN = ['azurerm', 'azuread', 'azuredevops', 'azapi'];
