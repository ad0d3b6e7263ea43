import { byArguments, byTags, either } from '../finders.ts';
import { REPEATABLE } from '../no-importer.ts';
import { inline } from '../ownership.ts';
import type { Records } from '../provider.ts';
import type { ResourceType } from '../resource-type.ts';
import { byTaggingApi, loadBalancer } from './finders.ts';

// Each `aws_lb` type has a twin whose name starts with `aws_alb`.
const UNIQUELY_NAMED: ResourceType = { id: '{arn}', attributes: { name: { isUnique: true } } };
const BALANCER: ResourceType = { ...UNIQUELY_NAMED, find: either(loadBalancer, byTags({ id: 'arn' })) };
const TARGET_GROUP: ResourceType = { ...UNIQUELY_NAMED, findOne: byArguments(['name']) };
const RULE: ResourceType = { id: '{arn}', findOne: byArguments(['priority', 'listener_arn']) };

const LISTENER: ResourceType = {
  id: '{arn}',
  read: 'arn load_balancer_arn port',
  findOne: byArguments(['port', 'load_balancer_arn']),
};

const TARGET_ATTACHMENT: ResourceType = {
  id: ['{target_group_arn},{target_id},{port|=}', '{target_group_arn},{target_id},{port},{availability_zone}'],
  create: 'sets',
};

export const loadBalancers = (): Records => ({
  aws_alb: { ...BALANCER, lookedUpAs: 'aws_lb' },
  aws_alb_listener: LISTENER,
  aws_alb_listener_rule: { ...RULE, lookedUpAs: 'aws_lb_listener_rule' },
  aws_alb_target_group: { ...TARGET_GROUP, lookedUpAs: 'aws_lb_target_group' },
  aws_alb_target_group_attachment: TARGET_ATTACHMENT,
  aws_elb: {
    id: '{name}',
    read: 'name',
    owns: [
      inline('instances', 'name|id', 'aws_elb_attachment elb', 'the instances of one load balancer', {
        item: 'instance',
      }),
    ],
  },
  aws_elb_attachment: { notImportable: REPEATABLE },
  aws_lb: {
    ...BALANCER,
    kind: 'elasticloadbalancing:loadbalancer',
    read: { type: 'aws_lb aws_alb', by: 'arn name tags', alwaysSet: 'dns_name' },
    list: { gives: 'arns=arn', by: 'tags', whenEmpty: 'empty' },
  },
  aws_lb_listener: LISTENER,
  aws_lb_listener_rule: { ...RULE, read: 'arn listener_arn priority' },
  aws_lb_target_group: {
    ...TARGET_GROUP,
    kind: 'elasticloadbalancing:targetgroup',
    read: { type: 'aws_lb_target_group aws_alb_target_group', by: 'arn name tags' },
    find: byTaggingApi('arn'),
    tested: 'read',
  },
  aws_lb_target_group_attachment: TARGET_ATTACHMENT,
  aws_lb_trust_store: { read: 'arn name' },
});
