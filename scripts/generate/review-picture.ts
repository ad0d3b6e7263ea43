// Pictures the summary and the first COUNT review comments for a report, in GitHub's Markdown style.
// Run it where the report was made.
//
//   tofu-converge check --format json > report.json
//   node scripts/generate/review-picture.ts report.json COUNT HEIGHT picture.png
//
// It needs `chromium` on PATH, and a colour emoji font.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import { inlineBody } from '../../src/github/inline-comment.ts';
import { type LineChange, reportSchema } from '../../src/model/report.ts';
import { causeGroups, sharedCaveats } from '../../src/report/groups.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';

const WIDTH = 860;
const FRAME_STYLE = `
  body { margin: 12px; font: 14px "Noto Sans", sans-serif; color: #1f2328 }
  .box { border: 1px solid #d1d9e0; border-radius: 6px; margin-bottom: 16px; overflow: hidden }
  .bar { background: #f6f8fa; padding: 8px 16px; color: #59636e }
  .markdown-body { padding: 16px; font-size: 14px }
  .lines div { font: 12px/20px monospace; white-space: pre; padding: 0 16px }
  .added { background: #dafbe1 } .removed { background: #ffebe9 }
  .button { display: inline-block; background: #1f883d; color: white; padding: 3px 12px; border-radius: 6px }`;

const [reportPath, count, height, output] = process.argv.slice(2);
if (!reportPath || !height || !output) throw new Error('usage: REPORT COUNT HEIGHT PICTURE');
const report = reportSchema.parse(JSON.parse(readFileSync(reportPath, 'utf8')));
const markdown = new MarkdownIt({ html: true });

function rows(lines: readonly string[], sign: '+' | '-'): string {
  const style = sign === '+' ? 'added' : 'removed';
  return lines.map((line) => `<div class="${style}">${sign} ${markdown.utils.escapeHtml(line)}</div>`).join('');
}

function suggestedChange({ file, line, endLine, lines }: LineChange): string {
  const old = readFileSync(file, 'utf8')
    .split('\n')
    .slice(line - 1, endLine);
  return `<div class="box"><div class="bar">Suggested change</div>
    <div class="lines">${rows(old, '-')}${rows(lines, '+')}</div>
    <div class="bar" align="right"><span class="button">Commit suggestion</span></div></div>`;
}

function comment(place: string, body: string, change?: LineChange): string {
  const suggestion = /<pre><code class="language-suggestion">[^]*?<\/pre>/;
  const html = markdown.render(body).replace(suggestion, () => (change ? suggestedChange(change) : ''));
  return `<div class="box"><div class="bar"><b>github-actions</b> commented${markdown.utils.escapeHtml(place)}</div>
    <div class="markdown-body">${html}</div></div>`;
}

const groups = causeGroups(report);
const links = { sourceUrl: () => '#', commentUrl: () => '#', fullReport: 'the [job summary](#)' };
const comments = [
  comment('', renderMarkdown(report, links)),
  ...groups.slice(0, Number(count)).map((group) => {
    const { file, fix } = group.finding;
    const options = { suggestion: fix?.suggestion?.lines, saidElsewhere: sharedCaveats(groups) };
    return comment(` on ${file}`, inlineBody(group, 'picture', options), fix?.suggestion);
  }),
];

const css = readFileSync(
  createRequire(import.meta.url).resolve('github-markdown-css/github-markdown-light.css'),
  'utf8',
);
const directory = mkdtempSync(join(tmpdir(), 'tofu-converge-picture-'));
try {
  const page = join(directory, 'page.html');
  writeFileSync(page, `<!doctype html><meta charset="utf-8"><style>${css}${FRAME_STYLE}</style>${comments.join('')}`);
  const flags = [
    ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync', '--hide-scrollbars'],
    ...[
      '--disable-background-networking',
      '--disable-component-update',
      `--user-data-dir=${join(directory, 'profile')}`,
    ],
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...[`--window-size=${WIDTH},${height}`, `--screenshot=${resolve(output)}`],
  ];
  execFileSync('chromium', [...flags, pathToFileURL(page).href], { stdio: 'ignore' });
} finally {
  rmSync(directory, { recursive: true, force: true });
}
