// The part of `explain TYPE` that says what changing or destroying an object does.
import { append } from '../model/group.ts';
import {
  changeFact,
  lifecycleOf,
  protectionsOf,
  providerOf,
  recomputedOnUpdate,
  type ChangeFact,
  type DeletionEvidence,
} from '../providers/index.ts';
import type { BlockSchema } from '../providers/schema.ts';
import { availableSchemas } from '../repository/schemas.ts';

type Lines = Record<string, readonly (string | undefined)[]>;

interface Argument {
  readonly path: string;
  readonly fact: ChangeFact | undefined;
}

const WIDTH = 84;

const EVIDENCE: Readonly<Record<ChangeFact['evidence'], string>> = {
  provider: 'asked of the provider',
  'two-sources': 'two sources agree',
  'partly-asked': 'asked of the provider for some edits only',
  'schema-file': "from the provider's schema file, and not tested",
  source: "from the provider's source, and not tested",
};

/** A block is named only where adding one replaces, or in place of its contents where they are all alike. */
function argumentsOf(type: string, schema: BlockSchema, outer: readonly string[] = []): Argument[] {
  const at = (name: string): Argument => ({
    path: [...outer, name].join('.'),
    fact: changeFact(type, [...outer, name]),
  });
  const settable = [...schema.attributes].filter(
    ([name, { required, optional }]) => required || (optional && name !== 'id'),
  );
  const nested = [...schema.blocks].flatMap(([name, block]) => {
    const own = at(name);
    const inner = argumentsOf(type, block.schema, [...outer, name]);
    if (inner.every(({ fact }) => fact?.effect === own.fact?.effect)) return [own];
    return own.fact?.effect === 'replace' ? [{ ...own, path: `adding or removing ${own.path}` }, ...inner] : inner;
  });
  return [...settable.map(([name]) => at(name)), ...nested];
}

function wrapped(names: readonly string[], remark?: string): string[] {
  const words = names.map((name, at) => (at < names.length - 1 ? `${name},` : name));
  const lines: string[] = [];
  for (const word of remark ? [...words, `(${remark})`] : words) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < WIDTH) lines.splice(-1, 1, `${last} ${word}`);
    else lines.push(word);
  }
  return lines;
}

export function changeLines(type: string): Lines {
  const schema = availableSchemas().find(providerOf(type)?.sources[0] ?? '', 'managed', type);
  const all = schema ? argumentsOf(type, schema) : [];
  if (!all.some(({ fact }) => fact)) return {};
  const pathsWith = (effect?: ChangeFact['effect']): string[] =>
    all.filter(({ fact }) => fact?.effect === effect).map(({ path }) => path);
  const byEvidence = (effect: ChangeFact['effect']): string[] => {
    const groups = new Map<string, string[]>();
    for (const { path, fact } of all) if (fact?.effect === effect) append(groups, EVIDENCE[fact.evidence], path);
    return [...groups].flatMap(([evidence, paths]) => wrapped(paths, evidence));
  };
  return {
    'Replaced by': byEvidence('replace'),
    'At times by': wrapped(pathsWith('conditional')),
    'Updated by': byEvidence('update'),
    'No fact on': wrapped(pathsWith(undefined)),
    Recomputes: wrapped(recomputedOnUpdate(type)),
  };
}

function untested({ evidence }: { evidence: DeletionEvidence }): string {
  return evidence === 'documentation' ? ' (not tested)' : '';
}

export function deletionLines(type: string): Lines {
  const { holds, emptiedBy, goesWith = [], heldBy = [], nameHeld } = lifecycleOf(type);
  const exception = nameHeld?.unless ? `, unless ${nameHeld.unless.argument} = ${nameHeld.unless.value}` : '';
  return {
    'Holds data': [holds && `yes, and a new ${holds} will not have it`],
    'Protected by': [
      ...protectionsOf(type).map((protection) => {
        const { argument, value, isDefault, unlessSet } = protection;
        const remarks = [isDefault && ', the default', unlessSet && `, unless ${unlessSet} is set`].filter(Boolean);
        return `${argument} = ${JSON.stringify(value)}${remarks.join('')}${untested(protection)}`;
      }),
      emptiedBy && `its contents, unless ${emptiedBy.argument} = true${untested(emptiedBy)}`,
    ],
    'Goes with': goesWith.map((link) => `the ${link.parent} that ${link.argument} names${untested(link)}`),
    'Held by': heldBy.map((link) => `${link.user}.${link.argument}${untested(link)}`),
    'Name held': [nameHeld && `after a destroy${exception}${untested(nameHeld)}`],
  };
}
