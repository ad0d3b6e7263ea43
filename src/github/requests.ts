import { setTimeout as sleep } from 'node:timers/promises';
import { shortened } from '../report/printable.ts';
import type { Client } from './client.ts';

const ATTEMPTS = 3;

/** Octokit gives a network failure the status 500. */
export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number } | undefined)?.status;
}

export function isForbidden(error: unknown): boolean {
  return statusOf(error) === 403 && !/rate limit/i.test(describeFailure(error));
}

export function describeFailure(error: unknown): string {
  const status = statusOf(error);
  const text = shortened(error instanceof Error ? error.message : String(error), 200);
  return status === undefined ? text : `${status} ${text}`;
}

/** A failure arrives in the reply's `errors`, under status 200. */
export async function graphql<Data>(client: Client, query: string, variables: object = {}): Promise<Data> {
  const response = await client.octokit.request({ method: 'POST', url: client.graphqlUrl, data: { query, variables } });
  const { data, errors } = response.data as { data: Data; errors?: { message: string }[] };
  if (errors?.[0]) throw new Error(errors[0].message);
  return data;
}

/** A write can take effect and still be answered with a 5xx. So look for it before sending it again. Returns how often it was sent. */
export async function createOnce(
  client: Client,
  create: (request: { retries: number }) => Promise<unknown>,
  exists: () => Promise<boolean>,
): Promise<number> {
  for (let attempt = 1; ; attempt++) {
    try {
      await create({ retries: 0 });
      return attempt;
    } catch (error) {
      const status = statusOf(error) ?? 0;
      if (status < 500 && status !== 429) throw error;
      await sleep(attempt ** 2 * client.pacing.secondMs);
      if (await exists()) return attempt;
      if (attempt === ATTEMPTS) throw error;
    }
  }
}
