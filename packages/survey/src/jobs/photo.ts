import { withFileErrorContext } from '@seg/core/node';
import { encodeMask, overlay, rowsOf, type Image } from '@seg/data';
import { encodeJpeg, encodePng, readImage } from '@seg/data/node';
import { startMeasuring } from '../findings.js';
import { listProbabilityFiles } from '../output-names.js';
import type { Result } from '../results.js';
import type { Job, Tools } from './job.js';

export async function predictPhoto(
  { input, name, settings }: Job,
  { segmenter, inspector, onProgress, stageFile }: Tools,
): Promise<Result> {
  const { classes } = segmenter.model.settings;
  const image = await readImage(input, segmenter.model.settings);
  const { width, height } = image;
  const mask = { width, height, labels: new Uint8Array(width * height) };
  const mapFiles = settings.probabilities ? listProbabilityFiles(name, classes) : [];
  const maps = mapFiles.map(() => ({
    width,
    height,
    channels: 1,
    data: new Uint8ClampedArray(width * height),
  }));

  const findings = await withFileErrorContext('predict', input, async () => {
    const measuring = startMeasuring(image, classes, settings);
    let done = 0;
    for await (const { labels, probabilities } of segmenter.predictRows(rowsOf(image))) {
      mask.labels.set(labels, done);
      maps.forEach(({ data }, output) => {
        for (let at = 0; at < labels.length; at++)
          data[done + at] = 255 * probabilities[at * maps.length + output];
      });
      done += labels.length;
      onProgress?.(done / mask.labels.length);
    }
    measuring.add(mask.labels);
    return measuring.finish();
  });

  const outputs = {
    mask: `masks/${name}.png`,
    overlay: `overlays/${name}.jpg`,
    features: inspector?.names.map((feature) => `features/${name}/${feature}.jpg`) ?? [],
    probabilities: mapFiles,
  };
  const pictures = (await inspector?.inspect(image)) ?? [];
  const stageJpeg = async (file: string, pixels: Image) =>
    stageFile(file, await encodeJpeg(pixels));
  await Promise.all([
    stageJpeg(outputs.overlay, overlay(image, mask, classes)),
    ...pictures.map((picture, index) => stageJpeg(outputs.features[index], picture)),
    ...maps.map(async (map, index) => stageFile(mapFiles[index], await encodePng(map))),
    stageFile(outputs.mask, encodeMask(mask, classes)),
  ]);
  return { classes, outputs, findings };
}
