import type { FileHandle } from 'node:fs/promises';
import { checkPixels } from '@seg/data';
import type { GeoTIFFImage } from 'geotiff';
import {
  encodeDirectory,
  encodeHeader,
  HEADER_BYTES,
  PHOTOMETRIC,
  TAGS,
  textField,
  type Field,
} from './directory.js';

/** The tags, besides the layout's, that a decoder needs. */
const DECODING: [number, Field[1]][] = [
  ...[258, 259, 262, 266, 277, 284, 317, 320, 338, 339, 530, 531].map((tag): [number, 'short'] => [
    tag,
    'short',
  ]),
  [347, 'bytes'],
  [TAGS.noData, 'text'],
  [50674, 'long'],
];
const SLICE_PIXELS = 2_000_000;
const UNCOMPRESSED = 1;

export async function numbersOf(image: GeoTIFFImage, tag: number): Promise<number[]> {
  const value = (await image.fileDirectory.loadValue(tag)) ?? [];
  return typeof value === 'object'
    ? Array.from(value as ArrayLike<number>, Number)
    : [Number(value)];
}

/** Those of these tags that an image has. */
export async function fieldsOf(image: GeoTIFFImage, tags: [number, Field[1]][]): Promise<Field[]> {
  const present = tags.filter(([tag]) => image.fileDirectory.hasTag(tag));
  return Promise.all(
    present.map(async ([tag, type]): Promise<Field> =>
      type === 'text'
        ? textField(tag, String(await image.fileDirectory.loadValue(tag)))
        : [tag, type, await numbersOf(image, tag)],
    ),
  );
}

/** Where an image's tiles or strips lie. One huge uncompressed strip is taken row by row. */
async function blocksOf(image: GeoTIFFImage, planes: number) {
  const { isTiled } = image;
  const offsets = await numbersOf(image, isTiled ? TAGS.tileOffsets : TAGS.stripOffsets);
  const counts = await numbersOf(image, isTiled ? TAGS.tileByteCounts : TAGS.stripByteCounts);
  const [compression = UNCOMPRESSED] = await numbersOf(image, TAGS.compression);
  if (isTiled || compression !== UNCOMPRESSED || offsets.length > planes)
    return { offsets, counts, height: image.getTileHeight() };
  const rows = [...Array(image.getHeight()).keys()];
  const rowBytes = Math.ceil(
    (image.getWidth() * image.getBitsPerSample() * image.getSamplesPerPixel()) / planes / 8,
  );
  const rowOffsets = offsets.flatMap((offset) => rows.map((row) => offset + row * rowBytes));
  return { offsets: rowOffsets, counts: rowOffsets.map(() => rowBytes), height: 1 };
}

/** Sets the boxes, as left, top, right and bottom, of a slice's one value a pixel. */
export function fillBoxes(
  values: { fill(value: number, from: number, to: number): unknown },
  width: number,
  boxes: number[][],
  value: number,
): void {
  for (const [left, top, right, bottom] of boxes)
    for (let y = top; y < bottom; y++) values.fill(value, y * width + left, y * width + right);
}

export type Slices = Awaited<ReturnType<typeof sliceTiff>>;

/**
 * Cuts a TIFF of any size into small TIFFs of some rows each, by copying its blocks as they are. The
 * ordinary decoders, which are native, then read those. A mask's palette is left out, so that its indexes come.
 */
export async function sliceTiff(file: FileHandle, image: GeoTIFFImage, isMask = false) {
  const [width, height] = [image.getWidth(), image.getHeight()];
  const planes = image.planarConfiguration === 2 ? image.getSamplesPerPixel() : 1;
  const blocks = await blocksOf(image, planes);
  const [across, down] = [
    Math.ceil(width / image.getTileWidth()),
    Math.ceil(height / blocks.height),
  ];
  const { size } = await file.stat();
  if (
    blocks.offsets.length < planes * across * down ||
    blocks.offsets.some((offset, at) => offset + blocks.counts[at] > size)
  ) {
    throw new Error('It is cut short or damaged.');
  }
  const blocksDown = Math.ceil(SLICE_PIXELS / width / blocks.height);
  const rows = blocksDown * blocks.height;
  try {
    checkPixels({ width, height: Math.min(rows, height) }, image.getSamplesPerPixel());
  } catch (cause) {
    throw new Error(
      'Its strips are too large to read in pieces. Save it with tiles: gdal_translate -co TILED=YES.',
      { cause },
    );
  }
  const shared = (
    await fieldsOf(
      image,
      DECODING.filter(([tag]) => !(isMask && tag === TAGS.colorMap)),
    )
  ).map((field): Field =>
    field[0] === TAGS.photometric &&
    isMask &&
    [PHOTOMETRIC.palette, PHOTOMETRIC.transparencyMask].includes(field[2][0])
      ? [TAGS.photometric, 'short', [PHOTOMETRIC.blackIsZero]]
      : field,
  );
  const flavour = { isLittleEndian: image.littleEndian, isBig: false };

  /** `absent` are the boxes of blocks that a sparse file leaves out. */
  async function read(
    index: number,
  ): Promise<{ bytes?: Uint8Array; height: number; absent: number[][] }> {
    const [first, sliceHeight] = [index * blocksDown, Math.min(rows, height - index * rows)];
    const perPlane = Math.ceil(sliceHeight / blocks.height) * across;
    const wanted = Array.from(
      { length: planes * perPlane },
      (_, at) => (Math.floor(at / perPlane) * down + first) * across + (at % perPlane),
    );
    const absent = wanted.flatMap((block, at) => {
      const [left, top] = [
        (at % across) * image.getTileWidth(),
        Math.floor((at % perPlane) / across) * blocks.height,
      ];
      return blocks.counts[block]
        ? []
        : [
            [
              left,
              top,
              Math.min(left + image.getTileWidth(), width),
              Math.min(top + blocks.height, sliceHeight),
            ],
          ];
    });
    // A decoder wants something in each block, so an absent one points at the largest that is there.
    const largest = wanted.reduce((a, b) => (blocks.counts[b] > blocks.counts[a] ? b : a));
    if (!blocks.counts[largest]) return { height: sliceHeight, absent };
    const places = new Map<number, number>();
    let end = HEADER_BYTES;
    for (const block of wanted) {
      places.set(block, end);
      end += blocks.counts[block];
    }
    end += end % 2;
    const stored = wanted.map((block) => (blocks.counts[block] ? block : largest));
    const layout: Field[] = image.isTiled
      ? [
          [TAGS.tileWidth, 'long', [image.getTileWidth()]],
          [TAGS.tileHeight, 'long', [blocks.height]],
        ]
      : [[TAGS.rowsPerStrip, 'long', [blocks.height]]];
    const fields: Field[] = [
      [TAGS.width, 'long', [width]],
      [TAGS.height, 'long', [sliceHeight]],
      [
        image.isTiled ? TAGS.tileOffsets : TAGS.stripOffsets,
        'long',
        stored.map((block) => places.get(block)!),
      ],
      [
        image.isTiled ? TAGS.tileByteCounts : TAGS.stripByteCounts,
        'long',
        stored.map((block) => blocks.counts[block]),
      ],
    ];
    const directory = encodeDirectory([...fields, ...layout, ...shared], end, flavour);
    const bytes = new Uint8Array(end + directory.length);
    bytes.set(encodeHeader(end, flavour));
    bytes.set(directory, end);
    await Promise.all(
      wanted.map((block) =>
        file.read(bytes, places.get(block), blocks.counts[block], blocks.offsets[block]),
      ),
    );
    return { bytes, height: sliceHeight, absent };
  }

  return { rows, count: Math.ceil(height / rows), read };
}
