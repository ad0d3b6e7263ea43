import { byArguments } from '../finders.ts';
import { inline, setTwice } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { alwaysThere, AVAILABLE, EC2, endpointLinks, settingOf, UNNAMED } from './shorthand.ts';

export const endpoints = (): Records => ({
  aws_vpc_endpoint: {
    ...UNNAMED,
    filters: `vpc-endpoint-id=id vpc-id=vpc_id service-name=service_name vpc-endpoint-type=vpc_endpoint_type
        vpc-endpoint-state=state`,
    read: { by: `${EC2} id vpc_id service_name vpc_endpoint_type state`, alwaysSet: 'vpc_id service_name state' },
    findOne: byArguments(['service_name', 'vpc_id'], {
      optional: ['vpc_endpoint_type'],
      alive: ['vpc-endpoint-state', 'pendingAcceptance', 'pending', 'available'],
    }),
    derived: { ...AVAILABLE, vpc_endpoint_type: 'Gateway' },
    owns: [
      ...['route_table', 'subnet', 'security_group'].map(endpointLinks),
      setTwice('policy', 'id', 'aws_vpc_endpoint_policy vpc_endpoint_id', 'the policy of one VPC endpoint'),
    ],
  },
  aws_vpc_endpoint_policy: alwaysThere(settingOf('vpc_endpoint_id', 'policy', 'the policy of one VPC endpoint')),
  aws_vpc_endpoint_service: {
    ...UNNAMED,
    filters: 'service-name=service_name',
    read: { by: `${EC2} service_name`, alwaysSet: 'service_name' },
    owns: [
      inline(
        'allowed_principals',
        'id',
        'aws_vpc_endpoint_service_allowed_principal vpc_endpoint_service_id',
        'the allowed principals of one endpoint service',
        { item: 'principal_arn' },
      ),
    ],
  },
  aws_vpc_ipam: {
    filters: 'ipam-id=id description',
    read: 'id',
    list: { gives: 'ipams(id arn description)', whenEmpty: 'null', by: 'filter:wildcard ipam_ids=id' },
  },
  aws_vpc_ipam_pool: {
    filters: 'ipam-pool-id=id ipam-scope-id=ipam_scope_id address-family=address_family description locale',
    read: `${EC2} ipam_pool_id=id`,
    list: { gives: 'ipam_pools(id arn description locale tags)', by: 'filter:wildcard' },
  },
  aws_vpc_ipam_pool_cidr: {
    filters: 'cidr',
    list: { gives: 'ipam_pool_cidrs(cidr)', by: 'ipam_pool_id filter:wildcard' },
  },
});
