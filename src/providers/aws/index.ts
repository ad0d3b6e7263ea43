import { USUAL, type Provider } from '../provider.ts';
import { dataSources } from './data-sources.ts';

export const AWS: Provider = {
  ...USUAL,
  name: 'aws',
  sources: ['hashicorp/aws', 'opentofu/aws'],
  oldestMajor: 4,
  sameAccount: /^(alias|version|region|default_tags|ignore_tags|max_retries|skip_\w+)$/,
  regionalSettings: ['region'],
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
  resourceTypes: [
    () => ({
      aws_acm_certificate: {
        plannedDomains: {
          attribute: 'domain_validation_options',
          key: 'domain_name',
          from: ['domain_name', 'subject_alternative_names'],
          when: { validation_method: 'DNS' },
          unknown: ['resource_record_name', 'resource_record_type', 'resource_record_value'],
        },
      },
      aws_lambda_invocation: { isAction: true },
      aws_s3_bucket: { globalName: 'bucket' },
      aws_security_group: { defaultsToLookup: { vpc_id: { type: 'aws_vpc', flag: 'default' } } },
    }),
  ],
  dataSources,
};
