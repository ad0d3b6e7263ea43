import type { ListRow } from '../lookup-rows.ts';
import { onePerParent } from '../ownership.ts';
import { USUAL, type Provider, type Records } from '../provider.ts';

/** Since version 5, every list is in `result`, and takes the same arguments for its order and length. */
function results(fields: string, by: string): ListRow {
  return { gives: `result(id ${fields})`, by: `${by} direction:ignored order:ignored max_items:ignored` };
}

function records(): Records {
  return {
    cloudflare_d1_database: { id: '{account_id}/{id}', list: results('name', 'account_id name:contains') },
    cloudflare_dns_record: { id: '{zone_id}/{id}', list: results('name type content', 'zone_id type proxied') },
    cloudflare_pages_project: { id: '{account_id}/{name}', read: 'account_id project_name=name' },
    cloudflare_r2_bucket: { id: '{account_id}/{name}/{jurisdiction|=default}', read: 'account_id bucket_name=name' },
    // The name of `cloudflare_dns_record` up to version 4.
    cloudflare_record: { id: '{zone_id}/{id}', attributes: { allow_overwrite: { allowsTakeover: true } } },
    cloudflare_workers_kv_namespace: {
      id: '{account_id}/{id}',
      attributes: { title: { isName: true } },
      list: results('title', 'account_id'),
    },
    cloudflare_workers_script: { id: '{account_id}/{script_name}', create: 'takes-over' },
    cloudflare_zero_trust_tunnel_cloudflared: {
      id: '{account_id}/{id}',
      list: results('name', 'account_id name is_deleted:ignored'),
    },
    cloudflare_zone: {
      id: '{id}',
      // Version 4 calls the zone's name `zone`, and its list `zones`.
      derived: { name: '{zone}' },
      read: { by: 'zone_id=id name', alwaysSet: 'name' },
      list: { gives: 'result(id name) zones(id name)', by: 'name direction:ignored order:ignored max_items:ignored' },
    },
    cloudflare_zone_setting: {
      id: '{zone_id}/{setting_id}',
      create: 'sets',
      alwaysImports: true,
      owns: [onePerParent('setting_id zone_id', 'value enabled', 'one setting of one zone')],
    },
  };
}

export const CLOUDFLARE: Provider = {
  ...USUAL,
  name: 'cloudflare',
  sources: ['cloudflare/cloudflare'],
  neverRun: true,
  globalTypes: /./,
  resourceTypes: [records],
};
