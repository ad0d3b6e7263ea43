import { parseDocument } from 'yaml';
import type { z } from 'zod';
import { UserError } from '../model/user-error.ts';
import { SETTINGS_SCHEMA, type SettingsFile } from './settings-schema.ts';

const KINDS: Readonly<Record<string, string>> = { array: 'a list', string: 'text' };

/** Throws a `UserError` that names every wrong key. */
export function readSettingsFile(name: string, text: string): SettingsFile {
  const result = SETTINGS_SCHEMA.safeParse(parseYaml(name, text) ?? {}, { reportInput: true });
  if (result.success) return result.data;
  throw new UserError(`${name}: ${result.error.issues.flatMap(describe).join('; ')}`);
}

function parseYaml(name: string, text: string): unknown {
  try {
    const document = parseDocument(text, { merge: true, logLevel: 'error' });
    if (document.errors[0]) throw document.errors[0];
    return document.toJS();
  } catch (error) {
    const [cause = ''] = (error instanceof Error ? error.message : String(error)).split(/:?\n/);
    throw new UserError(`${name} is not valid YAML: ${cause}`);
  }
}

function describe(issue: z.core.$ZodIssue): string[] {
  const key = keyOf(issue.path);
  switch (issue.code) {
    case 'unrecognized_keys':
      return issue.keys.map(
        (name) => `${keyOf([...issue.path, name])} is not a ${key === '`rules`' ? 'rule' : 'setting'}`,
      );
    case 'invalid_value':
      return [`${key} must be one of ${issue.values.join(', ')}`];
    case 'invalid_type':
      return [
        issue.input === undefined ? `${key} is missing` : `${key} must be ${KINDS[issue.expected] ?? 'a mapping'}`,
      ];
    case 'too_small':
    case 'invalid_key':
      return [`${key} must not be empty`];
    default:
      return [`${key} ${issue.message}`];
  }
}

function keyOf(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
  return path.length === 0 ? 'the file' : `\`${steps.join('').slice(1)}\``;
}
