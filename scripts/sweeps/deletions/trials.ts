// Turns each fact into objects of its own, and says what the applies must then do.
import { deletions } from '../../../src/providers/aws/deletions.ts';
import type { DeletionFacts } from '../../../src/providers/deletion.ts';
import { knownName, sampleOf } from './samples.ts';

type Body = Record<string, unknown>;

interface Outcome {
  /** By address: the action that failed, in the apply that creates and in the one that replaces. */
  readonly first: ReadonlyMap<string, string>;
  readonly second: ReadonlyMap<string, string>;
  /** The addresses that the plan after both would change. */
  readonly planned: ReadonlySet<string | undefined>;
}

export interface Trial {
  readonly title: string;
  /** By address. */
  readonly resources: Readonly<Record<string, Body>>;
  readonly replaces?: string;
  readonly holds: (outcome: Outcome) => boolean;
}

function setting(body: Body, path: string, value: unknown): Body {
  const [name = '', ...rest] = path.split('.');
  return { ...body, [name]: rest.length === 0 ? value : setting((body[name] ?? {}) as Body, rest.join('.'), value) };
}

function trialsOf(type: string, facts: DeletionFacts, newName: () => string): Trial[] {
  const tested = <Fact extends { evidence: string }>(some: Fact | readonly Fact[] = []): Fact[] =>
    ([some].flat() as Fact[]).filter(({ evidence }) => evidence === 'emulator');
  const trial = (title: string, make: (name: string, address: string, body: Body) => Omit<Trial, 'title'>): Trial => {
    const name = newName();
    return { title: `${type} ${title}`, ...make(name, `${type}.${name}`, sampleOf(type, name)) };
  };
  const failingTo = (action: string, address: string): Pick<Trial, 'replaces' | 'holds'> => ({
    replaces: address,
    holds: ({ second }) => second.get(address) === action,
  });
  return [
    ...tested(facts.protections).map(({ argument, value }) =>
      trial(`is protected by ${argument}`, (_, address, body) => ({
        resources: { [address]: setting(body, argument, value) },
        ...failingTo('delete', address),
      })),
    ),
    ...tested(facts.heldBy).map(({ user, argument }) =>
      trial(`is held by ${user}`, (name, address, body) => ({
        resources: {
          [address]: body,
          [`${user}.${name}`]: setting(sampleOf(user, name), argument, `\${${address}.arn}`),
        },
        ...failingTo('delete', address),
      })),
    ),
    ...tested(facts.nameHeld).map(() =>
      trial('keeps its name', (_, address, body) => ({
        resources: { [address]: body },
        ...failingTo('create', address),
      })),
    ),
    ...tested(facts.goesWith).map(({ parent, argument }) =>
      trial(`goes with ${parent}`, (name, address, body) => {
        const replaces = `${parent}.${name}`;
        const child = { ...setting(body, argument, knownName(parent, name)), depends_on: [replaces] };
        return {
          resources: { [replaces]: sampleOf(parent, name), [address]: child },
          replaces,
          holds: ({ first, second, planned }) => !first.has(address) && !second.has(replaces) && planned.has(address),
        };
      }),
    ),
    ...tested(facts.secondCreate).map(({ outcome }) =>
      trial(`${outcome} under a taken name`, (_, address, body) => ({
        resources: { [address]: body, [`${address}-again`]: { ...body, depends_on: [address] } },
        holds: ({ first }) => !first.has(address) && first.has(`${address}-again`) === (outcome === 'fails'),
      })),
    ),
  ];
}

export function trials(): Trial[] {
  let count = 0;
  return deletions().flatMap(([types, facts]) =>
    types.flatMap((type) => trialsOf(type, facts, () => `trial${count++}`)),
  );
}
