import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { workspace, writeFiles } from '../workspace.ts';

const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

function gitIn(cwd) {
  return (...args) => execFileSync('git', args, { cwd, env: GIT_ENV, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8 });
}

/** A real repository with the branches `main` and `topic`. In `files`, null deletes. */
export function gitPullRequest(baseFiles, headFiles) {
  const origin = workspace();
  const git = gitIn(origin);
  const shaOf = (ref) => git('rev-parse', ref).trim();

  function commit(files) {
    for (const [path, text] of Object.entries(files)) {
      if (text === null) rmSync(join(origin, path));
      else writeFiles(origin, { [path]: text });
    }
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--message', 'change');
  }

  const pull = {
    git,
    /** Commits to a branch, and makes the merge commit again as GitHub does. */
    push(files, branch = 'topic') {
      git('switch', '--quiet', branch);
      commit(files);
      git('switch', '--quiet', '--detach', 'main');
      git('merge', '--quiet', '--no-ff', '--no-edit', 'topic');
      git('update-ref', 'refs/pull/1/merge', 'HEAD');
      Object.assign(pull, { base: shaOf('main'), head: shaOf('topic'), merge: shaOf('HEAD') });
    },
    /** One commit and no history, as actions/checkout leaves it. */
    checkout(sha = pull.merge, directory = workspace()) {
      const local = gitIn(directory);
      local('init', '--quiet');
      local('remote', 'add', 'origin', pathToFileURL(origin).href);
      local('fetch', '--quiet', '--depth=1', 'origin', `${sha}:refs/remotes/pull/1/merge`);
      local('switch', '--quiet', '--detach', sha);
      return directory;
    },
    read: (path, ref = 'topic') => git('show', `${ref}:${path}`),
    /** As GitHub lists them. */
    files() {
      const diff = git('-c', 'core.quotePath=false', 'diff', '--find-renames', 'main...topic');
      return diff
        .split(/^diff --git /m)
        .slice(1)
        .map((entry) => ({
          filename: /^a\/.* b\/(.*)/.exec(entry)[1],
          previous_filename: /^rename from (.*)/m.exec(entry)?.[1],
          patch: /^@@[^]*/m.exec(entry)?.[0].replace(/\n$/, ''),
        }));
    },
    /** Does what the "Commit suggestion" button does. */
    commitSuggestion({ path, start_line, line, body }) {
      const [, , suggestion] = /^(`{3,})suggestion\n([^]*?)\n?\1$/m.exec(body);
      const lines = pull.read(path).split('\n');
      const first = start_line ?? line;
      lines.splice(first - 1, line - first + 1, ...suggestion.split('\n'));
      pull.push({ [path]: lines.join('\n') });
    },
  };

  git('init', '--quiet', '--initial-branch=main');
  git('config', 'uploadpack.allowAnySHA1InWant', 'true');
  commit(baseFiles);
  git('branch', 'topic');
  pull.push(headFiles);
  return pull;
}
