import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { classList } from '@seg/data';
import { Conv2d } from '@seg/layers';
import { createModel, defineModel } from '@seg/models';
import { writeModel } from '@seg/predict/node';
import * as tf from '@tensorflow/tfjs';
import { folderOf, picture } from './files.js';

export const darkness = defineModel({
  name: 'darkness',
  build: ({ channels, outputs }) => new Conv2d(channels, outputs, { size: 1 }),
});

/** A model file that marks the pixels darker than about half, in tiles of 64. */
export async function darknessModel(names = ['road', 'crack']) {
  const model = createModel(darkness, { classes: classList(names), tileSize: [64, 64] });
  for (const variable of model.network.variables().values())
    variable.assign(tf.fill(variable.shape, variable.rank > 1 ? -2 : -1));
  const path = join(await folderOf(), 'model.safetensors');
  await writeModel(path, model);
  return path;
}

/** Light grey with a dark bar, 5 rows high from row 20, from column 10 on. */
export const barred = (length, width = 200, height = 150) =>
  Uint8Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return y >= 20 && y < 25 && x >= 10 && x < 10 + length ? 20 : 200;
  });

export const barredPng = (length) => picture(barred(length), 200).png().toBuffer();

/** The bytes of every file in a folder, by path. */
export const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((file) => statSync(join(folder, file)).isFile())
      .map((file) => [file.replaceAll('\\', '/'), readFileSync(join(folder, file), 'latin1')]),
  );
