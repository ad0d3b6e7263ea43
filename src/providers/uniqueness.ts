// When a name in one root certainly means the same object as in another, which may be applied with other credentials.
import { resourceType } from './facts.ts';
import { providerOf } from './registry.ts';

export interface Uniqueness {
  /** By a pattern for types: the argument that holds a name which only one object has, in all accounts. */
  readonly globalNames: readonly (readonly [types: RegExp, argument: string])[];
  /** An ID that has its account in it, or that the cloud never gives out twice. */
  readonly globalId: RegExp;
  /** The provider's settings that can fix the account, each with the part that names it. */
  readonly account: readonly (readonly [path: string, pattern: RegExp])[];
  /** The same for a cloud with names of its own, such as a sovereign one or an emulator. */
  readonly cloud: readonly (readonly [path: string, pattern: RegExp])[];
}

const ALL = /.+/s;

const BY_PROVIDER: Readonly<Record<string, Uniqueness>> = {
  aws: {
    globalNames: [[/^aws_s3_bucket_(?!object$)/, 'bucket']],
    globalId: /^(arn:[\w-]+:[\w-]+:[\w-]*:\d{12}:|https:\/\/sqs\.[\w.-]+\/\d{12}\/|[a-z-]+-[0-9a-f]{17}$)/,
    account: [
      ['allowed_account_ids', /(?<=^\(")\d{12}(?="\)$)/],
      ['assume_role.role_arn', /(?<=:iam::)\d{12}/],
    ],
    cloud: [
      ['endpoints', ALL],
      ['region', /\b(cn|us-gov|us-iso\w*|eu-iso\w*|eusc)-/],
    ],
  },
  azurerm: {
    globalNames: [
      [/^azurerm_(storage_account|key_vault|container_registry|cosmosdb_account|redis_cache)$/, 'name'],
      [/^azurerm_((mssql|mysql_flexible|postgresql_flexible)_server|(eventhub|servicebus)_namespace)$/, 'name'],
    ],
    globalId: /^\/subscriptions\/[0-9a-f-]{36}\//,
    account: [['subscription_id', /[0-9a-f-]{36}/]],
    cloud: [['environment', /^(?!"public").+/]],
  },
  google: {
    globalNames: [
      [/^google_storage_bucket$/, 'name'],
      [/^google_storage_bucket_iam_/, 'bucket'],
      [/^google_project$/, 'project_id'],
    ],
    globalId: /^projects\/[a-z][\w-]+\//,
    // The project, which sets all of its objects apart, is compared as their place.
    account: [],
    cloud: [['universe_domain', ALL]],
  },
};

export function uniquenessOf(type: string): Uniqueness | undefined {
  return BY_PROVIDER[providerOf(type)?.name ?? ''];
}

/** The argument whose value names one object, or the one that this is a setting of, in all accounts. */
export function globalNameOf(type: string): string | undefined {
  return resourceType(type).globalName ?? uniquenessOf(type)?.globalNames.find(([types]) => types.test(type))?.[1];
}
