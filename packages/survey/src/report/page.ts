import { counted } from '@seg/data';
import { Html, markup, page, table } from '@seg/data/html';
import { describeSeverity, SEVERITIES } from '@seg/measure';
import type { Measuring } from '../options.js';
import type { Failure } from '../results.js';
import { figure, MOST_ROWS, type Digest } from './digest.js';
import { runReport, type Listing, type PageData } from './script.js';
import { STYLE } from './style.js';

/** `files` are the tables to link to. */
export function reportPage(
  digest: Digest,
  files: string[],
  { severity, roadDirection, failed }: Measuring & { failed: Failure[] },
): string {
  const { pictures, crackRows, regionRows, imageRows, videos, notes, worst, lengths, areas } =
    digest;
  const isCut = [crackRows, regionRows].some(({ length }) => length >= MOST_ROWS);
  const listings: Listing[] = [
    {
      title: 'Cracks',
      headings: [
        'Length',
        'Mean width',
        '95% width',
        'Largest width',
        'Angle',
        'Kind',
        severity ? 'Severity by width' : 'Width',
        'Units',
      ],
      rows: crackRows,
    },
    {
      title: 'Regions',
      headings: ['Area', 'Perimeter', 'Holes', 'Class', 'Unit'],
      rows: regionRows,
    },
    {
      title: 'Images',
      headings: ['Crack length', 'Cracks', 'Largest width', 'Regions', 'Units'],
      rows: imageRows,
    },
  ];
  const data: PageData = {
    pictures,
    worst,
    listings: listings.filter(({ rows }) => rows.length),
  };
  const summed = (sums: Digest['areas'], headings: string[]) =>
    sums.length
      ? table(
          sums.map(({ label, unit, count, amount }) => [
            label,
            count.toLocaleString('en'),
            `${figure(amount)} ${unit}`,
          ]),
          headings,
        )
      : '';
  const section = (title: string, items: Html[], wrap: (inside: Html[]) => Html) =>
    items.length ? markup`<h2>${title}</h2>${wrap(items)}` : '';
  const list = (items: Html[]) => markup`<ul>${items}</ul>`;
  const remarks = [
    severity &&
      `Severity: ${describeSeverity(severity)}.${Object.values(SEVERITIES).some(({ title }) => title === severity.title) ? ' These limits are from agency manuals that cite the standard.' : ''}`,
    roadDirection !== undefined && `The road runs at ${roadDirection}°.`,
    isCut && `The tables here hold the ${figure(MOST_ROWS)} largest; the CSV files hold all.`,
  ].filter((remark) => typeof remark === 'string');

  return page(
    'Survey',
    markup`<p>${counted(pictures.length, 'image')}${videos.length ? ` and ${counted(videos.length, 'video')}` : ''}. ${remarks.join(' ')}</p>
<p>${files.map((file) => markup`<a href="${file}">${file}</a> `)}</p>
${section(
  'Files that failed',
  failed.map(({ reason }) => markup`<li>${reason}</li>`),
  list,
)}${section('Notes', notes, list)}
<h2>Totals</h2><div class="totals">${summed(lengths, ['Cracks', 'Count', 'Length'])}${summed(areas, ['Class', 'Patches', 'Area'])}</div>
${worst.length ? markup`<h2>${crackRows.length ? 'Worst locations' : 'Largest regions'}</h2>` : ''}<div id="worst" class="cards"></div>
<div id="listings"></div>
${section('Videos', videos, (items) => markup`<div class="cards">${items}</div>`)}
<dialog aria-label="Overlay"><header><b></b><span><button>+</button> <button>−</button> <button>Whole image</button> <button>Close</button></span></header><svg tabindex="0" aria-label="Drag or use the arrow keys to move; scroll to zoom"></svg></dialog>
<script type="application/json" id="data">${new Html(JSON.stringify(data).replaceAll('<', '\\u003c'))}</script>
<script>(${new Html(String(runReport))})()</script>`,
    STYLE,
  );
}
