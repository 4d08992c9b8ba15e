import { createRule, rules, validateArgument } from '@seg/core';
import type { Extent, Image } from './image.js';
import { parseImage, type Pixels } from './pixels.js';

/** Whole rows of an image. */
export interface Rows {
  data: Image['data'];
  /** 1 for each pixel that holds no data. */
  missing?: Uint8Array;
}

/** An image that is read some rows at a time, from the top down, and so may be of any height. */
export interface RowSource extends Extent {
  channels: number;
  /** Whether the rows are views of a whole image, which stay valid. `rowsOf` sets it. */
  isInMemory?: boolean;
  /** The rows may overlap those read before. They need to last only until the next call. */
  read(top: number, count: number): Promise<Rows>;
}

const ROW_SOURCE = createRule(
  '{width, height, channels, read(top, count)}, such as rowsOf(image)',
  (value) => typeof (value as RowSource | undefined)?.read === 'function',
);

/** An image in memory as a `RowSource`. */
export function rowsOf(pixels: Pixels): RowSource {
  const { data, ...shape } = parseImage('rowsOf', pixels);
  const rowLength = shape.width * shape.channels;
  return {
    ...shape,
    isInMemory: true,
    read: async (top, count) => ({
      data: data.subarray(top * rowLength, (top + count) * rowLength),
    }),
  };
}

/** Validates a `RowSource` that a user passed to `subject`, and returns one that validates each read. */
export function parseRowSource(subject: string, source: RowSource): RowSource {
  validateArgument(subject, 'source', source, ROW_SOURCE);
  const { width, height, channels, isInMemory } = source;
  for (const [name, value] of Object.entries({ width, height, channels }))
    validateArgument(subject, `source.${name}`, value, rules.integer({ min: 1 }));
  async function read(top: number, count: number): Promise<Rows> {
    const name = `source.read(${top}, ${count})`;
    const result = await source.read(top, count);
    const rows = (ArrayBuffer.isView(result) ? { data: result } : result) as Rows | undefined;
    const extent = { width, height: count };
    const { data } = parseImage(subject, { ...extent, channels, data: rows?.data } as Image, name);
    const missing = rows?.missing;
    const isFlagPerPixel = () => missing instanceof Uint8Array && missing.length === width * count;
    if (missing !== undefined) {
      const rule = createRule(`a Uint8Array of ${width * count} flags`, isFlagPerPixel);
      validateArgument(subject, `${name}.missing`, missing, rule);
    }
    return { data, missing };
  }
  return { width, height, channels, isInMemory, read };
}

/** The first `count` rows of some. */
export const firstRows = (
  { data, missing }: Rows,
  { width, channels }: RowSource,
  count: number,
): Rows => ({
  data: data.subarray(0, count * width * channels),
  missing: missing?.subarray(0, count * width),
});
