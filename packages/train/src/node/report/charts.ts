import * as Plot from '@observablehq/plot';
import { Html, markup } from '@seg/data/html';
import { parseHTML } from 'linkedom';
import type { LogEntry } from '../log.js';

const MOST_POINTS = 400;
const INK = '#1f5fbf';

export type Point = [step: number, value: number];

/** Means over runs of points, so that a long log still gives a small page. */
export function thinned(points: Point[], most: number): Point[] {
  const run = Math.ceil(points.length / most);
  return Array.from({ length: run && Math.ceil(points.length / run) }, (_, at) => {
    const group = points.slice(at * run, (at + 1) * run);
    return [0, 1].map((axis) => group.reduce((sum, p) => sum + p[axis], 0) / group.length) as Point;
  });
}

export function chart(
  caption: string,
  lastStep: number,
  marks: Plot.Markish[],
  domain?: Point,
): Html {
  const svg = Plot.plot({
    document: parseHTML('<html></html>').document,
    width: 400,
    height: 240,
    marginLeft: 50,
    ariaLabel: caption,
    x: { label: 'step', domain: [0, lastStep], ticks: Math.min(lastStep, 5), tickFormat: 'd' },
    y: { grid: true, zero: true, domain },
    marks,
  });
  return markup`<figure><figcaption>${caption}</figcaption>${new Html(svg.outerHTML)}</figure>`;
}

export function charts(log: LogEntry[], scoreName: string): Html[] {
  const steps = log.filter((entry) => entry.type === 'step');
  const losses = steps.map(({ step, loss }): Point => [step, loss]);
  const rates = steps.map(({ step, rate }): Point => [step, rate]);
  const scores = log
    .filter((entry) => entry.type === 'validation')
    .map(({ step, scores }) => [step, scores.iou]);
  const last = steps.at(-1)?.step ?? 1;
  const line = (points: Plot.Data, strokeOpacity = 1) =>
    Plot.line(points, { stroke: INK, strokeOpacity });
  return [
    chart('Training loss', last, [
      line(thinned(losses, MOST_POINTS), 0.25),
      line(thinned(losses, 25)),
    ]),
    chart(`Validation ${scoreName}`, last, [line(scores), Plot.dot(scores, { fill: INK })], [0, 1]),
    chart('Learning rate', last, [line(thinned(rates, MOST_POINTS))]),
  ];
}
