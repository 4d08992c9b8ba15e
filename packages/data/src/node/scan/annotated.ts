import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withFileErrorContext } from '@seg/core/node';
import { parseCoco, parseCvat, type Collection } from '../../annotations/index.js';
import { folderOf, followPath, isPicture, stemOf, withoutExtension } from '../../layout/paths.js';
import { matcher } from '../../layout/place.js';
import { splitOfPath } from '../../layout/words.js';
import { fault, type Problem } from '../../problem.js';
import { eachFile } from '../each-file.js';
import { readText } from '../files.js';
import type { Format } from '../formats.js';
import type { Source } from '../sample-files.js';
import type { Context, Found } from './context.js';
import { readData } from './manifest.js';

interface Kind {
  format?: Format;
  imagePath?: string;
  hasPhoto?: boolean;
}

async function kindOf(path: string): Promise<Kind> {
  if (/\.xml$/i.test(path)) {
    return {
      format: /<annotations[\s>]/.test(
        await withFileErrorContext('read', path, () => readText(path)),
      )
        ? 'cvat'
        : undefined,
    };
  }
  const { shapes, imagePath, imageData, images, categories } = Object(await readData(path));
  if (Array.isArray(shapes))
    return { format: 'labelme', imagePath: String(imagePath ?? ''), hasPhoto: Boolean(imageData) };
  return { format: Array.isArray(images) && Array.isArray(categories) ? 'coco' : undefined };
}

/** A photo that an annotation file names may lie outside the dataset's folder. It is only ever read. */
function outside({ folder }: Context, file: string, written: string): string[] {
  const path = followPath(folderOf(file), written);
  return path.startsWith('../') && isPicture(path) && existsSync(join(folder, path)) ? [path] : [];
}

const firstWithAny = (...searches: (() => string[])[]): string[] =>
  searches.reduce((found: string[], search) => (found.length ? found : search()), []);

function unclear(file: string, written: string, candidates: string[]): Problem {
  const [first, second] = candidates;
  return second
    ? fault(
        `${file} labels ${written}, which could be ${first} or ${second}. Choose with --images.`,
        file,
      )
    : fault(`${file} labels ${written}, which is not here.`, file);
}

function labelMeSource(
  context: Context,
  file: string,
  { imagePath = '', hasPhoto }: Kind,
): Source | Problem {
  const { index } = context;
  // Files get renamed in pairs and their contents left as they were, so the photo beside one goes first.
  const candidates = firstWithAny(
    () => index.at(`${withoutExtension(file)}${/\.[^./\\]*$/.exec(imagePath)?.[0] ?? ''}`),
    () => index.at(withoutExtension(file)),
    () => index.at(followPath(folderOf(file), imagePath)),
    () => outside(context, file, imagePath),
    () => (hasPhoto ? [] : index.named(imagePath)),
    () => (hasPhoto ? [] : index.named(stemOf(file))),
  );
  if (candidates.length !== 1 && !hasPhoto) return unclear(file, imagePath, candidates);
  const image = candidates.length === 1 ? candidates[0] : file;
  return {
    image,
    labels: file,
    isEmbedded: hasPhoto,
    split: splitOfPath(folderOf(file)) ?? splitOfPath(folderOf(image)),
  };
}

function collectionSources(
  context: Context,
  file: string,
  { photos }: Collection,
  isPhoto: (file: string) => boolean,
) {
  const { index } = context;
  return photos.map(({ path, subset, drawing }): Source | Problem => {
    const stated = splitOfPath(subset ?? '') ?? splitOfPath(withoutExtension(file));
    const all = firstWithAny(
      () => index.at(followPath(folderOf(file), path)).filter(isPhoto),
      () => outside(context, file, path),
      () => index.find(path, folderOf(file)).filter(isPhoto),
      () => index.named(path).filter(isPhoto),
    );
    const candidates = firstWithAny(
      () =>
        all.filter(
          (image) => splitOfPath(folderOf(image)) === stated && image.startsWith(folderOf(file)),
        ),
      () => all.filter((image) => splitOfPath(folderOf(image)) === stated),
      () => all,
    );
    if (candidates.length !== 1) return unclear(file, path, candidates);
    const [image] = candidates;
    return { image, labels: file, drawing, split: stated ?? splitOfPath(folderOf(image)) };
  });
}

/** The LabelMe, COCO and CVAT files of a folder, and the JSON and XML files that cannot be read. */
export async function findAnnotated(
  context: Context,
): Promise<{ found: Found[]; unreadable: Problem[] }> {
  const { folder, files, pictures, index, settings, memory } = context;
  const isWanted = settings.masks ? matcher(settings.masks) : () => true;
  const isPhoto = settings.images ? matcher(settings.images) : () => true;
  // VOC and GDAL keep an XML file for each picture, with no outlines in it.
  const isSidecar = (file: string) =>
    /\.xml$/i.test(file) && index.named(stemOf(file).replace(/\.aux$/, '')).length > 0;
  const candidates = files.filter(
    (file) => /\.(json|xml)$/i.test(file) && !isSidecar(file) && isWanted(file),
  );
  const unreadable: Problem[] = [];
  const kinds = await eachFile(candidates, (file) =>
    memory
      .recall('kind', [file], () => kindOf(join(folder, file)))
      .catch(({ message }): Kind => {
        unreadable.push(fault(message, file));
        return {};
      }),
  );

  const found: Found[] = [];
  for (const format of ['labelme', 'coco', 'cvat'] as const) {
    if ((settings.format ?? format) !== format) continue;
    const results: (Source | Problem)[][] = [];
    const classes: Collection['classes'] = [];
    for (const [at, file] of candidates.entries()) {
      if (kinds[at].format !== format) continue;
      if (format === 'labelme') {
        results.push([labelMeSource(context, file, kinds[at])]);
        continue;
      }
      const path = join(folder, file);
      try {
        const collection = await withFileErrorContext('read', path, async () => {
          const text = await readText(path);
          return format === 'coco' ? parseCoco(JSON.parse(text)) : parseCvat(text);
        });
        classes.push(...collection.classes);
        results.push(collectionSources(context, file, collection, isPhoto));
      } catch (error) {
        results.push([fault((error as Error).message, file)]);
      }
    }
    if (results.length === 0) continue;
    const sources = results.flat().filter((result) => 'image' in result);
    const used = new Set(sources.map(({ image }) => image));
    found.push({
      format,
      sources,
      unlabelled: pictures.filter((file) => !used.has(file) && isPhoto(file)),
      problems: results.flat().filter((result) => 'severity' in result),
      classes: classes.length ? classes : undefined,
    });
  }
  return { found, unreadable };
}
