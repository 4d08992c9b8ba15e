import { augment } from '../augment/augment.js';
import { resolveAugmentation } from '../augment/options.js';
import { markup, page, swatch, table, type Html } from '../html.js';
import { IGNORE, type Sample } from '../image.js';
import { overlay } from '../overlay.js';
import { randomFrom } from '../random.js';
import type { ClassInfo } from '../classes.js';
import type { DatasetReport } from './check-dataset.js';
import { eachFile } from './each-file.js';
import { readText } from './files.js';
import { thumbnailUrl } from './image-file.js';
import { readSample } from './sample-files.js';
import type { Scan, Scanned } from './scan/scan.js';

const SHOWN = 12;
const MOST_SHOWN = 30;
const MOST_PROBLEMS = 500;
const SIDE = 480;

const EVERY_KIND = resolveAugmentation({
  foreground: 1,
  rotation: 20,
  scale: 0.5,
  elastic: 10,
  hue: 15,
  gamma: 0.3,
  blur: 1,
  noise: 0.02,
  shadow: 0.4,
});

/** Spread evenly, and then one of each class that those lack. */
function chooseSamples(samples: Scanned[], classes: ClassInfo[]): Scanned[] {
  const count = Math.min(SHOWN, samples.length);
  const chosen = Array.from(
    { length: count },
    (_, at) => samples[Math.floor(((at + 0.5) * samples.length) / count)],
  );
  for (const label of classes.keys()) {
    const has = ({ pixels }: Scanned) => pixels[label] > 0;
    if (!chosen.some(has)) chosen.push(...[samples.find(has) ?? []].flat());
  }
  return chosen.slice(0, MOST_SHOWN);
}

async function figure(
  caption: string,
  { image, mask }: Sample,
  classes: ClassInfo[],
): Promise<Html> {
  const withIgnored = Object.assign([...classes], {
    [IGNORE]: { name: '', color: [255, 255, 255] },
  });
  const [plain, tinted] = await Promise.all(
    [[], withIgnored].map((shown) => thumbnailUrl(overlay(image, mask, shown), SIDE)),
  );
  return markup`<figure><div class="pair"><img alt="The photo" src="${plain}"><img alt="Its labels" src="${tinted}"></div><figcaption>${caption}</figcaption></figure>`;
}

/** One page that needs no other file: how a dataset was read, its problems, and some of its photos. */
export async function contactSheet(
  folder: string,
  report: DatasetReport,
  { decoding, samples, problems }: Required<Scan>,
): Promise<string> {
  const { classes } = decoding.encoding;
  const faulty = new Set(
    problems.flatMap(({ severity, file }) => (severity === 'error' ? file : [])),
  );
  const sound = samples.filter(({ source }) => !faulty.has(source.labels));
  const figures = await eachFile(chooseSamples(sound, classes), async ({ source }, at) => {
    const sample = await readSample(source, decoding);
    const side = Math.min(sample.image.width, sample.image.height, 256);
    const crop = augment(sample, [side, side], EVERY_KIND, randomFrom(at));
    const name = `${source.image} (${source.split ?? 'train'})`;
    return {
      whole: await figure(name, sample, classes),
      crop: at < SHOWN ? await figure(name, crop, classes) : '',
    };
  });

  const splits = Object.entries(report.splits).map(([name, count]) => `${count} ${name}`);
  const rows = report.classes.map(({ name, color, pixels, share, photos }) => [
    markup`${swatch(color)}${name}`,
    pixels.toLocaleString('en'),
    `${(100 * share).toFixed(2)}%`,
    photos,
  ]);
  const listed = report.problems
    .slice(0, MOST_PROBLEMS)
    .map(({ severity, message }) => [severity, message]);
  const unlisted = report.problems.length - listed.length;
  return page(
    folder,
    markup`<p>Photos: ${splits.join(', ')}. Labels: ${report.encoding!}.</p>
<h2>Classes</h2>${table(rows, ['Class', 'Pixels', 'Share', 'Photos'])}
<h2>Problems</h2>${listed.length ? table(listed) : markup`<p>None.</p>`}${unlisted ? markup`<p>And ${unlisted} more.</p>` : ''}
<h2>Photos and their labels</h2><p>Ignored pixels are whitened.</p>
<div class="wide">${figures.map(({ whole }) => whole)}</div>
<h2>Augmented crops</h2><p>These show most steps at once; training uses those that it prints.</p>
<div class="narrow">${figures.map(({ crop }) => crop)}</div>`,
    `.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 2px }
.wide, .narrow { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fill, minmax(min(100%, 30rem), 1fr)) }
.narrow { grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)) }`,
  );
}

/** The fixed text of a sheet of a release before manifests, from its first byte to its last. */
const RELEASED_SHEET_PATTERN = new RegExp(
  [
    '^<!doctype html>\n<html lang="en"><meta charset="utf-8">.*',
    '<title>[^<]*</title><style>[^<]*</style>',
    '<h1>[^<]*</h1>',
    '<p>Photos: [^<]*</p>',
    '<h2>Classes</h2><table>.*</table>',
    '<h2>Problems</h2>[^]*?',
    '<h2>Photos and their labels</h2><p>Ignored pixels are whitened\\.</p>',
    '<div class="wide">.*</div>',
    '<h2>Augmented crops</h2><p>These show most steps at once; [^<]*</p>',
    '<div class="narrow">.*</div>',
    '</html>\n$',
  ].join('\n'),
);

export const isContactSheet = async (path: string): Promise<boolean> =>
  RELEASED_SHEET_PATTERN.test(await readText(path));
