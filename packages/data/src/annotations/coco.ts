import { groupBy } from '@seg/core';
import * as z from 'zod/mini';
import { checkPoints, checkRuns, IGNORED_NAME, numberList, parseWith } from './shape.js';
import type { Collection, Drawing, Geometry, Shape } from './shape.js';

const id = z.pipe(z.union([z.number(), z.string()]), z.transform(String));
const rle = z.object({
  size: z.tuple([z.int(), z.int()]),
  counts: z.union([z.string(), numberList]),
});

const fileSchema = z.object({
  images: z.array(
    z.object({
      id,
      file_name: z.string(),
      width: z.nullish(z.number()),
      height: z.nullish(z.number()),
    }),
  ),
  categories: z.array(z.object({ id, name: z.string(), supercategory: z.nullish(z.string()) })),
  annotations: z._default(
    z.array(
      z.object({
        image_id: id,
        category_id: id,
        segmentation: z.nullish(z.union([rle, numberList])),
        bbox: z.nullish(numberList),
      }),
    ),
    [],
  ),
});

type Annotation = z.infer<typeof fileSchema>['annotations'][number];

/**
 * COCO's compressed run lengths. A character, less 48, holds five bits of a signed number and a
 * sixth that says more follow. From the fourth run on, the number is the change from two runs before.
 */
export function decodeCounts(text: string): number[] {
  const runs: number[] = [];
  let [number, weight] = [0, 1];
  for (let at = 0; at < text.length; at++) {
    const bits = text.charCodeAt(at) - 48;
    number += (bits & 31) * weight;
    weight *= 32;
    if (bits & 32) continue;
    if (bits & 16) number -= weight;
    runs.push(number + (runs.length > 2 ? runs.at(-2)! : 0));
    [number, weight] = [0, 1];
  }
  return runs;
}

function geometryOf({ segmentation }: Annotation, { extent }: Drawing, what: string): Geometry[] {
  if (!segmentation) return [];
  if (Array.isArray(segmentation)) {
    const rings = (segmentation.every(Array.isArray) ? segmentation : [segmentation]) as number[][];
    return rings
      .filter(({ length }) => length)
      .map((ring) => ({ kind: 'polygon', points: checkPoints(ring.flat(), 1, what) }));
  }
  const {
    size: [height, width],
    counts,
  } = segmentation;
  if (extent && (extent.width !== width || extent.height !== height)) {
    throw new Error(
      `${what} is a mask of ${width}×${height} on a photo of ${extent.width}×${extent.height}.`,
    );
  }
  const runs = checkRuns(
    typeof counts === 'string' ? decodeCounts(counts) : counts,
    { width, height },
    what,
  );
  return [{ kind: 'runs', left: 0, top: 0, width, height, runs, byColumn: true }];
}

/** The object in a box with no outline is not background, and its pixels are unknown. */
function getIgnoredBox({ bbox }: Annotation, what: string): Shape[] {
  if (bbox?.length !== 4) return [];
  const [left, top, width, height] = checkPoints(bbox as number[], 2, what);
  const [right, bottom] = [left + width, top + height];
  const points = [left, top, right, top, right, bottom, left, bottom];
  return [{ kind: 'polygon', points, name: IGNORED_NAME }];
}

export function parseCoco(json: unknown): Collection {
  const { images, categories, annotations } = parseWith(fileSchema, json);
  const names = new Map(categories.map((category) => [category.id, category.name.trim()]));
  const photos = images.map(({ id: key, file_name: path, width, height }) => {
    const drawing: Drawing = {
      shapes: [],
      skipped: [],
      ...(width && height && { extent: { width, height } }),
    };
    return { key, path, drawing };
  });
  const byId = groupBy(photos, ({ key }) => key);

  annotations.forEach((annotation, at) => {
    const what = `Annotation ${at + 1}`;
    const [name, matches] = [names.get(annotation.category_id), byId.get(annotation.image_id)];
    if (name === undefined)
      throw new Error(`${what} has the category ${annotation.category_id}, which is not listed.`);
    if (matches?.length !== 1) {
      throw new Error(
        `${what} is of the image ${annotation.image_id}, which is listed ${matches ? 'more than once' : 'nowhere'}.`,
      );
    }
    const [{ drawing }] = matches;
    const parts = geometryOf(annotation, drawing, what);
    if (parts.length === 0) {
      drawing.skipped.push('box without an outline');
      drawing.shapes.unshift(...getIgnoredBox(annotation, what));
    }
    for (const part of parts) drawing.shapes.push({ ...part, name });
  });

  // Roboflow lists the parent of the categories as one of them.
  const used = new Set(annotations.map((annotation) => annotation.category_id));
  const isParent = ({ id: key, name }: (typeof categories)[number]) =>
    !used.has(key) && categories.some((other) => other.id !== key && other.supercategory === name);
  const classes = categories
    .filter((category) => !isParent(category))
    .sort((a, b) => Number(a.id) - Number(b.id))
    .map((category) => ({ name: names.get(category.id)! }));
  return { classes, photos };
}
