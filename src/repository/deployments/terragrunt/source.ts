import { basename, join, resolve } from 'node:path';
import { isOpaque, type Value } from '../../../eval/value.ts';
import type { Attribute, Expression } from '../../../hcl/ast.ts';
import { ungroup } from '../../../hcl/walk.ts';
import { digestOf } from '../../../model/digest.ts';
import { blocksIn, type ConfigFile } from './config-file.ts';

/** Where a unit's module comes from. */
export type UnitSource =
  | {
      readonly kind: 'local';
      /** Real. */
      readonly directory: string;
      /** The unit deploys another version of this module, or may. */
      readonly isOtherVersion: boolean;
    }
  | RemoteSource
  | { readonly kind: 'missing'; readonly directory: string }
  | { readonly kind: 'undecided' };

export interface RemoteSource {
  readonly kind: 'remote';
  readonly address: string;
  /** The module's, within what is downloaded. */
  readonly folder: string;
}

const REMOTE = /^(\w+::|\w{2,}:\/\/|[\w.-]+@[\w.-]+:|[\w-]+(\.[\w-]+)+\/)/;
/** What is downloaded, and the folder in that. */
const PARTS = /^(?:\w+::)?((?:\w+:\/\/\/?)?.*?)(?:\/\/+([^?]*))?(?:\?.*)?$/s;

/** Undefined for a unit whose module is its own directory. */
export function sourceOf(config: ConfigFile): UnitSource | undefined {
  const written = sourceAttribute(config);
  if (!written) return undefined;
  const expression = written.attribute.value;
  const source = locate(written.file.valueOf(expression), config);
  if (source.kind === 'local' || source.kind === 'missing') return source;
  // Teams switch between a release and the working tree, which is what the next release is cut from.
  const local = branchesOf(expression)
    .map((branch) => locate(written.file.valueOf(branch), config))
    .find((branch) => branch.kind === 'local');
  return local ? { ...local, isOtherVersion: true } : source;
}

export function sourceAttribute(config: ConfigFile): { file: ConfigFile; attribute: Attribute } | undefined {
  const written = blocksIn(config, 'terraform').findLast(({ block }) => block.attributes.has('source'));
  const attribute = written?.block.attributes.get('source');
  return written && attribute && { file: written.file, attribute };
}

/** The directory among the installed modules that holds a remote source. Another version has another name. */
export function downloadName(address: string): string {
  return `source-${digestOf(address, 8)}`;
}

function branchesOf(expression: Expression): Expression[] {
  const node = ungroup(expression);
  return node.kind === 'conditional' ? [node.whenTrue, node.whenFalse].flatMap(branchesOf) : [node];
}

export function locate(value: Value, { directory, reading }: ConfigFile): UnitSource {
  // A ref that is not known leaves the place known.
  const address = isOpaque(value) && value.prefix?.includes('?') ? value.prefix : value;
  if (typeof address !== 'string') return { kind: 'undecided' };
  const [, origin = '', folder = ''] = PARTS.exec(address) ?? [];
  const isRemote = REMOTE.test(address);
  const isThisRepository = basename(origin, '.git') === basename(reading.top) && !address.startsWith('tfr:');
  const isUrl = REMOTE.test(origin);
  const base = isUrl ? reading.top : resolve(directory, origin);
  const path = reading.onDisk(join(base, folder));
  const real = isUrl && !isThisRepository ? undefined : reading.surroundings.checkout.inside(path);
  if (real !== undefined) return { kind: 'local', directory: real, isOtherVersion: isRemote };
  if (isRemote) return typeof value === 'string' ? { kind: 'remote', address, folder } : { kind: 'undecided' };
  reading.sought.add(path);
  return { kind: 'missing', directory: path };
}
