import { UserError } from '../model/user-error.ts';

/** Turns the signals that end a program into an abort, so that tofu is stopped and scratch copies are removed first. */
export function cancelOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => controller.abort(new UserError(`cancelled by ${name}`)));
  }
  return controller.signal;
}
