import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { classList, syntheticPavement } from '@seg/data';
import { encodeJpeg, writeMask } from '@seg/data/node';

/** Writes generated pictures of cracked pavement, with their masks, as a dataset. */
export async function writeSynthetic(folder, counts = { train: 96, val: 8, test: 16 }, extent) {
  let seed = 0;
  for (const [split, count] of Object.entries(counts)) {
    await mkdir(join(folder, split, 'images'), { recursive: true });
    for (let index = 0; index < count; index++) {
      const name = `synthetic-${seed}`;
      const { image, mask } = syntheticPavement(seed++, extent);
      await writeFile(join(folder, split, 'images', `${name}.jpg`), await encodeJpeg(image));
      await writeMask(join(folder, split, 'masks', `${name}.png`), mask, classList(2));
    }
  }
}
