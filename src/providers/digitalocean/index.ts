import type { ListRow } from '../lookup-rows.ts';
import { inline, setTwice } from '../ownership.ts';
import { USUAL, type Provider, type Records } from '../provider.ts';

function list(result: string, fields: string, by = ''): ListRow {
  return { gives: `${result}(${fields})`, by: `${by} sort:ignored` };
}

function records(): Records {
  return {
    digitalocean_certificate: { id: '{name}', read: 'name' },
    digitalocean_container_registry: { id: '{name}', read: 'name', attributes: { name: { isGlobalName: true } } },
    digitalocean_database_cluster: { id: '{id}', read: 'name' },
    digitalocean_database_db: { id: '{cluster_id},{name}' },
    digitalocean_database_user: { id: '{cluster_id},{name}', read: 'cluster_id name' },
    digitalocean_domain: {
      id: '{name}',
      read: 'name',
      list: list('domains', 'name urn'),
      attributes: { name: { isGlobalName: true } },
    },
    digitalocean_droplet: {
      id: '{id}',
      create: 'duplicates',
      read: 'name id',
      list: list('droplets', 'id name region'),
      owns: [
        inline('volume_ids', 'id', 'digitalocean_volume_attachment droplet_id', 'the volumes of one Droplet', {
          item: 'volume_id',
        }),
      ],
    },
    digitalocean_kubernetes_cluster: { id: '{id}', read: 'name' },
    digitalocean_loadbalancer: { id: '{id}', read: 'name id' },
    digitalocean_project: {
      id: '{id}',
      read: 'name id',
      list: list('projects', 'id name'),
      owns: [setTwice('resources', 'id', 'digitalocean_project_resources project', 'the resources of one project')],
    },
    digitalocean_record: {
      id: '{domain},{id}',
      create: 'duplicates',
      read: 'domain name',
      list: list('records', 'id name type value', 'domain'),
    },
    digitalocean_spaces_bucket: {
      id: '{region|=nyc3},{name}',
      read: 'name region',
      list: list('buckets', 'name region'),
    },
    digitalocean_ssh_key: { id: '{id}', read: 'name', list: list('ssh_keys', 'id name fingerprint public_key') },
    digitalocean_tag: { id: '{name}', create: 'takes-over', read: 'name', list: list('tags', 'name') },
    digitalocean_volume: { id: '{id}', read: 'name region' },
    digitalocean_vpc: { id: '{id}', read: 'name id' },
  };
}

export const DIGITALOCEAN: Provider = {
  ...USUAL,
  name: 'digitalocean',
  sources: ['digitalocean/digitalocean'],
  neverRun: true,
  globalTypes: /./,
  resourceTypes: [records],
};
