import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, isInside, realPath, relativePath } from '../../repository/paths.ts';
import { parseSettings, type Settings, SETTINGS_FILE } from '../../repository/settings.ts';
import { UserError } from '../../model/user-error.ts';
import type { Base } from './base.ts';

export interface SettingsSource {
  readonly text: string | undefined;
  /** Absolute. */
  readonly directory: string;
}

export interface ReadSettings {
  /** Those of the base, where there is one. */
  readonly settings: Settings;
  /** The change's own, where they differ. Only their environments count. */
  readonly proposed?: Settings;
  readonly notes: readonly string[];
}

/** The nearest one at or above the working directory, in the base or else in the work tree. */
export async function findSettings(cwd: string, top: string, base?: Base): Promise<SettingsSource> {
  for (let directory = cwd; ; directory = dirname(directory)) {
    const path = join(directory, SETTINGS_FILE);
    const text = base ? await base.read(relativePath(cwd, path)) : readInside(top, path);
    if (text !== undefined || directory === top || directory === dirname(directory)) return { text, directory };
  }
}

/** A change cannot switch off its own check, so `trusted` is used.  */
export async function settingsFrom(
  trusted: SettingsSource,
  current: SettingsSource,
  cwd: string,
): Promise<ReadSettings> {
  const parse = ({ text, directory }: SettingsSource): Promise<Settings> => parseSettings(text, { cwd, directory });
  const settings = await parse(current);
  const withoutReturns = (text: string | undefined): string | undefined => text?.replaceAll('\r', '');
  if (withoutReturns(trusted.text) === withoutReturns(current.text)) return { settings, notes: [] };
  const notes = [
    `\`${SETTINGS_FILE}\` is read from the base, so its new \`rules\` and \`exclude\` apply only after the merge`,
  ];
  try {
    return { settings: await parse(trusted), proposed: settings, notes };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // Failing here would block the very change that repairs the file.
    const defaults = await parse({ ...trusted, text: undefined });
    return {
      settings: defaults,
      proposed: settings,
      notes: [...notes, `the base's settings were not used: ${error.message}`],
    };
  }
}

function readInside(top: string, path: string): string | undefined {
  const real = realPath(path);
  return real !== undefined && isInside(top, real) ? attempt(() => readFileSync(real, 'utf8')) : undefined;
}
