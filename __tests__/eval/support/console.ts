import { realTofu } from '../../support/tofu.ts';
import { writeFiles } from '../../support/workspace.ts';
import { VARIABLES } from './evaluate.ts';

export const UNKNOWN = Symbol('unknown');

/** Reads what the console prints for a value, as plain data. Each member is on a line of its own. */
function readValue(lines) {
  const line = lines.pop();
  const opener = /[[{]$/.exec(line)?.[0];
  if (!opener) return readScalar(line.replace(/,$/, ''));
  const members = [];
  while (!/^[\]}]/.test(lines.at(-1))) {
    if (opener === '[') members.push(readValue(lines));
    else {
      const [, key, rest] = /^(".*?") = (.*)$/.exec(lines.pop());
      lines.push(rest);
      members.push([JSON.parse(key), readValue(lines)]);
    }
  }
  lines.pop();
  return opener === '[' ? members : Object.fromEntries(members);
}

function readScalar(text) {
  if (text === '(known after apply)') return UNKNOWN;
  if (/^(\w+\()?null/.test(text)) return null;
  return JSON.parse(text.replace(/^to\w+\((.*)\)$/, '$1').replace(/([$%])\1\{/g, '$1{'));
}

/** Reads what the console prints for a type. */
function readType(lines) {
  const [, head, isEmpty] = /^(.*?)(\[\]|\{\})?\)*,?$/.exec(lines.pop());
  const words = head.split('(');
  const last = words.pop();
  let type = { kind: last };
  if (last === '' && !isEmpty) {
    type = readType(lines);
    lines.pop();
  } else if (['[', '{', ''].includes(last)) {
    type = readStructure(words.pop(), isEmpty ? [''] : lines);
  }
  return words.reduceRight((element, kind) => ({ kind, element }), type);
}

function readStructure(kind, lines) {
  const members = [];
  while (!/^([\]}]|$)/.test(lines.at(-1))) {
    const [, name, rest] = (kind === 'object' ? /^(.*): (.*)$/ : /^()(.*)$/).exec(lines.pop());
    lines.push(rest);
    members.push([name, readType(lines)]);
  }
  lines.pop();
  return kind === 'object' ? { kind, attributes: new Map(members) } : { kind, elements: members.map(([, t]) => t) };
}

/** What real tofu makes of each expression: `{ value, type }`, or `{ failed: true }`. */
export async function askConsole(directory, expressions) {
  async function ask(question, items) {
    writeFiles(directory, { 'main.tf': `${VARIABLES}locals {\nall = [\n${items.join(',\n')}\n]\n}\n` });
    const { stdout } = await realTofu(directory).run(['console', '-no-color'], { input: question, reject: true });
    return stdout
      .split(/\r?\n/)
      .map((line) => line.trim())
      .reverse();
  }
  const canRun = readValue(
    await ask(
      'local.all',
      expressions.map((text) => `can(${text})`),
    ),
  );
  const working = expressions.map((text, at) => (canRun[at] === false ? 'null' : text));
  // The console prints a string with line breaks ambiguously, so what is wholly known goes through JSON.
  const encoded = working.map((text, at) => (canRun[at] === true ? `base64encode(jsonencode(${text}))` : text));
  const values = readValue(await ask('local.all', encoded));
  const { elements } = readType(await ask('type(local.all)', working));
  return canRun.map((can, at) => {
    if (can === false) return { failed: true };
    return {
      value: can === true ? JSON.parse(Buffer.from(values[at], 'base64').toString()) : values[at],
      type: elements[at],
    };
  });
}
