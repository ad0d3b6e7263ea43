// Prints for how many of 120 random types, among those whose import ID can be built from arguments, the ID is known.
// Usage: node scripts/measure/import-sample.ts
// The draw takes the resource types of three bundled schemas in the order of their SHA-256 digests.
import { createHash } from 'node:crypto';
import { importIdOf, needsLookup } from '../../src/providers/index.ts';
import { resourceSchemas } from '../generate/import-ids/rows.ts';

const SIZE = 120;

/** Model-labelled: the types in the draw whose ID the cloud assigns, or that have no importer. */
const NOT_FROM_ARGUMENTS = new Set(
  `aws_acm_certificate aws_alb_listener_rule aws_appfabric_ingestion aws_autoscaling_attachment
  aws_chimesdkvoice_sip_rule aws_cloudfront_connection_function aws_cloudfront_field_level_encryption_config
  aws_cloudfront_vpc_origin aws_cloudwatch_log_anomaly_detector aws_codecatalyst_dev_environment
  aws_codecommit_trigger aws_codegurureviewer_repository_association aws_connect_contact_flow_module
  aws_connect_vocabulary aws_datasync_task aws_devicefarm_instance_profile aws_dx_macsec_key_association
  aws_ebs_snapshot aws_ec2_network_insights_access_scope aws_fsx_windows_file_system aws_iot_logging_options
  aws_launch_template aws_lightsail_domain aws_macie2_custom_data_identifier
  aws_opensearchserverless_vpc_endpoint aws_organizations_resource_policy aws_s3control_access_grant
  aws_securityhub_configuration_policy aws_ssm_association aws_storagegateway_stored_iscsi_volume
  aws_vpc_ipam_pool_cidr_allocation aws_workspacesweb_session_logger google_dialogflow_cx_playbook
  google_dialogflow_intent`.split(/\s+/),
);

const sample = ['aws', 'azurerm', 'google']
  .flatMap((provider) => [...resourceSchemas(provider).keys()])
  .filter((type) => !NOT_FROM_ARGUMENTS.has(type))
  .map((type) => ({ type, digest: createHash('sha256').update(type).digest('hex') }))
  .sort((a, b) => (a.digest < b.digest ? -1 : 1))
  .slice(0, SIZE)
  .map(({ type }) => {
    const row = importIdOf(type);
    return { type, id: row && !needsLookup(row) ? row.id : undefined };
  });

for (const { type, id = '-' } of sample) console.log(`${type}\t${id}`);
console.log(`The ID is known for ${sample.filter(({ id }) => id !== undefined).length} of ${SIZE}.`);
