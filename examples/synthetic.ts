import { classList, splitOf, syntheticPavement, type Dataset } from '@seg/data';

const pictures = (firstSeed: number, length: number) =>
  splitOf(
    Array.from({ length }, (_, at) => syntheticPavement(firstSeed + at, { width: 96, height: 64 })),
  );

/** Generated pictures of cracked pavement. `openDataset` of `@seg/data/node` reads real ones. */
export const synthetic = {
  classes: classList(['road', 'crack']),
  splits: { train: pictures(0, 24), val: pictures(100, 4), test: pictures(200, 4) },
} satisfies Dataset;
