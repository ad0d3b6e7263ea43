import type { PluralLookup, SingularLookup } from '../lookup.ts';
import { computeLists, managementLists } from './aws-compute-lists.ts';
import { ec2Lists, ec2Reads } from './aws-ec2.ts';
import { identityLists, signInLists } from './aws-identity-lists.ts';
import { networkLists } from './aws-network-lists.ts';
import { awsReads } from './aws-reads.ts';
import { storageLists } from './aws-storage-lists.ts';
import { azureLists } from './azure-lists.ts';
import { azureReads } from './azure-reads.ts';
import { MEASURED } from './measured.ts';
import { googleLists, googleReads } from './google.ts';
import { kubernetesLists, kubernetesReads } from './kubernetes.ts';
import { GLOBAL, singulars } from './rows.ts';

/** Rows by the first word of their type. They are built on first use, as most roots have one cloud. */
type Tables<Row> = Readonly<Record<string, readonly (() => Row[])[]>>;

function localReads(): SingularLookup[] {
  return singulars('local_', 'filename', 'file sensitive_file', {
    ...GLOBAL,
    reads: ['local_file', 'local_sensitive_file'],
    alwaysSet: ['content_md5', 'content_sha1', 'content_sha256', 'content_sha512'],
    neverNull: ['content', 'content_base64'],
  });
}

export const PLURAL_TABLES: Tables<PluralLookup> = {
  aws: [ec2Lists, identityLists, signInLists, networkLists, storageLists, computeLists, managementLists],
  azurerm: [azureLists],
  google: [googleLists],
  kubernetes: [kubernetesLists],
};

export const SINGULAR_TABLES: Tables<SingularLookup> = {
  aws: [ec2Reads, awsReads],
  azurerm: [azureReads],
  google: [googleReads],
  kubernetes: [kubernetesReads],
  local: [localReads],
};

function finder<Row extends PluralLookup | SingularLookup>(tables: Tables<Row>): (type: string) => Row | undefined {
  const waiting = new Map(Object.entries(tables));
  const rows = new Map<string, Row>();
  return (type) => {
    const provider = type.slice(0, type.indexOf('_'));
    for (const row of waiting.get(provider)?.flatMap((table) => table()) ?? []) {
      rows.set(row.type, MEASURED.has(row.type) ? { ...row, evidence: 'emulator' } : row);
    }
    waiting.delete(provider);
    return rows.get(type);
  };
}

export const pluralLookup = finder(PLURAL_TABLES);
export const singularLookup = finder(SINGULAR_TABLES);
