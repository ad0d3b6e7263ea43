import { configured } from '../eval/attributes.ts';
import type { BlockInstance } from '../eval/block-instance.ts';
import { checkoutFiles, mayWriteFile } from '../eval/checkout-files.ts';
import type { Files } from '../eval/context.ts';
import type { Root } from '../eval/root.ts';
import type { Value } from '../eval/value.ts';
import { oncePer } from '../model/cache.ts';
import { dataSource, fileArgumentOf } from '../providers/facts.ts';
import { stringParts } from '../semantic/constants.ts';
import { modulesOf } from '../semantic/graph.ts';
import { hasProvisioner, type ModuleTree } from '../semantic/module.ts';

/** Pipelines make keys and archives in too many ways for a search to find. */
const ALWAYS_SUPPLIED = /\.(?:pem|pub|key|crt|p12|pfx|zip|jar|gz|tgz)$/;

/** An earlier step may supply what the checkout lacks, unless the applied configuration had it, or nothing could. */
export function isMissing(path: string, { files, tree }: Root, applied: Root | undefined): boolean {
  if (files.kind(path) !== 'missing' || mayBeWritten(path, tree)) return false;
  const hadIt = applied && ['file', 'directory'].includes(applied.files.kind(path)) && !applied.files.isPrivate(path);
  return hadIt === true || !(ALWAYS_SUPPLIED.test(path) || runsCommands(tree) || files.mayBeSupplied(path));
}

const runsCommands = oncePer((tree: ModuleTree): boolean =>
  modulesOf(tree)
    .flatMap(({ resources }) => [...resources.values()])
    .some((block) => hasProvisioner(block) || dataSource(block.type).runsScript),
);

function mayBeWritten(path: string, tree: ModuleTree): boolean {
  return writersOf(tree).some((mayWrite) => mayWrite(path));
}

/** For each block that writes files, whether a path has all that it spells out of theirs. A command may write any. */
const writersOf = oncePer((tree: ModuleTree): ((path: string) => boolean)[] =>
  modulesOf(tree).flatMap(({ resources, locals }) =>
    [...resources.values()].filter(mayWriteFile).map((block) => {
      const name = hasProvisioner(block) ? undefined : block.arguments.attributes.get(fileArgumentOf(block.type) ?? '');
      const texts = name ? stringParts(name.value, locals).filter((part) => typeof part === 'string') : [];
      const pieces = texts.flatMap((text) => text.split('/')).filter((piece) => !/^\.*$/.test(piece));
      return (path) => pieces.every((piece) => path.includes(piece));
    }),
  ),
);

export function filesOf(root: Root, applied: Root | undefined): Files {
  const checkout = checkoutFiles(root.files);
  const lacks = (path: Value): boolean => typeof path === 'string' && isMissing(path, root, applied);
  return {
    ...checkout,
    exists: (path, at) => (lacks(path) ? false : checkout.exists(path, at)),
    read: (path, at) => (lacks(path) ? 'missing' : checkout.read(path, at)),
  };
}

/** What the checkout has at the path of a data source that reads one file, unless an apply may write there. */
export function fileOf(lookup: BlockInstance): ReturnType<Files['read']> {
  const { block, scope } = lookup;
  const name = block.mode === 'data' ? fileArgumentOf(block.type) : undefined;
  const { files, root } = scope.evaluation;
  const path = name && configured(lookup, name);
  return path && typeof path === 'string' && !mayBeWritten(path, root.tree)
    ? files.read(path, block.block.header)
    : undefined;
}
