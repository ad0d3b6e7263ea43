// The little of Protocol Buffers that the plugin protocol needs: whole numbers, and fields with a length.
const VARINT = 0;
const SIZED = 2;

function varint(value: number): number[] {
  return value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))];
}

/** A message from its fields, by number. */
export function message(fields: Readonly<Record<number, string | Uint8Array>>): Buffer {
  const parts = Object.entries(fields).flatMap(([number, value]) => {
    const bytes = typeof value === 'string' ? Buffer.from(value) : value;
    return [Buffer.from([...varint(Number(number) * 8 + SIZED), ...varint(bytes.length)]), bytes];
  });
  return Buffer.concat(parts);
}

/** A message that was received. A field that is absent reads as its zero value. */
export class Fields {
  readonly #numbers = new Map<number, number>();
  readonly #sized: [field: number, bytes: Buffer][] = [];

  constructor(bytes: Buffer) {
    let at = 0;
    const next = (): number => {
      const byte = bytes.readUInt8(at++);
      return byte < 128 ? byte : byte - 128 + 128 * next();
    };
    while (at < bytes.length) {
      const key = next();
      const value = next();
      if (key % 8 === VARINT) this.#numbers.set(key >> 3, value);
      else this.#sized.push([key >> 3, bytes.subarray(at, (at += value))]);
    }
  }

  number(field: number): number {
    return this.#numbers.get(field) ?? 0;
  }

  bytes(field: number): Buffer {
    return this.#sized.find(([number]) => number === field)?.[1] ?? Buffer.alloc(0);
  }

  text(field: number): string {
    return this.bytes(field).toString();
  }

  one(field: number): Fields {
    return new Fields(this.bytes(field));
  }

  all(field: number): Fields[] {
    return this.#sized.flatMap(([number, bytes]) => (number === field ? new Fields(bytes) : []));
  }
}
