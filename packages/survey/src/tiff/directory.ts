/** TIFF's types of values, by their codes and sizes. */
const TYPES = {
  text: [2, 1, 'setUint8'],
  short: [3, 2, 'setUint16'],
  long: [4, 4, 'setUint32'],
  bytes: [7, 1, 'setUint8'],
  double: [12, 8, 'setFloat64'],
  long8: [16, 8, 'setBigUint64'],
} as const;

export type Field = [tag: number, type: keyof typeof TYPES, values: ArrayLike<number>];

export const TAGS = {
  width: 256,
  height: 257,
  bitsPerSample: 258,
  compression: 259,
  photometric: 262,
  description: 270,
  stripOffsets: 273,
  orientation: 274,
  samplesPerPixel: 277,
  rowsPerStrip: 278,
  stripByteCounts: 279,
  planarConfiguration: 284,
  colorMap: 320,
  tileWidth: 322,
  tileHeight: 323,
  tileOffsets: 324,
  tileByteCounts: 325,
  extraSamples: 338,
  noData: 42113,
};

export const PHOTOMETRIC = { blackIsZero: 1, palette: 3, transparencyMask: 4 };

export const textField = (tag: number, text: string): Field => [
  tag,
  'text',
  Buffer.from(text.replace(/\0?$/, '\0'), 'latin1'),
];

interface Flavour {
  isLittleEndian: boolean;
  /** BigTIFF, whose offsets have 64 bits. */
  isBig: boolean;
}

/** Room for either kind of header. */
export const HEADER_BYTES = 16;

export function encodeHeader(directoryAt: number, { isLittleEndian, isBig }: Flavour): Uint8Array {
  const view = new DataView(new ArrayBuffer(HEADER_BYTES));
  view.setUint16(0, isLittleEndian ? 0x4949 : 0x4d4d);
  view.setUint16(2, isBig ? 43 : 42, isLittleEndian);
  if (isBig) {
    view.setUint16(4, 8, isLittleEndian);
    view.setBigUint64(8, BigInt(directoryAt), isLittleEndian);
  } else view.setUint32(4, directoryAt, isLittleEndian);
  return new Uint8Array(view.buffer);
}

/** A directory that is to lie at the even offset `at`, followed by the values that do not fit in it. */
export function encodeDirectory(
  fields: Field[],
  at: number,
  { isLittleEndian, isBig }: Flavour,
): Uint8Array {
  const [offsetType, countType] = isBig
    ? (['long8', 'long8'] as const)
    : (['long', 'short'] as const);
  const word = TYPES[offsetType][1];
  const spaceFor = ([, type, { length }]: Field) =>
    TYPES[type][1] * length > word ? 2 * Math.ceil((TYPES[type][1] * length) / 2) : 0;
  let spare = TYPES[countType][1] + fields.length * (4 + 2 * word) + word;
  const view = new DataView(
    new ArrayBuffer(fields.reduce((sum, field) => sum + spaceFor(field), spare)),
  );
  function put(place: number, type: Field[1], values: ArrayLike<number>): number {
    const [, size, setter] = TYPES[type];
    for (let index = 0; index < values.length; index++) {
      if (setter === 'setBigUint64')
        view[setter](place + index * size, BigInt(values[index]), isLittleEndian);
      else view[setter](place + index * size, values[index], isLittleEndian);
    }
    return place + size * values.length;
  }

  let place = put(0, countType, [fields.length]);
  for (const field of fields.toSorted(([a], [b]) => a - b)) {
    const [tag, type, values] = field;
    place = put(put(place, 'short', [tag, TYPES[type][0]]), offsetType, [values.length]);
    put(spaceFor(field) ? spare : place, type, values);
    if (spaceFor(field)) put(place, offsetType, [at + spare]);
    spare += spaceFor(field);
    place += word;
  }
  return new Uint8Array(view.buffer);
}
