import type { ClassInfo, Extent } from '@seg/data';
import { measure, pixelArea, Runs, scaleOf, type Measurements, type Point } from '@seg/measure';
import { measureOptions, type Measuring } from './options.js';
import type { LargeTiff } from './tiff/open.js';

/** On the earth, in WGS 84: a feature's lines or rings, and a place on it. */
interface Located {
  class: string;
  coordinates?: Point[][];
}

/** What was measured in one mask. */
export interface Findings extends Extent, Pick<Measurements, 'unit' | 'specks'> {
  /** How many pixels each class has. */
  pixels: number[];
  pixelArea: number;
  cracks: (Measurements['cracks'][number] & Located)[];
  regions: (Measurements['regions'][number] & Located)[];
  /** What a user should know, such as why nothing is listed. */
  notes: string[];
  /** Cracks and regions were not looked for, so their empty lists say nothing about the mask. */
  unmeasured?: true;
}

function round(lines: Point[][], digits: number): Point[][] {
  for (const point of lines.flat())
    for (const axis of [0, 1]) point[axis] = Math.round(point[axis] * 10 ** digits) / 10 ** digits;
  return lines;
}

type Place = Partial<Pick<LargeTiff, 'geoFields' | 'georeference'>>;

function placelessNote({ geoFields, georeference }: Place): string[] {
  if (!geoFields?.length || georeference?.locate) return [];
  const lacks = georeference ? '' : ' and has no scale but --mm-per-pixel';
  return [
    `Its tags do not tie it to WGS 84, so it is in no GeoJSON${lacks}. gdalwarp can reproject it.`,
  ];
}

/** Counts and measures a mask that comes some rows at a time, so that a crack across tiles is one crack. */
export function startMeasuring(
  image: Extent & Place,
  classes: ClassInfo[],
  settings: Measuring & { measure?: boolean },
): { add(labels: Uint8Array): void; finish(): Findings } {
  const { width, height, georeference } = image;
  const options = { ...measureOptions(classes, settings), scale: georeference?.scale };
  const scale = scaleOf(options);
  const counts = new Float64Array(256);
  const notes = placelessNote(image);
  let runs = settings.measure === false ? undefined : new Runs(width);

  /** A mask past a limit of measuring is still a mask. */
  function withinLimits<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      notes.push(`Not measured. ${error.message}`);
      return (runs = undefined);
    }
  }

  function add(labels: Uint8Array): void {
    const firstRow = runs?.height ?? 0;
    if (!withinLimits(() => runs?.add(labels)) || !runs) {
      for (let at = 0; at < labels.length; at++) counts[labels[at]]++;
      return;
    }
    for (let y = firstRow; y < runs.height; y++) {
      for (let run = runs.rows[y]; run < runs.rows[y + 1]; run++)
        counts[runs.labels[run]] += runs.ends[run] - runs.startOf(run, y);
    }
  }

  const locate = georeference?.locate;
  const located = (label: number, lines: Point[][]): Located => ({
    class: classes[label].name,
    // Nine decimals of a degree are a tenth of a millimetre.
    coordinates:
      locate &&
      round(
        lines.map((line) => line.map(locate)),
        9,
      ),
  });

  function finish(): Findings {
    const {
      cracks = [],
      regions = [],
      specks = 0,
    } = withinLimits(() => runs && measure(runs, options)) ?? {};
    return {
      width,
      height,
      unit: scale.unit,
      pixels: [...counts.subarray(0, classes.length)],
      pixelArea: pixelArea(scale),
      // In place, since the centrelines of a runway fill hundreds of megabytes.
      cracks: cracks.map((crack) =>
        Object.assign(crack, located(crack.label, crack.centreline), {
          centreline: round(crack.centreline, 2),
        }),
      ),
      regions: regions.map((region) => ({ ...region, ...located(region.label, region.outline) })),
      specks,
      notes,
      ...(!runs && { unmeasured: true }),
    };
  }
  return { add, finish };
}
