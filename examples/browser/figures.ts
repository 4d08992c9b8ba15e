import type { Measurements } from '@seg/measure';
import { page } from './elements.js';

const LISTED = 6;

const figure = (value: number) =>
  value.toLocaleString(
    'en',
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 2 },
  );

function showTable(caption: string, rows: string[][]): void {
  page.figures.replaceChildren();
  page.figures.createCaption().textContent = caption;
  for (const [at, cells] of rows.length > 1 ? rows.entries() : []) {
    page.figures
      .insertRow()
      .append(
        ...cells.map((textContent) =>
          Object.assign(document.createElement(at ? 'td' : 'th'), { textContent }),
        ),
      );
  }
}

export const clearFigures = (): void => page.figures.replaceChildren();

/** The longest cracks or, if there are none, the largest regions. */
export function showFigures({ unit, cracks, regions }: Measurements, names: string[]): void {
  if (cracks.length === 0) {
    const largest = regions.toSorted((a, b) => b.area - a.area).slice(0, LISTED);
    const rows = largest.map(({ label, area, perimeter }) => [
      names[label],
      figure(area),
      figure(perimeter),
    ]);
    return showTable(`Regions: ${regions.length}, in ${unit}`, [
      ['Class', 'Area', 'Perimeter'],
      ...rows,
    ]);
  }
  const total = cracks.reduce((sum, { length }) => sum + length, 0);
  const rows = cracks
    .toSorted((a, b) => b.length - a.length)
    .slice(0, LISTED)
    .map(({ length, meanWidth, maxWidth, angle, unresolved }) => [
      figure(length),
      unresolved ? 'unresolved' : figure(meanWidth),
      figure(maxWidth),
      `${Math.round(angle)}°`,
    ]);
  showTable(`Cracks: ${cracks.length}, ${figure(total)} ${unit} long in all`, [
    ['Length', 'Width', 'Widest', 'Angle'],
    ...rows,
  ]);
}
