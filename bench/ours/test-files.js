import { join } from 'node:path';
import { readRawMask } from '@seg/data/node';
import { given } from './serve.js';

export const photoPath = (index) => join(given.folder, 'test', 'images', `synthetic-${index}.jpg`);

export async function testMask(index) {
  const { width, height, values } = await readRawMask(
    join(given.folder, 'test', 'masks', `synthetic-${index}.png`),
  );
  return { width, height, labels: Uint8Array.from(values) };
}
