import type { Attribute, Block, Body } from '../hcl/ast.ts';
import { JSON_COMMENT } from '../hcl/embedded.ts';
import { positionAt, type Range } from '../model/range.ts';
import { literalString } from './constants.ts';
import { overridden } from './override.ts';

/** The blocks that have a name, with how many labels make it up. */
const LABELS: ReadonlyMap<string, number> = new Map([
  ['variable', 1],
  ['output', 1],
  ['module', 1],
  ['provider', 1],
  ['resource', 2],
  ['data', 2],
  ['ephemeral', 2],
]);

/** Valid blocks that no rule reads. */
const WITHOUT_BEARING = new Set(['language', 'action']);

/** The top-level blocks of a module's files, gathered by name, with override files merged in. */
export class TopLevel {
  readonly named = new Map<string, Block>();
  readonly locals = new Map<string, Attribute>();
  readonly requiredProviders = new Map<string, Attribute>();
  readonly imports: Block[] = [];
  readonly moves: Block[] = [];
  readonly removals: Block[] = [];
  readonly checks: Block[] = [];
  readonly repeats: Range[] = [];
  requiredVersions: string[] = [];
  /** The declarations that were left out, and why. */
  readonly notes: string[] = [];
  backend: Block | undefined;

  /** Override files must come last. */
  add(body: Body, overrides: boolean): void {
    for (const block of body.blocks) {
      if (LABELS.has(block.type)) this.addNamed(block, overrides);
      else if (block.type === 'locals') this.addLocals(block, overrides);
      else if (block.type === 'terraform') this.addSettings(block, overrides);
      else if (block.type === 'import') this.imports.push(block);
      else if (block.type === 'moved') this.moves.push(block);
      else if (block.type === 'removed') this.removals.push(block);
      else if (block.type === 'check') this.addCheck(block, overrides);
      else if (!WITHOUT_BEARING.has(block.type)) this.leaveOut(block, 'is no known kind of block');
    }
    for (const [name, attribute] of body.attributes) {
      if (name !== JSON_COMMENT && !WITHOUT_BEARING.has(name)) this.leaveOut(attribute, 'is no known kind of block');
    }
  }

  private addNamed(block: Block, overrides: boolean): void {
    if (block.labels.length !== LABELS.get(block.type)) return this.leaveOut(block, 'has the wrong number of labels');
    const key = `${block.type}.${declaredName(block)}`;
    const earlier = this.named.get(key);
    if (earlier && overrides) this.named.set(key, overridden(earlier, block));
    else if (earlier) this.addRepeat(block.header);
    else if (overrides && block.type !== 'provider') this.leaveOut(block, 'has nothing to override');
    else this.named.set(key, block);
  }

  private addLocals(block: Block, overrides: boolean): void {
    for (const [name, attribute] of block.attributes) {
      if (name === JSON_COMMENT) continue;
      if (overrides || !this.locals.has(name)) this.locals.set(name, attribute);
      else this.addRepeat(attribute);
    }
  }

  private addSettings(settings: Block, overrides: boolean): void {
    const version = literalString(settings.attributes.get('required_version')?.value);
    if (version !== undefined) this.requiredVersions = overrides ? [version] : [...this.requiredVersions, version];
    for (const block of settings.blocks) {
      if (block.type === 'backend' || block.type === 'cloud') this.backend = block;
      if (block.type !== 'required_providers') continue;
      for (const [name, attribute] of block.attributes) {
        if (name !== JSON_COMMENT) this.requiredProviders.set(name, attribute);
      }
    }
  }

  private addRepeat(range: Range): void {
    this.repeats.push(range);
    this.leaveOut(range, 'repeats an earlier one');
  }

  private addCheck(check: Block, overrides: boolean): void {
    this.checks.push(check);
    for (const block of check.blocks) if (block.type === 'data') this.addNamed(block, overrides);
  }

  private leaveOut({ source, start }: Range, reason: string): void {
    const place = `${source.path}:${positionAt(source, start).line}`;
    this.notes.push(`the declaration at \`${place}\` was not checked: it ${reason}`);
  }
}

/** A provider's name includes its alias. */
export function declaredName(block: Block): string {
  const alias = block.type === 'provider' ? literalString(block.attributes.get('alias')?.value) : undefined;
  return (alias ? [...block.labels, alias] : block.labels).join('.');
}
