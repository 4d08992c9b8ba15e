import type { ClassInfo } from '@seg/data';
import { csvText } from '@seg/data/csv';
import type { Findings } from '../findings.js';

export type Row = Record<string, string | number | boolean | undefined>;

/** More digits than a measurement has would only mislead. */
export const trimmed = (row: Row): Row =>
  Object.fromEntries(
    Object.entries(row).map(([key, value]) => [
      key,
      typeof value === 'number' && !Number.isInteger(value) && !/itude$/.test(key)
        ? Number(value.toPrecision(6))
        : value,
    ]),
  );

export const csvLines = (rows: Row[], withHeadings: boolean): string =>
  csvText(rows.map(trimmed), withHeadings);

/** The totals of cracks and regions are empty, not 0, for a mask that was not measured. */
export function totalsOf(
  { unit, cracks, regions, pixels, pixelArea, unmeasured }: Findings,
  classes: ClassInfo[],
): Row {
  const ifMeasured = (total: number) => (unmeasured ? undefined : total);
  return {
    unit,
    cracks: ifMeasured(cracks.length),
    length: ifMeasured(cracks.reduce((sum, { length }) => sum + length, 0)),
    maxWidth: ifMeasured(cracks.reduce((most, { maxWidth }) => Math.max(most, maxWidth), 0)),
    regions: ifMeasured(regions.length),
    ...Object.fromEntries(
      classes.map(({ name }, label) => [`area of ${name}`, pixels[label] * pixelArea]),
    ),
  };
}

type Feature = Findings['cracks' | 'regions'][number];

function placeOf({ box: [left, top, boxWidth, boxHeight], coordinates }: Feature): Row {
  const [longitude, latitude] = coordinates?.[0][coordinates[0].length >> 1] ?? [];
  return { left, top, boxWidth, boxHeight, longitude, latitude };
}

export const crackRows = (image: string, { unit, cracks }: Findings): Row[] =>
  cracks.map((crack, at) => {
    const { length, meanWidth, p95Width, maxWidth, area, angle, kind, unresolved, severity } =
      crack;
    const figures = { length, meanWidth, p95Width, maxWidth, area, angle, kind, unresolved };
    return {
      image,
      crack: at + 1,
      class: crack.class,
      unit,
      ...figures,
      severityByWidth: severity,
      ...placeOf(crack),
    };
  });

export const regionRows = (image: string, { unit, regions }: Findings): Row[] =>
  regions.map((region, at) => {
    const { area, perimeter, outline } = region;
    return {
      image,
      region: at + 1,
      class: region.class,
      unit,
      area,
      perimeter,
      holes: outline.length - 1,
      ...placeOf(region),
    };
  });
