import { markdownTable } from 'markdown-table';
import type { Figure, Spread, Standing } from './standings.js';
import { FLOPS_SIZE } from './trial.js';

const score = ({ mean, deviation }: Spread) =>
  [mean, deviation ?? []]
    .flat()
    .map((value) => value.toFixed(3))
    .join(' ± ');

const inUnits =
  (unit: number) =>
  ({ mean }: Spread) =>
    String(mean / unit >= 100 ? Math.round(mean / unit) : Number((mean / unit).toPrecision(3)));

/** The headings, and then a row for each variant. */
export function cellsOf(standings: Standing[], classes: number): string[][] {
  const columns: [string, Figure, typeof score][] = [
    classes === 2 ? ['F1', 'f1', score] : ['Pixel accuracy', 'pixelAccuracy', score],
    [classes === 2 ? 'IoU' : 'Mean IoU', 'iou', score],
    ['Validation IoU', 'validationIoU', score],
    ['Steps', 'steps', inUnits(1)],
    ['Parameters, M', 'parameters', inUnits(1e6)],
    [`GFLOP at ${FLOPS_SIZE[0]}²`, 'flops', inUnits(1e9)],
    ['Frames/s', 'framesPerSecond', inUnits(1)],
  ];
  return [
    ['Variant', 'Seeds', ...columns.map(([heading]) => heading)],
    ...standings.map((standing) => [
      standing.name,
      String(standing.runs),
      ...columns.map(([, key, show]) => (standing[key] ? show(standing[key]) : '–')),
    ]),
  ];
}

/** Users' names stay text. */
export const escapeMarkdown = (text: string): string =>
  text.replace(/[\\`*_[\]<>|&~#$]/g, '\\$&').replace(/\s+/g, ' ');

export const asMarkdown = (cells: string[][]): string =>
  markdownTable(
    cells.map((row) => row.map(escapeMarkdown)),
    { align: cells[0].map((_, at) => (at ? 'r' : 'l')) },
  );
