import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isUnknownOnCreate } from '../../../src/providers/plan-time.ts';
import { realTofu } from '../../support/tofu.ts';
import { startNoCloud } from './no-cloud.ts';
import { schemaOf } from './schemas.ts';

const UNKNOWN = '${local.unknown}';
const REPAIRS = 7;
const ASKS_FOR = [
  /one of `(\w+)[\w,.]*` must be specified/,
  /Block (\w+) must have/,
  /one attribute out of \[(\w+)/,
  /No attribute specified when one \(and only one\) of \[(\w+)/,
  /one of these attributes must be configured: \[(\w+)/,
];

function sample(name, type) {
  if (type === 'string') return /rfc3339/.test(name) ? '2030-01-01T00:00:00Z' : 'example';
  if (type === 'number') return 1;
  if (type === 'bool') return true;
  if (type?.[1] === 'string') return type[0] === 'map' ? { example: 'example' } : ['example'];
  return UNKNOWN;
}

function body(block, optional) {
  const members = {};
  for (const [name, { required, computed, type }] of Object.entries(block.attributes ?? {})) {
    if (required) members[name] = sample(name, type);
    else if (optional && !computed && sample(name, type) !== UNKNOWN) members[name] = sample(name, type);
  }
  for (const [name, nested] of Object.entries(block.block_types ?? {})) {
    if (nested.min_items) members[name] = Array(nested.min_items).fill(body(nested.block, false));
  }
  return members;
}

function blur(value) {
  if (!Array.isArray(value) || typeof value[0] !== 'object') return UNKNOWN;
  return value.map((block) => Object.fromEntries(Object.entries(block).map(([name, inner]) => [name, blur(inner)])));
}

/** Answers one complaint. True if it added an argument: every alternative complains, and one is enough. */
function repair(members, block, argument, { detail }) {
  const wanted = ASKS_FOR.map((pattern) => pattern.exec(detail)).find(Boolean);
  const missing = wanted?.[1];
  const { attributes = {}, block_types: blocks = {} } = block;
  if (missing && !(missing in members)) {
    if (attributes[missing]) members[missing] = UNKNOWN;
    if (blocks[missing]) members[missing] = blur([body(blocks[missing].block, false)]);
    return true;
  }
  if (wanted || !(argument in members)) return false;
  if (attributes[argument]?.optional) delete members[argument];
  else members[argument] = blur(members[argument]);
  return false;
}

/** One line an argument, so that a diagnostic's line names the resource and the argument. */
function write(directory, resources) {
  const lines = [{ text: '{"resource": [' }];
  for (const [type, members] of resources) {
    lines.push({ type, text: `{"${type}": {"x": {` });
    for (const [argument, value] of Object.entries(members)) {
      lines.push({ type, argument, text: `"${argument}": ${JSON.stringify(value)},` });
    }
    lines.push({ type, text: '"//": ""}}},' });
  }
  lines.push({ text: '{"terraform_data": {"x": {}}}]}' });
  writeFileSync(join(directory, 'resources.tf.json'), lines.map(({ text }) => text).join('\n'));
  return lines;
}

async function makeValid(tofu, directory, resources, blocks) {
  for (let round = 0; ; round++) {
    const lines = write(directory, resources);
    const { diagnostics } = JSON.parse((await tofu.run(['validate', '-json'])).stdout);
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    if (errors.length === 0) return;
    const completed = new Set();
    for (const error of errors) {
      const { type, argument } = lines[error.range?.start.line - 1] ?? {};
      if (!type) throw new Error(`${error.summary}: ${error.detail}`);
      if (round >= REPAIRS) resources.delete(type);
      else if (!completed.has(type) && repair(resources.get(type), blocks[type].block, argument, error)) {
        completed.add(type);
      }
    }
  }
}

function compare(changes, resources) {
  const result = { planned: changes.map(({ type }) => type), right: 0, wrong: [], missed: [] };
  for (const { type, change } of changes) {
    const schema = schemaOf('managed', type);
    const isSet = (argument) => argument in resources.get(type);
    for (const [name, { computed }] of schema.attributes) {
      if (!computed || isSet(name)) continue;
      const predicted = isUnknownOnCreate(type, schema, name, isSet);
      const unknown = change.after_unknown[name] === true;
      if (predicted && unknown) result.right++;
      else if (predicted) result.wrong.push(`${type}.${name}`);
      else if (unknown) result.missed.push(`${type}.${name}`);
    }
  }
  return result;
}

/**
 * Plans one resource of each type with made-up arguments, and compares the plan with `isUnknownOnCreate`.
 * An argument that the provider rejects is made unknown, which it cannot check; a type that still fails is left out.
 */
export async function planEveryType(directory, providers, { optional = false, only = () => true } = {}) {
  const cloud = await startNoCloud();
  try {
    const provider = Object.fromEntries(providers.map((name) => [name, cloud.providers[name] ?? {}]));
    const locals = { unknown: '${jsondecode(timestamp())}' };
    writeFileSync(join(directory, 'main.tf.json'), JSON.stringify({ provider, locals }));
    const tofu = realTofu(directory, { env: cloud.env });
    await tofu.init();
    const schemas = JSON.parse((await tofu.run(['providers', 'schema', '-json'])).stdout).provider_schemas;
    const blocks = Object.assign({}, ...Object.values(schemas).map((schema) => schema.resource_schemas));
    const types = Object.keys(blocks).filter(only);
    const resources = new Map(types.map((type) => [type, body(blocks[type].block, optional)]));
    await makeValid(tofu, directory, resources, blocks);
    // A plan that fails for some resources still records the others.
    const { stderr } = await tofu.run(['plan', '-out=plan', '-parallelism=40', '-no-color']);
    const changes = JSON.parse((await tofu.run(['show', '-json', 'plan'])).stdout || '{}').resource_changes;
    if (!changes) throw new Error(stderr);
    return {
      asked: types.length,
      ...compare(
        changes.filter(({ type }) => resources.has(type)),
        resources,
      ),
    };
  } finally {
    cloud.stop();
  }
}
