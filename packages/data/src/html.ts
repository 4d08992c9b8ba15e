import { htmlEscape } from 'escape-goat';
import type { Color } from './classes.js';

/** Text that is already HTML. */
export class Html {
  constructor(readonly text: string) {}
}

type Part = Html | string | number | Part[];

function render(part: Part): string {
  if (Array.isArray(part)) return part.map(render).join('');
  return part instanceof Html ? part.text : htmlEscape(String(part));
}

/** A template that escapes all that is not `Html`, so that users' text stays text. */
export const markup = (strings: TemplateStringsArray, ...parts: Part[]): Html =>
  new Html(String.raw({ raw: strings }, ...parts.map(render)));

export const table = (rows: Part[][], heading: string[] = []): Html =>
  markup`<table><tr>${heading.map((cell) => markup`<th>${cell}</th>`)}</tr>${rows.map(
    (row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>`,
  )}</table>`;

export const swatch = (color: Color): Html =>
  markup`<span class="swatch" style="background: rgb(${color.join()})"></span>`;

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; max-width: 76rem; margin: 2rem auto; padding: 0 1rem; color: #1c1e21; background: white }
h1, td, figcaption { overflow-wrap: anywhere }
figure { margin: 0 } figcaption { color: #555 } img, svg { width: 100%; height: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: 0.2rem 1.5rem 0.2rem 0; border-bottom: 1px solid #e3e5e8; min-width: 4em }
.swatch { display: inline-block; width: 0.8em; height: 0.8em; margin-right: 0.5em }
`;

/** A whole page, in the look that all our reports share. */
export const page = (title: string, body: Html, style = ''): string =>
  markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${title}</title><style>${new Html(STYLE + style)}</style>
<h1>${title}</h1>
${body}
</html>
`.text;
