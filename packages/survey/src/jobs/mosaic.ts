import { join } from 'node:path';
import { withFileErrorContext } from '@seg/core/node';
import { classesAsText, IGNORE, paletteOf } from '@seg/data';
import { outputCount } from '@seg/models';
import type { PredictedRows } from '@seg/predict';
import { startMeasuring } from '../findings.js';
import type { Outputs, Result } from '../results.js';
import { TAGS, textField } from '../tiff/directory.js';
import type { LargeTiff } from '../tiff/open.js';
import { pixelRows } from '../tiff/pixels.js';
import { NO_DATA, tiffWriter, type TiffPlan } from '../tiff/write.js';
import type { Job, Tools } from './job.js';
import { largeOverlay } from './large-overlay.js';

type AddRows = (values: Uint8Array | Uint8ClampedArray) => Promise<void>;

/** From 0 to 254, since 255 is no data. */
function asBytes({ probabilities, labels }: PredictedRows): Uint8ClampedArray {
  const bands = probabilities.length / labels.length;
  const bytes = new Uint8ClampedArray(probabilities.length);
  for (let pixel = 0, at = 0; pixel < labels.length; pixel++) {
    for (let band = 0; band < bands; band++, at++)
      bytes[at] = labels[pixel] === IGNORE ? NO_DATA : (NO_DATA - 1) * probabilities[at];
  }
  return bytes;
}

/** Apart from measuring, so that its strips are freed before that needs memory. */
async function writeRasters(
  { input, out, name, settings }: Job,
  { segmenter, onProgress, stageFile }: Tools,
  tiff: LargeTiff,
  onLabels: (labels: Uint8Array) => void,
): Promise<Outputs> {
  const { classes, bits } = segmenter.model.settings;
  const { width, height, geoFields } = tiff;
  const source = await pixelRows(input, tiff, bits);
  const picture = await largeOverlay(stageFile, name, tiff, source.channels, classes);

  async function stream(addMask: AddRows, addProbabilities?: AddRows): Promise<void> {
    let done = 0;
    for await (const rows of segmenter.predictRows(source)) {
      onLabels(rows.labels);
      await Promise.all([
        addMask(rows.labels),
        addProbabilities?.(asBytes(rows)),
        picture.add(rows.labels, rows.data),
      ]);
      done += rows.labels.length;
      onProgress?.(done / (width * height));
    }
  }

  const [mask, probabilities] = ['masks', 'probabilities'].map((folder) => `${folder}/${name}.tif`);
  const maskPlan = {
    width,
    height,
    bands: 1,
    palette: paletteOf(classes),
    fields: [...geoFields, textField(TAGS.description, classesAsText(classes))],
  };
  const mapPlan = {
    width,
    height,
    bands: outputCount(classes),
    fields: geoFields,
  };
  const stageTiff = (file: string, plan: TiffPlan, fill: (add: AddRows) => Promise<void>) =>
    stageFile(file, async (handle) => {
      const { add, finish } = tiffWriter(handle, plan);
      await fill((values) => withFileErrorContext('write', join(out, file), () => add(values)));
      await withFileErrorContext('write', join(out, file), finish);
    });
  await stageTiff(mask, maskPlan, (addMask) =>
    settings.probabilities
      ? stageTiff(probabilities, mapPlan, (addMap) => stream(addMask, addMap))
      : stream(addMask),
  );
  return {
    mask,
    ...(await picture.finish()),
    probabilities: settings.probabilities ? [probabilities] : [],
  };
}

/** Streams a GeoTIFF through the model into a mask with the same georeferencing. */
export const predictMosaic = (job: Job, tools: Tools, tiff: LargeTiff): Promise<Result> =>
  withFileErrorContext('predict', job.input, async () => {
    const { classes } = tools.segmenter.model.settings;
    const measuring = startMeasuring(tiff, classes, job.settings);
    const outputs = await writeRasters(job, tools, tiff, measuring.add);
    const findings = measuring.finish();
    if (tools.inspector) findings.notes.push('Feature maps are drawn of photos only.');
    return { classes, outputs, findings };
  });
