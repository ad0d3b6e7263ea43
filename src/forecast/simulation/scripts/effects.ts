export type Language = 'shell' | 'python';

/** The most that a script can look at. `anything` takes in the cloud. */
export type Access = 'input' | 'disk' | 'anything';

const setOf = (names: string): Set<string> => new Set(names.split(' '));

const SHELL_KEYWORDS = setOf('if then elif else fi do done while until esac ! { } time exec command');
/** They work on their arguments and their input alone. */
const TEXT_COMMANDS = setOf(
  ': [ [[ base64 basename bc case cut date declare dirname echo eval exit export expr false fold for function local md5sum ' +
    'printf read readonly return rev seq set sha1sum sha256sum shift sleep test tr true uniq unset',
);
/** They also read the files that they are given. */
const FILE_COMMANDS = setOf('awk cat cd egrep find git grep head jq ls readlink realpath sed sort stat tail wc');
const FILE_TEST = /(\[|\btest)\s+(!\s+)?-[defhLrswx]\s|(?<!<)<\s*["$\w./]/;

const TEXT_MODULES = setOf(
  '__future__ argparse base64 collections datetime fnmatch functools hashlib ipaddress itertools json math re string sys ' +
    'textwrap time typing uuid',
);
const FILE_MODULES = setOf('csv glob io os pathlib shutil stat yaml');

/** The first word of each command. Quoted text holds none, unless in `$(...)`. */
function commandsIn(code: string): string[] {
  const bare = code
    .replace(/<<-?\s*['"]?(\w+)['"]?.*\n([^]*?)\n\s*\1\b/g, (_, __, body: string) => (body.includes('$(') ? body : ''))
    .replace(/'[^']*'|"(?:[^"\\]|\\[^])*"/g, (quoted) =>
      /^".*(\$\(|`)/s.test(quoted) ? `_${quoted.slice(1, -1)}` : '_',
    )
    .replace(/\$\{[^}]*\}|\$?\(\([^]*?\)\)|\[\[.*?\]\]|\d?>&\d|&>/g, ' ')
    // The patterns of a `case`, and the head of a function.
    .replace(/(\bin|;;)\s+\(?[^\s()]+(\s*\|\s*[^\s()]+)*\)|\b\w+\s*\(\)/g, ';');
  const functions = new Set(code.match(/\b\w+(?=\s*\(\))/g));
  return bare.split(/[\n;|&(`]/).flatMap((command) => {
    const name = command.split(/[\s)]+/).find((word) => word && !SHELL_KEYWORDS.has(word) && !/^\w+=/.test(word));
    return name === undefined || functions.has(name) ? [] : [name];
  });
}

function accessOfShell(code: string): Access {
  const commands = commandsIn(code).filter((name) => !TEXT_COMMANDS.has(name));
  if (commands.some((name) => !FILE_COMMANDS.has(name)) || /\bgit (ls-remote|fetch)\b/.test(code)) return 'anything';
  // `jq` and `grep` are mostly filters, and a script that only judges a name has no other use for them.
  const readsFiles = commands.some((name) => !['jq', 'grep', 'egrep', 'sed', 'awk'].includes(name));
  return readsFiles || FILE_TEST.test(code) || /\bgrep\b[^|\n]*\s"?\$\{?\w+\}?"?\s*(2?>|;|&&|$)/m.test(code)
    ? 'disk'
    : 'input';
}

function accessOfPython(code: string): Access {
  const imported = [...code.matchAll(/(?:^|;)\s*(?:from\s+(\w+)|import\s+([\w., ]+))/gm)]
    .flatMap(([, from, names]) => from ?? names?.split(',') ?? [])
    .map((name) => /\w+/.exec(name)?.[0] ?? '')
    .filter((name) => !TEXT_MODULES.has(name));
  if (imported.some((name) => !FILE_MODULES.has(name)) || /\b(system|popen|__import__)\(/.test(code)) return 'anything';
  return imported.length > 0 || /\bopen\(/.test(code) ? 'disk' : 'input';
}

/** A script that we cannot read may do anything. */
export function accessOf(code: string, language: Language | undefined): Access {
  return language === 'shell' ? accessOfShell(code) : language === 'python' ? accessOfPython(code) : 'anything';
}
