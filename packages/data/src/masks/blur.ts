import { holding, tintsOf, valuesOf, type NamedSummary } from './summary.js';
import { colorOfValue, describeValue, isColor, lumaOf, VOID, WHITE } from './values.js';

/** How far JPEG moves a channel in a plain area. */
const NOISE = 40;

/** Whether a colour lies on the way from one of some others to another. */
function isBlend(value: number, others: number[]): boolean {
  const apart = (a: number, b: number) =>
    Math.hypot(...colorOfValue(a).map((part, at) => part - colorOfValue(b)[at]));
  return others.some((a) =>
    others.some((b) => apart(a, value) + apart(value, b) < apart(a, b) + 2),
  );
}

/** Blurring leaves many values that are found only along edges. */
export function isBlurred(masks: NamedSummary[]): boolean {
  if (masks.some(({ isLossy, tints, values }) => tints || (isLossy && values.length > 2)))
    return true;
  const values = valuesOf(masks).filter((value) => value !== VOID);
  const solids = new Set(valuesOf(masks, 'solids'));
  const soft = values.filter((value) => !solids.has(value) && value !== WHITE && value > NOISE);
  const reachesWhite = values.includes(WHITE) && !values.some(isColor);
  if (solids.size === 0 || soft.length < 3 || soft.length <= solids.size / 2) return false;
  return (
    reachesWhite ||
    soft.length >= 16 ||
    soft.every((value) => isColor(value) && isBlend(value, [...solids]))
  );
}

const counted = ({ values, counts }: NamedSummary) =>
  values.map((value, at): [number, number] => [value, counts[at]]);

/** The commonest of the brighter half. */
function inkLuma(masks: NamedSummary[]): number {
  const totals = Array<number>(256).fill(0);
  for (const mask of masks)
    for (const [value, count] of counted(mask)) totals[Math.min(lumaOf(value), WHITE)] += count;
  const from = Math.ceil(totals.findLastIndex(Boolean) / 2);
  return totals.indexOf(Math.max(...totals.slice(from)), from);
}

/** Dark values that a threshold would wipe out, though they are a class's. */
function darkId(mask: NamedSummary): number | undefined {
  const dark = counted(mask)
    .filter(([value]) => value < NOISE)
    .sort((a, b) => b[1] - a[1]);
  if (mask.isLossy || dark.length < 2) return undefined;
  const isBroad = mask.solids.includes(dark[1][0]) && dark[1][1] > 0.15 * dark[0][1];
  return isBroad || mask.values.length === 2 ? Math.max(dark[0][0], dark[1][0]) : undefined;
}

/** The brightness from which a pixel of blurred masks is foreground. Only two classes can be restored. */
export function blurThreshold(masks: NamedSummary[]): number {
  function refuse(file: string, sign: string): never {
    throw new Error(
      `The masks were blurred by JPEG or smooth resizing, and are not one bright class on black: ${file} ${sign}. ` +
        'Blurred ids and colours cannot be restored. Save the masks as PNG, resized by nearest neighbour.',
    );
  }
  const tinted = new Map<number, string>();
  for (const mask of masks) {
    const id = darkId(mask);
    if (id !== undefined) refuse(mask.file, `has areas of the value ${id}`);
    for (const tint of mask.tints ?? tintsOf(counted(mask))) tinted.set(tint, mask.file);
    if (tinted.size > 1) refuse(mask.file, 'has a second colour');
  }
  const isGrey = tinted.has(0b111);
  const brightest = valuesOf(masks).findLast((value) => value !== VOID)!;
  if (tinted.size === 0 || (isGrey && lumaOf(brightest) < 160))
    refuse(holding(masks, brightest), `reaches only ${describeValue(brightest)}`);

  const ink = isGrey ? WHITE : inkLuma(masks);
  const third = valuesOf(masks, 'solids').find(
    (value) =>
      Math.max(...colorOfValue(value)) > NOISE &&
      Math.abs(lumaOf(value) - ink) > (NOISE * ink) / WHITE + 8,
  );
  if (third !== undefined) refuse(holding(masks, third), `has areas of ${describeValue(third)}`);
  return Math.ceil(ink / 2);
}
