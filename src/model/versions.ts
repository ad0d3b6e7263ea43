import satisfies from 'semver/functions/satisfies.js';
import intersects from 'semver/ranges/intersects.js';

const CLAUSE = /^\s*(~>|>=|<=|!=|[<>=])?\s*v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(-[\w.-]+)?\s*$/;
const OPTIONS = { includePrerelease: true };

/** Whether a constraint such as `~> 1.2, != 1.4.0` allows the version. An empty one allows all, a malformed one none. */
export function admits(constraint: string, version: string): boolean {
  return rangesOf(constraint).every((range) => range !== undefined && satisfies(version, range, OPTIONS));
}

/** Whether a constraint rules out this version and every later one. */
export function admitsOnlyBefore(constraint: string, version: string): boolean {
  return rangesOf(constraint).some((range) => range !== undefined && !intersects(range, `>=${version}`));
}

/** Each clause in npm's notation, where a missing part is a wildcard and not the zero that it is to tofu. */
function rangesOf(constraint: string): (string | undefined)[] {
  return (constraint.trim() === '' ? [] : constraint.split(',')).map((clause) => {
    const [, operator = '=', major, minor, patch, prerelease = ''] = CLAUSE.exec(clause) ?? [];
    if (major === undefined) return undefined;
    const version = `${major}.${minor ?? 0}.${patch ?? 0}${prerelease}`;
    if (operator === '~>') return patch === undefined ? `>=${version} <${Number(major) + 1}.0.0` : `~${version}`;
    return operator === '!=' ? `<${version} || >${version}` : operator + version;
  });
}
