// Edits to values: in code, in defaults and in the files of an environment.
import { valuesOf } from '../base.ts';
import { callArgument, RESOURCES } from '../blocks.ts';
import { repetition, text } from '../expressions.ts';
import { block as blockText, literal } from '../hcl.ts';
import { DOUBTFUL, edited, INPUTS, WORDS } from '../inputs.ts';
import { addressOf, rewrite } from '../model.ts';
import { valuesPath } from '../snapshot.ts';
import { isCall, isManaged, isResource, onBlock, scopeOf, takesAnyInput, type Edits, type Place } from './edit.ts';

/** An input that the module's blocks read, so that few edits are without effect. */
function usedInput({ random, module }: Place, among: object = INPUTS): string | undefined {
  const uses = [...JSON.stringify(module.blocks).matchAll(/@in\((\w+)\)/g)].map(([, name]) => name);
  return random.pick([...new Set(uses)].filter((name) => name in among));
}

function setInEnvironment(place: Place, among: object, valueOf: (name: string, old: unknown) => unknown) {
  const { random, stack, module } = place;
  const name = usedInput(place, among);
  if (!stack || !name) return undefined;
  const stages = random.some(Object.keys(stack.environments), 1, random.chance(0.25) ? 3 : 1);
  for (const values of stages.map((stage) => stack.environments[stage])) {
    const value = valueOf(name, values[name] ?? module.variables[name]?.default);
    // Terragrunt passes a null as the text "null", which the oracle does not copy.
    values[name] = value === null && stack.layout === 'terragrunt' ? '' : value;
  }
  return { what: `${name} in ${stages.join(' and ')}` };
}

export const VALUE_EDITS: Edits = {
  'change an argument': [
    10,
    onBlock(isResource, (place, block) => {
      const { required, optional } = RESOURCES[block.recipe];
      const [name, argument] = place.random.pick(Object.entries({ ...required, ...optional }));
      if (optional?.[name] && block.args[name] && place.random.chance(0.4)) delete block.args[name];
      else block.args[name] = argument(scopeOf(place, block));
      return { what: `${addressOf(block)}.${name}` };
    }),
  ],
  'change a local value': [
    2,
    onBlock(
      ({ kind }) => kind === 'local',
      (place, block) => {
        block.args.value = text(scopeOf(place, block));
        return { what: addressOf(block) };
      },
    ),
  ],
  'change what a module is given': [
    6,
    onBlock(isCall, (place, block) => {
      const name = place.random.pick(Object.keys(INPUTS).slice(1));
      if (block.args[name] && place.random.chance(0.3)) delete block.args[name];
      else block.args[name] = callArgument(scopeOf(place, block), name);
      return { what: `${name} of ${addressOf(block)}` };
    }),
  ],
  'change a default': [
    6,
    (place) => {
      const name = usedInput(place);
      const variable = place.module.variables[name];
      if (variable?.default === undefined) return undefined;
      variable.default = edited(place.random, name, variable.default);
      return { what: name };
    },
  ],
  'change a value': [14, (place) => setInEnvironment(place, INPUTS, (name, old) => edited(place.random, name, old))],
  'give a doubtful value': [
    6,
    (place) => setInEnvironment(place, DOUBTFUL, (name) => place.random.pick(DOUBTFUL[name])),
  ],
  'give a module a doubtful value': [
    2,
    onBlock(isCall, ({ random }, block) => {
      const name = random.pick(Object.keys(DOUBTFUL));
      block.args[name] = literal(random.pick(DOUBTFUL[name]));
      return { what: `${name} of ${addressOf(block)}` };
    }),
  ],
  'leave a value out': [
    2,
    ({ random, stack }) => {
      if (!stack || stack.layout === 'plain') return undefined;
      const [stage, values] = random.pick(Object.entries(stack.environments));
      const name = random.pick(Object.keys(values).filter((key) => key !== 'stage'));
      delete values[name];
      return { what: `${name} in ${stage}` };
    },
  ],
  'change how many there are': [
    3,
    onBlock(isManaged, ({ random }, block) => {
      block.repeat = repetition(random);
      return { what: `${addressOf(block)} becomes ${block.repeat.kind}` };
    }),
  ],
  'add an environment': [
    1,
    ({ random, repository }) => {
      const stacks = repository.stacks.filter(({ layout, environments }) => layout !== 'plain' && !environments.qa);
      for (const { layout, environments } of stacks) {
        const inputs = Object.keys(environments.prod).filter((name) => name in INPUTS);
        environments.qa = valuesOf(random, layout, 'qa', inputs);
      }
      return stacks.length > 0 ? { what: 'qa' } : undefined;
    },
  ],
  'change a template': [
    1,
    ({ repository, module }) => {
      if (!JSON.stringify(module.blocks).includes('banner.tftpl')) return undefined;
      repository.texts[`${module.directory}/banner.tftpl`] = 'Authorised use only.\n';
      return { what: 'banner.tftpl' };
    },
  ],
  'add an override file': [
    1,
    onBlock(takesAnyInput, ({ random, repository, module }, block) => {
      const override = blockText(`resource "${block.type}" "${block.name}"`, `input = "${random.pick(WORDS)}"`);
      repository.texts[`${module.directory}/override.tf`] = `${override}\n`;
      return { what: addressOf(block) };
    }),
  ],
  'mark a variable sensitive': [
    1,
    (place) => {
      const name = usedInput(place);
      if (!place.module.variables[name]) return undefined;
      place.module.variables[name].sensitive = true;
      return { what: name };
    },
  ],
  'use the time': [
    1,
    onBlock(takesAnyInput, ({ random }, block) => {
      block.args[random.pick(['input', 'triggers_replace'])] = random.pick(['timestamp()', 'uuid()']);
      return { what: addressOf(block), isPerpetual: true };
    }),
  ],
  'say the same in other words': [
    2,
    onBlock(isManaged, ({ random }, block) => {
      const form = random.pick(['"${$&}"', 'format("%s", $&)', 'tostring($&)', 'try($&, "")', '[$&][0]']);
      rewrite(block, (expression) => expression.replace(/@in\((name|size|upstream)\)|@one\(\d+,id\)/g, form));
      block.file = random.pick([block.file, 'resources.tf']);
      return { what: addressOf(block) };
    }),
  ],
  'add a comment': [
    3,
    ({ random, repository, module, stack }) => {
      const values = stack ? valuesPath(stack, 'prod') : '.json';
      const path = random.pick([
        `${module.directory}/main.tf`,
        'README.md',
        ...(values.endsWith('.json') ? [] : [values]),
      ]);
      repository.texts[path] = `${repository.texts[path] ?? ''}# Ask the platform team before you change this.\n`;
      return { what: path };
    },
  ],
};
