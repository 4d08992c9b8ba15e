import { createRowResizer, type Extent, type Rows, type RowSource } from '@seg/data';
import type { Blended } from './blend.js';

/** A streamed source is read in chunks of about this many pixels. */
const CHUNK_PIXELS = 2 ** 20;

/** Consecutive rows of an image, by their index in it. */
function createRowQueue<Row>() {
  const rows = new Map<number, Row>();
  let [start, end] = [0, 0];
  return {
    get: (index: number): Row => rows.get(index)!,
    getEnd: (): number => end,
    push: (row: Row): void => void rows.set(end++, row),
    releaseBefore(index: number): void {
      for (; start < Math.min(index, end); start++) rows.delete(start);
    },
  };
}

/** Reads each row of `source` once, from the top down, and keeps it until it is released. */
function bufferRows(source: RowSource) {
  const { width, height, channels } = source;
  const queue = createRowQueue<Rows>();
  async function readUntil(end: number): Promise<void> {
    while (queue.getEnd() < end) {
      const count = Math.min(Math.ceil(CHUNK_PIXELS / width), height - queue.getEnd());
      const chunk = await source.read(queue.getEnd(), count);
      // A streamed source may reuse its arrays.
      const data = source.isInMemory ? chunk.data : new Uint8Array(chunk.data);
      for (let start = 0; start < count * width; start += width) {
        const missing = chunk.missing?.subarray(start, start + width);
        queue.push({
          data: data.subarray(start * channels, (start + width) * channels),
          missing: missing?.some(Boolean) ? new Uint8Array(missing) : undefined,
        });
      }
    }
  }
  return { ...queue, readUntil };
}

/**
 * `source` resized to `extent`. Pixels with no data are left out of the averages, since blending in
 * their black would draw a dark line, which looks like a crack.
 */
function resizeSource(source: RowSource, buffer: ReturnType<typeof bufferRows>, extent: Extent) {
  const { channels } = source;
  const resizer = createRowResizer(source, extent);
  // The extra channel is a pixel's weight: 1 if it has data.
  const weightedResizer = createRowResizer({ ...source, channels: channels + 1 }, extent);
  const weightedRow = new Uint8Array(source.width * (channels + 1));

  function getWeightedRow(index: number): Uint8Array {
    const { data, missing } = buffer.get(index);
    for (let x = 0, offset = 0; x < source.width; x++) {
      const weight = missing?.[x] ? 0 : 1;
      for (let channel = 0; channel < channels; channel++)
        weightedRow[offset++] = weight * data[x * channels + channel];
      weightedRow[offset++] = weight;
    }
    return weightedRow;
  }

  async function read(top: number, count: number): Promise<Rows> {
    const data = new Uint8ClampedArray(count * extent.width * channels);
    let missing: Uint8Array | undefined;
    for (let y = top, pixel = 0; y < top + count; y++, pixel += extent.width) {
      const [start, end] = resizer.getSourceRange(y);
      await buffer.readUntil(end);
      let isComplete = true;
      for (let index = start; index < end; index++) isComplete &&= !buffer.get(index).missing;
      if (isComplete) {
        data.set(
          resizer.computeRow(y, (index) => buffer.get(index).data),
          pixel * channels,
        );
        continue;
      }
      const sums = weightedResizer.computeRow(y, getWeightedRow);
      for (let x = 0, offset = 0; x < extent.width; x++, offset += channels + 1) {
        const weight = sums[offset + channels];
        if (weight <= 0) (missing ??= new Uint8Array(count * extent.width))[pixel + x] = 1;
        for (let channel = 0; weight > 0 && channel < channels; channel++)
          data[(pixel + x) * channels + channel] = sums[offset + channel] / weight;
      }
    }
    return { data, missing };
  }
  return { input: { ...extent, channels, read }, getSourceRange: resizer.getSourceRange };
}

/**
 * Runs `predict` on `source` resized to `extent`, and yields its values resized back, one row at a
 * time. It holds only the rows of `source` that lie under the current row of tiles.
 *
 * @param outputCount The number of values that `predict` yields for each pixel.
 */
export async function* predictResized(
  source: RowSource,
  extent: Extent,
  outputCount: number,
  predict: (input: RowSource) => AsyncGenerator<Blended>,
): AsyncGenerator<Blended> {
  const buffer = bufferRows(source);
  const { input, getSourceRange } = resizeSource(source, buffer, extent);
  const outputResizer = createRowResizer({ ...extent, channels: outputCount }, source);
  const outputs = createRowQueue<Float32Array>();
  const rowLength = extent.width * outputCount;
  let y = 0;
  for await (const { values } of predict(input)) {
    for (let offset = 0; offset < values.length; offset += rowLength)
      outputs.push(values.slice(offset, offset + rowLength));
    // The next row of tiles starts where the finished rows end.
    const [nextReadStart] =
      outputs.getEnd() < extent.height ? getSourceRange(outputs.getEnd()) : [source.height];
    for (; y < source.height; y++) {
      const [start, end] = outputResizer.getSourceRange(y);
      if (end > outputs.getEnd()) break;
      outputs.releaseBefore(start);
      buffer.releaseBefore(Math.min(y, nextReadStart));
      await buffer.readUntil(y + 1);
      yield { ...buffer.get(y), values: outputResizer.computeRow(y, outputs.get) };
    }
  }
}
