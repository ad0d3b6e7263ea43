import { describe, expect, it } from 'vitest';
import { importByLookup, lookupBlock } from '../../src/fixes/imports/writer.ts';
import { writeBlocks } from '../../src/fixes/syntax/blocks.ts';
import { parseBody } from '../../src/hcl/parse.ts';
import { identityOf } from '../../src/providers/index.ts';
import { realTofu } from '../support/tofu.ts';
import { workspace } from '../support/workspace.ts';
import { RECORDS } from './support/records.ts';
import { schemaOf } from './support/schemas.ts';

const rows = RECORDS.filter(([, { find }]) => find).map(([type]) => {
  const identity = identityOf(type);
  const asked = [];
  const argument = (name) => {
    // Not every Google type has a project of its own.
    if (name === 'project' && !schemaOf('managed', type).attributes.has(name)) return undefined;
    asked.push(name);
    return `var.${name.replace('.', '_')}`;
  };
  const search = identity({ argument, tags: new Map([['Name', '"n"']]) });
  const place = { provider: type.split('_')[0] };
  const target = { type, address: `${type}.x`, place, instances: { loops: [], flags: [], target: `${type}.x` } };
  const blocks = [lookupBlock(search, type, place), importByLookup(target, search.match, () => 'LOOKUP')];
  return { type, identity, asked, search, text: writeBlocks(blocks) };
});

describe.each(rows)('$type', ({ type, identity, asked, search, text }) => {
  it('reads arguments that the resource has, and gives the lookup all and only what its schema takes', () => {
    const resource = schemaOf('managed', type);
    const isMember = (schema, name) => schema.attributes.has(name) || schema.blocks.has(name);
    expect([search.by, ...asked].filter((name) => !isMember(resource, name.split('.')[0]))).toEqual([]);

    const lookup = schemaOf('data', search.lookup);
    const given = [...Object.keys(search.body.attributes), ...(search.body.blocks ?? []).map((block) => block.type)];
    expect(given.filter((name) => !isMember(lookup, name))).toEqual([]);
    expect([...lookup.attributes].filter(([name, { required }]) => required && !given.includes(name))).toEqual([]);
    expect(parseBody({ path: '', text }).blocks).toHaveLength(2);

    const { element } = lookup.attributes.get(/LOOKUP\.(\w+)/.exec(text)[1]).type;
    const fields = [...text.matchAll(/\bfound\.(\w+)/g)].map(([, name]) => name);
    expect(fields.filter((name) => !element.attributes.has(name))).toEqual([]);
  });

  it('finds nothing for a resource that sets nothing', () => {
    expect(identity({ argument: () => undefined, tags: new Map() })).toBeUndefined();
  });
});

it('writes every search as `tofu fmt` would', async () => {
  const directory = workspace({ 'main.tf': `${rows.map(({ text }) => text).join('\n\n')}\n` });
  expect((await realTofu(directory).run(['fmt', '-check', '-diff'])).stdout).toBe('');
});
