// Edits to what a module takes and gives, with its callers and readers following or not.
import { freshName, newOutput } from '../blocks.ts';
import { text } from '../expressions.ts';
import { INPUTS, WORDS } from '../inputs.ts';
import { addressOf, append, callsOf, moduleAt, rewrite, type Block } from '../model.ts';
import { addData } from './blocks.ts';
import { onBlock, scopeOf, type Edits, type Place } from './edit.ts';

const isOutput = ({ kind }: Block) => kind === 'output';

const readersOf = ({ repository, stack }: Place) =>
  repository.stacks.filter(({ producer }) => stack && producer === stack.name);

/** The tables in which callers and readers name the module's outputs. */
function usesOf(place: Place): Record<string, string>[] {
  const units = readersOf(place).map(({ dependencyInputs }) => dependencyInputs);
  return [...callsOf(place.repository, place.module).map(({ exports }) => exports), ...units].filter(Boolean);
}

export const INTERFACE_EDITS: Edits = {
  'add an output and use it': [
    4,
    (place) => {
      const { repository, random, module } = place;
      const name = freshName(repository, random);
      append(module, newOutput(repository, name, text(scopeOf(place))));
      const read = random.chance(0.1) ? `${name}s` : name;
      for (const reader of readersOf(place)) {
        const caller = moduleAt(repository, reader.directory);
        if (reader.dependencyInputs) reader.dependencyInputs.upstream = read;
        const input = reader.dependencyInputs
          ? '@in(upstream)'
          : `data.terraform_remote_state.${reader.producer}.outputs.${read}`;
        addData({ ...place, module: caller }, { args: { input } });
      }
      const call = random.pick(callsOf(repository, module).filter(({ kind, exports }) => kind === 'module' && exports));
      if (call) call.exports.value = read;
      return { what: name };
    },
  ],
  'change an output': [
    3,
    onBlock(isOutput, (place, block) => {
      const value = text(scopeOf(place, block));
      const shapes = [value, value, value, `[${value}]`, `{ value = ${value} }`];
      block.args.value = block.name === 'names' ? 'concat(@in(names), ["shared"])' : place.random.pick(shapes);
      return { what: block.name };
    }),
  ],
  'rename an output': [
    3,
    onBlock(isOutput, (place, block) => {
      const old = block.name;
      block.name = `${old}_v2`;
      const followers = usesOf(place).filter(() => place.random.chance(0.65));
      for (const uses of followers) {
        for (const key in uses) uses[key] = uses[key].replace(new RegExp(`\\b${old}$`), block.name);
      }
      return { what: `${old}, with ${followers.length} of ${usesOf(place).length} users` };
    }),
  ],
  'remove an output': [
    2,
    onBlock(isOutput, ({ module }, block) => {
      module.blocks.splice(module.blocks.indexOf(block), 1);
      return { what: block.name };
    }),
  ],
  'add a variable': [
    6,
    (place) => {
      const { repository, random, module, stack } = place;
      const name = freshName(repository, random);
      const environments = Object.values(stack?.environments ?? {});
      const calls = stack ? [] : callsOf(repository, module);
      // A variable of a root that no file sets may come from the pipeline, so one environment always sets it.
      const setters = random.some([...environments, ...calls.map(({ args }) => args)], stack ? 1 : 0, 3);
      for (const values of setters) values[name] = stack ? random.pick(WORDS) : `"${random.pick(WORDS)}"`;
      const isRequired = random.chance(0.65);
      if (!module.byWorkspace) module.variables[name] = { type: 'string', default: isRequired ? undefined : 'unset' };
      addData(place, { args: { input: `@in(${name})` } });
      return { what: `${name}, ${isRequired ? 'required' : 'optional'} and set in ${setters.length}` };
    },
  ],
  'rename a variable': [
    2,
    ({ repository, random, module, stack }) => {
      const old = random.pick(Object.keys(INPUTS).filter((name) => module.variables[name]));
      if (stack || !old) return undefined;
      const name = `${old}_v2`;
      module.variables[name] = { ...module.variables[old], validation: undefined };
      delete module.variables[old];
      for (const block of module.blocks) rewrite(block, (value) => value.replaceAll(`@in(${old})`, `@in(${name})`));
      const calls = callsOf(repository, module).filter(({ args }) => args[old] && random.chance(0.75));
      for (const { args } of calls) {
        args[name] = args[old];
        delete args[old];
      }
      return { what: `${old}, with ${calls.map(addressOf).join(' and ') || 'no caller'}` };
    },
  ],
  'change the type of a variable': [
    2,
    ({ random, module, stack }) => {
      const [name, type] = random.pick([
        ['names', 'set(string)'],
        ['replicas', 'string'],
        ['size', 'number'],
        ['tags', 'object({ team = string })'],
        ['settings', 'object({ port = number, tier = string })'],
        ['settings', 'object({ port = number, tier = optional(string, "standard") })'],
      ]);
      if (!module.variables[name] || stack?.layout === 'terragrunt') return undefined;
      module.variables[name].type = type;
      return { what: `${name} to ${type}` };
    },
  ],
};
