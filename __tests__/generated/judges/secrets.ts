// Looks for the planted secrets in all that `check`, `forecast`, `merge` and `fix` print or write.
import { createHash } from 'node:crypto';
import { renderForecastMarkdown, renderForecastText } from '../../../src/report/forecast.ts';
import { renderMarkdown } from '../../../src/report/markdown.ts';
import { mergeReports } from '../../../src/report/merge.ts';
import { renderSarif } from '../../../src/report/sarif.ts';
import { renderText } from '../../../src/report/text.ts';
import { fixIn } from '../../support/change.ts';
import { checkIn } from '../../support/check.ts';
import type { Change } from '../change.ts';
import { filesIn, optionsFor } from '../checkout.ts';
import type { Miss } from './forecast.ts';

/** So many characters of a secret do not occur by chance. */
const PART = 8;

function forms(secret: string): string[] {
  const digests = ['md5', 'sha1', 'sha256'].map((name) =>
    createHash(name)
      .update(secret)
      .digest('hex')
      .slice(0, 2 * PART),
  );
  const parts = [secret, btoa(secret)].flatMap((text) =>
    Array.from({ length: text.length - PART + 1 }, (_, at) => text.slice(at, at + PART)),
  );
  return [...parts, ...digests].map((form) => form.toLowerCase());
}

export function showsSecret(text: string, secrets: string[]): boolean {
  const lowered = text.toLowerCase();
  return secrets.flatMap(forms).some((form) => lowered.includes(form));
}

export async function judgeSecrets(cwd: string, change: Change): Promise<Miss[]> {
  const progress: string[] = [];
  const forecast = await checkIn(cwd, { ...optionsFor(change), onlyForecast: true });
  const { report, diff, skipped } = await fixIn(cwd, {
    ...optionsFor(change),
    onProgress: (line) => progress.push(line),
  });
  const written = Object.entries(filesIn(cwd, change)).map(([path, text]) => {
    const before = change.head.files[path]?.split('\n') ?? [];
    return [
      path,
      text
        .split('\n')
        .filter((line) => !before.includes(line))
        .join('\n'),
    ];
  });
  const outputs: Record<string, string> = {
    json: JSON.stringify(report, undefined, 2),
    text: renderText(report, { colour: false }),
    markdown: renderMarkdown(report),
    forecast: [
      JSON.stringify(forecast, undefined, 2),
      renderForecastText(forecast, { colour: false }),
      renderForecastMarkdown(forecast),
    ].join('\n'),
    merged: renderMarkdown(mergeReports([{ name: 'job', text: JSON.stringify(report) }], [], 'error')),
    sarif: await renderSarif(report),
    diff,
    messages: [...progress, ...skipped.map(({ reason }) => reason)].join('\n'),
    ...Object.fromEntries(written),
  };
  return Object.entries(outputs).flatMap(([name, text]) => {
    const line = showsSecret(text, change.secrets) && text.split('\n').find((one) => showsSecret(one, change.secrets));
    return line ? [{ kind: 'leak', detail: `${name}: ${line.trim().slice(0, 160)}` }] : [];
  });
}
