// Speaks tofu's plugin protocol to a provider. Through tofu, one refused value would spoil a plan of thousands of
// questions. Asked directly, each takes milliseconds, and nothing is validated first.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { connect, type ClientHttp2Session } from 'node:http2';
import { createConnection } from 'node:net';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { decode, encode } from '@msgpack/msgpack';
import { configured, membersOf, type Member, type Values } from './members.ts';
import { Fields, message } from './protobuf.ts';

const HANDSHAKE = {
  TF_PLUGIN_MAGIC_COOKIE: 'd602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2',
  PLUGIN_PROTOCOL_VERSIONS: '5,6',
};
const QUIET = { TF_LOG_SDK: 'off', TF_LOG_SDK_PROTO: 'off', TF_LOG_SDK_FRAMEWORK: 'off', GOGC: '400' };
/** Each call's name in protocols 5 and 6. */
const CALLS = {
  schema: ['GetSchema', 'GetProviderSchema'],
  configure: ['Configure', 'ConfigureProvider'],
  validate: ['ValidateResourceTypeConfig', 'ValidateResourceConfig'],
  plan: ['PlanResourceChange', 'PlanResourceChange'],
} as const;
const FRAME_HEADER = 5;
const PATIENCE_MS = 6_000;

export interface Launch {
  readonly program: string;
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** The provider block's arguments. A nested block is given empty. */
  readonly settings: Values;
}

export interface Refusal {
  /** Names only. It ends early at a set. */
  readonly path: readonly string[];
  readonly text: string;
}

export interface PlannedChange {
  readonly planned: Values;
  readonly replacePaths: readonly (readonly string[])[];
}

export class ProviderDied extends Error {}

/** It is trying a request again and again, and would do so for the next question too. */
export class ProviderStuck extends Error {}

function dynamicValue(value: Values | null): Buffer {
  return message({ 1: encode(value) });
}

function namesOf(path: Fields): string[] {
  return path.all(1).flatMap((step) => step.text(1) || []);
}

function refusals(diagnostics: readonly Fields[]): Refusal[] {
  const errors = diagnostics.filter((diagnostic) => diagnostic.number(1) === 1);
  return errors.map((error) => ({ path: namesOf(error.one(4)), text: `${error.text(2)} ${error.text(3)}` }));
}

/** A provider's process, which starts again after it has died of a made-up value. */
export class Plugin {
  readonly #launch: Launch;
  #process: ChildProcess | undefined;
  #session: ClientHttp2Session | undefined;
  #protocol = 5;
  #schemas: Fields | undefined;

  constructor(launch: Launch) {
    this.#launch = launch;
  }

  /** By resource type: reads its schema. */
  async resourceTypes(): Promise<Map<string, () => Member[]>> {
    const entries = (await this.#start()).all(2);
    return new Map(entries.map((entry) => [entry.text(1), () => membersOf(entry.one(2).one(2), this.#protocol)]));
  }

  async validate(type: string, config: Values): Promise<Refusal[]> {
    return refusals((await this.#call('validate', message({ 1: type, 2: dynamicValue(config) }))).all(1));
  }

  /** Undefined where the provider refuses. */
  async plan(type: string, prior: Values | null, proposed: Values, config: Values): Promise<PlannedChange | undefined> {
    const request = message({ 1: type, 2: dynamicValue(prior), 3: dynamicValue(proposed), 4: dynamicValue(config) });
    const answer = await this.#call('plan', request);
    if (refusals(answer.all(4)).length > 0) return undefined;
    return { planned: decode(answer.one(1).bytes(1)) as Values, replacePaths: answer.all(2).map(namesOf) };
  }

  stop(): void {
    this.#session?.destroy();
    this.#process?.kill('SIGKILL');
    this.#session = undefined;
  }

  async #start(): Promise<Fields> {
    const { program, cwd, env, settings } = this.#launch;
    const child = spawn(program, { cwd, env: { ...env, ...HANDSHAKE, ...QUIET }, stdio: ['ignore', 'pipe', 'ignore'] });
    const [greeting] = (await once(createInterface(child.stdout), 'line')) as [string];
    const [, protocol, , path = ''] = greeting.split('|');
    this.#process = child;
    this.#protocol = Number(protocol);
    this.#session = connect('http://localhost', { createConnection: () => createConnection(path) });
    // A call that is under way reports the loss itself.
    this.#session.on('error', () => undefined);
    // The provider stops once its unread output fills a pipe.
    this.#request(this.#session, '/plugin.GRPCStdio/StreamStdio', Buffer.alloc(0))
      .on('error', () => undefined)
      .resume();

    this.#schemas ??= await this.#call('schema', Buffer.alloc(0));
    const members = membersOf(this.#schemas.one(1).one(2), this.#protocol);
    const given = members.filter(({ name }) => name in settings);
    const config = configured(members, new Map(given.map((member) => [member, settings[member.name]])));
    const answer = await this.#call('configure', message({ 1: '1.11.0', 2: dynamicValue(config) }));
    const [refusal] = refusals(answer.all(1));
    if (refusal) throw new Error(`${program} refuses its settings: ${refusal.text}`);
    return this.#schemas;
  }

  #request(session: ClientHttp2Session, path: string, body: Buffer): ReturnType<ClientHttp2Session['request']> {
    const header = Buffer.alloc(FRAME_HEADER);
    header.writeUInt32BE(body.length, 1);
    const headers = { ':method': 'POST', ':path': path, 'content-type': 'application/grpc', te: 'trailers' };
    return session.request(headers).end(Buffer.concat([header, body]));
  }

  async #call(call: keyof typeof CALLS, body: Buffer): Promise<Fields> {
    if (!this.#session) await this.#start();
    try {
      const path = `/tfplugin${this.#protocol}.Provider/${CALLS[call][this.#protocol - 5]}`;
      const stream = this.#request(this.#session as ClientHttp2Session, path, body);
      if (call !== 'schema') stream.setTimeout(PATIENCE_MS, () => stream.destroy(new ProviderStuck('no answer')));
      const answer = await buffer(stream);
      if (answer.length < FRAME_HEADER) throw new Error('an empty answer');
      return new Fields(answer.subarray(FRAME_HEADER));
    } catch (cause) {
      this.stop();
      throw cause instanceof ProviderStuck ? cause : new ProviderDied(`the provider died in ${call}`, { cause });
    }
  }
}
