import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { prose } from '../../src/report/markdown-escape.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { label, plannedRoot, reportedFinding, reportWith, rootReport } from '../support/reports.ts';

const toHtml = (markdown) => new MarkdownIt({ html: true }).render(markdown);
const tagsOf = (html) => html.match(/<\/?\w+/g).filter((tag) => !tag.endsWith('code'));
const outsideCode = (html) => html.replace(/<code[^]*?<\/code>/g, ' ');

const PIECES = [
  ...'`\\|*_~#<>&[]()!-+=@$:.\n\r\t ',
  ...['```', '1. ', '    ', 'a', '<img src=x>', '</details>', '<!--', '[a](b)', '@team', '#12', '&#64;a', '---'],
  ...['https://a.test', 'www.a.test', ':tada:', '::error::', '##[error]'],
];
const hostileText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => `${pieces.join('')}z`);

function reportFullOf(text) {
  const fix = {
    safety: 'unsafe',
    title: `${text}!`,
    snippet: text,
    diff: text,
    notes: [text],
    caveats: [text],
    command: text,
  };
  const labels = [label(1, text, text, text, text)];
  const fields = {
    message: `z${text}`,
    address: text,
    root: text,
    help: text,
    notes: [text],
    applies: [`z${text}`],
    labels,
    caller: text,
    cycle: [{ from: `a${text}`, to: `b${text}`, label: text }],
    fix,
  };
  const objects = [{ address: text, status: 'unknown', reason: `z${text}` }];
  const roots = [
    { ...plannedRoot(text, { add: [text], destroy: [text] }), objects },
    rootReport({ path: text, error: `${text}\nz`, notes: [text] }),
  ];
  return reportWith([reportedFinding(fields), reportedFinding({ ...fields, old: true })], {
    roots,
    notes: [text],
    errors: [text.replace(/\s/g, '_') + '.'],
    unread: [text],
  });
}

describe("users' text", () => {
  it('never changes the structure, mentions anyone, links anywhere or commands the runner', () => {
    const expected = tagsOf(toHtml(renderMarkdown(reportFullOf('z'))));
    const property = fc.property(hostileText, (text) => {
      const markdown = renderMarkdown(reportFullOf(text));
      expect(tagsOf(toHtml(markdown))).toEqual(expected);
      expect(outsideCode(toHtml(markdown))).not.toMatch(/@|\$|:\/\/|www\.|:tada:|(?<!&amp;)#\d/);
      expect(markdown).not.toMatch(/^\s*::|##\[/m);
    });
    fc.assert(property, { numRuns: 500, seed: 1 });
  });

  it('keeps its code spans and its wording', () => {
    expect(toHtml(prose('use `a[*].b` on aws_vpc.x, not <b> or *this*'))).toBe(
      '<p>use <code>a[*].b</code> on aws_vpc.x, not &lt;b&gt; or *this*</p>\n',
    );
  });
});

it('gives plan counts for each root, folds the addresses, and says what was not checked', () => {
  const roots = [
    rootReport({ path: 'example', notes: ['it has no backend'] }),
    plannedRoot('dev', { add: ['aws_vpc.a', 'aws_vpc.b'], destroy: ['aws_vpc.c'], import: ['aws_vpc.d'] }),
    plannedRoot('prod', { failed: true }),
  ];
  const markdown = renderMarkdown(reportWith([], { roots }));
  expect(markdown).toContain('### ⚠️ tofu-converge: no findings, 1 plan failed (source only in 1 of 3 roots)');
  expect(markdown).toContain('| `prod` | ❌ failed | – | – | – | – |\n| `dev` | planned | 2 | 0 | **1** | 1 |');
  expect(markdown).toMatch(/<details>[^]*- destroy aws_vpc\.c[^]*<\/details>/);
  expect(markdown).toContain('**Not checked**\n- `example`: it has no backend');
});

describe('a size limit', () => {
  const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
  const findings = (count) => many(count, (at) => reportedFinding({ address: `aws_vpc.n${at}`, line: at + 1 }));

  it('takes away detail before it takes away a finding', () => {
    const markdown = renderMarkdown(reportWith(findings(500)), { limit: 64_000 });
    expect(new Set(markdown.match(/aws_vpc\.n\d+/g)).size).toBe(500);
  });

  it.each([4000, 64_000])('of %i bytes holds whatever the report has, and counts what is left out', (limit) => {
    const long = '語'.repeat(3000);
    const roots = many(300, (at) => ({
      ...plannedRoot(`envs/${at}`, { add: many(200, (key) => `aws_vpc.a[${key}]`) }),
      notes: [`${at} ${long}`],
      error: at % 2 ? `${at} ${long}` : undefined,
    }));
    const all = [...findings(5000), ...findings(500).map((finding) => ({ ...finding, old: true }))];
    const markdown = renderMarkdown(reportWith(all, { roots }), { limit });
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(limit);
    expect(markdown).toContain(`… and ${5000 - markdown.split('<details>')[0].match(/❌.*aws_vpc\.n/g).length} more`);
  });
});
