import type { ClassInfo } from '@seg/data';
import { crackLabels, type MeasureOptions, type Severity } from '@seg/measure';
import type { InspectOptions, SegmenterOptions } from '@seg/predict';

export interface Measuring extends Pick<
  MeasureOptions,
  'mmPerPixel' | 'roadDirection' | 'minPixels'
> {
  severity?: Severity;
  /** The names of the classes that are cracks, or `none`. By default, those named so, or an unnamed foreground. */
  cracks?: string[];
  /** Outline the cracks as regions too. */
  regions?: boolean;
}

/** All that shapes a file's results. It is plain data, to be sent to a worker. */
export interface Settings
  extends
    Measuring,
    Omit<SegmenterOptions & InspectOptions, 'eager' | 'freezeVariables' | 'fixedTileSize'> {
  /** Write each class's probability too. */
  probabilities?: boolean;
  /** False leaves out the cracks and regions. */
  measure?: boolean;
}

const KEYS = [
  'tile',
  'resize',
  'resizeFactor',
  'overlap',
  'flip',
  'flipVertical',
  'scales',
  'features',
  'levels',
  'probabilities',
  'mmPerPixel',
  'roadDirection',
  'minPixels',
  'severity',
  'cracks',
  'regions',
] as const;

/** In one order, and less what is off, so that equal settings are equal as text. */
export const settingsOf = (options: Settings): Settings => ({
  ...Object.fromEntries(
    KEYS.flatMap((key) =>
      options[key] === undefined || options[key] === false ? [] : [[key, options[key]]],
    ),
  ),
  ...(options.measure === false && { measure: false }),
});

export function measureOptions(
  classes: ClassInfo[],
  { cracks: named, regions, mmPerPixel, roadDirection, minPixels, severity }: Measuring,
): MeasureOptions {
  const names = classes.map(({ name }) => name);
  const labelOf = (name: string): number[] => {
    const label = names.findIndex(
      (other, at) => other.toLowerCase() === name.toLowerCase() || String(at) === name,
    );
    if (label < 0 && name !== 'none')
      throw new Error(`There is no class "${name}". The classes are ${names.join(', ')}.`);
    return label < 0 ? [] : [label];
  };
  const cracks = named?.flatMap(labelOf) ?? crackLabels(names);
  // In a scene the first class may be sky or soil, which has an outline like any other.
  const hasBackground =
    classes.length === 2 || /background|^void|^unlabel|^class 0$/i.test(names[0]);
  const outlined = [...names.keys()].filter(
    (label) => (label > 0 || !hasBackground) && (regions || !cracks.includes(label)),
  );
  return { mmPerPixel, roadDirection, minPixels, severity, cracks, regions: outlined };
}
