import { quoted } from '../../hcl/text.ts';
import { byArguments } from '../finders.ts';
import { setTwice } from '../ownership.ts';
import { USUAL, type Provider, type Records } from '../provider.ts';
import type { ResourceType } from '../resource-type.ts';
import type { SearchBuilder } from '../search.ts';

interface Shape {
  /** The lookup's name, where it is not the type's with an `s`. */
  readonly type?: string;
  /** The arguments that the lookup shares with the resource: its name first, and then where it lies. */
  readonly by: readonly [string, ...string[]];
  /** The state of an object that is in use, where there is only one. Deleted objects stay listed for a while. */
  readonly state?: string;
}

const IN_COMPARTMENT = ['display_name', 'compartment_id'] as const;
const NETWORK: Shape = { by: [...IN_COMPARTMENT, 'vcn_id'], state: 'AVAILABLE' };
const IDENTITY: Shape = { by: ['name', 'compartment_id'], state: 'ACTIVE' };

function inState(finder: SearchBuilder, state: string): SearchBuilder {
  return (subject, listing) => {
    const search = finder(subject, listing);
    return search && { ...search, body: { attributes: { ...search.body.attributes, state: quoted(state) } } };
  };
}

/** An object that is imported by its OCID, and listed in `result`. Display names need not be unique. */
function listedIn(result: string, { type, by, state }: Shape): ResourceType {
  return {
    id: '{id}',
    ...(by[0] === 'display_name' && { create: 'duplicates' }),
    list: { type, gives: `${result}(id state ${by.join(' ')})`, by: `${by.join(' ')} state:ignored` },
    ...(state && { find: inState(byArguments(by), state), derived: { state } }),
  };
}

function records(): Records {
  return {
    oci_bastion_bastion: { id: '{id}', list: { gives: 'bastions(id name)', by: 'name compartment_id' } },
    oci_containerengine_cluster: listedIn('clusters', { by: ['name', 'compartment_id'] }),
    oci_containerengine_node_pool: listedIn('node_pools', { by: ['name', 'compartment_id', 'cluster_id'] }),
    oci_core_dhcp_options: listedIn('options', { ...NETWORK, type: 'oci_core_dhcp_options' }),
    oci_core_drg: { id: '{id}', create: 'duplicates', list: { gives: 'drgs(id display_name)', by: 'compartment_id' } },
    oci_core_instance: listedIn('instances', { by: [...IN_COMPARTMENT, 'availability_domain'] }),
    oci_core_internet_gateway: listedIn('gateways', NETWORK),
    oci_core_nat_gateway: listedIn('nat_gateways', NETWORK),
    oci_core_network_security_group: listedIn('network_security_groups', NETWORK),
    oci_core_route_table: listedIn('route_tables', NETWORK),
    oci_core_security_list: listedIn('security_lists', NETWORK),
    oci_core_service_gateway: listedIn('service_gateways', { by: ['vcn_id', 'compartment_id'], state: 'AVAILABLE' }),
    oci_core_subnet: {
      ...listedIn('subnets', NETWORK),
      owns: [
        setTwice('route_table_id', 'id', 'oci_core_route_table_attachment subnet_id', 'the route table of one subnet'),
      ],
    },
    oci_core_vcn: listedIn('virtual_networks', { by: IN_COMPARTMENT, state: 'AVAILABLE' }),
    oci_core_virtual_network: { id: '{id}', create: 'duplicates', lookedUpAs: 'oci_core_vcn' },
    oci_core_volume: listedIn('volumes', { by: [...IN_COMPARTMENT, 'availability_domain'], state: 'AVAILABLE' }),
    oci_database_autonomous_database: listedIn('autonomous_databases', { by: IN_COMPARTMENT }),
    oci_dns_zone: listedIn('zones', { by: ['name', 'compartment_id'] }),
    oci_file_storage_file_system: listedIn('file_systems', {
      by: [...IN_COMPARTMENT, 'availability_domain'],
      state: 'ACTIVE',
    }),
    oci_functions_application: listedIn('applications', { by: IN_COMPARTMENT, state: 'ACTIVE' }),
    oci_identity_compartment: listedIn('compartments', IDENTITY),
    oci_identity_dynamic_group: listedIn('dynamic_groups', IDENTITY),
    oci_identity_group: listedIn('groups', IDENTITY),
    oci_identity_policy: listedIn('policies', { ...IDENTITY, type: 'oci_identity_policies' }),
    oci_identity_tag_namespace: {
      id: '{id}',
      list: { gives: 'tag_namespaces(id name)', by: 'compartment_id state:ignored' },
    },
    oci_identity_user: listedIn('users', IDENTITY),
    oci_kms_vault: {
      id: '{id}',
      create: 'duplicates',
      list: { gives: 'vaults(id display_name)', by: 'compartment_id' },
    },
    oci_load_balancer_load_balancer: listedIn('load_balancers', { by: IN_COMPARTMENT, state: 'ACTIVE' }),
    oci_logging_log_group: {
      id: '{id}',
      list: { gives: 'log_groups(id display_name)', by: 'display_name compartment_id' },
    },
    oci_objectstorage_bucket: {
      id: 'n/{namespace}/b/{name}',
      list: {
        type: 'oci_objectstorage_bucket_summaries',
        gives: 'bucket_summaries(name namespace)',
        by: 'compartment_id namespace',
      },
    },
    oci_ons_notification_topic: {
      id: '{id}',
      list: { gives: 'notification_topics(name topic_id)', by: 'name compartment_id state:ignored' },
    },
    oci_vault_secret: {
      id: '{id}',
      list: { gives: 'secrets(id secret_name)', by: 'name=secret_name compartment_id vault_id state:ignored' },
    },
  };
}

export const OCI: Provider = {
  ...USUAL,
  name: 'oci',
  sources: ['oracle/oci', 'hashicorp/oci'],
  neverRun: true,
  sameAccount: /^(alias|version|region|ignore_defined_tags|retry_duration_seconds)$/,
  regionalSettings: ['region'],
  globalTypes: /^oci_identity_/,
  resourceTypes: [records],
};
