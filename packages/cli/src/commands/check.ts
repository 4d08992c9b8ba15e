import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { counted } from '@seg/data';
import {
  checkDataset,
  pickDatasetOptions,
  type DatasetOptions,
  type DatasetReport,
} from '@seg/data/node';
import type { Printing } from '../common-options.js';
import { columns, note, print } from '../output.js';
import { counting } from '../progress.js';

interface Options extends DatasetOptions, Printing {
  out?: string;
  overwrite?: boolean;
}

const MOST_SHOWN = 20;

function describe(report: DatasetReport, sheet?: string): string {
  const { example, heldOut, channels, bits } = report;
  const splits = Object.entries(report.splits).map(([name, count]) => `${count} ${name}`);
  const rows = report.classes.map(({ name, pixels, share, photos }) => [
    name,
    String(pixels),
    `${(100 * share).toFixed(2)}%`,
    String(photos),
  ]);
  return [
    example &&
      `Photos: ${splits.join(', ')}${heldOut ? `; training holds out ${heldOut} for validation` : ''}`,
    example && `Such as: ${example.image} with ${example.labels}`,
    example &&
      (channels !== 3 || bits !== undefined) &&
      `Read as: ${channels} bands${bits ? `, of ${bits} bits` : ''}`,
    report.encoding && `Masks: ${report.encoding}`,
    rows.length && `\n${columns([['class', 'pixels', 'share', 'photos'], ...rows])}\n`,
    report.ignoredPixels && `Ignored: ${counted(report.ignoredPixels, 'pixel')}`,
    sheet && `Contact sheet: ${sheet}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export async function run(folder: string, options: Options): Promise<void> {
  const { out = mkdtempSync(join(tmpdir(), 'seg-check-')) } = options;
  const path = /\.html?$/i.test(out) ? out : join(out, 'check.html');
  const { overwrite = false } = options;
  const report = await counting((onProgress) =>
    checkDataset(folder, { ...pickDatasetOptions(options), sheet: path, overwrite, onProgress }),
  );
  const sheet = report.encoding && path;
  print(options, { ...report, sheet }, describe(report, sheet));

  const { problems } = report;
  for (const { severity, message } of problems.slice(0, MOST_SHOWN))
    note(`${severity}: ${message}`);
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const rest = problems.length > MOST_SHOWN ? '; --json lists them all' : '';
  note(`${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}${rest}.`);
  if (errors) process.exitCode = 1;
}
