import { withOutputFile } from '@seg/core/node';
import { counted } from '@seg/data';
import type { DatasetOptions } from '@seg/data/node';
import { formatScore } from '@seg/metrics';
import { exportModel, type Exported, type ExportModelOptions } from '@seg/predict/export';
import { isOnnx, readSettings } from '@seg/predict/node';
import { startBackend } from '../backend.js';
import type { Defining, Printing, Running } from '../common-options.js';
import { noteWarnings, openDataFor } from '../data-argument.js';
import { savedModel } from '../model-argument.js';
import { columns, note, print } from '../output.js';
import { counting } from '../progress.js';

interface Options
  extends Omit<ExportModelOptions, 'calibrate'>, DatasetOptions, Defining, Printing, Running {
  out: string;
  overwrite?: boolean;
  calibrate?: string;
}

function describe({ bytes, size, gap, int8 }: Exported, out: string): string {
  const lines = [
    `Wrote ${out}: ${(bytes.length / 1e6).toFixed(1)} MB, for tiles of ${size.join('×')}.`,
    `In float32, its logits differ from the model's by ${gap.toExponential(1)} at most.`,
  ];
  if (!int8) return lines.join('\n');
  const { convolutions, inFloat, photos, before, after } = int8;
  const rows = Object.entries({ float32: before, int8: after }).map(([name, { f1, iou }]) => [
    name,
    formatScore(f1),
    formatScore(iou),
  ]);
  return [
    ...lines,
    `${convolutions - inFloat.length} of ${counted(convolutions, 'convolution')} are int8.\n`,
    columns([[`on ${counted(photos, 'validation photo')}`, 'F1', 'IoU'], ...rows]),
  ].join('\n');
}

function validateFlags({ out, backend, int8, calibrate, symmetric, maxLoss }: Options): void {
  if (!isOnnx(out))
    throw new Error(`--out is the file to write, and must end in .onnx; got ${out}.`);
  if (backend === 'onnx')
    throw new Error(
      'An export is checked against its model on another backend than onnx. Leave --backend out.',
    );
  if (!int8 && (calibrate !== undefined || symmetric || maxLoss !== undefined))
    throw new Error(
      '--calibrate, --symmetric and --max-loss are for --int8, which is never chosen for you.',
    );
  if (int8 && calibrate === undefined)
    throw new Error('--int8 requires labeled training images: pass --calibrate DATA.');
}

async function createExport(path: string, options: Options): Promise<Exported> {
  const model = await savedModel(path, options);
  const calibrate =
    options.calibrate === undefined
      ? undefined
      : await openDataFor(model.settings, options.calibrate, options);
  if (calibrate) {
    note(`Calibrating on ${options.calibrate}. Masks: ${calibrate.encoding}.`);
    noteWarnings(calibrate.warnings);
  }
  const { size, int8, maxLoss, symmetric } = options;
  return counting((onProgress) =>
    exportModel(model, { size, int8, maxLoss, symmetric, calibrate, onProgress }),
  );
}

/** Only an export has a model's settings in its metadata. */
const recognizeFile = (path: string): Promise<boolean> => readSettings(path).then(() => true);

export async function run(path: string, options: Options): Promise<void> {
  const { out, overwrite } = options;
  validateFlags(options);
  await withOutputFile(out, { command: 'export', overwrite, recognizeFile }, async (write) => {
    const backend = await startBackend(options);
    const exported = await createExport(path, options);
    const { bytes, ...result } = exported;
    await write(bytes);
    print(options, { file: out, bytes: bytes.length, ...result, backend }, describe(exported, out));
  });
}
