import { addressOf, pathTo, type Placed, type Site } from './site.ts';

function plainName(placed: Placed): string {
  return pathTo(placed)
    .map(({ block }) => block.name)
    .join('_');
}

function typedName(placed: Placed): string {
  return `${placed.block.address.replace(/^[^_]*_|\..*/g, '')}_${plainName(placed)}`;
}

/**
 * Names for what a fix declares in the root. They are free there, and differ from those of any other fix, as several
 * may be applied together.
 */
export class Names {
  private readonly root: Site;
  private readonly adopted: readonly Placed[];
  private readonly resourcesByName = new Map<string, Placed[]>();
  private readonly given = new Set<string>();

  constructor(root: Site, adopted: readonly Placed[]) {
    this.root = root;
    this.adopted = adopted;
    for (const placed of root.everyBlock().filter(({ block }) => block.mode === 'managed')) {
      this.resourcesByName.set(plainName(placed), [...(this.resourcesByName.get(plainName(placed)) ?? []), placed]);
    }
  }

  isAdopted(placed: Placed): boolean {
    return this.adopted.some((one) => addressOf(one) === addressOf(placed));
  }

  /** The resource's name after those of its modules, with its type where another resource would get the same. */
  private stemOf(placed: Placed): string {
    const namesakes = this.resourcesByName.get(plainName(placed)) ?? [];
    if (namesakes.length <= 1) return plainName(placed);
    const twins = namesakes
      .filter((other) => typedName(other) === typedName(placed))
      .map(addressOf)
      .sort();
    return twins.length > 1 ? `${typedName(placed)}_${twins.indexOf(addressOf(placed)) + 1}` : typedName(placed);
  }

  ofLookup(type: string, placed: Placed): string {
    return this.isAdopted(placed)
      ? this.free(`data.${type}.`, `existing_${this.stemOf(placed)}`)
      : this.ofHelper(type, this.stemOf(placed));
  }

  ofHelper(type: string, name: string): string {
    return this.free(`data.${type}.`, this.owned(name));
  }

  ofInstances(placed: Placed): string {
    const name = `${this.stemOf(placed)}_instances`;
    return this.free('local.', this.isAdopted(placed) ? name : this.owned(name));
  }

  ofVariable(placed: Placed): string {
    return this.free('var.', `import_${this.stemOf(placed)}`);
  }

  private owned(name: string): string {
    const [first] = this.adopted;
    return first ? `${name}_for_${this.stemOf(first)}` : name;
  }

  private free(prefix: string, wanted: string): string {
    const { resources, locals, variables } = this.root.module;
    const isTaken = (name: string): boolean =>
      this.given.has(prefix + name) ||
      (prefix === 'local.' ? locals.has(name) : prefix === 'var.' ? variables.has(name) : resources.has(prefix + name));
    let name = wanted;
    for (let suffix = 2; isTaken(name); suffix++) name = `${wanted}_${suffix}`;
    this.given.add(prefix + name);
    return name;
  }
}
