import { problemList } from '@seg/data/node';
import { describeSeverity } from '@seg/measure';
import { measureMasks, type MeasuredMasks, type MeasureMasksOptions } from '@seg/survey';
import type { Printing } from '../common-options.js';
import { omitCliOptions } from '../omit-cli-options.js';
import { columns, noteFiles, print } from '../output.js';
import { counting } from '../progress.js';

const MOST_ROWS = 30;

const figure = (value: number): string =>
  String(value >= 1000 ? Math.round(value) : Number(value.toPrecision(3)));

function listing(
  what: string,
  headings: string[],
  rows: { size: number; cells: string[] }[],
): string[] {
  const shown = rows.sort((a, b) => b.size - a.size).slice(0, MOST_ROWS);
  const more =
    rows.length > shown.length
      ? `\n… and ${rows.length - shown.length} smaller ${what}: see --json or --out.`
      : '';
  return rows.length ? [columns([headings, ...shown.map(({ cells }) => cells)], 3) + more] : [];
}

function describe({ images, files }: MeasuredMasks, { severity }: MeasureMasksOptions): string {
  const cracks = images.flatMap(({ file, unit, cracks: found }) =>
    found.map((crack) => {
      const remarks = new Set(
        [crack.kind, crack.severity, crack.unresolved && 'unresolved'].filter(Boolean),
      );
      const figures = [crack.length, crack.meanWidth, crack.maxWidth, crack.area, crack.angle].map(
        figure,
      );
      return {
        size: crack.length,
        cells: [file, [crack.class, ...remarks].join(', '), unit, ...figures],
      };
    }),
  );
  const regions = images.flatMap(({ file, unit, regions: found }) =>
    found.map(({ area, perimeter, class: name }) => ({
      size: area,
      cells: [file, name, unit, figure(area), figure(perimeter)],
    })),
  );
  return [
    ...listing(
      'cracks',
      ['mask', 'crack', 'unit', 'length', 'mean width', 'max width', 'area', 'angle'],
      cracks,
    ),
    ...listing('regions', ['mask', 'region', 'unit', 'area', 'perimeter'], regions),
    ...(cracks.length + regions.length ? [] : ['There are no cracks or regions.']),
    ...(severity ? [`Severity: ${describeSeverity(severity)}.`] : []),
    ...(files.length ? [`Wrote ${files.join(', ')}`] : []),
  ].join('\n\n');
}

export async function run(masks: string[], options: MeasureMasksOptions & Printing): Promise<void> {
  const result = await counting((onProgress) =>
    measureMasks(masks, { ...omitCliOptions(options), onProgress }),
  );
  noteFiles(result.images);
  print(options, result, describe(result, options));
  if (result.failed.length)
    throw problemList(
      'These masks were not measured:',
      result.failed.map(({ reason }) => reason),
    );
}
