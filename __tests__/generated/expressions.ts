// Expressions that are sound for every value that the base gives its inputs.
import { SIZES, WORDS } from './inputs.ts';
import type { Block, Repetition } from './model.ts';
import type { Random } from './random.ts';

export interface Scope {
  random: Random;
  /** The blocks that may be referred to. */
  earlier: Block[];
}

const FROM_INPUTS = [
  '@in(name)',
  '@in(size)',
  '@in(upstream)',
  '"${@in(name)}-${@in(upstream)}"',
  'upper(@in(name))',
  'format("%s-%02d", @in(name), @in(replicas))',
  'join(",", @in(names))',
  'join("/", sort(@in(names)))',
  'element(@in(names), 2)',
  '@in(names)[0]',
  '@in(names)[1]',
  '@in(tags)["team"]',
  'lookup(@in(tags), "owner", "nobody")',
  'try(@in(tags).cost, @in(size))',
  'jsonencode(merge(@in(tags), { Name = @in(name) }))',
  'cidrsubnet(@in(cidr), 8, @in(replicas))',
  'cidrhost(@in(cidr), 10)',
  '(@in(monitored) ? "watched" : @in(size))',
  '(@in(replicas) > 1 ? "cluster" : "single")',
  '{ small = "t3.micro", medium = "t3.large", large = "m5.xlarge" }[@in(size)]',
  '"port-${@in(settings).port}"',
  'try(@in(settings).tier, "basic")',
  'substr(sha1(@in(name)), 0, 8)',
  'replace(@in(name), "/[^a-z]/", "")',
  'regex("^[a-z]+", @in(name))',
  'tostring(index(@in(names), "api"))',
  '"%{for n in @in(names)}${n};%{endfor}"',
  'templatefile("${path.module}/banner.tftpl", { name = @in(name) })',
];

/** A string that tofu knows at any plan, unless it comes from `upstream`. */
export function plainText({ pick, chance }: Random): string {
  return chance(0.2) ? `"${pick(WORDS)}"` : pick(FROM_INPUTS);
}

export function reference({ random, earlier }: Scope): string | undefined {
  const target = random.pick(earlier.filter(({ exports }) => exports));
  if (!target) return undefined;
  const attribute = random.pick(['id', 'value']);
  const [one, all] = [`@one(${target.id},${attribute})`, `@all(${target.id},${attribute})`];
  const wrapped = [`"\${@in(name)}:\${${one}}"`, `md5(${one})`, `(@in(monitored) ? ${one} : "off")`];
  return random.pick([one, one, one, one, `join(",", ${all})`, `tostring(length(${all}))`, ...wrapped]);
}

export function text(scope: Scope): string {
  const { random } = scope;
  const value = (random.chance(0.45) && reference(scope)) || plainText(random);
  return random.chance(0.5) ? `format("%s/%s", ${value}, @item)` : value;
}

export function list({ pick, shuffled, some }: Random): string {
  return pick([
    '@in(names)',
    '@in(names)',
    '@in(names)',
    JSON.stringify(shuffled(['api', ...some(WORDS, 1, 2)])).replaceAll(',', ', '),
    'concat(@in(names), ["extra"])',
    '[for n in @in(names) : n if n != "debug"]',
    'distinct(flatten([@in(names), "api"]))',
  ]);
}

export function flag({ pick }: Random): string {
  const tests = [
    '!@in(monitored)',
    '@in(replicas) > 1',
    `@in(size) != "${pick(SIZES)}"`,
    'contains(@in(names), "web")',
  ];
  return pick(['@in(monitored)', '@in(monitored)', '@in(monitored)', ...tests]);
}

export const KEYS = ['n', '"svc-${n}"', 'upper(n)', '"${@in(size)}.${n}"'];

export function repetition(random: Random): Repetition {
  const kind = random.weighted({ single: 10, toggle: 3, enabled: 1, number: 2, indexed: 3, set: 3, keyed: 2, map: 1 });
  const over = {
    single: undefined,
    toggle: flag(random),
    enabled: flag(random),
    number: random.pick(['@in(replicas)', '@in(replicas)', '2', 'max(@in(replicas) - 1, 1)']),
    map: random.pick(['@in(tags)', 'merge(@in(tags), { managed = "yes" })']),
  };
  return { kind, over: kind in over ? over[kind] : list(random), key: random.pick(KEYS) } as Repetition;
}
