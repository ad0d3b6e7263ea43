import { BOOL, STRING, listOf, type Type } from '../../model/type.ts';
import { fail } from '../failure.ts';
import { list, type Value } from '../value.ts';
import { INTEGER, TEXT, define, type Definition, type Definitions, type Parameter } from './definition.ts';
import { ipaddr } from './libraries.cjs';

interface Network {
  readonly first: bigint;
  readonly prefixLength: number;
  readonly bits: 32 | 128;
}

function sizeOf({ bits, prefixLength }: Network): bigint {
  return 1n << BigInt(bits - prefixLength);
}

function bytesOf(address: string): number[] | undefined {
  // tofu reads an octet with leading zeros as decimal.
  if (/^\d+(\.\d+){3}$/.test(address)) {
    const octets = address.split('.').map(Number);
    return octets.every((octet) => octet < 256) ? octets : undefined;
  }
  const { IPv6 } = ipaddr();
  return IPv6.isValid(address) ? IPv6.parse(address).toByteArray() : undefined;
}

/** Undefined for an IPv6 address with an IPv4 part or a zone, which tofu treats in ways of its own. */
function parseNetwork(text: string): Network | undefined {
  if (/:.*[.%]|::ffff:/i.test(text)) return undefined;
  const [, address = '', length] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  const bytes = bytesOf(address);
  if (!bytes || Number(length) > bytes.length * 8) return fail('invalid CIDR expression');
  const value = BigInt(`0x${Buffer.from(bytes).toString('hex')}`);
  const network: Network = { first: value, prefixLength: Number(length), bits: bytes.length === 4 ? 32 : 128 };
  return { ...network, first: value - (value % sizeOf(network)) };
}

function formatAddress(value: bigint, bits: number): string {
  const bytes = [...Buffer.from(value.toString(16).padStart(bits / 4, '0'), 'hex')];
  return bits === 32 ? bytes.join('.') : new (ipaddr().IPv6)(bytes).toRFC5952String();
}

function formatNetwork({ first, bits, prefixLength }: Network): string {
  return `${formatAddress(first, bits)}/${prefixLength}`;
}

function narrowed(network: Network, newBits: number): Network {
  const prefixLength = network.prefixLength + newBits;
  return prefixLength > network.bits ? fail('insufficient address space') : { ...network, prefixLength };
}

/** A function of a network and some whole numbers. It gives undefined where it is not sure. */
function onNetwork(
  signature: { parameters: Parameter<number>[]; rest?: Parameter<number>; returns: Type },
  run: (network: Network, numbers: number[]) => Value | undefined,
): Definition {
  return define({ ...signature, parameters: [TEXT, ...signature.parameters] }, ([text, ...numbers], invocation) => {
    const network = parseNetwork(text);
    return (network && numbers.every(Number.isSafeInteger) ? run(network, numbers) : undefined) ?? invocation.opaque();
  });
}

export const NETWORKS: Definitions = {
  cidrhost: onNetwork({ parameters: [INTEGER], returns: STRING }, (network, [host = 0]) => {
    const offset = BigInt(host) + (host < 0 ? sizeOf(network) : 0n);
    if (offset < 0n || offset >= sizeOf(network)) fail('the prefix does not accommodate that host');
    return formatAddress(network.first + offset, network.bits);
  }),

  cidrnetmask: onNetwork({ parameters: [], returns: STRING }, (network) =>
    network.bits === 32 ? formatAddress((1n << 32n) - sizeOf(network), 32) : fail('IPv6 addresses have no netmask'),
  ),

  cidrsubnet: onNetwork({ parameters: [INTEGER, INTEGER], returns: STRING }, (network, [newBits = 0, index = 0]) => {
    if (newBits < 0 || index < 0) return undefined;
    const subnet = narrowed(network, newBits);
    if (index >= 2 ** newBits) fail('the prefix extension does not accommodate that subnet');
    return formatNetwork({ ...subnet, first: network.first + BigInt(index) * sizeOf(subnet) });
  }),

  cidrsubnets: onNetwork({ parameters: [], rest: INTEGER, returns: listOf(STRING) }, (network, extensions) => {
    if (extensions.some((newBits) => newBits > 32)) return undefined;
    let next = network.first;
    const subnets = extensions.map((newBits) => {
      if (newBits < 1) fail('must extend prefix by at least one bit');
      const subnet = narrowed(network, newBits);
      const size = sizeOf(subnet);
      const first = ((next + size - 1n) / size) * size;
      next = first + size;
      if (next > network.first + sizeOf(network)) fail('not enough remaining address space');
      return formatNetwork({ ...subnet, first });
    });
    return list(subnets, STRING);
  }),

  cidrcontains: define(
    { parameters: [TEXT, TEXT], returns: BOOL, nullable: true },
    ([outerText, innerText], invocation) => {
      const outer = parseNetwork(outerText);
      const inner = parseNetwork(
        innerText.includes('/') ? innerText : `${innerText}/${innerText.includes(':') ? 128 : 32}`,
      );
      if (!outer || !inner) return invocation.opaque();
      if (outer.bits !== inner.bits) fail('address family mismatch');
      return inner.first >= outer.first && inner.first + sizeOf(inner) <= outer.first + sizeOf(outer);
    },
  ),
};
