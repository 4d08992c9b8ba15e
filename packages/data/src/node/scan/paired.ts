import type { SplitName } from '../../dataset.js';
import { pairFiles, type Pairing } from '../../layout/pair.js';
import { folderOf } from '../../layout/paths.js';
import { fault } from '../../problem.js';
import type { Context, Found } from './context.js';

function foundIn(
  { pairs, rivals, loneImages, loneMasks }: Pairing,
  format: 'masks' | 'yolo',
): Found {
  const doubts = rivals.map(({ images, masks }) => {
    const [choices, option] = masks.length > 1 ? [masks, '--masks'] : [images, '--images'];
    const role = masks.length > 1 ? `the mask of ${images[0]}` : `the photo of ${masks[0]}`;
    return fault(
      `${choices.slice(0, 3).join(' and ')} could each be ${role}. Remove one, or choose with ${option}.`,
      images[0],
    );
  });
  const lone = loneMasks.map((file) =>
    fault(`${file} is a ${format === 'yolo' ? 'label file' : 'mask'} with no image.`, file),
  );
  return {
    format,
    sources: pairs.map(({ image, mask, split }) => ({ image, labels: mask, split })),
    unlabelled: loneImages,
    problems: [...doubts, ...lone],
  };
}

export function findMasks({ pictures, settings }: Context): Found {
  const stated = Object.entries(settings.splits ?? {}).flatMap(([split, roles]) =>
    typeof roles === 'object' && 'masks' in roles ? { split: split as SplitName, roles } : [],
  );
  if (stated.length === 0) return foundIn(pairFiles(pictures, settings), 'masks');
  const parts = stated.map(({ split, roles }) => {
    const found = foundIn(pairFiles(pictures, roles), 'masks');
    return { ...found, sources: found.sources.map((source) => ({ ...source, split })) };
  });
  return {
    format: 'masks',
    sources: parts.flatMap(({ sources }) => sources),
    unlabelled: parts.flatMap(({ unlabelled }) => unlabelled),
    problems: parts.flatMap(({ problems }) => problems),
  };
}

export function findYolo({ files, pictures, settings }: Context, masks: Found): Found {
  const texts = files.filter((file) => /\.txt$/i.test(file));
  const taken = new Set(masks.sources.map(({ labels }) => labels));
  const photos = texts.length ? pictures.filter((file) => !taken.has(file)) : [];
  const pairing = pairFiles([...photos, ...texts], settings);
  const isText = new Set(texts);
  const pairs = pairing.pairs.filter(({ mask }) => isText.has(mask));
  // A text file elsewhere, such as a README, is no label file.
  const folders = new Set(pairs.map(({ mask }) => folderOf(mask)));
  const loneMasks = pairing.loneMasks.filter(
    (file) => isText.has(file) && folders.has(folderOf(file)) && !/readme|licen[cs]e/i.test(file),
  );
  return foundIn({ ...pairing, pairs, loneMasks }, 'yolo');
}
