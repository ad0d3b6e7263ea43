import { deletionRows, type DeletionRow } from '../deletion.ts';

/** Each of these has a twin whose name ends in `_v1`. */
function twins(nouns: string): string {
  return nouns.replace(/\S+/g, '$& $&_v1');
}

export function deletions(): DeletionRow[] {
  const { hold, goWith } = deletionRows('kubernetes', 'documentation');
  const inNamespace = `config_map deployment ingress limit_range network_policy persistent_volume_claim resource_quota
    role role_binding secret service service_account stateful_set`;
  return [
    hold('volume', twins('persistent_volume persistent_volume_claim')),
    hold('namespace', twins('namespace')),
    goWith(twins('namespace'), 'metadata.namespace', `${twins(inNamespace)} cron_job_v1 daemon_set_v1 daemonset`),
  ];
}
