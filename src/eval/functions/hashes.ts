import { createHash } from 'node:crypto';
import { STRING } from '../../model/type.ts';
import { TEXT, define, onText, type Definitions } from './definition.ts';

function digest(algorithm: string, encoding: 'hex' | 'base64'): (data: string | Uint8Array) => string {
  return (data) => createHash(algorithm).update(data).digest(encoding);
}

/** Each is a function of a string, and with `file` before its name, of a file. */
export const DIGESTS = {
  md5: digest('md5', 'hex'),
  sha1: digest('sha1', 'hex'),
  sha256: digest('sha256', 'hex'),
  sha512: digest('sha512', 'hex'),
  base64sha256: digest('sha256', 'base64'),
  base64sha512: digest('sha512', 'base64'),
};

const UUID_NAMESPACES = new Map([
  ['dns', '6ba7b810-9dad-11d1-80b4-00c04fd430c8'],
  ['url', '6ba7b811-9dad-11d1-80b4-00c04fd430c8'],
  ['oid', '6ba7b812-9dad-11d1-80b4-00c04fd430c8'],
  ['x500', '6ba7b814-9dad-11d1-80b4-00c04fd430c8'],
]);

export const HASHES: Definitions = {
  ...Object.fromEntries(Object.entries(DIGESTS).map(([name, hash]) => [name, onText(hash, { isOneToOne: true })])),

  uuidv5: define({ parameters: [TEXT, TEXT], returns: STRING }, ([namespace, name], invocation) => {
    const id = UUID_NAMESPACES.get(namespace) ?? namespace;
    if (!/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(id)) return invocation.opaque();
    const bytes = createHash('sha1').update(id.replaceAll('-', ''), 'hex').update(name).digest();
    bytes[6] = (bytes.readUInt8(6) & 0x0f) | 0x50;
    bytes[8] = (bytes.readUInt8(8) & 0x3f) | 0x80;
    return bytes.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  }),
};
