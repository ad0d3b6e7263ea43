import type * as core from '@actions/core';
import type { Pacing } from '../github/client.ts';
import { printableLines, withoutCommands } from '../report/printable.ts';

export type Toolkit = Pick<typeof core, 'getInput' | 'setOutput' | 'info' | 'notice' | 'warning' | 'error'>;

/** All that the action is given by the process around it. */
export interface Runner {
  readonly toolkit: Toolkit;
  readonly env: NodeJS.ProcessEnv;
  readonly signal?: AbortSignal;
  readonly pacing?: Pacing;
}

export function log({ toolkit }: Runner, text: string): void {
  toolkit.info(withoutCommands(printableLines(text).join('\n')));
}
