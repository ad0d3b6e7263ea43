import { addressOf, pathTo, type Placed, type Site } from './site.ts';

/**
 * Names for what a fix declares in the root. They are free there, and differ from those of any other fix, as several
 * may be applied together.
 */
export class Names {
  private readonly root: Site;
  private readonly adopted: readonly Placed[];
  private readonly given = new Set<string>();

  constructor(root: Site, adopted: readonly Placed[]) {
    this.root = root;
    this.adopted = adopted;
  }

  isAdopted(placed: Placed): boolean {
    return this.adopted.some((one) => addressOf(one) === addressOf(placed));
  }

  /** The resource's name after those of its modules, with its type where another resource would get the same. */
  stemOf(placed: Placed): string {
    const plain = (one: Placed): string =>
      pathTo(one)
        .map(({ block }) => block.name)
        .join('_');
    const typed = (one: Placed): string =>
      `${one.block.mode === 'module' ? '' : one.block.type.replace(/^[^_]*_/, '')}_${plain(one)}`;
    const all = this.root
      .all()
      .flatMap((site) =>
        [...site.module.resources.values()].filter(({ mode }) => mode === 'managed').map((block) => ({ site, block })),
      );
    const namesakes = all.filter((other) => plain(other) === plain(placed));
    if (namesakes.length <= 1) return plain(placed);
    const twins = namesakes
      .filter((other) => typed(other) === typed(placed))
      .map(addressOf)
      .sort();
    return twins.length > 1 ? `${typed(placed)}_${twins.indexOf(addressOf(placed)) + 1}` : typed(placed);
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
