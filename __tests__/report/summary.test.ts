import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { inlineBody } from '../../src/github/inline-comment.ts';
import { newGroups, sharedCaveats } from '../../src/report/groups.ts';
import { headline } from '../../src/report/headline.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { cycleDiagram } from '../../src/report/markdown-finding.ts';
import { renderText } from '../../src/report/text.ts';
import { plannedRoot, reportedFinding, reportWith, rootReport } from '../support/reports.ts';

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const text = (report) => renderText(report, { colour: false });
const summary = (report, commentUrl = ({ line }) => `https://github.test/c${line}`) =>
  renderMarkdown(report, { fullReport: 'the job summary', commentUrl });
const occurrences = (whole, part) => whole.split(part).length - 1;

const CAVEAT = 'no plan has confirmed this';
const fixable = (at) =>
  reportedFinding({
    address: `aws_vpc.n${at}`,
    line: at + 1,
    applies: ['+ create', '- DESTROY'],
    fix: {
      safety: 'unsafe',
      title: 'import it',
      command: 'tofu-converge fix --unsafe',
      notes: [CAVEAT],
      caveats: [CAVEAT],
      diff: `+import ${at}\n`,
    },
  });

describe('the summary of ten findings in forty deployments', () => {
  const roots = many(40, (at) => ({
    ...plannedRoot(`envs/${at}`, { add: many(at, (key) => `aws_eip.a[${key}]`), destroy: [`aws_kms_key.k${at}`] }),
    notes: [`note ${at}`],
    objects: many(20, (key) => ({ address: `aws_iam_role.r${key}`, status: 'unknown', reason: `reason ${key}` })),
  }));
  const report = reportWith(many(10, fixable), { roots, unread: ['.infra/vpc.tf'] });

  it.each([
    ['each has a comment', undefined],
    ['none has', () => undefined],
  ])('leaves room in 60 lines for its marker and footer where %s', (_, commentUrl) => {
    expect(summary(report, commentUrl).split('\n').length).toBeLessThanOrEqual(56);
  });

  it('has the verdict, the next action, what is destroyed, what was not checked, and then a line for each', () => {
    expect(summary(report)).toMatch(
      /^### ❌ .*10 errors.*\n\n\*\*Next:\*\* Fix the 10 errors.*fix --unsafe.*\n\n\*\*Would be destroyed\*\*\n[^]*aws_kms_key\.k0[^]*\*\*Not checked\*\*\n.*\.infra\/vpc\.tf[^]*\*\*Findings\*\*\n(- ❌ .*\(https:\/\/github\.test\/c\d+\)\n){10}/,
    );
  });

  it.each([summary, renderMarkdown, text])('says a caveat once (%#)', (render) => {
    expect(occurrences(render(report), CAVEAT)).toBe(1);
  });
});

describe('what would be destroyed', () => {
  const roots = [plannedRoot('prod', { add: ['a.kept'], destroy: ['a.kept', 'a.lost'] }), rootReport({ path: 'app' })];
  const renamed = (root, destroys) => reportedFinding({ root, destroys, severity: 'warning', address: 'a.new' });

  it('is one object a line, with replacements told from losses, and from the findings where no plan shows it', () => {
    const findings = [
      renamed('prod', ['a.lost']),
      { ...renamed('app', ['a.lost']), environments: ['live'] },
      { ...fixable(4), root: 'app' },
      { ...fixable(5), witness: 'x = 1' },
    ];
    expect(summary(reportWith(findings, { roots }))).toContain(`**Would be destroyed**
- \`a.lost\` · by the next apply in \`app (live)\`, unless you fix the finding
- \`a.lost\` · planned in \`prod\`, unless you fix the finding
- \`a.kept\` is replaced · planned in \`prod\`
- \`aws_vpc.n4\` · by a later apply in \`app\`, unless you fix the finding
`);
  });

  it.each([
    ['the check passes', []],
    ['an error elsewhere fails it', [fixable(0)]],
  ])('is in the next action where a warning tells of it and %s', (_, others) => {
    const report = reportWith([renamed('.', ['a.old']), ...others]);
    expect(summary(report)).toMatch(/Next:.*make sure that you mean to destroy `a.old`/);
  });

  it('is not in the next action where fixing the error keeps it', () => {
    const report = reportWith([fixable(0)], { roots: [plannedRoot('.', { destroy: ['aws_vpc.n0[0]'] })] });
    expect(summary(report)).not.toContain('make sure');
  });
});

it('leaves a caveat that one fix has to its comment, and points above the button to one that several have', () => {
  const comment = (report) =>
    inlineBody(newGroups(report)[0], 'key', { suggestion: ['x'], saidElsewhere: sharedCaveats(newGroups(report)) });
  const [one, two] = [1, 2].map((count) => reportWith(many(count, fixable)));
  expect([comment(one), summary(one)].map((page) => occurrences(page, CAVEAT))).toEqual([1, 0]);
  expect([comment(two), summary(two)].map((page) => occurrences(page, CAVEAT))).toEqual([0, 1]);
  expect(comment(two)).toContain('first read "Before you apply a fix" in the summary\n\n```suggestion');
});

it('keeps the findings on the first screen where many roots have notes, and still names every root that failed', () => {
  const roots = many(28, (at) =>
    rootReport({ path: `r${at}`, notes: [`note ${at}`], error: at < 8 ? `cause ${at}` : undefined }),
  );
  const report = reportWith([fixable(0)], { roots });
  expect(['cause ', 'note '].map((part) => occurrences(summary(report), part))).toEqual([8, 1]);
  expect(summary(report)).toContain('… and 27 more, in the JSON report');
  expect(occurrences(renderMarkdown(report), 'note ')).toBe(1);
});

it('explains in the summary the one finding of five that has no comment', () => {
  const commentUrl = ({ line }) => (line === 3 ? undefined : `https://github.test/c${line}`);
  expect(summary(reportWith(many(5, fixable)), commentUrl).match(/^\+import \d/gm)).toEqual(['+import 2']);
});

it('shows an edit that several findings share once, with its notes, and gives each the command', () => {
  const first = fixable(0);
  const second = { ...fixable(1), fix: { ...first.fix, diff: undefined, sameAs: first.fingerprint } };
  const report = reportWith(
    [first, second].map((one) => ({ ...one, fix: { ...one.fix, notes: ['confirmed in prod'], command: 'fix-it' } })),
  );
  expect([occurrences(text(report), '+import 0'), occurrences(text(report), 'to apply: fix-it')]).toEqual([1, 2]);
  expect([text, renderMarkdown].map((render) => occurrences(render(report), 'confirmed in prod'))).toEqual([1, 1]);
  expect(renderMarkdown(report)).toContain('The fix for the finding at `main.tf:1` covers this one too');
});

describe('one faulty line', () => {
  const inLibrary = (call, fields) =>
    reportedFinding({ address: `module.${call}.aws_vpc.main`, file: 'modules/net/main.tf', ...fields });

  it('is one finding, with its environments and callers', () => {
    const report = reportWith([
      inLibrary('a', { root: 'app', environments: ['dev'], severity: 'warning' }),
      inLibrary('b', { root: 'app', environments: many(300, (at) => `e${at}`) }),
      inLibrary('a', { root: 'other' }),
    ]);
    expect(text(report)).toMatch(/^error\[flip-flop\]: `module\.b/);
    expect(text(report)).toContain('  roots: app (dev, e0, e1 and 298 more), other\n  callers: module.a, module.b\n\n');
    expect(headline(report)).toBe('1 error (source only)');
    expect(summary(report)).toContain('in `app (dev, e0, e1 and 298 more)`, `other` · through `module.a`, `module.b`');
  });

  it('loses neither another message nor another fix', () => {
    const fix = (diff) => ({ safety: 'safe', title: 'mend it', notes: [], diff });
    const report = reportWith([
      inLibrary('a', { fix: fix('+first\n') }),
      inLibrary('b', { message: 'something else', fix: fix('+second\n') }),
    ]);
    for (const output of [text(report), renderMarkdown(report)]) {
      expect(output).toMatch(/also.*something else[^]*\+first[^]*module\.b[^]*\+second/);
    }
  });

  it('is not two blocks that share a line, as in generated JSON', () => {
    const report = reportWith([reportedFinding({ address: 'a.one' }), reportedFinding({ address: 'a.two' })]);
    expect(headline(report)).toBe('2 errors (source only)');
  });

  it("is the caller's, where its value breaks a library in eight places", () => {
    const broken = (call) => many(8, (at) => inLibrary(call, { line: at + 1, caller: `module.${call}` }));
    const output = text(reportWith([...broken('a'), ...broken('b')]));
    expect([occurrences(output, 'error['), occurrences(output, 'also:')]).toEqual([1, 7]);
    expect(output).toContain('callers: module.a, module.b');
  });
});

describe('the headline', () => {
  const nothing = { variables: [], workspace: false, lookups: 0, unreadModules: 0 };
  const of = (opaque, undecided, fields) =>
    headline(
      reportWith([], {
        roots: [rootReport({ repetitions: { decided: 20 - opaque, opaque }, undecided: { ...nothing, ...undecided } })],
        ...fields,
      }),
    );

  it('says how much is undecided, and what would decide it', () => {
    expect(of(12, { variables: ['env'], workspace: true, unreadModules: 1 })).toBe(
      'no findings (source only); 12 of 20 `count` and `for_each` arguments are undecided, and need ' +
        'values for `env` and a workspace in `.tofu-converge.yml`, and `plan: init`; 1 module not read',
    );
    expect(of(12, { lookups: 2 })).toMatch(/need a plan with credentials$/);
  });

  it('leaves out a little that is undecided, but no module or changed file that was not read', () => {
    expect(of(2, { variables: ['env'] })).toBe('no findings (source only)');
    expect(of(0, { unreadModules: 2 })).toBe('no findings (source only); 2 modules not read');
    expect(of(0, {}, { roots: [], unread: ['a.tf'] })).toBe('no affected roots, 1 changed file not read');
  });
});

it('stays short for 496 deployments', () => {
  const roots = many(496, (at) =>
    rootReport({ path: `app${at >> 2}`, environment: `e${at % 4}`, notes: ['it was not planned', `note ${at >> 2}`] }),
  );
  const report = reportWith([], { roots });
  expect(text(report).split('\n').length).toBeLessThan(40);
  expect(text(report)).toContain('app2 (e0, e1, e2, e3) and 121 more: it was not planned');
  expect(summary(report).split('\n').length).toBeLessThan(56);
});

describe('the table of objects', () => {
  const inEnvironment = (environment, ...objects) => ({ ...plannedRoot('app'), environment, objects });
  const bucket = (status, reason) => ({ address: 'aws_s3_bucket.logs', status, reason });
  const role = { address: 'aws_iam_role.ci', status: 'absent' };
  const report = reportWith([], {
    roots: [
      inEnvironment('dev', role, bucket('absent')),
      inEnvironment('staging', bucket('unknown', 'AccessDenied')),
      inEnvironment('prod', role, bucket('exists')),
    ],
  });

  it('has a row for each object and a column for each environment', () => {
    expect(text(report)).toContain(`
  object              dev     staging             prod
  aws_s3_bucket.logs  absent  could not tell (1)  exists
  aws_iam_role.ci     absent  –                   absent
  - (1) AccessDenied
`);
    expect(summary(report)).toContain('| `aws_s3_bucket.logs` | absent | could not tell (1) | **exists** |');
    expect(new MarkdownIt().render(summary(report))).toContain('<li>(1) AccessDenied</li>');
  });

  it('gives one column to environments that are alike, where there are many', () => {
    const roots = many(200, (at) => inEnvironment(`e${at}`, bucket(at === 150 ? 'exists' : 'absent')));
    expect(summary(reportWith([], { roots }))).toContain('| does it exist already? | `e0, e1 and 197 more` | `e150` |');
  });

  it('is left out where nothing exists', () => {
    expect(text(reportWith([], { roots: [inEnvironment('dev', role)] }))).not.toContain('aws_iam_role');
  });
});

describe('a cycle', () => {
  const edge = (from, to, label = 'finds') => ({ from, to, label });

  it('through several blocks is drawn', () => {
    const finding = reportedFinding({
      cycle: [edge('data.a.x', 'b.my_y'), edge('b.my_y', 'data.a.x', 'switches off')],
    });
    expect(renderMarkdown(reportWith([finding]))).toContain(
      '```mermaid\nflowchart LR\n  n0["data.a.x"] -->|"finds"| n1["b.my_y"]\n  n1 -->|"switches off"| n0\n```',
    );
    expect(cycleDiagram(reportedFinding({ cycle: [edge('a.x', 'a.x')] }))).toBe('');
  });

  it("keeps users' text as text", () => {
    const odd = 'a["k"] --> b\nclick n0 "x" %%{init}%% <b> `c` $$d$$ #35; __e__ fa:fa-f |';
    const [, , line] = cycleDiagram(reportedFinding({ cycle: [edge(odd, 'b', odd)] })).split('\n');
    expect(line.replace(/#\d+;/g, '')).toMatch(/^ {2}n0\["[a-z\d -]+"\] -->\|"[a-z\d -]+"\| n1\["b"\]$/);
  });
});
