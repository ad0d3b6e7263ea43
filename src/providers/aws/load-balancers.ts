import { byArguments, byTags, either } from '../finders.ts';
import { REPEATABLE } from '../no-importer.ts';
import { inline, listedIn } from '../ownership.ts';
import type { Records } from '../provider.ts';
import type { ResourceType } from '../resource-type.ts';
import { byTaggingApi, loadBalancer } from './finders.ts';

const TARGET_ATTACHMENT: ResourceType = {
  id: ['{target_group_arn},{target_id},{port|=}', '{target_group_arn},{target_id},{port},{availability_zone}'],
  create: 'sets',
};

export const loadBalancers = (): Records => ({
  aws_alb: {
    id: '{arn}',
    attributes: { name: { isUnique: true } },
    lookedUpAs: 'aws_lb',
    find: either(loadBalancer, byTags({ id: 'arn' })),
  },
  aws_alb_listener: {
    id: '{arn}',
    read: 'arn load_balancer_arn port',
    findOne: byArguments(['port', 'load_balancer_arn']),
  },
  aws_alb_listener_rule: {
    id: '{arn}',
    lookedUpAs: 'aws_lb_listener_rule',
    findOne: byArguments(['priority', 'listener_arn']),
  },
  aws_alb_target_group: {
    id: '{arn}',
    attributes: { name: { isUnique: true } },
    lookedUpAs: 'aws_lb_target_group',
    findOne: byArguments(['name']),
  },
  aws_alb_target_group_attachment: TARGET_ATTACHMENT,
  aws_elb: {
    id: '{name}',
    read: 'name',
    owns: [
      inline(
        'instances',
        'name|id',
        'aws_elb_attachment elb',
        'the instances of one load balancer',
        listedIn('instances', 'instance'),
      ),
    ],
  },
  aws_elb_attachment: { notImportable: REPEATABLE },
  aws_lb: {
    id: '{arn}',
    attributes: { name: { isUnique: true } },
    kind: 'elasticloadbalancing:loadbalancer',
    read: { type: 'aws_lb aws_alb', by: 'arn name tags', alwaysSet: 'dns_name' },
    list: { gives: 'arns=arn', by: 'tags', whenEmpty: 'empty' },
    find: either(loadBalancer, byTags({ id: 'arn' })),
  },
  aws_lb_listener: {
    id: '{arn}',
    read: 'arn load_balancer_arn port',
    findOne: byArguments(['port', 'load_balancer_arn']),
  },
  aws_lb_listener_rule: {
    id: '{arn}',
    read: 'arn listener_arn priority',
    findOne: byArguments(['priority', 'listener_arn']),
  },
  aws_lb_target_group: {
    id: '{arn}',
    attributes: { name: { isUnique: true } },
    kind: 'elasticloadbalancing:targetgroup',
    read: { type: 'aws_lb_target_group aws_alb_target_group', by: 'arn name tags' },
    find: byTaggingApi('arn'),
    findOne: byArguments(['name']),
    tested: 'read',
  },
  aws_lb_target_group_attachment: TARGET_ATTACHMENT,
  aws_lb_trust_store: { read: 'arn name' },
});
