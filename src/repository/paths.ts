import { type Dirent, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';

/** With `/`, and `.` for the directory itself. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).split(sep).join('/') || '.';
}

/** Whether `path` is `directory` or lies below it. Both are absolute, and links are not followed. */
export function isInside(directory: string, path: string): boolean {
  const way = relative(directory, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Undefined for a missing path, a link loop, or one that may not be read. */
export function realPath(path: string): string | undefined {
  return attempt(() => realpathSync.native(path));
}

export function statOf(path: string): Stats | undefined {
  return attempt(() => statSync(path, { throwIfNoEntry: false }));
}

/** In name order. Undefined where the directory cannot be listed. */
export function entriesOf(directory: string): Dirent[] | undefined {
  return attempt(() => readdirSync(directory, { withFileTypes: true }))?.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The names of the entries that are not directories. */
export function fileNamesIn(directory: string): string[] {
  return (entriesOf(directory) ?? []).filter((entry) => !entry.isDirectory()).map(({ name }) => name);
}

/** Undefined where the system refuses. */
export function attempt<Result>(operation: () => Result): Result | undefined {
  try {
    return operation();
  } catch (error) {
    if (error instanceof Error && 'code' in error) return undefined;
    throw error;
  }
}
