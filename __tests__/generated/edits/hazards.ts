// Edits that stop a plan in some deployments, in all or in none.
import { condition } from '../hcl.ts';
import { addressOf, blocksOf, type Repetition } from '../model.ts';
import { valuesPath } from '../snapshot.ts';
import { addData, forceReplacement } from './blocks.ts';
import { isManaged, isResource, onBlock, takesAnyInput, type Edits } from './edit.ts';

const MAY_FAIL = [
  '@in(names)[2]',
  '@in(names)[@in(replicas)]',
  '@in(tags)["owner"]',
  '@in(tags).cost',
  'lookup(@in(tags), "tier")',
  'try(@in(tags)["owner"], "nobody")',
  '{ small = "s", medium = "m" }[@in(size)]',
  'tostring(tonumber(@in(size)))',
  'tostring(index(@in(names), "web"))',
  'cidrsubnet(@in(cidr), 1, @in(replicas))',
  'regex("^[a-e]", @in(name))',
  'one(slice(@in(names), 1, length(@in(names))))',
  'join(",", slice(@in(names), 0, 3))',
  'element([for n in @in(names) : n if n == "worker"], 0)',
  'coalesce(@in(monitored) ? "on" : "", "")',
  '"level-${@in(monitored) ? "high" : null}"',
  '"names-${@in(names)}"',
  'jsonencode(zipmap(@in(names), ["a", "b"]))',
  'jsonencode({ for n in @in(names) : length(n) => n })',
  'jsondecode(@in(name))',
  'format("%d", @in(size))',
  'file("${path.module}/${@in(size)}.txt")',
  'split("-", @in(name))[2]',
];

const MAY_REFUSE = {
  size: '@in(size) != "small"',
  replicas: '@in(replicas) >= 2',
  names: 'alltrue([for n in @in(names) : length(n) <= 5])',
  tags: 'contains(keys(@in(tags)), "owner")',
  cidr: 'can(cidrhost(@in(cidr), 0))',
  name: 'length(@in(name)) < 24',
};

const NOTHING = [
  'var.absent',
  'local.absent',
  'terraform_data.absent.id',
  'module.absent.id',
  'data.terraform_remote_state.absent.outputs.id',
];
const MISPLACED = ['each.key', 'count.index', 'self.id', 'to_upper("a")', 'upper("a", "b")'];

export const HAZARDS: Edits = {
  'repeat over another block': [
    8,
    (place) => {
      const { random, module } = place;
      const existing = random.pick(blocksOf(module, 'resource', 'module', 'data').filter(({ exports }) => exports));
      const added = () =>
        addData(place, {
          args: { input: '"${@in(name)}-${@item}"' },
          repeat: random.pick([
            { kind: 'single' },
            { kind: 'number', over: '@in(replicas)' },
            { kind: 'toggle', over: '@in(monitored)' },
          ]),
        });
      const source = (random.chance(0.55) && existing) || added();
      if (source === existing && random.chance(0.45)) forceReplacement(place, source);
      const role = random.pick(['id', 'id', 'value']);
      const [one, all] = [`@one(${source.id},${role})`, `@all(${source.id},${role})`];
      // The source cannot tell the keys that an ID of an existing object gives, so those are rare.
      const byValue: Repetition[] = [
        { kind: 'set', over: all },
        { kind: 'keyed', over: all, key: 'n' },
        { kind: 'indexed', over: `compact(${all})` },
      ];
      const byShape: Repetition[] = [
        { kind: 'indexed', over: all },
        { kind: 'map', over: `{ team = ${one} }` },
        { kind: 'map', over: `{ for i, v in ${all} : "k\${i}" => v }` },
        { kind: 'toggle', over: `${one} != null` },
      ];
      const switches: Repetition[] = [
        { kind: 'toggle', over: `${one} != ""` },
        { kind: 'enabled', over: `${one} != ""` },
      ];
      const repeat = random.pick(random.chance(source === existing ? 0.4 : 0.6) ? [...byValue, ...switches] : byShape);
      const user = addData(place, { repeat, args: { input: '@item' }, exports: undefined });
      return {
        what: `${addressOf(user)}, ${repeat.kind} over ${source === existing ? 'old' : 'new'} ${addressOf(source)}`,
      };
    },
  ],
  'use an expression that may fail': [
    6,
    onBlock(
      (block) => takesAnyInput(block) || ['local', 'output'].includes(block.kind),
      ({ random }, block) => {
        const expression = random.pick(MAY_FAIL);
        block.args[isResource(block) ? 'input' : 'value'] = expression;
        return { what: `${expression} in ${addressOf(block)}` };
      },
    ),
  ],
  'pick an instance': [
    2,
    onBlock(
      (block) => isManaged(block) && block.exports,
      (place, block) => {
        const fitting = {
          single: ['', '[0]'],
          enabled: [''],
          toggle: ['[0]'],
          set: ['["web"]', '[0]'],
          map: ['["owner"]'],
        };
        const key = place.random.pick(fitting[block.repeat.kind] ?? ['[0]', '[1]', '[2]', '']);
        addData(place, { args: { input: `${addressOf(block)}${key}.${block.exports.id}` } });
        return { what: addressOf(block) + key };
      },
    ),
  ],
  'add a validation': [
    3,
    ({ random, module }) => {
      const [name, test] = random.pick(Object.entries(MAY_REFUSE));
      if (!module.variables[name]) return undefined;
      module.variables[name].validation = test.replace(/@in\((\w+)\)/g, 'var.$1');
      return { what: name };
    },
  ],
  'add a condition': [
    3,
    onBlock(
      ({ kind }) => kind === 'resource' || kind === 'output',
      ({ random, module }, block) => {
        const kind = isResource(block) ? random.pick(['precondition', 'postcondition', 'assert']) : 'precondition';
        const check = condition(kind, random.pick(Object.values(MAY_REFUSE)));
        // A `check` block only warns.
        if (kind === 'assert') module.statements.push(`check "${block.name}" {\n${check}\n}`);
        else block.conditions.push(check);
        return { what: `${kind} in ${addressOf(block)}` };
      },
    ),
  ],
  'refer to nothing': [
    3,
    onBlock(takesAnyInput, ({ random, module }, block) => {
      const others = blocksOf(module, 'resource', 'module').filter(
        ({ type = 'terraform_data' }) => type === 'terraform_data',
      );
      const other = random.pick(others.filter(({ repeat }) => repeat.kind === 'single')) ?? block;
      const typos = [`${addressOf(other)}.ouptut`, `jsonencode(${addressOf(block)})`];
      block.args.input = random.pick([...NOTHING, ...MISPLACED, ...typos]);
      return { what: `${block.args.input} in ${addressOf(block)}` };
    }),
  ],
  'misspell an argument': [
    1,
    onBlock(
      ({ kind, type }) => kind === 'module' || type === 'terraform_data',
      (_, block) => {
        block.args.descripton = '"shared"';
        return { what: addressOf(block) };
      },
    ),
  ],
  'declare a block twice': [
    1,
    onBlock(isResource, ({ module }, block) => {
      module.statements.push(`resource "${block.type}" "${block.name}" {}`);
      return { what: addressOf(block) };
    }),
  ],
  'break a file of values': [
    1,
    ({ random, repository, stack }) => {
      if (!stack || ['terragrunt', 'workspaces'].includes(stack.layout)) return undefined;
      const path = valuesPath(stack, random.pick(Object.keys(stack.environments)));
      repository.texts[path] = random.pick(['zones = ["a", "b"\n', 'stage = "again"\n', 'upstream = var.name\n']);
      return { what: path };
    },
  ],
  'mishandle a secret': [
    8,
    (place) => {
      const { random, module } = place;
      if (!module.variables.token) return undefined;
      const secret = random.pick(['var.token', 'var.token', 'var.password', 'var.signing_key']);
      const part = random.pick([secret, `upper(${secret})`, `substr(${secret}, 4, 14)`, `base64encode(${secret})`]);
      const uses = {
        'as a key': { repeat: { kind: 'set', over: `[${part}]` } },
        'as a number': { args: { input: `tonumber(${part})` } },
        'as an index': { args: { input: `@in(tags)[${part}]` } },
        'as a file': { args: { input: `file(${part})` } },
        'as an import ID': {},
        'as a value': { args: { input: part } },
      };
      const [how, fields] = random.pick(Object.entries(uses));
      const user = addData(place, { ...fields, exports: undefined } as object);
      if (how === 'as an import ID') module.statements.push(`import {\n  to = ${addressOf(user)}\n  id = ${part}\n}`);
      return { what: `${part} ${how}` };
    },
  ],
};
