import { posix } from 'node:path';
import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Files } from '../../eval/context.ts';
import { symbolicText } from '../../eval/symbol.ts';
import type { Value } from '../../eval/value.ts';
import type { Block } from '../../hcl/ast.ts';
import type { Range } from '../../model/range.ts';
import { STRING } from '../../model/type.ts';
import { fileArgumentOf } from '../../providers/index.ts';
import { leadingNames } from '../../semantic/constants.ts';
import type { FileReader } from '../../semantic/module.ts';
import { factOf, filePath, pathBelow, type Fact } from '../../objects/attributes.ts';
import type { Observations } from './observation.ts';
import { stored } from './results.ts';
import { isPlain, mentions } from '../../objects/text-match.ts';

/** The argument that names the file which a resource writes. */
export function fileNameOf(file: BlockInstance): Fact {
  return factOf(file, (file.block.mode === 'managed' && fileArgumentOf(file.block.type)) || '');
}

/** The command of each provisioner that runs on the runner, either when the instance is created or when it is destroyed. */
export function localCommandsOf(instance: BlockInstance, when: 'create' | 'destroy'): { text: string; range: Range }[] {
  const runsThen = ({ attributes }: Block): boolean => {
    const written = attributes.get('when')?.value;
    return (written ? leadingNames(written)[0] : 'create') === when;
  };
  return instance.block.block.blocks
    .filter((block) => block.type === 'provisioner' && block.labels[0] === 'local-exec' && runsThen(block))
    .flatMap(({ attributes }) => attributes.get('command') ?? [])
    .map((range) => ({ range, text: symbolicText(instance.scope.evaluate(range.value, instance).value) ?? '' }));
}

export interface DiskContents {
  readonly checkout: FileReader;
  /** Something in the configuration may write a file. If not, a file that we cannot see is somebody else's. */
  readonly isWritten: boolean;
  readonly withoutOwnFiles: boolean;
  /** The resources that write a file. */
  readonly files: readonly BlockInstance[];
  /** The guarded resources whose provisioners have run, each with whether it has been destroyed since. */
  readonly provisioned: readonly { readonly object: BlockInstance; readonly isDestroyed: boolean }[];
}

/** The checkout, with the files that the last apply wrote. */
export class ModelDisk implements Files {
  private readonly contents: DiskContents;
  private readonly observations: Observations;
  private readonly byPath: ReadonlyMap<string | undefined, BlockInstance>;

  constructor(contents: DiskContents, observations: Observations) {
    this.contents = contents;
    this.observations = observations;
    this.byPath = new Map(contents.files.map((file) => [filePath(fileNameOf(file).value), file]));
  }

  exists(path: Value, at: Range): boolean {
    return this.ownFile(path, at) !== undefined || this.inCheckout(path) || this.isLeftByCommand(path, at);
  }

  read(path: Value, at: Range): ReturnType<Files['read']> {
    const file = this.ownFile(path, at);
    if (file) return stored(file, 'content', STRING);
    const content = typeof path === 'string' ? this.contents.checkout.read(path) : undefined;
    return (
      content ??
      (!this.contents.isWritten || this.inCheckout(path) || this.isLeftByCommand(path, at) ? undefined : 'missing')
    );
  }

  list(directory: string, at: Range): string[] {
    const names = new Set(this.contents.withoutOwnFiles ? [] : this.contents.checkout.list(directory));
    for (const [path, file] of this.byPath) {
      const name = pathBelow(directory, path ?? '');
      if (!name) continue;
      names.add(name);
      this.observe(file, at);
    }
    return [...names];
  }

  private observe(object: BlockInstance, at: Range): void {
    const { from } = fileNameOf(object);
    this.observations.add({ reader: at, asks: [at], object, matched: from ? [from] : [] });
  }

  private ownFile(path: Value, at: Range): BlockInstance | undefined {
    const file = this.byPath.get(filePath(path));
    if (file) this.observe(file, at);
    return file;
  }

  private inCheckout(path: Value): boolean {
    const name = filePath(path);
    return !!name && isPlain(name) && !this.contents.withoutOwnFiles && this.contents.checkout.kind(name) === 'file';
  }

  /** A command that names a file, and runs only while that file is missing, is taken to write it. */
  private isLeftByCommand(path: Value, at: Range): boolean {
    const name = posix.basename(filePath(path) ?? '');
    for (const { object, isDestroyed } of this.contents.provisioned) {
      const naming = (when: 'create' | 'destroy'): Range | undefined =>
        localCommandsOf(object, when).find(({ text }) => mentions(text, name))?.range;
      const command = naming('create');
      if (!command || (isDestroyed && naming('destroy'))) continue;
      this.observations.add({ reader: at, asks: [at], object, matched: [command], assumption: 'provisioner' });
      return true;
    }
    return false;
  }
}
