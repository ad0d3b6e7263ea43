import { expect, test } from 'vitest';
import { verdictsOf } from '../support/analyse.ts';
import { block, diagnosticAt, planWith, resource } from '../support/hcl.ts';

const NEW_CLUSTER = { address: 'aws_eks_cluster.c', type: 'aws_eks_cluster', action: 'replace' };
const [UNKNOWN, NO_CLIENT] = ['aws_eks_cluster.c.endpoint', 'Failed to construct REST client'];
const [OF_PROVIDER, OF_RESOURCE] = ['provider-unknown-value provider.kubernetes', 'plan-error kubernetes_manifest.m'];

test.each([
  ['an empty state', UNKNOWN, NO_CLIENT, {}, OF_PROVIDER],
  ['a cluster that is replaced', UNKNOWN, NO_CLIENT, { emptyState: false, changes: [NEW_CLUSTER] }, OF_PROVIDER],
  ['a cluster that is in state', UNKNOWN, NO_CLIENT, { emptyState: false }, OF_RESOURCE],
  ['a known address', '"https://127.0.0.1:1"', NO_CLIENT, {}, OF_RESOURCE],
  ['an error of the resource itself', UNKNOWN, 'Manifest has no kind', {}, OF_RESOURCE],
])('blames the right block with %s', (_, host, summary, facts, verdict) => {
  const text =
    resource('aws_eks_cluster.c') +
    block('provider "kubernetes"', `host = ${host}`) +
    resource('kubernetes_manifest.m');
  const errors = [diagnosticAt(text, 'resource "kubernetes_manifest" "m"', summary, '')];
  expect(verdictsOf(text, { plan: planWith({ errors, ...facts }) })).toEqual([`error ${verdict}`]);
});
