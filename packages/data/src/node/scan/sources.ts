import { folderOf } from '../../layout/paths.js';
import { splitOfPath } from '../../layout/words.js';
import { brief, counted, fault, warning } from '../../problem.js';
import { findAnnotated } from './annotated.js';
import type { Context, Found } from './context.js';
import { findMasks, findYolo } from './paired.js';
import { applyMembers, type Members } from './splits.js';

export const FORMAT_NAMES = {
  masks: 'masks',
  labelme: 'LabelMe JSON',
  coco: 'COCO JSON',
  yolo: 'YOLO polygons',
  cvat: 'CVAT XML',
};

async function chooseFormat(context: Context): Promise<Found> {
  const { folder, settings } = context;
  const masks = findMasks(context);
  if (settings.format === 'masks') return masks;
  const { found: annotated, unreadable } = await findAnnotated(context);
  // A picture that an annotation labels is a photo, though its name may pair it as a mask.
  const photos = new Set(annotated.flatMap(({ sources }) => sources.map(({ image }) => image)));
  masks.sources = masks.sources.filter(({ labels }) => !photos.has(labels!));
  const paired = [masks, findYolo(context, masks)].filter(({ sources }) => sources.length);
  const all = [...paired, ...annotated].filter(
    ({ format }) => format === (settings.format ?? format),
  );
  const usable = all.filter(({ sources }) => sources.length);
  if (usable.length > 1) {
    const choices = usable.map(
      ({ format, sources }) => `${FORMAT_NAMES[format]} (${sources[0].labels})`,
    );
    const options = usable.map(({ format }) => `--format ${format}`);
    throw new Error(
      `${folder} has labels both as ${choices.join(' and as ')}. Pass ${options.join(' or ')}.`,
    );
  }
  const chosen = usable[0] ?? all[0] ?? (settings.format ? { ...masks, sources: [] } : masks);
  const isTextual = chosen.sources.length === 0 || annotated.includes(chosen);
  return { ...chosen, problems: [...(isTextual ? unreadable : []), ...chosen.problems] };
}

/** Among labelled photos, one with no labels is a fault. A whole folder of them is another thing. */
function settleUnlabelled(found: Found, { settings }: Context): Found {
  // To YOLO, a photo with no label file shows no object.
  const choice = settings.unlabelled ?? (found.format === 'yolo' ? 'background' : undefined);
  const labelled = new Set(found.sources.map(({ image }) => folderOf(image)));
  const [sources, problems] = [[...found.sources], [...found.problems]];
  const lack = found.format === 'masks' ? 'mask' : 'labels';
  for (const [folder, files] of Map.groupBy(found.unlabelled, folderOf)) {
    if (!labelled.has(folder) || choice === 'skip') {
      problems.push(
        warning(
          `Left out, having no ${lack}: ${counted(files.length, 'picture')} (${brief(files, 3)}).`,
          files[0],
        ),
      );
      continue;
    }
    for (const file of files) {
      if (choice) sources.push({ image: file, split: splitOfPath(folder) });
      else
        problems.push(
          fault(
            `${file} has no ${lack}. Pass --unlabelled skip or --unlabelled background if that is meant.`,
            file,
          ),
        );
    }
  }
  return { ...found, sources, problems, unlabelled: [] };
}

function refuseRepeats(found: Found): Found {
  const groups = [
    ...Map.groupBy(found.sources, ({ split = 'train', image }) => `${split} ${image}`).values(),
  ];
  const repeats = groups
    .filter(({ length }) => length > 1)
    .map(([first, second]) =>
      fault(
        `${first.image} is labelled twice, in ${first.labels} and in ${second.labels}. Remove one, or choose with --masks.`,
        first.image,
      ),
    );
  return {
    ...found,
    sources: groups.map(([first]) => first),
    problems: [...found.problems, ...repeats],
  };
}

/** Finds which photos a folder has, where their labels are, and their splits. It decodes no picture. */
export async function findSources(context: Context, members: Members): Promise<Found> {
  let found = await chooseFormat(context);
  const hasDefault = context.settings.unlabelled === 'background' || found.format === 'yolo';
  if (hasDefault) found = settleUnlabelled(found, context);
  found = await applyMembers(context, found, members);
  if (
    found.sources.length === 0 &&
    !found.problems.some(({ message }) => !/no image\.$/.test(message))
  ) {
    const folders = [...new Set(context.pictures.map(folderOf))].filter(Boolean);
    const way =
      folders.length > 1
        ? ` Its pictures are in ${brief(folders, 5)}: say which are which with --images and --masks.`
        : '';
    throw new Error(
      `${context.folder} holds no photo with a mask. Expected files of one name in folders such as images/ and ` +
        `masks/, NAME.jpg beside NAME.png, or LabelMe, COCO, YOLO or CVAT labels.${way}`,
    );
  }
  return refuseRepeats(settleUnlabelled(found, context));
}
