import type { Attribute, Block, Body } from '../hcl/ast.ts';
import type { SourceFile } from '../model/range.ts';
import { decodeImport, decodeMove, decodeRemoval } from './addresses.ts';
import { literalString } from './constants.ts';
import { isOverrideFile } from './file-names.ts';
import type { Module, ModuleCall, Resource } from './module.ts';
import { decodeCall, decodeResource, withUnquoted } from './repeatable.ts';
import { declaredName, TopLevel } from './top-level.ts';

export interface ParsedFile {
  readonly source: SourceFile;
  /** Undefined where the file was refused or did not parse. */
  readonly body: Body | undefined;
}

/** `files` are in name order. The notes tell of declarations that tofu would reject, and that were left out. */
export function decodeModule(directory: string, files: readonly ParsedFile[]): { module: Module; notes: string[] } {
  const topLevel = new TopLevel();
  for (const overrides of [false, true]) {
    for (const { source, body } of files) {
      if (body && isOverrideFile(source.path) === overrides) topLevel.add(body, overrides);
    }
  }
  const { locals, requiredProviders, requiredVersions, backend, notes } = topLevel;
  const module = {
    directory,
    files: files.map(({ source }) => source),
    incomplete: files.some(({ body }) => !body),
    variables: new Map<string, Block>(),
    locals,
    outputs: new Map<string, Block>(),
    resources: new Map<string, Resource>(),
    calls: new Map<string, ModuleCall>(),
    providers: new Map<string, Block>(),
    providerSources: new Map([...requiredProviders].map(([name, entry]) => [name, providerSource(entry)])),
    providerVersions: new Map([...requiredProviders].map(([name, entry]) => [name, providerVersion(entry)])),
    requiredVersions,
    imports: topLevel.imports.map(decodeImport),
    moves: topLevel.moves.map(decodeMove),
    removals: topLevel.removals.map(decodeRemoval),
    checks: topLevel.checks,
    repeats: topLevel.repeats,
    backend,
  };
  for (const block of topLevel.named.values()) {
    const name = declaredName(block);
    if (block.type === 'variable') module.variables.set(name, withUnquoted(block, 'type'));
    else if (block.type === 'output') module.outputs.set(name, withUnquoted(block, 'depends_on'));
    else if (block.type === 'provider') module.providers.set(name, block);
    else if (block.type === 'module') module.calls.set(name, decodeCall(block, locals));
    else {
      const resource = decodeResource(block);
      module.resources.set(resource.address, resource);
    }
  }
  const blocks = [...module.resources.values(), ...module.calls.values()];
  return { module: { ...module, blocks: new Map(blocks.map((block) => [block.address, block])) }, notes };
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
