import { openDataset } from '@seg/data/node';
import { folderOf, picture } from './files.js';

/** A grey photo. Another `shade` makes another image of it. */
export const photo = (width, height, shade = 90) =>
  picture(Array(width * height).fill(shade), width)
    .jpeg()
    .toBuffer();

/** A dataset with one photo for each of these mask files, and any other files. */
export const withMasks = (masks, { width, height, others = {}, extension = 'png' }) =>
  folderOf({
    ...Object.fromEntries(
      masks.flatMap((mask, at) => [
        [`test/${at}.jpg`, photo(width, height, 9 * at)],
        [`testannot/${at}.${extension}`, mask],
      ]),
    ),
    ...others,
  });

/** The class names, and each photo's labels by its path. */
export async function readAll(folder, options) {
  const data = await openDataset(await folder, options);
  const labels = {};
  for (const split of Object.values(data.splits)) {
    for (const [at, { name }] of split.items.entries())
      labels[name] = [...(await split.load(at)).mask.labels];
  }
  return { ...data, names: data.classes.map(({ name }) => name), labels };
}

/** Rows of digits, with a dot for 0 and a star for 255. */
export const drawn = (...rows) =>
  [...rows.join('')].map((mark) => ({ '.': 0, '*': 255 })[mark] ?? Number(mark));
