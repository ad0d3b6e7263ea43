import { USUAL, type Provider } from '../provider.ts';
import { compute } from './compute.ts';
import { dataSources } from './data-sources.ts';
import { databases } from './databases.ts';
import { identity } from './identity.ts';
import { messaging } from './messaging.ts';
import { otherServices } from './other-services.ts';
import { security } from './security.ts';
import { storage } from './storage.ts';
import { traffic } from './traffic.ts';
import { transit } from './transit.ts';
import { vpc } from './vpc.ts';

export const AWS: Provider = {
  ...USUAL,
  name: 'aws',
  sources: ['hashicorp/aws', 'opentofu/aws'],
  oldestMajor: 4,
  sameAccount: /^(alias|version|region|default_tags|ignore_tags|max_retries|skip_\w+)$/,
  regionalSettings: ['region'],
  globalTypes:
    /^aws_(cloudfront|globalaccelerator|iam|networkmanager|organizations|route53(?!_resolver)|s3_(bucket|object)|waf)(_|$)/,
  placeArguments: ['region'],
  defaults: { tags: ['default_tags', 'tags'] },
  tags: { argument: 'tags', name: 'Name' },
  mirrors: ['tags_all'],
  identifying: ['arn', 'region'],
  filledFromSettings: ['region', 'tags_all'],
  settings: {
    account: { type: 'aws_caller_identity', attribute: 'account_id' },
    partition: { type: 'aws_partition', attribute: 'partition' },
    // `name` is deprecated in version 6 of the provider, and `region` is missing from version 5.
    region: { type: 'aws_region', attribute: 'id' },
  },
  regionArgument: 'region',
  regionSeparator: '@',
  credentials: /^AWS_(ACCESS_KEY_ID|WEB_IDENTITY_TOKEN_FILE)$/,
  resourceTypes: [compute, databases, identity, messaging, otherServices, security, storage, traffic, transit, vpc],
  dataSources,
};
