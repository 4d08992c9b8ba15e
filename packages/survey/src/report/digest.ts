import { counted } from '@seg/data';
import { markup, swatch, type Html } from '@seg/data/html';
import type { Severity } from '@seg/measure';
import type { Entry } from '../results.js';
import type { Listing, PageData } from './script.js';
import { totalsOf } from './tables.js';

/** The tables on the page keep this many of the longest cracks and largest regions; the CSV files have all. */
export const MOST_ROWS = 100_000;
const WORST = 12;

export const figure = (value: number): string =>
  value.toLocaleString(
    'en',
    value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
const short = (value: number): number => Number(value.toPrecision(5));

/** Sums that are kept apart by unit, since pixels and metres do not add up. */
function totals() {
  const sums = new Map<
    string,
    { label: Html | string; unit: string; count: number; amount: number }
  >();
  function add(
    key: string,
    label: Html | string,
    unit: string,
    count: number,
    amount: number,
  ): void {
    const sum = sums.get(`${key} ${unit}`) ?? { label, unit, count: 0, amount: 0 };
    sums.set(`${key} ${unit}`, { ...sum, count: sum.count + count, amount: sum.amount + amount });
  }
  const rows = () =>
    [...sums].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true })).map(([, sum]) => sum);
  return { add, rows };
}

/** Keeps the rows with the most in their first cell, in memory that does not grow past twice the limit. */
function largest(rows: Listing['rows'], limit: number): void {
  if (rows.length > limit) rows.sort((a, b) => Number(b[2]) - Number(a[2])).length = MOST_ROWS;
}

export type Digest = ReturnType<ReturnType<typeof startDigest>['finish']>;

/** Takes entries one by one, and keeps only what the page shows of them. */
export function startDigest(severity?: Severity) {
  const pictures: PageData['pictures'] = [];
  const [crackRows, regionRows, imageRows]: Listing['rows'][] = [[], [], []];
  const [lengths, areas] = [totals(), totals()];
  const [videos, notes]: Html[][] = [[], []];
  const levels = severity?.levels.map(({ name }) => name) ?? [];
  let worst: { rank: number[]; card: PageData['worst'][number] }[] = [];
  const linkTo = (path: string) => path.split('/').map(encodeURIComponent).join('/');

  function add({ name, outputs, findings, classes, frameCount }: Entry): void {
    if (!findings) {
      videos.push(
        markup`<figure><video controls preload="none" src="${linkTo(outputs.overlay)}"></video><figcaption>${name}: <a href="${linkTo(outputs.frames!)}">${counted(frameCount!, 'frame')}</a></figcaption></figure>`,
      );
      return;
    }
    const { width, height, unit, cracks, regions } = findings;
    const detail = outputs.detail && { ...outputs.detail, folder: linkTo(outputs.detail.folder) };
    const picture =
      pictures.push({ name, width, height, overlay: linkTo(outputs.overlay), detail }) - 1;
    // Lengths read best in metres, and widths in millimetres.
    const [toLength, toWidth] = unit === 'px' ? [1, 1] : unit === 'mm' ? [1e-3, 1] : [1, 1000];
    const [long, narrow] = unit === 'px' ? ['px', 'px'] : ['m', 'mm'];
    notes.push(...findings.notes.map((note) => markup`<li>${name}: ${note}</li>`));

    for (const crack of cracks) {
      const length = crack.length * toLength;
      const widths = [crack.meanWidth, crack.p95Width, crack.maxWidth].map((each) =>
        short(each * toWidth),
      );
      const flag = crack.severity ?? (crack.unresolved ? 'unresolved' : '');
      crackRows.push([
        picture,
        crack.box,
        short(length),
        ...widths,
        crack.angle,
        crack.kind ?? '',
        flag,
        unit === 'px' ? 'px' : 'm, mm',
      ]);
      const level = levels.indexOf(crack.severity ?? '');
      lengths.add('0', 'All', long, 1, length);
      if (level >= 0) lengths.add(`1 ${level}`, `Severity ${crack.severity}`, long, 1, length);
      if (crack.kind)
        lengths.add(
          `2 ${crack.kind}`,
          crack.kind.replace(/^./, (first) => first.toUpperCase()),
          long,
          1,
          length,
        );
      if (crack.unresolved) lengths.add('3', 'Under 3 px wide, so unresolved', long, 1, length);
      const caption = `${figure(length)} ${long} long, ${figure(widths[0])} ${narrow} wide${flag && `, ${flag}`}`;
      worst.push({
        rank: [1, level, Number(unit !== 'px'), length * widths[0]],
        card: { picture, box: crack.box, caption },
      });
    }
    for (const region of regions) {
      const area = region.area * toLength ** 2;
      regionRows.push([
        picture,
        region.box,
        short(area),
        short(region.perimeter * toLength),
        region.outline.length - 1,
        region.class,
        long,
      ]);
      worst.push({
        rank: [0, 0, Number(unit !== 'px'), area],
        card: { picture, box: region.box, caption: `${region.class}, ${figure(area)} ${long}²` },
      });
    }
    classes.forEach(({ name: className, color }, label) => {
      const count =
        regions.filter((region) => region.label === label).length +
        cracks.filter((crack) => crack.label === label).length;
      areas.add(
        `${label} ${className}`,
        markup`${swatch(color)}${className}`,
        `${long}²`,
        count,
        findings.pixels[label] * findings.pixelArea * toLength ** 2,
      );
    });
    const sums = totalsOf(findings, classes);
    const totalCells = [
      short(Number(sums.length) * toLength),
      cracks.length,
      short(Number(sums.maxWidth) * toWidth),
      regions.length,
    ];
    imageRows.push([
      picture,
      [0, 0, width, height],
      ...totalCells.map((cell) => (findings.unmeasured ? '' : cell)),
      unit === 'px' ? 'px' : 'm, mm',
    ]);
    worst = worst
      .sort((a, b) => b.rank.map((part, at) => part - a.rank[at]).find(Boolean) ?? 0)
      .slice(0, WORST);
    for (const rows of [crackRows, regionRows]) largest(rows, 2 * MOST_ROWS);
  }

  function finish() {
    for (const rows of [crackRows, regionRows]) largest(rows, MOST_ROWS);
    const cards = worst.map(({ card }) => card);
    return {
      pictures,
      crackRows,
      regionRows,
      imageRows,
      videos,
      notes,
      worst: cards,
      lengths: lengths.rows(),
      areas: areas.rows(),
    };
  }
  return { add, finish };
}
