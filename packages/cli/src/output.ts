import { formatScore, type AllScores } from '@seg/metrics';
import type { Printing } from './common-options.js';

export const note = (text: string): void => console.error(text);

export function noteFiles(files: { file: string; notes: string[] }[]): void {
  for (const { file, notes } of files) for (const text of notes) note(`warning: ${file}: ${text}`);
}

/** The one thing that a command writes to standard output. */
export function print({ json }: Printing, value: unknown, text: string): void {
  console.log(json ? JSON.stringify(value, null, 2) : text);
}

/** The first `textColumns` are aligned left, and the rest right. */
export function columns(rows: string[][], textColumns = 1): string {
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  const pad = (cell: string, at: number) =>
    at < textColumns ? cell.padEnd(widths[at]) : cell.padStart(widths[at]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

const OVERALL = {
  pixelAccuracy: 'pixel accuracy',
  meanAccuracy: 'mean accuracy',
  meanIoU: 'mean IoU',
  frequencyWeightedIoU: 'frequency-weighted IoU',
  boundaryIoU: 'boundary IoU',
  clDice: 'clDice',
  ods: 'F1 at the best threshold (ODS)',
  ois: "F1 at each image's best (OIS)",
};

export function scoreTable(scores: AllScores): string {
  const classes = scores.classes.map(({ name, precision, recall, f1, iou }) => [
    name,
    ...[precision, recall, f1, iou].map(formatScore),
  ]);
  const overall = Object.entries(OVERALL).flatMap(([key, label]) => {
    const score = scores[key as keyof typeof OVERALL];
    return score === undefined ? [] : [[label, formatScore(score)]];
  });
  const allowed = scores.tolerance
    ? `\nPrecision, recall and F1 allow ${scores.tolerance} px; the rest are exact.`
    : '';
  return `${columns([['class', 'precision', 'recall', 'F1', 'IoU'], ...classes])}${allowed}\n\n${columns(overall)}`;
}
