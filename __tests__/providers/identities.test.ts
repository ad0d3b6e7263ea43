import { describe, expect, it } from 'vitest';
import { importByLookup, ImportWriter } from '../../src/fixes/imports/writer.ts';
import { writeBlocks } from '../../src/fixes/syntax/blocks.ts';
import { parseBody } from '../../src/hcl/parse.ts';
import { identityOf, singleSearchOf } from '../../src/providers/index.ts';
import { realTofu } from '../support/tofu.ts';
import { workspace } from '../support/workspace.ts';
import { RECORDS } from './support/records.ts';
import { hasPath, schemaOf } from './support/schemas.ts';

const finders = RECORDS.flatMap(([type, { find, findOne }]) => [
  ...(find ? [[type, identityOf(type)]] : []),
  ...(findOne ? [[type, singleSearchOf(type)]] : []),
]);

const rows = finders.map(([type, identity]) => {
  const resource = schemaOf('managed', type);
  const asked = [];
  const argument = (name) => {
    // Not every Google type has a project of its own, and a zone is searched for only if it is public.
    if ((name === 'project' && !hasPath(resource, name)) || name === 'vpc.vpc_id') return undefined;
    asked.push(name);
    return `var.${name.replace('.', '_')}`;
  };
  const place = { provider: type.split('_')[0] };
  const writer = new ImportWriter();
  const declare = (helper, name, body) => writer.helper(helper, body, place, () => name);
  const search = identity({ argument, tags: new Map([['Name', '"n"']]), declare });
  const target = { type, address: `${type}.x`, place, instances: { loops: [], flags: [], target: `${type}.x` } };
  const blocks = writer.withDeclarations([importByLookup(target, search.match, writer.lookup(search, target, 'x'))]);
  return { type, identity, asked, search, blocks, text: writeBlocks(blocks) };
});

describe.each(rows)('$type through $search.lookup', ({ type, identity, asked, search, blocks, text }) => {
  it('reads arguments that the resource has, and searches by the one that it says', () => {
    expect([search.by, ...asked].filter((name) => !hasPath(schemaOf('managed', type), name))).toEqual([]);
    expect(text).toContain(search.by === 'tags' ? '"n"' : `var.${search.by.replace('.', '_')}`);
    expect(parseBody({ path: '', text }).blocks).toHaveLength(blocks.length);
  });

  it('gives each lookup all and only what its schema takes, and reads what it has', () => {
    const lookups = blocks.filter((block) => block.type === 'data');
    for (const { labels, attributes, blocks: nested = [] } of lookups) {
      const schema = schemaOf('data', labels[0]);
      const given = [...Object.keys(attributes), ...nested.map((block) => block.type)];
      const read = [...text.matchAll(new RegExp(`data\\.${labels.join('\\.')}\\.(\\w+)`, 'g'))].map(([, name]) => name);
      expect([...given, ...read].filter((name) => name !== 'for_each' && !hasPath(schema, name))).toEqual([]);
      expect([...schema.attributes].filter(([name, { required }]) => required && !given.includes(name))).toEqual([]);
    }
    const [, lookup, result] = /for found in (?:coalesce\()?data\.(\w+)\.\w+(\.\w+)?/.exec(text) ?? [];
    const fields = [...text.matchAll(/\bfound(\.\w+)/g)].map(([, field]) => `${result ?? ''}${field}`.slice(1));
    expect(fields.filter((path) => !hasPath(schemaOf('data', lookup), path))).toEqual([]);
  });

  it('finds nothing for a resource that sets nothing, or whose arguments no plan knows', () => {
    for (const value of [undefined, null]) expect(identity({ argument: () => value, tags: new Map() })).toBeUndefined();
  });
});

it('writes every search as `tofu fmt` would', async () => {
  const directory = workspace({ 'main.tf': `${rows.map(({ text }) => text).join('\n\n')}\n` });
  expect((await realTofu(directory).run(['fmt', '-check', '-diff'])).stdout).toBe('');
});
