import { z } from 'zod';
import { RULES } from '../rules/index.ts';

const text = z.string().min(1);

const environment = z.strictObject({
  name: text.describe('Shown beside the root in reports.'),
  workspace: text.optional().describe('The workspace to plan in.'),
  'var-files': z.array(text).optional().describe('Relative to the root. A later file wins.'),
  'backend-config': z.array(text).optional().describe('Each is KEY=VALUE, or a file relative to the root.'),
});

const root = z.strictObject({
  environments: z
    .array(environment)
    .min(1)
    .superRefine((environments, context) => {
      environments.forEach(({ name }, index) => {
        if (environments.findIndex((other) => other.name === name) === index) return;
        context.addIssue({ code: 'custom', path: [index, 'name'], message: 'repeats an earlier name' });
      });
    })
    .optional()
    .describe('The root is checked once in each.'),
  links: z
    .record(text, text)
    .optional()
    .describe('By the address of a block that reads a state, the root that writes it, relative to this file.'),
});

const level = z.enum(['error', 'warning', 'off']).optional();

export const SETTINGS_SCHEMA = z
  .strictObject({
    rules: z
      .strictObject(Object.fromEntries(RULES.map(({ name, summary }) => [name, level.describe(summary)])))
      .nullish()
      .describe("The severity of all of a rule's findings."),
    exclude: z.array(text).nullish().describe('Globs of directories and files to leave out, relative to this file.'),
    roots: z
      .record(text, root)
      .nullish()
      .describe('By the directory of a root, or a glob of such directories, relative to this file.'),
  })
  .meta({ title: 'tofu-converge settings', description: 'The content of .tofu-converge.yml.' });

export type SettingsFile = z.infer<typeof SETTINGS_SCHEMA>;
