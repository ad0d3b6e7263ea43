import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import Ajv from 'ajv';
import { onTestFinished } from 'vitest';
import { answerGraphql } from './graphql.ts';
import openapi from './openapi.json' with { type: 'json' };
import { HttpError, restHandlers } from './rest.ts';

export const TOKEN = 'ghs_plantedTokenOfTheTest';

/** GitHub's description lets a misspelt key through. */
const closed = (schema) =>
  JSON.parse(JSON.stringify(schema), (_, value) =>
    value?.properties ? { ...value, additionalProperties: false } : value,
  );

const ajv = new Ajv({ strict: false });
const ROUTES = openapi.operations.map((operation) => ({
  ...operation,
  pattern: new RegExp(`^${operation.path.replace('{path}', '(?<path>.+)').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
  isValid: ajv.compile(closed(operation.body ?? {})),
}));

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return server.address().port;
}

function paged(items, url) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return { body: items.slice((page - 1) * size, page * size), headers };
}

/**
 * A GitHub on loopback with one pull request, `o/r#1`, that refuses what the real one refuses.
 * `access` is `read`, `pull-requests` or `contents`. With `enterprise`, the paths are those of Enterprise Server.
 */
export async function startGitHub(pull, { enterprise = false, ...settings } = {}) {
  const [restPrefix, graphqlPath] = enterprise ? ['/api/v3', '/api/graphql'] : ['', '/graphql'];
  const github = {
    login: 'github-actions[bot]',
    token: TOKEN,
    access: 'pull-requests',
    headRepository: 'o/r',
    editFiles: (files) => files,
    comments: [],
    inline: [],
    reviews: [],
    /** The operation of every request, in order. */
    requests: [],
    /** `{ operation, status, message, headers, times, afterEffect, lateEffect }`: replies to give instead of the real one. */
    faults: [],
    /** Requests that the real GitHub would call malformed. Each fails the test. */
    violations: [],
    pullPayload: () => ({
      number: 1,
      head: { ref: 'topic', sha: pull.head, repo: github.headRepository && { full_name: github.headRepository } },
      base: { ref: 'main', sha: pull.base, repo: { full_name: 'o/r' } },
    }),
    ...settings,
  };
  const handlers = restHandlers(github, pull);
  const late = new Map();

  function perform(route, url, body) {
    const { owner, repo, ...parameters } = route.pattern.exec(
      decodeURIComponent(url.pathname.slice(restPrefix.length)),
    ).groups;
    if (`${owner}/${repo}` !== 'o/r') throw new HttpError(404, 'Not Found');
    const stray = [...url.searchParams.keys()].find((name) => !route.query.includes(name));
    if (stray) throw new HttpError(422, `Unknown parameter ${stray}`);
    if (!route.isValid(body)) throw new HttpError(422, ajv.errorsText(route.isValid.errors));
    if (route.method !== 'GET' && github.access === 'read')
      throw new HttpError(403, 'Resource not accessible by integration');
    const result = handlers[route.id]({ ...parameters, ...Object.fromEntries(url.searchParams), ...body });
    return Array.isArray(result) ? paged(result, url) : { body: result };
  }

  async function answer(request) {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const body = request.method === 'GET' ? undefined : await json(request);
    const path = url.pathname.startsWith(restPrefix) ? url.pathname.slice(restPrefix.length) : '';
    const route = ROUTES.find(({ method, pattern }) => method === request.method && pattern.test(path));
    const operation = url.pathname === graphqlPath ? 'graphql' : route?.id;
    github.requests.push(operation);
    if (!operation) throw new HttpError(422, `No route for ${request.method} ${url.pathname}`);
    if (request.headers.authorization?.split(' ')[1] !== github.token) throw new HttpError(401, 'Bad credentials');

    const real = async () => (route ? perform(route, url, body) : { body: await answerGraphql(github, body) });
    const fault = github.faults.find((candidate) => candidate.operation === operation && candidate.times !== 0);
    // A late write lands just before the next write of its kind.
    await late.get(operation)?.();
    late.delete(operation);
    if (fault?.lateEffect) late.set(operation, real);
    if (!fault) return real();
    fault.times = (fault.times ?? 1) - 1;
    if (fault.afterEffect) await real();
    return { status: fault.status, headers: fault.headers, body: { message: fault.message ?? 'Server Error' } };
  }

  const server = createServer(async (request, response) => {
    const {
      status = 200,
      headers,
      body,
    } = await answer(request).catch((error) => {
      if (!error.status || error.status === 422) github.violations.push(error.message);
      return { status: error.status ?? 500, body: { message: error.message } };
    });
    const isRaw = typeof body === 'string';
    response.writeHead(status, {
      'content-type': isRaw ? 'application/vnd.github.raw' : 'application/json',
      ...headers,
    });
    response.end(isRaw ? body : JSON.stringify(body));
  });
  github.port = await listen(server);
  github.env = (host = `127.0.0.1:${github.port}`) => ({
    GITHUB_SERVER_URL: 'https://github.test',
    GITHUB_API_URL: `http://${host}${restPrefix}`,
    GITHUB_GRAPHQL_URL: `http://${host}${graphqlPath}`,
    GITHUB_REPOSITORY: 'o/r',
  });
  onTestFinished(() => {
    if (github.violations.length > 0) throw new Error(`GitHub would refuse: ${github.violations.join('; ')}`);
  });
  return github;
}

/** A proxy that tunnels every connection to one loopback port, whatever host was asked for. */
export async function startProxy(port) {
  const hosts = [];
  const server = createServer().on('connect', (request, client) => {
    hosts.push(request.url);
    const upstream = connect(port, '127.0.0.1', () => client.write('HTTP/1.1 200 Connection Established\r\n\r\n'));
    client.on('error', () => upstream.destroy()).pipe(upstream);
    upstream.on('error', () => client.destroy()).pipe(client);
  });
  return { url: `http://127.0.0.1:${await listen(server)}`, hosts };
}
