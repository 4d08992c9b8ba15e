import { IGNORE, overlay, type ClassInfo, type Extent, type Image } from '@seg/data';
import { eachFile, encodeJpeg } from '@seg/data/node';
import { getTileDirectory } from '../output-names.js';
import type { Outputs } from '../results.js';
import type { StageFile } from '../staging.js';
import { inBands } from '../tiff/write.js';

const OVERVIEW_SIDE = 3072;
const DETAIL_SIDE = 512;
const BLANK = 255;

/**
 * The overlay of an image too large to hold: an overview, and full-size tiles of the parts where
 * anything is marked. With no pixels, the ground is white.
 */
export async function largeOverlay(
  stageFile: StageFile,
  name: string,
  { width, height }: Extent,
  channels: number,
  classes: ClassInfo[],
) {
  const shrink = Math.ceil(Math.max(width, height) / OVERVIEW_SIDE);
  const small = { width: Math.ceil(width / shrink), height: Math.ceil(height / shrink) };
  const overview = {
    ...small,
    channels: 3,
    data: new Uint8Array(3 * small.width * small.height).fill(BLANK),
  };
  const marks = { ...small, labels: new Uint8Array(small.width * small.height) };
  const detail = { folder: getTileDirectory(name), side: DETAIL_SIDE, tiles: [] as string[] };
  let [top, pixels]: [number, Uint8Array | undefined] = [0, undefined];

  /** Any mark in a block shows, or a crack would vanish from the overview. Says which tiles have one. */
  function addMarks(labels: Uint8Array): Set<number> {
    const columns = new Set<number>();
    const words = new Int32Array(labels.buffer, 0, labels.length >> 2);
    for (let at = 0; at < labels.length; at++) {
      while ((at & 3) === 0 && (words[at >> 2] === 0 || words[at >> 2] === -1)) at += 4;
      if (!labels[at] || labels[at] === IGNORE) continue;
      const y = Math.floor(at / width);
      const x = at - y * width;
      marks.labels[Math.floor((top + y) / shrink) * small.width + Math.floor(x / shrink)] =
        labels[at];
      if (x % DETAIL_SIDE === 0 || labels[at - 1] !== labels[at])
        columns.add(Math.floor(x / DETAIL_SIDE));
    }
    return columns;
  }

  function addGround(data: Uint8Array, labels: Uint8Array): void {
    for (let y = Math.ceil(top / shrink); y * shrink < top + labels.length / width; y++) {
      for (let x = 0, from = (y * shrink - top) * width; x < small.width; x++, from += shrink) {
        for (let part = 0; part < 3 && labels[from] !== IGNORE; part++)
          overview.data[3 * (y * small.width + x) + part] =
            data[from * channels + (channels < 3 ? 0 : part)];
      }
    }
  }

  function tileOf(column: number, labels: Uint8Array): Image {
    const extent = {
      width: Math.min(DETAIL_SIDE, width - column * DETAIL_SIDE),
      height: labels.length / width,
    };
    const cut = (values: Uint8Array | undefined, depth: number) => {
      const part = new Uint8Array(extent.width * extent.height * depth).fill(BLANK);
      for (
        let y = 0, from = column * DETAIL_SIDE * depth;
        values && y < extent.height;
        y++, from += width * depth
      )
        part.set(values.subarray(from, from + extent.width * depth), y * extent.width * depth);
      return part;
    };
    const [data, marked] = [cut(pixels, channels), cut(labels, 1)];
    for (let at = marked.indexOf(IGNORE); at >= 0 && at < marked.length; at++)
      if (marked[at] === IGNORE) data.fill(BLANK, at * channels, (at + 1) * channels);
    return overlay({ ...extent, channels, data }, { ...extent, labels: marked }, classes);
  }

  const pixelBands = inBands(width * channels, DETAIL_SIDE, async (band) => void (pixels = band));
  const labelBands = inBands(width, DETAIL_SIDE, async (labels) => {
    const columns = [...addMarks(labels)].sort((a, b) => a - b);
    if (pixels) addGround(pixels, labels);
    const names = shrink > 1 ? columns.map((column) => `${column}_${top / DETAIL_SIDE}`) : [];
    await eachFile(names, async (tile, index) =>
      stageFile(`${detail.folder}/${tile}.jpg`, await encodeJpeg(tileOf(columns[index], labels))),
    );
    detail.tiles.push(...names);
    top += labels.length / width;
  });

  let added = 0;
  async function add(labels: Uint8Array, data?: Image['data']): Promise<void> {
    // Both go on a band at a time, so that a band of labels finds its own pixels.
    for (let from = 0; from < labels.length;) {
      const to = Math.min(
        from + DETAIL_SIDE * width - (added % (DETAIL_SIDE * width)),
        labels.length,
      );
      if (data) await pixelBands.add(data.subarray(from * channels, to * channels));
      await labelBands.add(labels.subarray(from, to));
      [added, from] = [added + to - from, to];
    }
  }

  async function finish(): Promise<Pick<Outputs, 'overlay' | 'detail'>> {
    await pixelBands.flush();
    await labelBands.flush();
    await stageFile(`overlays/${name}.jpg`, await encodeJpeg(overlay(overview, marks, classes)));
    return { overlay: `overlays/${name}.jpg`, detail: shrink > 1 ? detail : undefined };
  }
  return { add, finish };
}
