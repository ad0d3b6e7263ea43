import { byArguments, byName, byTags } from '../finders.ts';
import { OVERWRITES, RECREATE, REPEATABLE } from '../no-importer.ts';
import { inline, onePerName, onePerParent, TESTED } from '../ownership.ts';
import type { Records } from '../provider.ts';
import type { ResourceType } from '../resource-type.ts';
import { AVAILABLE, EC2, named, ownTags, UNNAMED } from './shorthand.ts';

const BUILDER_PART: ResourceType = {
  id: '{arn}',
  filters: 'name',
  list: { gives: 'names=name arns=arn', by: 'filter' },
};

/** Image Builder also lists those of other owners. */
const OWN_BUILDER_PART: ResourceType = {
  filters: 'name',
  list: { gives: 'names=name arns=arn', by: 'filter owner=owner_kind' },
  derived: { owner_kind: 'Self' },
};

export const instances = (): Records => ({
  aws_ami: {
    ...UNNAMED,
    filters: 'name image-id=id description state',
    read: {
      by: `filter:wildcard owners=owner most_recent:ignored include_deprecated:ignored
        allow_unsafe_filter:ignored name_regex=name:regex`,
      alwaysSet: 'image_id name',
    },
    list: {
      type: 'aws_ami_ids',
      gives: 'ids=id',
      by: `filter:wildcard owners=owner include_deprecated:ignored sort_ascending:ignored
        name_regex=name:regex`,
    },
    derived: { ...AVAILABLE, owner: 'self' },
  },
  aws_ami_copy: { notImportable: RECREATE, lookedUpAs: 'aws_ami', derived: { ...AVAILABLE, owner: 'self' } },
  aws_ami_from_instance: { notImportable: RECREATE, lookedUpAs: 'aws_ami', derived: { ...AVAILABLE, owner: 'self' } },
  aws_autoscaling_attachment: { notImportable: REPEATABLE },
  aws_autoscaling_group: {
    id: '{name}',
    read: 'name',
    list: { gives: 'names=name arns=arn', by: 'names=name' },
    find: byName('name', (name) => ({ names: `[${name}]` })),
    derived: { id: '{name}' },
    owns: [
      inline(
        'target_group_arns',
        'name|id',
        'aws_autoscaling_attachment autoscaling_group_name',
        'the target groups of one Auto Scaling group',
        { item: 'lb_target_group_arn', rival: { through: 'lb_target_group_arn' } },
      ),
      inline(
        'load_balancers',
        'name|id',
        'aws_autoscaling_attachment autoscaling_group_name',
        'the load balancers of one Auto Scaling group',
        { item: 'elb', rival: { through: 'elb' } },
      ),
    ],
  },
  aws_autoscaling_lifecycle_hook: { id: '{autoscaling_group_name}/{name}', create: 'sets' },
  aws_autoscaling_notification: { notImportable: OVERWRITES },
  aws_autoscaling_policy: {
    id: '{autoscaling_group_name}/{name}',
    create: 'sets',
    owns: [
      onePerName(
        'name autoscaling_group_name',
        'scaling_adjustment step_adjustment target_tracking_configuration',
        'one scaling policy',
      ),
    ],
  },
  aws_dlm_lifecycle_policy: UNNAMED,
  aws_ebs_snapshot: {
    ...UNNAMED,
    filters: 'snapshot-id=id volume-id=volume_id description status',
    read: { by: `${EC2} snapshot_ids=id owners=owner most_recent:ignored`, alwaysSet: 'snapshot_id' },
    list: { type: 'aws_ebs_snapshot_ids', gives: 'ids=id', by: 'filter:wildcard owners=owner', whenEmpty: 'empty' },
    find: byTags({ attributes: { owners: '["self"]' } }),
    derived: { owner: 'self', status: 'completed' },
    tested: 'read list',
  },
  aws_ebs_volume: {
    ...UNNAMED,
    kind: 'ec2:volume',
    filters: `volume-id=id availability-zone=availability_zone volume-type=type size snapshot-id=snapshot_id
        encrypted`,
    read: { by: `${EC2} most_recent:ignored`, alwaysSet: 'volume_id availability_zone' },
    list: { gives: 'ids=id', by: EC2, whenEmpty: 'empty' },
    find: byTags({ within: ['availability_zone'], alive: ['status', 'creating', 'available', 'in-use'] }),
    tested: 'read list',
  },
  aws_ec2_capacity_reservation: UNNAMED,
  aws_ec2_host: {
    filters: 'availability-zone=availability_zone instance-type=instance_type state',
    read: `${EC2} host_id=id`,
    derived: AVAILABLE,
  },
  aws_ec2_tag: {
    id: '{resource_id},{key}',
    create: 'sets',
    owns: [onePerParent('resource_id key', 'value', 'one tag of one resource')],
  },
  aws_imagebuilder_component: { ...OWN_BUILDER_PART, id: '{arn}', read: 'arn' },
  aws_imagebuilder_container_recipe: OWN_BUILDER_PART,
  aws_imagebuilder_distribution_configuration: BUILDER_PART,
  aws_imagebuilder_image_pipeline: { ...BUILDER_PART, read: 'arn' },
  aws_imagebuilder_image_recipe: { ...OWN_BUILDER_PART, id: '{arn}', read: 'arn' },
  aws_imagebuilder_infrastructure_configuration: BUILDER_PART,
  aws_instance: {
    ...UNNAMED,
    kind: 'ec2:instance',
    filters: `instance-id=id image-id=ami instance-type=instance_type instance-state-name=instance_state
        key-name=key_name subnet-id=subnet_id availability-zone=availability_zone
        private-ip-address=private_ip ip-address=public_ip`,
    read: {
      by: `${EC2} instance_id=id instance_tags=tags:wildcard get_password_data:ignored get_user_data:ignored`,
      alwaysSet: 'ami instance_state instance_type',
    },
    list: {
      gives: 'ids=id private_ips=private_ip',
      by: 'filter:wildcard instance_state_names=instance_state instance_tags=tags:wildcard',
      whenEmpty: 'empty',
    },
    find: byTags({ attributes: { instance_state_names: '["pending", "running", "stopping", "stopped"]' } }),
    derived: { instance_state: 'running' },
    owns: [
      inline('ebs_block_device', 'id', 'aws_volume_attachment instance_id', 'the volumes of one instance'),
      inline('volume_tags', 'id', 'aws_volume_attachment instance_id', 'the tags of an attached volume', {
        ...TESTED,
        attaches: { type: 'aws_ebs_volume', by: 'volume_id', argument: 'tags' },
        help: 'remove `volume_tags`, which covers every attached volume, and tag the root disk in `root_block_device`',
      }),
      inline(
        'vpc_security_group_ids',
        'primary_network_interface_id',
        'aws_network_interface_sg_attachment network_interface_id',
        'the security groups of one instance',
        { item: 'security_group_id' },
      ),
      ownTags,
    ],
    tested: 'read list',
  },
  aws_key_pair: {
    id: '{key_name}',
    attributes: { public_key: { isLostOnImport: true }, key_name: { isName: true } },
    filters: 'key-name=key_name key-pair-id=key_pair_id',
    read: {
      by: `${EC2} key_name key_pair_id include_public_key:ignored`,
      alwaysSet: 'key_name key_pair_id fingerprint',
    },
    derived: named('ec2', 'key-pair/', 'key_name'),
    tested: 'read',
  },
  aws_launch_configuration: { id: '{name}', read: 'name' },
  aws_launch_template: {
    id: '{id}',
    attributes: { name: { isUnique: true } },
    filters: 'launch-template-name=name',
    read: { by: `${EC2} id name`, alwaysSet: 'name latest_version' },
    findOne: byArguments(['name']),
    tested: 'read',
  },
});
