import { NUMBER, STRING } from '../../model/type.ts';
import { fail } from '../failure.ts';
import { nameless, unknown } from '../symbol.ts';
import { DECIMAL, TEXT, define, orSymbolic, type Definition, type Definitions, type Parameter } from './definition.ts';

interface Time {
  /** The clock's reading in its own zone, held as if that were UTC. */
  readonly clock: Date;
  readonly offsetMinutes: number;
}

const MINUTE = 60_000;
const UNITS: Readonly<Record<string, number>> = { h: 60 * MINUTE, m: MINUTE, s: 1000 };
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const DAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

/** Undefined for the rare forms, such as fractions of a second. */
function parseTime(text: string): Time | undefined {
  if (!/^\d{4}-\d\d-\d\dT/.test(text)) fail('not a valid RFC3339 timestamp');
  const [, reading, zone] = /^(.{10}T\d\d:\d\d:\d\d)(Z|[+-]\d\d:\d\d)$/.exec(text) ?? [];
  const clock = new Date(`${reading}Z`);
  const offsetMinutes = (clock.getTime() - Date.parse(`${reading}${zone}`)) / MINUTE;
  const isValid = !Number.isNaN(offsetMinutes) && clock.toISOString() === `${reading}.000Z`;
  return isValid ? { clock, offsetMinutes } : undefined;
}

/** In milliseconds. Undefined unless it is made of whole hours, minutes and seconds. */
function parseDuration(text: string): number | undefined {
  if (!/^[+-]?(\d{1,6}[hms])+$/.test(text)) return undefined;
  const parts = Array.from(text.matchAll(/(\d+)(.)/g), ([, count, unit = '']) => Number(count) * (UNITS[unit] ?? 0));
  return parts.reduce((a, b) => a + b) * (text.startsWith('-') ? -1 : 1);
}

function fieldsOf({ clock, offsetMinutes }: Time): ReadonlyMap<string, string> {
  const padded = (value: number, width = 2): string => String(value).padStart(width, '0');
  const numeric = (letter: string, value: number): [string, string][] => [
    [letter, String(value)],
    [letter + letter, padded(value)],
  ];
  const named = (letter: string, name = ''): [string, string][] => [
    [letter.repeat(3), name.slice(0, 3)],
    [letter.repeat(4), name],
  ];
  const minutes = Math.abs(offsetMinutes);
  const zone = `${offsetMinutes < 0 ? '-' : '+'}${padded(Math.floor(minutes / 60))}:${padded(minutes % 60)}`;
  const half = clock.getUTCHours() < 12 ? 'AM' : 'PM';
  return new Map([
    ['YY', padded(clock.getUTCFullYear() % 100)],
    ['YYYY', padded(clock.getUTCFullYear(), 4)],
    ...numeric('M', clock.getUTCMonth() + 1),
    ...named('M', MONTHS[clock.getUTCMonth()]),
    ...numeric('D', clock.getUTCDate()),
    ...named('E', DAYS[clock.getUTCDay()]),
    ...numeric('h', clock.getUTCHours()),
    ...numeric('H', clock.getUTCHours() % 12 || 12),
    ...numeric('m', clock.getUTCMinutes()),
    ...numeric('s', clock.getUTCSeconds()),
    ['AA', half],
    ['aa', half.toLowerCase()],
    ['Z', offsetMinutes === 0 ? 'Z' : zone],
    ['ZZZ', offsetMinutes === 0 ? 'UTC' : zone.replace(':', '')],
    ['ZZZZ', zone.replace(':', '')],
    ['ZZZZZ', zone],
  ]);
}

function formatTime(format: string, time: Time): string {
  const fields = fieldsOf(time);
  return format.replace(/''|'((?:[^']|'')+)'|'|([a-zA-Z])\2*/g, (token, quoted?: string) => {
    if (token === "''") return "'";
    return quoted?.replaceAll("''", "'") ?? fields.get(token) ?? fail('invalid date format verb');
  });
}

/** tofu leaves these until apply, as they give something else at each call. */
function volatile(parameters: Parameter[], rest?: Parameter): Definition {
  return define({ parameters, rest, returns: STRING, impure: 'apply' }, (_, { call }) =>
    unknown(STRING, { kind: 'volatile', name: `${call.name}()`, range: call }, nameless(), { notNull: true }),
  );
}

export const TIMES: Definitions = {
  timestamp: volatile([]),
  uuid: volatile([]),
  bcrypt: volatile([orSymbolic(TEXT)], orSymbolic(DECIMAL)),
  plantimestamp: define({ parameters: [], returns: STRING, impure: 'plan' }, (_, { call, context }) =>
    context.planTimestamp(call),
  ),

  formatdate: define({ parameters: [TEXT, TEXT], returns: STRING }, ([format, text], invocation) => {
    const time = parseTime(text);
    return time ? formatTime(format, time) : invocation.opaque();
  }),

  timeadd: define({ parameters: [TEXT, TEXT], returns: STRING, nullable: true }, ([text, durationText], invocation) => {
    const time = parseTime(text);
    const duration = parseDuration(durationText);
    if (!time || duration === undefined) return invocation.opaque();
    return formatTime("YYYY-MM-DD'T'hh:mm:ssZ", { ...time, clock: new Date(time.clock.getTime() + duration) });
  }),

  timecmp: define({ parameters: [TEXT, TEXT], returns: NUMBER }, (texts, invocation) => {
    const [a, b] = texts.map(parseTime).map((time) => time && time.clock.getTime() - time.offsetMinutes * MINUTE);
    return a === undefined || b === undefined ? invocation.opaque() : Math.sign(a - b);
  }),
};
