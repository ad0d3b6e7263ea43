import { AWS } from './aws/index.ts';
import { AZUREAD } from './azuread/index.ts';
import { ASK_FOR_TOKEN, AZURERM } from './azurerm/index.ts';
import { CLOUDFLARE } from './cloudflare/index.ts';
import { DIGITALOCEAN } from './digitalocean/index.ts';
import { GITHUB } from './github/index.ts';
import { GOOGLE } from './google/index.ts';
import { HELM } from './helm/index.ts';
import { KUBERNETES } from './kubernetes/index.ts';
import { OCI } from './oci/index.ts';
import type { Provider } from './provider.ts';
import { BUILT_IN_SOURCE, UTILITIES } from './utility/index.ts';

export const PROVIDERS: readonly Provider[] = [
  AWS,
  AZUREAD,
  AZURERM,
  CLOUDFLARE,
  DIGITALOCEAN,
  GITHUB,
  GOOGLE,
  HELM,
  KUBERNETES,
  OCI,
  ...UTILITIES,
];

const BY_NAME = new Map(PROVIDERS.map((provider) => [provider.name, provider]));
const PUBLIC_REGISTRY = /^registry\.(terraform\.io|opentofu\.org)\//;
const BACKEND_CREDENTIALS = /^TF_(TOKEN_.+|HTTP_PASSWORD)$/;

/** The provider whose types start as this resource type or data source does. */
export function providerOf(type: string): Provider | undefined {
  const end = type.indexOf('_');
  return BY_NAME.get(end === -1 ? type : type.slice(0, end));
}

/** The provider at a source address. Another namespace or registry may publish anything under the same name. */
export function providerAt(source: string): Provider | undefined {
  const address = source.toLowerCase().replace(PUBLIC_REGISTRY, '');
  return PROVIDERS.find(({ sources }) => sources.includes(address));
}

/** The source of a provider that `required_providers` does not list. */
export function impliedSource(localName: string): string {
  return localName === 'terraform' ? BUILT_IN_SOURCE : `hashicorp/${localName}`;
}

/** Whether any of these providers, by source or local name, or backends gets its own OIDC token from the runner. */
export function asksRunnerForToken(names: Iterable<string>): boolean {
  return [...names].some((name) => ASK_FOR_TOKEN.includes(name.toLowerCase().replace(/.*\//, '')));
}

export function isCredentialVariable(name: string): boolean {
  return BACKEND_CREDENTIALS.test(name) || PROVIDERS.some(({ credentials }) => credentials?.test(name));
}
