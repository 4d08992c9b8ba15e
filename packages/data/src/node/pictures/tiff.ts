import { fromArrayBuffer, writeArrayBuffer, type GeoTIFFImage } from 'geotiff';
import type { Image, Raster } from '../../image.js';
import { checkPixels } from '../../limits.js';
import { packColor, type RawMask } from '../../masks/values.js';
import { turnedExtent, turnUpright } from '../../orient.js';
import { bandsOf } from '../../raster.js';

const PHOTOMETRIC = { blackIsZero: 1, rgb: 2 };
/** LERC and Zstandard, which GDAL writes and sharp does not read. */
const RARE_COMPRESSIONS = [34887, 50000];

/** Whether a TIFF's samples are plain bands, and not a palette, inks or YCbCr; and how many. */
async function layoutOf(image: GeoTIFFImage) {
  const extras = [(await image.fileDirectory.loadValue('ExtraSamples')) ?? []].flatMap((value) =>
    typeof value === 'number' ? value : Array.from(value as ArrayLike<number>),
  );
  const photometric = Number(await image.fileDirectory.loadValue('PhotometricInterpretation'));
  return {
    channels: image.getSamplesPerPixel(),
    // An extra sample of kind 0 is a band, such as near infrared.
    hasAlpha: Boolean(extras.at(-1)),
    isPlain: photometric === PHOTOMETRIC.blackIsZero || photometric === PHOTOMETRIC.rgb,
    orientation: Number((await image.fileDirectory.loadValue('Orientation')) ?? 1),
  };
}

/** Other kinds of numbers than unsigned bytes and shorts become floats. */
const asRasterData = (samples: ArrayLike<number>): Raster['data'] =>
  samples instanceof Uint8Array || samples instanceof Uint16Array
    ? samples
    : new Float32Array(samples);

async function firstImage(bytes: Uint8Array): Promise<GeoTIFFImage> {
  const tiff = await fromArrayBuffer(new Uint8Array(bytes).buffer);
  // Lists that geotiff.js reads only when asked, it reads as little-endian whatever the file is.
  tiff.parser.eager = true;
  return tiff.getImage();
}

/** A palette TIFF's indexes and colours. */
export async function decodeTiffIndexes(bytes: Uint8Array): Promise<RawMask | undefined> {
  const image = await firstImage(bytes);
  const map = await image.fileDirectory.loadValue('ColorMap');
  if (!map || image.getBitsPerSample() !== 8 || (await layoutOf(image)).orientation !== 1)
    return undefined;
  const extent = { width: image.getWidth(), height: image.getHeight() };
  checkPixels(extent);
  const [values] = await image.readRasters({ samples: [0] });
  const palette = Array.from({ length: 256 }, (_, at) =>
    packColor(map[at] >> 8, map[256 + at] >> 8, map[512 + at] >> 8),
  );
  return { ...extent, values: values as Uint8Array, palette };
}

/** What a TIFF says of itself in words. */
export const descriptionOf = async (bytes: Uint8Array): Promise<string> =>
  String((await (await firstImage(bytes)).fileDirectory.loadValue('ImageDescription')) ?? '');

function suitsSharp(image: GeoTIFFImage, bands: number): boolean {
  const bits = image.getBitsPerSample();
  // A no-data value such as 65535 has to be taken out.
  const isShallow =
    bits <= 8 ||
    (bits === 16 && image.getSampleFormat() === 1 && (image.getGDALNoData() ?? 0) <= 255);
  const hasTiledPlanes =
    image.isTiled && image.planarConfiguration === 2 && image.getSamplesPerPixel() > 1;
  const isRare = RARE_COMPRESSIONS.includes(image.fileDirectory.getValue('Compression') ?? 1);
  return isShallow && [1, 3].includes(bands) && !hasTiledPlanes && !isRare;
}

/** Reads the TIFFs that sharp cannot, or would turn into RGB with a loss. */
export async function decodeBands(bytes: Uint8Array): Promise<Raster | undefined> {
  const image = await firstImage(bytes);
  const { isPlain, orientation, ...layout } = await layoutOf(image);
  if (!isPlain || suitsSharp(image, bandsOf(layout))) return undefined;
  // geotiff.js would add up their differences with the bytes swapped.
  if (
    !image.littleEndian &&
    image.getBitsPerSample() > 8 &&
    ((await image.fileDirectory.loadValue('Predictor')) ?? 1) > 1
  ) {
    throw new Error(
      'It is big-endian with a predictor, which is not read for such bands. Save it again, as gdal_translate does.',
    );
  }
  const stored = { width: image.getWidth(), height: image.getHeight() };
  checkPixels(stored, layout.channels);
  const samples = asRasterData(await image.readRasters({ interleave: true }));
  const noData = image.getGDALNoData();
  // A no-data value such as 65535 would pass for the brightest pixel.
  const data =
    noData && noData > 255
      ? new Float32Array(samples).map((value) => (value === Math.fround(noData) ? NaN : value))
      : samples;
  return {
    ...turnedExtent(stored, orientation),
    ...layout,
    data: turnUpright(data, stored, orientation),
    orientation,
  };
}

/** For any number of bands, which PNG cannot hold. */
export function encodeBands({ data, width, height, channels }: Image): Uint8Array {
  const metadata = {
    width,
    height,
    SamplesPerPixel: channels,
    BitsPerSample: Array<number>(channels).fill(8),
    PhotometricInterpretation: PHOTOMETRIC.blackIsZero,
    ExtraSamples: Array<number>(channels - 1).fill(0),
  };
  return new Uint8Array(writeArrayBuffer(new Uint8Array(data), metadata as never));
}
