// Addresses are parsed here and nowhere else. Their printed text serves as a map key and in reports.

/** Undefined for a block without `count` or `for_each`. */
export type InstanceKey = string | number | undefined;

/** In place of a key, it stands for all the instances of a block. No real key equals it, in JSON either. */
export const ANY_KEY = true as const;

export type AddressKey = InstanceKey | typeof ANY_KEY;

/** What names a block in its module. A decoded resource or module call is one. */
export type BlockName =
  | { readonly mode: 'module'; readonly name: string }
  | { readonly mode: 'managed' | 'data' | 'ephemeral'; readonly type: string; readonly name: string };

export type AddressStep = BlockName & { readonly key: AddressKey };

/** Module calls from the root's down, and then any resource. The root module's is empty. */
export type Address = readonly AddressStep[];

export function stepOf(block: BlockName, key: AddressKey): AddressStep {
  const { name } = block;
  return block.mode === 'module' ? { mode: 'module', name, key } : { mode: block.mode, type: block.type, name, key };
}

const KEY = String.raw`\[(\d+|"(?:[^"\\]|\\.)*")\]`;
const KEYS = new RegExp(KEY, 'g');
const STEPS = new RegExp(String.raw`(?:(data|ephemeral)\.)?([^.[\s]+)\.([^.[\s]+)(?:${KEY})?\.?`, 'gy');

/** Reads what tofu prints, as far as it is an address. Text that does not start with one gives no steps. */
export function parseAddress(text: string): Address {
  return [...text.matchAll(STEPS)].map(([, prefix, type = '', name = '', written]): AddressStep => {
    const key = written && parseKey(written);
    if (prefix === 'data' || prefix === 'ephemeral') return { mode: prefix, type, name, key };
    return type === 'module' ? { mode: 'module', name, key } : { mode: 'managed', type, name, key };
  });
}

const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '"': '\\"', '\\': '\\\\' };
const UNESCAPED = new Map(Object.entries(ESCAPES).map(([character, escape]) => [escape, character]));

function parseKey(written: string): InstanceKey {
  if (!written.startsWith('"')) return Number(written);
  return written.slice(1, -1).replace(/\\u[\da-f]{4}|\\U00(?:0[\da-f]|10)[\da-f]{4}|\\.|([$%])\1\{/g, (escape) => {
    if (!escape.startsWith('\\')) return escape.slice(1);
    return UNESCAPED.get(escape) ?? (escape.length > 2 ? String.fromCodePoint(parseInt(escape.slice(2), 16)) : escape);
  });
}

/** Unlike tofu, this leaves private-use characters alone: they mark the symbols in a key that is not known. */
function printKey(key: string | number): string {
  if (typeof key === 'number') return String(key);
  const escaped = key.replace(/["\\]|[$%](?=\{)|[^ -~]/gu, (character) => {
    if (character === '$' || character === '%') return character + character;
    const code = character.codePointAt(0) ?? 0;
    const byCode =
      code > 0xffff ? `\\U${code.toString(16).padStart(8, '0')}` : `\\u${code.toString(16).padStart(4, '0')}`;
    return ESCAPES[character] ?? (/(?!\p{Co})[\p{C}\p{Z}]/u.test(character) ? byCode : character);
  });
  return `"${escaped}"`;
}

/** `module.net`, `aws_vpc.main` or `data.aws_vpcs.found`. */
export function printBlockName(block: BlockName): string {
  if (block.mode === 'module') return `module.${block.name}`;
  return block.mode === 'managed' ? `${block.type}.${block.name}` : `${block.mode}.${block.type}.${block.name}`;
}

/** As tofu prints it. "Any key" is left out, as it is in a `moved` block. */
export function printAddress(address: Address): string {
  return address.map((step) => withKey(printBlockName(step), step.key === ANY_KEY ? undefined : step.key)).join('.');
}

/** The address of the block in the configuration, which has no keys. */
export function printBlockAddress(address: Address): string {
  return address.map(printBlockName).join('.');
}

/** Without "any key", so it names one instance. */
export function isExact(address: Address): boolean {
  return address.every(({ key }) => key !== ANY_KEY);
}

export function withLastKey(address: Address, key: AddressKey): Address {
  return address.map((step, at) => (at === address.length - 1 ? { ...step, key } : step));
}

/** All the instances of the block, in all the instances of its module. */
export function withAnyKeys(address: Address): Address {
  return address.map((step) => ({ ...step, key: ANY_KEY }));
}

/** The module calls alone. */
export function callsOf(address: Address): Address {
  return address.filter(({ mode }) => mode === 'module');
}

/** Undefined for the address of a module. */
export function resourceTypeOf(address: Address): string | undefined {
  const last = address.at(-1);
  return last?.mode === 'module' ? undefined : last?.type;
}

export function isSameBlock(a: BlockName, b: BlockName | undefined): boolean {
  if (a.name !== b?.name || a.mode !== b.mode) return false;
  return a.mode === 'module' || b.mode === 'module' || a.type === b.type;
}

export function isSameStep(a: AddressStep | undefined, b: AddressStep | undefined): boolean {
  return a !== undefined && isSameBlock(a, b) && a.key === b?.key;
}

/** Whether all that `inner` stands for is, or lies in, what `outer` stands for. */
export function contains(outer: Address, inner: Address): boolean {
  return outer.every(
    (step, at) => isSameBlock(step, inner[at]) && (step.key === ANY_KEY || step.key === inner[at]?.key),
  );
}

/** Whether some of it may. */
export function mayContain(outer: Address, inner: Address): boolean {
  return outer.every((step, at) => {
    const key = inner[at]?.key;
    return isSameBlock(step, inner[at]) && (step.key === key || step.key === ANY_KEY || key === ANY_KEY);
  });
}

/** What a `moved` block says. Where neither end has a key, it takes every instance along, each with its own. */
export interface Move {
  readonly from: Address;
  readonly to: Address;
}

export function movesAllInstances({ from, to }: Move): boolean {
  return from.at(-1)?.key === undefined && to.at(-1)?.key === undefined;
}

/** All that a move takes away, and all that it may fill. */
export function endsOf(move: Move): Move {
  return movesAllInstances(move) ? { from: withLastKey(move.from, ANY_KEY), to: withLastKey(move.to, ANY_KEY) } : move;
}

/**
 * Where a move puts an object, for a move that is written in the module `depth` calls along the object's address.
 * Undefined unless it takes all that the address stands for.
 */
export function afterMove(address: Address, move: Move, depth = 0): Address | undefined {
  if (!contains(endsOf(move).from, address.slice(depth))) return undefined;
  const end = depth + move.from.length;
  const to = movesAllInstances(move) ? withLastKey(move.to, address[end - 1]?.key) : move.to;
  return [...address.slice(0, depth), ...to, ...address.slice(end)];
}

// The rest works on printed text, which may also end in a variable, a local value, an output or a provider.

/** `module.a["x"].aws_vpc.b[0]` becomes `module.a.aws_vpc.b`. */
export function withoutKeys(address: string): string {
  return address.replace(KEYS, '');
}

export function withKey(address: string, key: InstanceKey): string {
  return key === undefined ? address : `${address}[${printKey(key)}]`;
}

/** The root module's address is the empty string. */
export function inModule(moduleAddress: string, name: string): string {
  return moduleAddress ? `${moduleAddress}.${name}` : name;
}

/** `module.a["x"].aws_vpc.b` gives `module.a`. */
export function outermostBlock(address: string): string {
  return printBlockAddress(parseAddress(address).slice(0, 1));
}

/** The opposite of `inModule`. A module call lies in its caller. */
export function splitAtModule(address: string): { module: string; local: string } {
  const steps = parseAddress(address);
  const module = printAddress(callsOf(steps.slice(0, -1)));
  return { module, local: module ? address.slice(module.length + 1) : address };
}

/** Whether an address is `outer`, or lies in that module. */
export function isWithin(address: string, outer: string): boolean {
  return address === outer || address.startsWith(`${outer}.`);
}
