import * as z from 'zod/mini';

export interface Weights {
  shape: number[];
  values: Float32Array;
}

interface Safetensors {
  tensors: Map<string, Weights>;
  metadata: Record<string, string>;
}

const LENGTH_BYTES = 8;
const OPENING_BRACE = 0x7b;

const count = z.int().check(z.nonnegative());
const entry = z.object({
  dtype: z.string(),
  shape: z.array(count),
  data_offsets: z.tuple([count, count]),
});
const headerSchema = z.catchall(
  z.object({ __metadata__: z.optional(z.record(z.string(), z.string())) }),
  entry,
);

export const bytesOf = ({ buffer, byteOffset, byteLength }: Float32Array): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

export function encodeSafetensors({ tensors, metadata }: Safetensors): Uint8Array {
  let size = 0;
  const entries = [...tensors].map(([name, { shape, values }]) => [
    name,
    { dtype: 'F32', shape, data_offsets: [size, (size += values.byteLength)] },
  ]);
  const json = JSON.stringify({ __metadata__: metadata, ...Object.fromEntries(entries) });
  const header = new TextEncoder().encode(json);
  const start = LENGTH_BYTES + Math.ceil(header.length / 8) * 8;

  const bytes = new Uint8Array(start + size).fill(' '.charCodeAt(0), 0, start);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(start - LENGTH_BYTES), true);
  bytes.set(header, LENGTH_BYTES);
  let offset = start;
  for (const { values } of tensors.values()) {
    bytes.set(bytesOf(values), offset);
    offset += values.byteLength;
  }
  return bytes;
}

function parseHeader(bytes: Uint8Array) {
  try {
    return headerSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch (cause) {
    throw new Error('It is damaged: its header cannot be read.', { cause });
  }
}

/** Reads the header at once, and the tensors when they are asked for. */
export function decodeSafetensors(bytes: Uint8Array) {
  if (bytes[LENGTH_BYTES] !== OPENING_BRACE) throw new Error('It is not a safetensors file.');
  const length = new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true);
  const start = LENGTH_BYTES + Number(length);
  const need = (size: number) => {
    if (size <= bytes.length) return;
    throw new Error(`It is cut short: it has ${bytes.length} bytes and needs at least ${size}.`);
  };
  need(start);
  const { __metadata__: metadata = {}, ...rest } = parseHeader(bytes.subarray(LENGTH_BYTES, start));
  const entries = Object.entries<z.infer<typeof entry>>(rest);

  function tensors(isWanted: (name: string) => boolean = () => true): Map<string, Weights> {
    need(start + Math.max(0, ...entries.map(([, { data_offsets }]) => data_offsets[1])));
    const read = entries
      .filter(([name]) => isWanted(name))
      .map(
        ([
          name,
          {
            dtype,
            shape,
            data_offsets: [from, to],
          },
        ]) => {
          if (dtype !== 'F32' || to - from !== 4 * shape.reduce((size, side) => size * side, 1)) {
            throw new Error(`It holds "${name}" in bytes that are not float32 of its shape.`);
          }
          const copy = new Uint8Array(bytes.subarray(start + from, start + to));
          return [name, { shape, values: new Float32Array(copy.buffer) }] as const;
        },
      );
    return new Map(read);
  }
  return { metadata, tensors };
}
