// Cuts the operations that the action uses out of GitHub's OpenAPI description, which unpacks to 400 MB.
//
//   npm install --prefix DIRECTORY @octokit/openapi
//   node scripts/generate/github-openapi.ts DIRECTORY/node_modules/@octokit/openapi
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

interface Operation {
  readonly operationId: string;
  readonly parameters?: readonly { readonly name: string; readonly in: string }[];
  readonly requestBody?: { readonly content: Record<string, { readonly schema: object }> };
}

const OPERATIONS = [
  'issues/create-comment',
  'issues/list-comments',
  'issues/update-comment',
  'pulls/create-review',
  'pulls/get',
  'pulls/list-files',
  'pulls/list-review-comments',
  'pulls/update-review-comment',
  'repos/get-content',
];
const OUTPUT = join(import.meta.dirname, '..', '..', '__tests__', 'support', 'github', 'openapi.json');

const [directory] = process.argv.slice(2);
if (!directory) throw new Error('give the directory of the @octokit/openapi package');
const read = (path: string): string => readFileSync(join(directory, path), 'utf8');

const { version } = JSON.parse(read('package.json')) as { version: string };
const { paths } = JSON.parse(read('generated/api.github.com.deref.json')) as {
  paths: Record<string, Record<string, Operation>>;
};

const operations = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods)
    .filter(([, { operationId }]) => OPERATIONS.includes(operationId))
    .map(([method, { operationId, parameters = [], requestBody }]) => ({
      id: operationId,
      method: method.toUpperCase(),
      path,
      query: parameters.filter((parameter) => parameter.in === 'query').map(({ name }) => name),
      body: requestBody?.content['application/json']?.schema,
    })),
);

const extract = {
  source: `@octokit/openapi ${version}, from github/rest-api-description; made by scripts/generate/github-openapi.ts`,
  licence: read('LICENSE').trim(),
  operations,
};
const withoutProse = (key: string, value: unknown): unknown =>
  key === 'description' || key === 'example' ? undefined : value;
writeFileSync(OUTPUT, `${JSON.stringify(extract, withoutProse, 2)}\n`);
