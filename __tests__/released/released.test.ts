import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { reportSchema } from '../../src/model/report.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { renderSarif } from '../../src/report/sarif.ts';
import { renderText } from '../../src/report/text.ts';
import { checkIn, contentsOf } from '../support/check.ts';
import { ACTION, openPullRequest } from '../support/github/runner.ts';
import { CASES, workspace } from '../support/workspace.ts';

const FILES = Object.fromEntries(
  Object.entries(contentsOf(join(import.meta.dirname, 'repository')))
    .filter(([, content]) => content !== '')
    .map(([path, content]) => [path, Buffer.from(content, 'base64').toString()]),
);
const { '.tofu-converge.yml': settings, ...code } = FILES;
const openTheSamePullRequest = () => openPullRequest({ '.tofu-converge.yml': settings }, code);

/** Such as `findings[].fix.diff: string`. */
function fieldsOf(value, path = '') {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${path}[]`));
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) => fieldsOf(inner, path ? `${path}.${key}` : key));
}

describe.each(['9a82ea1', '41860d5'])('after commit %s', (commit) => {
  const read = (name) => readFileSync(join(import.meta.dirname, commit, name), 'utf8');
  const [action, posted, report] = ['action', 'comments', 'report'].map((name) => JSON.parse(read(`${name}.json`)));

  it('its report opens whole, and can be shown in every format', async () => {
    const opened = reportSchema.parse(report);
    expect(opened).toEqual(report);
    for (const text of [renderText(opened, { colour: false }), renderMarkdown(opened), await renderSarif(opened)]) {
      for (const { message } of report.findings) expect(text).toContain(message);
    }
  });

  it('its report can be merged', async () => {
    const { run } = await openTheSamePullRequest();
    const reports = workspace({ 'report.json': JSON.stringify(report) });
    const merged = await run({ inputs: { command: 'merge', reports, roots: '["stacks/app", "stacks/edge"]' } });
    expect(merged.report).toMatchObject({ verdict: 'fail', roots: report.roots, findings: report.findings });
  });

  it('gives the released settings and ignore comments their meaning, and reports every released field', async () => {
    const { run } = await openTheSamePullRequest();
    const now = (await run()).report;
    const identity = ({ rule, severity, root, environments, address, file, line, fingerprint }) =>
      [rule, severity, root, environments, address, file, line, fingerprint].join(' ');
    const deployment = ({ path, environment }) => [path, environment];

    expect(now.findings.map(identity)).toEqual(report.findings.map(identity));
    expect(now.roots.map(deployment)).toEqual(report.roots.map(deployment));
    // The one snippet imports an object whose finding is ignored, so the gate withholds it as it does the edit.
    const kept = fieldsOf(report).filter((field) => field !== 'findings[].fix.snippet: string');
    expect(fieldsOf(now)).toEqual(expect.arrayContaining(kept));
  });

  it('carries on with the comments of the released version', async () => {
    const { pull, github, run } = await openTheSamePullRequest();
    github.comments.push(...structuredClone(posted.comments));
    github.inline.push(...posted.inline.map((comment) => ({ ...comment, commit_id: pull.head })));
    await run();
    expect([github.reviews.length, github.comments.length]).toEqual([0, 1]);
    for (const { html_url } of posted.inline) expect(github.comments[0].body).toContain(html_url);

    pull.push(Object.fromEntries(Object.keys(code).map((path) => [path, null])));
    await run();
    expect(github.inline.map(({ body }) => body.includes('✅ **Fixed**'))).toEqual(posted.inline.map(() => true));
  });

  it('keeps the fingerprints of the released cases', async () => {
    const recorded = read('fingerprints.tsv').match(/.+/g);
    const paths = [...new Set(recorded.map((row) => row.split('\t')[0]))];
    const { findings } = await checkIn(CASES, { paths, plan: 'off' });
    const rows = findings.map(({ root, rule, address, fingerprint }) => [root, rule, address, fingerprint].join('\t'));
    expect(recorded.filter((row) => !rows.includes(row))).toEqual([]);
  });

  it("keeps the action's inputs, their defaults and its outputs", () => {
    const defaults = Object.entries(ACTION.inputs).map(([name, input]) => [name, input.default ?? null]);
    expect(Object.fromEntries(defaults)).toMatchObject(action.inputs);
    expect(Object.keys(ACTION.outputs)).toEqual(expect.arrayContaining(action.outputs));
  });
});
