import { basename, join, resolve } from 'node:path';
import { isOpaque, type Value } from '../../../eval/value.ts';
import type { Expression } from '../../../hcl/ast.ts';
import { ungroup } from '../../../hcl/walk.ts';
import type { ConfigFile } from './config-file.ts';
import { blocksIn } from './merge.ts';

/** Where a unit's module comes from. */
export type UnitSource =
  | {
      readonly kind: 'local';
      /** Real. */
      readonly directory: string;
      /** The unit deploys another version of this module, or may. */
      readonly isOtherVersion: boolean;
    }
  | { readonly kind: 'remote'; readonly address: string }
  | { readonly kind: 'missing' | 'undecided' };

const REMOTE = /^(\w+::|\w{2,}:\/\/|[\w.-]+@[\w.-]+:|[\w-]+(\.[\w-]+)+\/)/;
/** What is downloaded, and the folder in that. */
const PARTS = /^(?:\w+::)?((?:\w+:\/\/\/?)?.*?)(?:\/\/+([^?]*))?(?:\?.*)?$/s;

/** Undefined for a unit whose module is its own directory. */
export function sourceOf(config: ConfigFile): UnitSource | undefined {
  const written = blocksIn(config, 'terraform').findLast(({ block }) => block.attributes.has('source'));
  const expression = written?.block.attributes.get('source')?.value;
  if (!written || !expression) return undefined;
  const source = locate(written.file.valueOf(expression), config);
  if (source.kind === 'local' || source.kind === 'missing') return source;
  // Teams switch between a release and the working tree, which is what the next release is cut from.
  const local = branchesOf(expression)
    .map((branch) => locate(written.file.valueOf(branch), config))
    .find((branch) => branch.kind === 'local');
  return local ? { ...local, isOtherVersion: true } : source;
}

function branchesOf(expression: Expression): Expression[] {
  const node = ungroup(expression);
  return node.kind === 'conditional' ? [node.whenTrue, node.whenFalse].flatMap(branchesOf) : [node];
}

function locate(value: Value, { directory, reading }: ConfigFile): UnitSource {
  // A ref that is not known leaves the place known.
  const address = isOpaque(value) && value.prefix?.includes('?') ? value.prefix : value;
  if (typeof address !== 'string') return { kind: 'undecided' };
  const [, origin = '', folder = ''] = PARTS.exec(address) ?? [];
  const isRemote = REMOTE.test(address);
  const isThisRepository = basename(origin, '.git') === basename(reading.top) && !address.startsWith('tfr:');
  const isUrl = REMOTE.test(origin);
  const base = isUrl ? reading.top : resolve(directory, origin);
  const real = isUrl && !isThisRepository ? undefined : reading.surroundings.checkout.inside(join(base, folder));
  if (real !== undefined) return { kind: 'local', directory: real, isOtherVersion: isRemote };
  if (isRemote) return typeof value === 'string' ? { kind: 'remote', address } : { kind: 'undecided' };
  reading.sought.add(join(base, folder));
  return { kind: 'missing' };
}
