import { REPEATABLE } from '../no-importer.ts';
import { onePerName, onePerParent, setTwice, TESTED } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { byTaggingApi, queue } from './finders.ts';
import { alwaysThere, arn, arnId, idIsArn, settingOf } from './shorthand.ts';

export const messaging = (): Records => ({
  aws_iot_thing: { id: '{name}', create: 'takes-over' },
  aws_iot_topic_rule: { id: '{name}' },
  aws_kinesis_firehose_delivery_stream: { id: arnId('firehose', 'deliverystream/{name}'), read: 'name' },
  aws_kinesis_stream: {
    id: '{name}',
    kind: 'kinesis:stream',
    read: 'name',
    find: byTaggingApi('end', { argument: 'name', after: '/' }),
    derived: idIsArn(arn('kinesis', 'stream/{name}')),
  },
  aws_kinesisanalyticsv2_application: { id: arnId('kinesisanalytics', 'application/{name}') },
  aws_mq_broker: { read: 'broker_id=id broker_name' },
  aws_msk_cluster: { id: '{arn}', read: 'cluster_name' },
  aws_msk_configuration: { read: 'name' },
  aws_msk_serverless_cluster: { id: '{arn}' },
  aws_mskconnect_connector: { read: 'name' },
  aws_mskconnect_custom_plugin: { read: 'name' },
  aws_mskconnect_worker_configuration: { read: 'name' },
  aws_scheduler_schedule: { id: ['{group_name}/{name}', 'default/{name}'] },
  aws_ses_active_receipt_rule_set: { id: '{rule_set_name}', create: 'sets', read: '' },
  aws_ses_domain_dkim: { id: '{domain}', create: 'sets', alwaysImports: true },
  aws_ses_domain_identity: {
    id: '{domain}',
    create: 'takes-over',
    attributes: { domain: { isName: true } },
    read: 'domain',
  },
  aws_ses_domain_identity_verification: { notImportable: REPEATABLE },
  aws_ses_domain_mail_from: alwaysThere(
    settingOf('domain', 'mail_from_domain', 'the MAIL FROM domain of one identity'),
  ),
  aws_ses_email_identity: {
    id: '{email}',
    create: 'takes-over',
    attributes: { email: { isName: true } },
    read: 'email',
  },
  aws_ses_identity_notification_topic: {
    id: '{identity}|{notification_type}',
    create: 'sets',
    alwaysImports: true,
    owns: [onePerParent('identity notification_type', 'topic_arn', 'the topic for one kind of notification')],
  },
  aws_ses_identity_policy: {
    id: '{identity}|{name}',
    create: 'sets',
    owns: [onePerName('name identity', 'policy', 'one policy of one identity')],
  },
  aws_sesv2_configuration_set: { id: '{configuration_set_name}', read: 'configuration_set_name' },
  aws_sesv2_configuration_set_event_destination: { id: '{configuration_set_name}|{event_destination_name}' },
  aws_sesv2_email_identity: { id: '{email_identity}', read: 'email_identity' },
  aws_sfn_activity: {
    id: arnId('states', 'activity:{name}'),
    create: 'takes-over',
    read: 'arn name',
  },
  aws_sfn_state_machine: {
    id: arnId('states', 'stateMachine:{name}'),
    kind: 'states:stateMachine',
    read: 'name',
    find: byTaggingApi('arn', { argument: 'name', after: ':' }),
    derived: idIsArn(arn('states', 'stateMachine:{name}')),
  },
  aws_sns_topic: {
    id: arnId('sns', '{name}'),
    create: 'takes-over',
    kind: 'sns:topic',
    read: 'name',
    find: byTaggingApi('arn', { argument: 'name', after: ':' }),
    derived: idIsArn(arn('sns', '{name}')),
    owns: [setTwice('policy', 'arn|id', 'aws_sns_topic_policy arn', 'the policy of one topic', TESTED)],
    tested: 'read',
  },
  aws_sns_topic_policy: {
    ...settingOf('arn', 'policy', 'the policy of one topic', TESTED),
    alwaysImports: true,
    attributes: { arn: { isGlobalName: true } },
  },
  aws_sns_topic_subscription: { id: '{arn}', create: 'takes-over' },
  aws_sqs_queue: {
    id: 'https://sqs.{$region}.amazonaws.com/{$account}/{name}',
    create: 'takes-over',
    kind: 'sqs:queue',
    read: { by: 'name', alwaysSet: 'url' },
    list: { gives: 'queue_urls=url', by: 'queue_name_prefix=name:prefix', whenEmpty: 'empty' },
    find: queue,
    derived: { ...arn('sqs', '{name}'), url: 'https://sqs.{$region}.amazonaws.com/{$account}/{name}', id: '{url}' },
    owns: [
      setTwice('policy', 'url|id', 'aws_sqs_queue_policy queue_url', 'the policy of one queue'),
      setTwice('redrive_policy', 'url|id', 'aws_sqs_queue_redrive_policy queue_url', 'the redrive policy of one queue'),
    ],
    tested: 'read list',
  },
  aws_sqs_queue_policy: {
    ...settingOf('queue_url', 'policy', 'the policy of one queue'),
    attributes: { queue_url: { isGlobalName: true } },
  },
  aws_sqs_queue_redrive_allow_policy: settingOf(
    'queue_url',
    'redrive_allow_policy',
    'the sources that one dead-letter queue allows',
  ),
  aws_sqs_queue_redrive_policy: {
    ...settingOf('queue_url', 'redrive_policy', 'the redrive policy of one queue'),
    attributes: { queue_url: { isGlobalName: true } },
  },
});
