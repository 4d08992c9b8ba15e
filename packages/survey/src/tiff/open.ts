import { open } from 'node:fs/promises';
import type { Extent } from '@seg/data';
import { explain } from '@seg/data/node';
import { fromFile, type GeoTIFFImage } from 'geotiff';
import { TAGS, type Field } from './directory.js';
import { georeferenceOf, type Georeference } from './georeference.js';
import { fieldsOf, numbersOf, sliceTiff, type Slices } from './slices.js';

const GEO_TAGS: [number, Field[1]][] = [
  [33550, 'double'],
  [33922, 'double'],
  [34264, 'double'],
  [34735, 'short'],
  [34736, 'double'],
  [34737, 'text'],
];
const [SUBFILE_TYPE, IS_MASK] = [254, 4];
/** A plain TIFF of up to this many pixels is read whole, like any photo. */
const PHOTO_PIXELS = 64_000_000;

export interface LargeTiff extends Extent {
  slices: Slices;
  /** GDAL's own record of which pixels hold data. */
  validity?: Slices;
  noData?: number;
  /** The tags that place it on the earth, to be copied. */
  geoFields: Field[];
  georeference?: Georeference;
  close(): Promise<void>;
}

async function isMaskOf(image: GeoTIFFImage, other: GeoTIFFImage): Promise<boolean> {
  return (
    (await numbersOf(other, SUBFILE_TYPE))[0] === IS_MASK && other.getWidth() === image.getWidth()
  );
}

/** Opens a GeoTIFF, or a TIFF too large to hold. Gives nothing for any other file. */
export async function openLargeTiff(
  path: string,
  isMask?: boolean,
): Promise<LargeTiff | undefined> {
  const file = await open(path);
  const tiff = await fromFile(path).catch(() => undefined);
  const close = async () => void (await Promise.all([file.close(), tiff?.close()]));
  // Lists that geotiff.js reads only when asked, it reads as little-endian whatever the file is.
  if (tiff) tiff.parser.eager = true;
  try {
    const image = await tiff?.getImage();
    const geoFields = image ? await fieldsOf(image, GEO_TAGS) : [];
    const [width, height] = [image?.getWidth() ?? 0, image?.getHeight() ?? 0];
    const [orientation = 1] = image ? await numbersOf(image, TAGS.orientation) : [];
    if (
      !tiff ||
      !image ||
      !(geoFields.length || (width * height > PHOTO_PIXELS && orientation === 1))
    )
      return void (await close());
    let validity: Slices | undefined;
    for (let index = 1, count = await tiff.getImageCount(); index < count && !validity; index++) {
      const other = await tiff.getImage(index);
      if (await isMaskOf(image, other)) validity = await sliceTiff(file, other, true);
    }
    return {
      width,
      height,
      slices: await sliceTiff(file, image, isMask),
      validity,
      noData: image.getGDALNoData() ?? undefined,
      geoFields,
      georeference: await georeferenceOf(image),
      close,
    };
  } catch (error) {
    await close();
    return explain(error);
  }
}
