import { createHash } from 'node:crypto';
import { applyIgnores } from '../../engine/ignores.ts';
import { described, type Described, type Leftovers } from '../../rules/destroy-recreate/leftovers.ts';
import { isDeclared } from '../../rules/destroy-recreate/objects.ts';
import type { ReportedHandover } from '../../model/report.ts';
import type { Settings } from '../../repository/settings.ts';
import { arrivalOf, destroyRecreate } from '../../rules/destroy-recreate/index.ts';
import { findingOf } from '../../engine/suspect.ts';
import { RULE_NAMES } from '../../rules/index.ts';
import type { Redact } from '../secrets/redact.ts';
import { toLabel } from './reported.ts';

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

function digests(texts: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, digest(text)]));
}

/** A digest of a short secret can be reversed by guessing, so an object with a secret in its name is left out. */
function isPublic({ isSecret, ids, names, place, address }: Described, redact: Redact): boolean {
  const texts = [address, ...ids, ...Object.values(names), ...Object.values(place)];
  return !isSecret && texts.every((text) => redact(text) === text);
}

/** What a plan destroys or adds, for `merge` to compare with the plans of other jobs. */
export function reportedHandovers(side: Leftovers, settings: Settings, redact: Redact): ReportedHandover[] {
  const { tree } = side.revision.root;
  const { name: rule } = destroyRecreate;
  const severity = settings.severities[rule];
  return described(side).flatMap((object): ReportedHandover[] => {
    const { action, type, address, ids, names, place, isGlobal, isSwitched, importId, steps } = object;
    if (ids.length + Object.keys(names).length === 0 || !isPublic(object, redact)) return [];
    const shared = {
      action,
      type,
      address,
      ids: [...new Set(ids)].map(digest),
      names: digests(names),
      place: digests(place),
      isGlobal: isGlobal || undefined,
      isSwitched: isSwitched || undefined,
      severity: severity === 'off' ? undefined : severity,
    };
    if (action === 'destroy') return [{ ...shared, importId, isDeclared: isDeclared(tree, steps) }];
    const at = { range: arrivalOf(object), text: '' };
    const isIgnored =
      applyIgnores([findingOf(address, { rule, message: '', at })], tree, RULE_NAMES).findings.length === 0;
    return isIgnored || settings.isExcluded(at.range.source.path) ? [] : [{ ...shared, at: toLabel(at, redact) }];
  });
}
