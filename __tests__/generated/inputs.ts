// The inputs that every module takes. At the base, `names` has two items or more and one is "api", `tags` has `team`,
// and `replicas` is above 0. Expressions rely on that, so an edit that ends it may stop a plan.
import type { Random } from './random.ts';

const SERVICES = ['web', 'worker', 'cron', 'admin', 'search', 'mail'];
export const SIZES = ['small', 'medium', 'large'];
export const WORDS = ['amber', 'birch', 'cedar', 'delta', 'ember', 'fjord', 'grove', 'heron', 'inlet', 'juniper'];

export const INPUTS: Record<string, { type: string; value: (random: Random) => unknown }> = {
  name: { type: 'string', value: ({ pick, between }) => `${pick(WORDS)}-${between(1, 99)}` },
  size: { type: 'string', value: ({ pick }) => pick(SIZES) },
  replicas: { type: 'number', value: ({ between }) => between(1, 3) },
  monitored: { type: 'bool', value: ({ chance }) => chance(0.65) },
  cidr: { type: 'string', value: ({ between }) => `10.${between(0, 99)}.0.0/16` },
  names: { type: 'list(string)', value: ({ some, shuffled }) => shuffled(['api', ...some(SERVICES, 1, 2)]) },
  tags: {
    type: 'map(string)',
    value: ({ pick, some }) =>
      Object.fromEntries(['team', ...some(['owner', 'cost', 'tier'], 0, 2)].map((key) => [key, pick(WORDS)])),
  },
  settings: {
    type: 'object({ port = number, tier = optional(string, "basic") })',
    value: ({ pick, chance }) => ({ port: pick([80, 443, 8080]), ...(chance(0.5) && { tier: pick(WORDS) }) }),
  },
  upstream: { type: 'string', value: ({ pick }) => pick(WORDS) },
};

/** What an ordinary edit makes of an input's value. */
export function edited(random: Random, name: string, value): unknown {
  const { pick, between, chance } = random;
  if (typeof value === 'boolean') return !value;
  if (name === 'replicas') return pick([0, 1, 2, 3, 4].filter((other) => other !== value));
  if (name === 'names' && Array.isArray(value)) {
    const [at, added] = [between(0, value.length - 1), pick(SERVICES.filter((one) => !value.includes(one)))];
    const lists = [value.toSpliced(at, 1), value.toSpliced(at, 0, added), value.with(at, added), value.toReversed()];
    return pick([...lists, value.slice(1), [...value, added]]);
  }
  if (name === 'tags' && chance(0.6)) return { ...value, [pick(['team', 'owner', 'project'])]: pick(WORDS) };
  return INPUTS[name].value(random);
}

/** Values that some expression, validation or type may refuse. */
export const DOUBTFUL: Record<string, unknown[]> = {
  name: ['', 'Has Spaces', null],
  size: ['xlarge', 'Small', null],
  replicas: [-1, 1.5, 'two', '2', 12, 0],
  monitored: ['yes', 'false', null],
  cidr: ['10.0.0.0', '10.0.0.0/28', '10.0.300.0/16'],
  names: [[], ['api'], ['web', 'cron'], ['api', 'web', 'api'], 'api', ['api', null]],
  tags: [{}, { owner: 'ops' }, { team: ['a', 'b'] }, { team: 7 }],
  settings: [{ tier: 'gold' }, { port: 'https' }, { port: '443', zone: 'a' }],
};
