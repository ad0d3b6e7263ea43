const BODY_LIMIT = 65_536;
const FILE_CAP = 3000;

export class HttpError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function checkBody(body) {
  if (!body?.trim()) throw new HttpError(422, 'Body cannot be blank');
  if (body.length > BODY_LIMIT) throw new HttpError(422, 'Body is too long (maximum is 65536 characters)');
}

function checkAnchor({ path, line, side, start_line, start_side }, files) {
  const patch = files.find(({ filename }) => filename === path)?.patch ?? '';
  const hunks = [...patch.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))?/gm)];
  const hunkOf = (at) => hunks.findIndex(([, start, length = 1]) => at >= +start && at < +start + +length);
  if (side !== 'RIGHT' || hunkOf(line) < 0) throw new HttpError(422, 'Line could not be resolved');
  if (start_line === undefined) return;
  if (start_side !== 'RIGHT' || start_line >= line) throw new HttpError(422, 'start_line must precede the end line');
  if (hunkOf(start_line) !== hunkOf(line))
    throw new HttpError(422, 'start_line must be part of the same hunk as the line');
}

function edit(comments, id, body) {
  checkBody(body);
  const comment = comments.find((candidate) => candidate.id === Number(id));
  if (!comment) throw new HttpError(404, 'Not Found');
  return Object.assign(comment, { body });
}

/** A comment follows its lines through later pushes, and loses its place once they change. */
function tracked(comment, pull) {
  if (comment.commit_id === pull.head) return comment;
  const diff = pull.git('diff', '--unified=0', comment.commit_id, pull.head, '--', comment.path);
  const first = comment.start_line ?? comment.line;
  let shift = 0;
  for (const [, start, removed = 1, added = 1] of diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))?/gm)) {
    const last = +start + Math.max(0, removed - 1);
    if (last < first) shift += added - removed;
    else if (+start < comment.line + Math.min(1, +removed)) return { ...comment, line: null, start_line: null };
  }
  return { ...comment, line: comment.line + shift, start_line: comment.start_line && comment.start_line + shift };
}

/** The handlers, by OpenAPI operation. Each gets the path's parameters, the query and the body. */
export function restHandlers(github, pull) {
  let lastId = 100;
  const files = () => github.editFiles(pull.files()).slice(0, FILE_CAP);
  const posted = (fields, anchor) => ({
    id: ++lastId,
    node_id: `node-${lastId}`,
    html_url: `https://github.test/o/r/pull/1#${anchor}${lastId}`,
    user: { login: github.login },
    ...fields,
  });

  return {
    'pulls/get': () => github.pullPayload(),
    'pulls/list-files': files,
    'pulls/list-review-comments': () => github.inline.map((comment) => tracked(comment, pull)),
    'issues/list-comments': () => github.comments,
    'repos/get-content': ({ path, ref }) => {
      try {
        return pull.read(path, ref);
      } catch {
        throw new HttpError(404, 'Not Found');
      }
    },
    'issues/create-comment': ({ body }) => {
      checkBody(body);
      github.comments.push(posted({ body }, 'issuecomment-'));
      return github.comments.at(-1);
    },
    'issues/update-comment': ({ comment_id, body }) => edit(github.comments, comment_id, body),
    'pulls/update-review-comment': ({ comment_id, body }) => edit(github.inline, comment_id, body),
    'pulls/create-review': ({ commit_id, event, body, comments = [] }) => {
      checkBody(body);
      if (commit_id !== pull.head) throw new HttpError(422, 'The commit is not the head of the pull request');
      const changed = files();
      for (const comment of comments) {
        checkBody(comment.body);
        checkAnchor(comment, changed);
      }
      github.inline.push(...comments.map((comment) => posted({ ...comment, commit_id }, 'discussion_r')));
      github.reviews.push(posted({ event, body, commit_id }, 'pullrequestreview-'));
      return github.reviews.at(-1);
    },
  };
}
