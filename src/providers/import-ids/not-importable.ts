const REPEATABLE = 'create it unconditionally: where it exists already, creating it again changes nothing';
const OVERWRITES = 'create it unconditionally, knowing that the first apply overwrites what exists';
const RECREATE = 'manage it unconditionally, and delete or rename the existing object before the first apply';
const NEW_SECRET = 'manage a new one unconditionally, and retire the existing one once nothing uses it';
const NO_OBJECT = 'it lives only in the state, so there is nothing to adopt: keep it unconditional';

/** Types without an importer, and what to do instead. */
export const NOT_IMPORTABLE: ReadonlyMap<string, string> = new Map(
  Object.entries({
    aws_acm_certificate_validation: REPEATABLE,
    aws_ami_copy: RECREATE,
    aws_ami_from_instance: RECREATE,
    aws_autoscaling_attachment: REPEATABLE,
    aws_autoscaling_notification: OVERWRITES,
    aws_elb_attachment: REPEATABLE,
    aws_iam_group_membership: 'use `aws_iam_user_group_membership`, which can be imported',
    aws_iam_policy_attachment: 'use `aws_iam_role_policy_attachment`, or its user or group form, which can be imported',
    aws_s3_object_copy: OVERWRITES,
    aws_vpn_gateway_route_propagation: REPEATABLE,
    google_bigquery_dataset_access: 'use `google_bigquery_dataset_iam_member`, which can be imported',
    google_compute_instance_from_template: 'use `google_compute_instance`, which can be imported',
    google_dataproc_cluster: RECREATE,
    google_service_account_key: NEW_SECRET,
    google_storage_bucket_acl: OVERWRITES,
    google_storage_bucket_object: OVERWRITES,
    google_workflows_workflow: RECREATE,
    local_file: OVERWRITES,
    local_sensitive_file: OVERWRITES,
    null_resource: NO_OBJECT,
    tls_private_key: NEW_SECRET,
  }),
);
