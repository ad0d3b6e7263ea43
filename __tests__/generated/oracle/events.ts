// Reads the output of `tofu plan -json` and `tofu apply -json`, without the product's own reader.

export interface RealChange {
  address: string;
  action: string;
  movedFrom?: string;
  imported?: boolean;
}

export interface RealPlan {
  changes: RealChange[];
  /** Why it stops. There are then no changes. */
  errors: string[];
  /** Its producer cannot be applied, so nothing says what it would read. */
  isBlocked?: boolean;
}

const ACTIONS = { noop: 'none', move: 'none', import: 'none', remove: 'forget' };

/** `applyErrors` are those that came after the plan. */
export function readEvents(stdout: string): RealPlan & { applyErrors: string[] } {
  const events = stdout.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []));
  const errorsIn = (some) =>
    some
      .filter(({ diagnostic }) => diagnostic?.severity === 'error')
      .map(({ diagnostic: { summary, range } }) =>
        range ? `${summary} at ${range.filename}:${range.start.line}` : summary,
      );
  const summary = events.findIndex(({ type }) => type === 'change_summary');
  // Lookups start with `apply_start` too, and a failed plan still gives a summary of its part.
  const isApplied = summary >= 0 && events.findLastIndex(({ type }) => type === 'apply_start') > summary;
  const errors = errorsIn(isApplied ? events.slice(0, summary) : events);
  const changes = events
    .filter(({ type, change }) => type === 'planned_change' && !change.resource.resource.startsWith('data.'))
    .map(({ change }) => ({
      address: change.resource.addr,
      action: ACTIONS[change.action] ?? change.action,
      movedFrom: change.previous_resource?.addr,
      imported: change.importing ? true : undefined,
    }));
  return {
    changes: errors.length > 0 ? [] : changes,
    errors,
    applyErrors: isApplied ? errorsIn(events.slice(summary)) : [],
  };
}
