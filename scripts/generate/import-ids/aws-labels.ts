import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { PROJECT } from '../../../__tests__/support/tools.ts';
import type { Request } from './aws-requests.ts';
import { filesUnder } from './rows.ts';

interface ServiceModel {
  readonly metadata: { readonly signingName?: string; readonly endpointPrefix: string };
  readonly operations: Record<string, { readonly http: { readonly requestUri: string } }>;
}

let routesByService: Map<string, string[][]> | undefined;

/** The path of each operation, in segments, from the API models that are installed with the emulator. */
function routes(): Map<string, string[][]> {
  if (routesByService) return routesByService;
  routesByService = new Map();
  for (const path of filesUnder(join(PROJECT, '.tools', 'env', 'lib'), /botocore\/data\/.*\/service-2\.json(\.gz)?$/)) {
    const bytes = readFileSync(path);
    const { metadata, operations } = JSON.parse(
      String(path.endsWith('.gz') ? gunzipSync(bytes) : bytes),
    ) as ServiceModel;
    const service = metadata.signingName ?? metadata.endpointPrefix;
    const paths = Object.values(operations).map(({ http }) => segmentsOf(http.requestUri));
    routesByService.set(service, [...(routesByService.get(service) ?? []), ...paths]);
  }
  return routesByService;
}

function segmentsOf(url: string): string[] {
  return url.replace(/^http:\/\/[^/]+|\/?(\?.*)?$/g, '').split('/');
}

/** The API's names for the field, filter or path segment in which a request carries `part`. */
export function labelsOf(part: string, request: Request): string[] {
  const segments = segmentsOf(request.url);
  const position = segments.findIndex((segment) => decodeURIComponent(segment) === part);
  if (position !== -1) {
    const matches = (route: string[]): boolean =>
      route.length === segments.length &&
      route.every((segment, at) => segment.startsWith('{') || segment === segments[at]);
    return (routes().get(request.service) ?? []).filter(matches).map((route) => route[position] ?? '');
  }
  const at = request.text.indexOf(part);
  if (at === -1) return [];
  const before = request.text.slice(0, at);
  const filter = /Name(?:=|":")([\w.-]+)(?:&Filter\.\d+\.Value\.\d+=|","Values":\[")$/.exec(before)?.[1];
  return [filter ?? /([A-Za-z][\w-]*)(?:\.member|\.\d+)*["=:[]+$/.exec(before)?.[1] ?? ''];
}
