// The AWS provider's Import sections, as the npm package `@pulumi/aws` carries them.
import type { BlockSchema } from '../../../src/providers/schema.ts';
import { filesUnder, read } from './rows.ts';

export interface AwsPage {
  /** The sentence that says what the ID is made of. */
  readonly sentence: string;
  readonly example: string;
  /** The attributes that the page lists as the object's identity. */
  readonly identity: readonly string[];
}

export function snakeCase(name: string): string {
  return name.replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3_$2$4').toLowerCase();
}

/** Pulumi drops underscores and puts the names of lists in the plural. */
function squash(name: string): string {
  return name.toLowerCase().replace(/_|(ies|y|s)$/g, '');
}

/** Pulumi renames services, so a type is known by how its name ends and by having the same attributes. */
function typeOf(token: string, text: string, schemas: ReadonlyMap<string, BlockSchema>): string | undefined {
  const [, service = '', className = ''] = /^aws:(\w+)\/\w+:(\w+)$/.exec(token) ?? [];
  const members = new Set([...text.matchAll(/^ {4}readonly (\w+):/gm)].map(([, name = '']) => squash(name)));
  const scored = [...schemas].flatMap(([type, schema]) => {
    if (!squash(type).endsWith(squash(className))) return [];
    const names = [...schema.attributes.keys(), ...schema.blocks.keys()].filter((name) => name !== 'id').map(squash);
    const shared = names.filter((name) => members.has(name)).length;
    const isNamesake = squash(type) === squash(`aws${service}${className}`);
    return [{ type, score: shared / Math.max(names.length, members.size) + (isNamesake ? 0.3 : 0) }];
  });
  const [best, second] = scored.sort((a, b) => b.score - a.score);
  return best && best.score >= 0.75 && best.score !== second?.score ? best.type : undefined;
}

export function awsPages(directory: string, schemas: ReadonlyMap<string, BlockSchema>): Map<string, AwsPage> {
  const pages = new Map<string, AwsPage>();
  for (const path of filesUnder(directory, /^\w+\/(?!get[A-Z])\w+\.d\.ts$/)) {
    const text = read(path);
    const section = /## Import\n([^]*?)\*\//.exec(text)?.[1]?.replace(/^ \* ?/gm, '') ?? '';
    const [, before = '', token = '', example] = /^([^]*?)\$ pulumi import (\S+) \S+ +(.+)/.exec(section) ?? [];
    const type = example && typeOf(token, text, schemas);
    if (!type) continue;
    const required = /#### Required([^]*?)(?:####|Using)/.exec(before)?.[1] ?? '';
    pages.set(type, {
      sentence: /\bimport`?,? .*?\b(?:using|by|with|via)\b(.*)/.exec(before.slice(before.search(/^Using/m)))?.[1] ?? '',
      example: example.trim().replace(/^(['"])(.*)\1$/, '$2'),
      identity: [...required.matchAll(/^[*-] `(\w+)`/gm)].map(([, name = '']) => snakeCase(name)),
    });
  }
  return pages;
}
