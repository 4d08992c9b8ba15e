import { join } from 'node:path';
import * as Plot from '@observablehq/plot';
import { loadSample, classList, overlay, type ClassInfo, type Split } from '@seg/data';
import { markup, swatch, type Html } from '@seg/data/html';
import { readRawMask } from '@seg/data/node';
import { readLog } from '../log.js';
import { chart, thinned, type Point } from '../report/charts.js';
import { figure, sampleIndices } from '../report/samples.js';
import { getSampleFileName, runFiles } from '../run-files.js';

const CURVE_POINTS = 40;
const LONGEST_SIDE = 400;

/** A variant's finished runs, of which there is one at least. */
export interface Finished {
  name: string;
  folders: string[];
}

/** A line for each run, in its variant's colour. */
export async function lossCurves(variants: Finished[]): Promise<Html> {
  const colors = classList(variants.length + 2)
    .slice(1)
    .map(({ color }) => color);
  const lines: Plot.Markish[] = [];
  let lastStep = 1;
  for (const [at, { folders }] of variants.entries()) {
    for (const folder of folders) {
      const log = await readLog(runFiles(folder).log);
      const points = log.flatMap((entry): Point[] =>
        entry.type === 'step' ? [[entry.step, entry.loss]] : [],
      );
      lastStep = Math.max(lastStep, points.at(-1)?.[0] ?? 0);
      lines.push(
        Plot.line(thinned(points, CURVE_POINTS), { stroke: `rgb(${colors[at]})`, strokeWidth: 1 }),
      );
    }
  }
  const legend = variants.map(({ name }, at) => markup`<div>${swatch(colors[at])}${name}</div>`);
  return markup`<div class="curves">${chart('Training loss, which compares only variants of one loss', lastStep, lines)}<div>${legend}</div></div>`;
}

/** A few photos, each with its label and the prediction of every variant's first run. */
export async function sideBySide(
  variants: Finished[],
  split: Split,
  classes: ClassInfo[],
): Promise<Html[]> {
  const rows: Html[] = [];
  for (const index of sampleIndices(split)) {
    const { image, mask } = await loadSample(split, index);
    const show = (caption: string, labels: typeof mask, shown = classes) =>
      figure(caption, overlay(image, labels, shown), LONGEST_SIDE);
    const figures = [await show('Photo', mask, []), await show('Label', mask)];
    for (const { name, folders } of variants) {
      const { values } = await readRawMask(join(folders[0], getSampleFileName(index)));
      figures.push(await show(name, { ...mask, labels: Uint8Array.from(values) }));
    }
    rows.push(markup`<h3>${split.items[index].name}</h3><div class="grid">${figures}</div>`);
  }
  return rows;
}
