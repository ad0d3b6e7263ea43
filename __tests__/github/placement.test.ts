import { describe, expect, it } from 'vitest';
import { CLEAN, comments, flipFlop } from '../support/github/configurations.ts';
import { openPullRequest } from '../support/github/runner.ts';
import { reportedFinding, reportWith } from '../support/reports.ts';
import { workspace } from '../support/workspace.ts';

/** `merge` delivers any report, which lets a test choose the findings. */
function delivering(...findings) {
  const reports = workspace({ 'report.json': JSON.stringify(reportWith(findings)) });
  return { inputs: { command: 'merge', reports, roots: '["."]' } };
}

function withFix(line, endLine, lines = ['# fixed']) {
  const suggestion = { file: 'main.tf', line, endLine, lines };
  return reportedFinding({
    line,
    fix: { safety: 'safe', title: 'mend it', notes: [], diff: `+${lines[0]}\n`, suggestion },
  });
}

const edited = (text, ...lines) =>
  lines.reduce((result, line) => result.replace(`line ${line - 1}\n`, `edit ${line}\n`), text);

describe('when the base has changed the same file', () => {
  it('comments on the lines of the head, with a suggestion that fits there', async () => {
    const { pull, github, run } = await openPullRequest(
      { 'main.tf': comments(10) },
      { 'main.tf': comments(10) + flipFlop() },
    );
    pull.push({ 'main.tf': comments(30, 'newer') + comments(10) }, 'main');

    expect((await run()).report.findings).toMatchObject([{ line: 46 }]);
    expect(github.inline[0].body).toContain('--> main.tf:16');
    expect(github.comments[0].body).toContain(`/blob/${pull.head}/main.tf#L16`);
    pull.commitSuggestion(github.inline[0]);
    expect((await run()).report.findings).toEqual([]);
  });

  it('offers no suggestion that would replace a line that differs in the head', async () => {
    const { pull, github, run } = await openPullRequest(
      { 'main.tf': comments(20) },
      { 'main.tf': edited(comments(20), 10) },
    );
    pull.push({ 'main.tf': edited(comments(20), 12) }, 'main');
    await run(delivering(withFix(10, 12)));
    expect(github.inline).toMatchObject([{ line: 10, body: expect.not.stringContaining('```suggestion') }]);
  });

  it("guesses no line when the head's text cannot be read", async () => {
    const { pull, github, run } = await openPullRequest(
      { 'main.tf': comments(20) },
      { 'main.tf': edited(comments(20), 10) },
    );
    pull.push({ 'main.tf': comments(2, 'newer') + comments(20) }, 'main');
    github.faults.push({ operation: 'repos/get-content', status: 404 });
    await run(delivering(withFix(12, 12)));
    expect(github.inline).toEqual([]);
    expect(github.comments[0].body).toContain(`/blob/${pull.merge}/main.tf#L12`);
  });
});

describe('a fix', () => {
  const twoHunks = (ending = '\n') =>
    openPullRequest(
      { 'main.tf': comments(40).replaceAll('\n', ending) },
      { 'main.tf': edited(comments(40), 10, 30).replaceAll('\n', ending) },
    );

  it.each(['\n', '\r\n'])('inside one hunk is one click, with the line ending %j', async (ending) => {
    const { github, run } = await twoHunks(ending);
    await run(delivering(withFix(7, 13), { ...withFix(30, 30, ['```']), fingerprint: 'b' }));
    expect(github.inline).toMatchObject([{ start_line: 7, line: 13 }, { line: 30 }]);
    expect(github.inline[1].body).toContain('````suggestion\n```\n````');
  });

  const buttons = ({ inline }) => inline.map(({ body }) => body.includes('```suggestion'));
  const another = (...fix) => ({ ...withFix(...fix), address: 'aws_vpc.other', fingerprint: 'b' });

  it('is a diff where another suggestion replaces one of its lines', async () => {
    const { github, run } = await twoHunks();
    await run(delivering(withFix(8, 10), another(10, 11, ['# other'])));
    expect(buttons(github)).toEqual([true, false]);
    expect(github.inline[1].body).toContain('+# other');

    await run(delivering(another(10, 11, ['# other'])));
    expect(buttons(github)).toEqual([false, true]);
  });

  it("is a diff where another job's suggestion stands on its lines", async () => {
    const { github, run } = await twoHunks();
    await run(delivering(withFix(8, 10)));
    await run({ inputs: { ...delivering(another(10, 10, ['# other'])).inputs, key: 'second' } });
    expect(buttons(github)).toEqual([true, false]);
  });

  it('that two findings of one rule share is one comment, which is edited once only one is left', async () => {
    const { github, run } = await twoHunks();
    const first = withFix(10, 10);
    const second = { ...another(30, 30), fix: first.fix };
    await run(delivering(first, second));
    expect(buttons(github)).toEqual([true]);
    expect(github.comments[0].body.split(github.inline[0].html_url)).toHaveLength(3);
    await run(delivering(second));
    expect(github.inline.map(({ body }) => body.includes('same cause'))).toEqual([false]);
  });

  it('that two rules share is offered once', async () => {
    const { github, run } = await twoHunks();
    const first = withFix(10, 10);
    const fix = { safety: 'safe', title: 'mend it', notes: [], sameAs: first.fingerprint, command: 'the command' };
    await run(delivering(first, { ...another(30, 30), rule: 'unknown-count', fix }));
    expect(buttons(github)).toEqual([true, false]);
    expect(github.inline[1].body).toContain(
      'finding at `main.tf:10` covers this one too. To apply it, run `the command`',
    );
  });

  it('across two hunks is a diff and a command', async () => {
    const { github, run } = await twoHunks();
    await run(delivering(withFix(10, 30)));
    expect(github.inline[0].line).toBe(10);
    expect(github.inline[0].body).toContain('```diff\n+# fixed\n```\n\nTo apply all of it, run `tofu-converge fix`.');
  });

  it('that changes or is withdrawn is edited in the comment that offered it', async () => {
    const { github, run } = await twoHunks();
    await run(delivering(withFix(10, 11)));
    await run(delivering(withFix(10, 11, ['# better'])));
    expect(github.inline).toMatchObject([{ body: expect.stringContaining('```suggestion\n# better') }]);
    await run(delivering(withFix(10, 12, ['# longer'])));
    expect(github.inline).toMatchObject([{ body: expect.stringContaining('```diff\n+# longer') }]);
    await run(delivering(reportedFinding({ line: 10 })));
    expect(github.inline).toMatchObject([{ body: expect.not.stringContaining('**Fix:**') }]);
  });
});

describe('no finding is lost', () => {
  const expectInSummary = ({ inline, comments: [summary] }) => {
    expect(inline).toEqual([]);
    expect(summary.body).toMatch(/aws_vpc\.main[^]*DESTROY[^]*```diff[^]*tofu-converge fix \. --unsafe/);
  };
  const faulty = (settings) => openPullRequest({ 'main.tf': CLEAN }, { 'vpc.tf': flipFlop() }, settings);

  it('outside the diff, where it gets a permalink', async () => {
    const call = 'module "net" {\n  source = "./my net"\n}\n';
    const { pull, github, run } = await openPullRequest({ 'my net/main.tf': flipFlop() }, { 'main.tf': call });
    await run();
    expectInSummary(github);
    expect(github.comments[0].body).toContain(`(https://github.test/o/r/blob/${pull.head}/my%20net/main.tf#L6)`);
  });

  it('to a 422', async () => {
    const { github, run } = await faulty({ faults: [{ operation: 'pulls/create-review', status: 422 }] });
    expect((await run()).annotations).toContainEqual(expect.objectContaining({ file: 'vpc.tf', startLine: 6 }));
    expectInSummary(github);
  });

  it('to a missing patch', async () => {
    const { github, run } = await faulty({ editFiles: (files) => files.map(({ filename }) => ({ filename })) });
    await run();
    expectInSummary(github);
  });

  const after = (count) => (files) => [
    ...Array.from({ length: count }, (_, at) => ({ filename: `docs/${at}.md` })),
    ...files,
  ];

  it('on the third page of files', async () => {
    const { github, run } = await faulty({ editFiles: after(250) });
    await run();
    expect(github.inline).toMatchObject([{ path: 'vpc.tf' }]);
  });

  it('past the 3,000 files that GitHub lists', async () => {
    const { github, run } = await faulty({ editFiles: after(3000) });
    await run();
    expectInSummary(github);
  });

  it('among 500, and a second run adds no comment', async () => {
    const { github, run } = await openPullRequest({}, { 'main.tf': comments(500) });
    const findings = Array.from({ length: 500 }, (_, at) =>
      reportedFinding({ line: at + 1, address: `aws_vpc.n${at}` }),
    );
    const { summary, annotations } = await run(delivering(...findings));
    await run(delivering(...findings));

    for (const text of [summary, github.comments[0].body]) expect(new Set(text.match(/aws_vpc\.n\d+/g)).size).toBe(500);
    expect(github.inline).toHaveLength(25);
    expect(annotations).toHaveLength(10);
  });

  it('by being too large for a comment', async () => {
    const { github, run } = await openPullRequest({}, { 'main.tf': comments(5) });
    const huge = '<&>\n'.repeat(50_000);
    const finding = withFix(1, 2, huge.split('\n'));
    await run(delivering({ ...finding, help: huge, notes: Array(20).fill(huge), fix: { ...finding.fix, diff: huge } }));
    expect(github.inline).toMatchObject([{ body: expect.stringContaining('aws_vpc.main') }]);
  });
});
