import type { Attribute, Block, Body } from '../hcl/ast.ts';
import { positionAt, type Range, type SourceFile } from '../model/range.ts';
import { decodeImport, decodeMove, decodeRemoval } from './addresses.ts';
import { literalString } from './constants.ts';
import { isOverrideFile } from './file-names.ts';
import { type Module, type RefusedDeclaration } from './module.ts';
import { overridden } from './override.ts';
import { assignmentsIn } from './parse-file.ts';
import { decodeCall, decodeResource, withUnquoted } from './repeatable.ts';

export interface ParsedFile {
  readonly source: SourceFile;
  /** Undefined where the file was refused or did not parse. */
  readonly body: Body | undefined;
}

/** The blocks that have a name, with how many labels make it up. */
const LABELS = new Map(
  Object.entries({ variable: 1, output: 1, module: 1, provider: 1, resource: 2, data: 2, ephemeral: 2 }),
);
/** The others. No rule reads the last two. */
const UNNAMED = new Set(['locals', 'terraform', 'import', 'moved', 'removed', 'check', 'language', 'action']);

/** The declarations of a module's files, gathered by name, with override files merged in. */
class TopLevel {
  readonly named = new Map<string, Block>();
  readonly locals = new Map<string, Attribute>();
  readonly unnamed: Block[] = [];
  readonly refused: RefusedDeclaration[] = [];
  requiredVersions: string[] = [];
  /** The declarations that were left out, and why. */
  readonly notes: string[] = [];

  /** Override files must come last. */
  add(body: Body, overrides: boolean): void {
    for (const block of body.blocks) {
      if (LABELS.has(block.type)) this.addNamed(block, overrides);
      else if (UNNAMED.has(block.type)) this.addUnnamed(block, overrides);
      // A later version may know it.
      else this.leaveOut(block, 'is no known kind of block');
    }
    for (const attribute of assignmentsIn(body))
      if (!UNNAMED.has(attribute.name)) this.leaveOut(attribute, 'is no known kind of block');
  }

  private addNamed(block: Block, overrides: boolean): void {
    const key = `${block.type}.${declaredName(block)}`;
    const earlier = this.named.get(key);
    if (block.labels.length !== LABELS.get(block.type))
      this.leaveOut(block.header, 'has the wrong number of labels', 'Invalid block definition');
    else if (earlier && overrides) this.named.set(key, overridden(earlier, block));
    else if (earlier) this.leaveOut(block.header, 'repeats an earlier one', 'Duplicate declaration');
    // A pipeline may generate the file that has it.
    else if (overrides && block.type !== 'provider') this.leaveOut(block, 'has nothing to override');
    else this.named.set(key, block);
  }

  private addUnnamed(block: Block, overrides: boolean): void {
    this.unnamed.push(block);
    for (const local of block.type === 'locals' ? assignmentsIn(block) : []) {
      if (overrides || !this.locals.has(local.name)) this.locals.set(local.name, local);
      else this.leaveOut(local, 'repeats an earlier one', 'Duplicate declaration');
    }
    for (const inner of block.type === 'check' ? block.blocks : [])
      if (inner.type === 'data') this.addNamed(inner, overrides);
    const version = block.type === 'terraform' && literalString(block.attributes.get('required_version')?.value);
    if (version) this.requiredVersions = overrides ? [version] : [...this.requiredVersions, version];
  }

  /** With `summary`, every version of tofu refuses it. */
  private leaveOut(range: Range, reason: string, summary?: string): void {
    const place = `${range.source.path}:${positionAt(range.source, range.start).line}`;
    this.notes.push(`the declaration at \`${place}\` was not checked: it ${reason}`);
    if (summary) this.refused.push({ range, summary, reason });
  }
}

/** `files` are in name order. The notes tell of declarations that tofu would reject, and that were left out. */
export function decodeModule(directory: string, files: readonly ParsedFile[]): { module: Module; notes: string[] } {
  const topLevel = new TopLevel();
  for (const overrides of [false, true]) {
    for (const { source, body } of files) {
      if (body && isOverrideFile(source.path) === overrides) topLevel.add(body, overrides);
    }
  }

  const { named, unnamed, locals, requiredVersions, refused, notes } = topLevel;
  const blocksOf = (...types: string[]): Block[] =>
    [...named.values(), ...unnamed].filter(({ type }) => types.includes(type));
  const byName = <Decoded>(type: string, decode: (block: Block) => Decoded): Map<string, Decoded> =>
    new Map(blocksOf(type).map((block) => [declaredName(block), decode(block)]));
  const resources = blocksOf('resource', 'data', 'ephemeral').map(decodeResource);
  const calls = byName('module', (block) => decodeCall(block, locals));
  const settings = blocksOf('terraform').flatMap(({ blocks }) => blocks);
  const required = settings.filter(({ type }) => type === 'required_providers').flatMap(assignmentsIn);
  const module = {
    directory,
    files: files.map(({ source }) => source),
    incomplete: files.some(({ body }) => !body),
    variables: byName('variable', (block) => withUnquoted(block, 'type')),
    locals,
    outputs: byName('output', (block) => withUnquoted(block, 'depends_on')),
    resources: new Map(resources.map((resource) => [resource.address, resource])),
    calls,
    blocks: new Map([...resources, ...calls.values()].map((block) => [block.address, block])),
    providers: byName('provider', (block) => block),
    providerSources: new Map(required.map((entry) => [entry.name, providerSource(entry)])),
    providerVersions: new Map(required.map((entry) => [entry.name, providerVersion(entry)])),
    requiredVersions,
    imports: blocksOf('import').map(decodeImport),
    moves: blocksOf('moved').map(decodeMove),
    removals: blocksOf('removed').map(decodeRemoval),
    checks: blocksOf('check'),
    refused,
    backend: settings.findLast(({ type }) => type === 'backend' || type === 'cloud'),
  };
  return { module, notes };
}

/** A provider's name includes its alias. */
export function declaredName(block: Block): string {
  const alias = block.type === 'provider' ? literalString(block.attributes.get('alias')?.value) : undefined;
  return (alias ? [...block.labels, alias] : block.labels).join('.');
}

function providerVersion({ value }: Attribute): string {
  const written =
    value.kind === 'object' ? value.items.find(({ key }) => literalString(key) === 'version')?.value : value;
  return literalString(written) ?? '';
}

function providerSource({ name, value }: Attribute): string {
  const entry = value.kind === 'object' ? value.items.find(({ key }) => literalString(key) === 'source') : undefined;
  const segments = (literalString(entry?.value) ?? name).toLowerCase().split('/');
  return ['hashicorp', ...segments].slice(-2).join('/');
}
