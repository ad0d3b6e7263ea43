import { posix } from 'node:path';
import { block, condition, literal } from './hcl.ts';
import { REMOTE, REMOTE_PATH, SINGLE, type Block, type Module, type Repository, type Variable } from './model.ts';
import { repetitionArgument, spelledOut } from './references.ts';

export type Files = Record<string, string>;

/** The state of a root that is in no repository of ours. */
const LEGACY_STATE = {
  version: 4,
  serial: 1,
  lineage: 'legacy',
  outputs: { zone: { value: 'north', type: 'string' } },
};

export function sourceOf(repository: Repository, caller: Module, { target }: Block): string {
  if (target === REMOTE) return `git::file://${REMOTE_PATH}?ref=${repository.release}`;
  return posix.relative(caller.directory, target).replace(/^(?!\.)/, './');
}

const lines = (body: Record<string, string>) => Object.entries(body).map(([name, value]) => `${name} = ${value}`);

function blockText(repository: Repository, module: Module, one: Block): string {
  const { kind, type, name, repeat, args, conditions } = one;
  if (kind === 'local') return block('locals', `${name} = ${args.value}`);
  if (kind === 'output') return block(`output "${name}"`, ...lines(args), ...conditions);
  const lifecycle = [
    ...(repeat.kind === 'enabled' ? [`enabled = ${repeat.over}`] : []),
    ...lines(one.lifecycle),
    ...conditions,
  ];
  return block(
    kind === 'module' ? `module "${name}"` : `${kind} "${type}" "${name}"`,
    kind === 'module' && `source = "${sourceOf(repository, module, one)}"`,
    repetitionArgument(repeat),
    ...lines(args),
    lifecycle.length > 0 && block('lifecycle', ...lifecycle),
  );
}

function variableText([name, { type, validation, ...rest }]: [string, Variable]): string {
  return block(
    `variable "${name}"`,
    `type = ${type}`,
    ...Object.entries(rest).map(([key, value]) => value !== undefined && `${key} = ${literal(value)}`),
    validation && condition('validation', validation),
  );
}

export function moduleFiles(repository: Repository, module: Module): Files {
  const parts = [
    ...Object.entries(module.variables).map((variable) => ['variables.tf', variableText(variable)]),
    ...module.blocks.map((one) => [
      one.file ?? (one.kind === 'output' ? 'outputs.tf' : 'main.tf'),
      spelledOut(module, blockText(repository, module, one), one.repeat),
    ]),
    ...module.statements.map((statement) => ['main.tf', spelledOut(module, statement, SINGLE)]),
  ];
  const uses = (file: string) => parts.some(([, text]) => text.includes(file));
  if (uses('banner.tftpl')) parts.push(['banner.tftpl', 'Welcome to ${name}']);
  if (uses('legacy.json')) parts.push(['legacy.json', JSON.stringify(LEGACY_STATE)]);

  const files: Files = {};
  for (const [name, text] of parts) {
    const path = `${module.directory}/${name}`;
    files[path] = `${path in files ? `${files[path]}\n` : ''}${text}\n`;
  }
  return files;
}
