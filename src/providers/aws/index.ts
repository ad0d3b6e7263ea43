import { USUAL, type Provider } from '../provider.ts';
import { accounts } from './accounts.ts';
import { analytics } from './analytics.ts';
import { apis } from './apis.ts';
import { containers } from './containers.ts';
import { dataSources } from './data-sources.ts';
import { databases } from './databases.ts';
import { deletions } from './deletions.ts';
import { dns } from './dns.ts';
import { endpoints } from './endpoints.ts';
import { firewalls } from './firewalls.ts';
import { iam } from './iam.ts';
import { instances } from './instances.ts';
import { loadBalancers } from './load-balancers.ts';
import { messaging } from './messaging.ts';
import { monitoring } from './monitoring.ts';
import { otherForms } from './other-forms.ts';
import { otherServices } from './other-services.ts';
import { s3 } from './s3.ts';
import { secrets } from './secrets.ts';
import { security } from './security.ts';
import { storage } from './storage.ts';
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
  keptOnDestroy: { skip_destroy: true },
  ignoredTags: { argument: 'ignore_tags', keys: 'keys', prefixes: 'key_prefixes' },
  notFound:
    /no matching .* found|returned no results|couldn't find resource|empty result|NotFound|not found|No .* found/,
  pickingArguments: [
    ...['account_id', 'aws_account_id', 'call_as', 'catalog_id', 'registry_id'],
    ...['domain_owner', 'expected_bucket_owner', 'mesh_owner'],
    ...['domain_name_id', 'event_bus_name', 'q_type', 'qualifier'],
  ],
  settings: {
    account: { type: 'aws_caller_identity', attribute: 'account_id' },
    partition: { type: 'aws_partition', attribute: 'partition' },
    // `name` is deprecated in version 6 of the provider, and `region` is missing from version 5.
    region: { type: 'aws_region', attribute: 'id' },
  },
  regionArgument: 'region',
  regionSeparator: '@',
  uniqueness: {
    globalId: /^(arn:[\w-]+:[\w-]+:[\w-]*:\d{12}:|https:\/\/sqs\.[\w.-]+\/\d{12}\/|[a-z-]+-[0-9a-f]{17}$)/,
    account: [
      ['allowed_account_ids', /(?<=^\(")\d{12}(?="\)$)/],
      ['assume_role.role_arn', /(?<=:iam::)\d{12}/],
    ],
    cloud: [
      ['endpoints', /.+/s],
      ['region', /\b(cn|us-gov|us-iso\w*|eu-iso\w*|eusc)-/],
    ],
  },
  credentials: /^AWS_(ACCESS_KEY_ID|WEB_IDENTITY_TOKEN_FILE)$/,
  resourceTypes: [
    accounts,
    analytics,
    apis,
    containers,
    databases,
    dns,
    endpoints,
    firewalls,
    iam,
    instances,
    loadBalancers,
    messaging,
    monitoring,
    otherServices,
    s3,
    secrets,
    security,
    storage,
    transit,
    vpc,
  ],
  deletions,
  attributeRows: otherForms,
  dataSources,
};
