import { append } from '../../model/group.ts';
import { addressOf, pathTo, type BlockAt, type ModuleNode } from '../../semantic/graph.ts';
import { everyBlock } from '../modules.ts';

function plainName(resource: BlockAt): string {
  return pathTo(resource)
    .map(({ block }) => block.name)
    .join('_');
}

function typedName(resource: BlockAt): string {
  const { block } = resource;
  const kind = block.mode === 'module' ? block.mode : block.type.slice(block.type.indexOf('_') + 1);
  return `${kind}_${plainName(resource)}`;
}

/**
 * Names for what a fix declares in the root. They are free there, and differ from those of any other fix, as several
 * may be applied together.
 */
export class Names {
  private readonly root: ModuleNode;
  private readonly adopted: readonly BlockAt[];
  private readonly resourcesByName = new Map<string, BlockAt[]>();
  private readonly given = new Set<string>();

  constructor(root: ModuleNode, adopted: readonly BlockAt[]) {
    this.root = root;
    this.adopted = adopted;
    for (const resource of everyBlock(root).filter(({ block }) => block.mode === 'managed')) {
      append(this.resourcesByName, plainName(resource), resource);
    }
  }

  isAdopted(resource: BlockAt): boolean {
    return this.adopted.some((one) => addressOf(one) === addressOf(resource));
  }

  /** The resource's name after those of its modules, with its type where another resource would get the same. */
  private stemOf(resource: BlockAt): string {
    const namesakes = this.resourcesByName.get(plainName(resource)) ?? [];
    if (namesakes.length <= 1) return plainName(resource);
    const twins = namesakes
      .filter((other) => typedName(other) === typedName(resource))
      .map(addressOf)
      .sort();
    return twins.length > 1 ? `${typedName(resource)}_${twins.indexOf(addressOf(resource)) + 1}` : typedName(resource);
  }

  ofLookup(type: string, resource: BlockAt): string {
    return this.isAdopted(resource)
      ? this.free(`data.${type}.`, `existing_${this.stemOf(resource)}`)
      : this.ofHelper(type, this.stemOf(resource));
  }

  ofHelper(type: string, name: string): string {
    return this.free(`data.${type}.`, this.owned(name));
  }

  ofInstances(resource: BlockAt): string {
    const name = `${this.stemOf(resource)}_instances`;
    return this.free('local.', this.isAdopted(resource) ? name : this.owned(name));
  }

  private owned(name: string): string {
    const [first] = this.adopted;
    return first ? `${name}_for_${this.stemOf(first)}` : name;
  }

  private free(prefix: string, wanted: string): string {
    const { resources, locals } = this.root.module;
    const isTaken = (name: string): boolean =>
      this.given.has(prefix + name) || (prefix === 'local.' ? locals.has(name) : resources.has(prefix + name));
    let name = wanted;
    for (let suffix = 2; isTaken(name); suffix++) name = `${wanted}_${suffix}`;
    this.given.add(prefix + name);
    return name;
  }
}
