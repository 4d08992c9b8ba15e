import type { Outputs } from '../results.js';

type Box = [left: number, top: number, width: number, height: number];

export interface Listing {
  title: string;
  /** Of the cells after the picture and the box. */
  headings: string[];
  rows: [picture: number, box: Box, ...cells: (string | number)[]][];
}

export interface PageData {
  pictures: ({ name: string; width: number; height: number } & Pick<
    Outputs,
    'overlay' | 'detail'
  >)[];
  worst: { picture: number; box: Box; caption: string }[];
  listings: Listing[];
}

/** Runs in the report's page, as its own text, so it may use nothing from outside itself. */
export function runReport(): void {
  const PAGE_ROWS = 50;
  const MOST_TILES = 80;
  const { pictures, worst, listings }: PageData = JSON.parse(
    document.getElementById('data')!.textContent!,
  );

  function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: object,
    ...children: (Node | string)[]
  ) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  function shape(tag: string, [x, y, width, height]: Box, href?: string): SVGElement {
    const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries({
      x,
      y,
      width,
      height,
      ...(href && { href, preserveAspectRatio: 'none' }),
    }))
      element.setAttribute(name, String(value));
    return element;
  }

  /** Shows a part of a picture, with the full-size tiles of a large one when few enough are in view. */
  function scene(svg: SVGElement, picture: number, box: Box): (view: Box) => void {
    const { width, height, overlay, detail } = pictures[picture];
    const frame = shape('rect', [box[0] - 4, box[1] - 4, box[2] + 8, box[3] + 8]);
    svg.replaceChildren(shape('image', [0, 0, width, height], overlay), frame);
    const waiting = new Set(detail?.tiles);
    return (view) => {
      svg.setAttribute('viewBox', view.join(' '));
      const side = detail?.side ?? 0;
      const reach = Math.max(view[2], view[3]) * 0.7 + side / 2;
      if (!detail || ((2 * reach) / side) ** 2 > MOST_TILES) return;
      for (const tile of waiting) {
        const [x, y] = tile.split('_').map((place) => Number(place) * side);
        if (
          Math.max(
            Math.abs(x + side / 2 - view[0] - view[2] / 2),
            Math.abs(y + side / 2 - view[1] - view[3] / 2),
          ) > reach
        )
          continue;
        waiting.delete(tile);
        frame.before(
          shape(
            'image',
            [x, y, Math.min(side, width - x), Math.min(side, height - y)],
            `${detail.folder}/${tile}.jpg`,
          ),
        );
      }
    };
  }

  /** A view of 4 by 3 with a margin, kept inside the picture where it fits. */
  function around(picture: number, [left, top, width, height]: Box): Box {
    const across = 1.06 * Math.max(width, (4 * height) / 3) + 32;
    const start = (middle: number, length: number, side: number) =>
      length > side
        ? (side - length) / 2
        : Math.min(Math.max(middle - length / 2, 0), side - length);
    const { width: right, height: bottom } = pictures[picture];
    return [
      start(left + width / 2, across, right),
      start(top + height / 2, 0.75 * across, bottom),
      across,
      0.75 * across,
    ];
  }

  function open(picture: number, box: Box): void {
    const dialog = document.querySelector('dialog')!;
    const svg = dialog.querySelector('svg')!;
    const { name, width, height } = pictures[picture];
    const show = scene(svg, picture, box);
    let view = around(picture, box);
    const look = (next: Box) => show((view = next));
    const zoom = (by: number, x = view[0] + view[2] / 2, y = view[1] + view[3] / 2) =>
      look([x - (x - view[0]) * by, y - (y - view[1]) * by, view[2] * by, view[3] * by]);
    const move = (right: number, down: number) => {
      const scale = svg.getScreenCTM()!.a;
      look([view[0] + right / scale, view[1] + down / scale, view[2], view[3]]);
    };
    const actions = [
      () => zoom(0.5),
      () => zoom(2),
      () => look([0, 0, width, height]),
      () => dialog.close(),
    ];
    dialog.querySelectorAll('button').forEach((button, at) => (button.onclick = actions[at]));
    dialog.querySelector('b')!.textContent = name;
    svg.onwheel = (event) => {
      event.preventDefault();
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
        svg.getScreenCTM()!.inverse(),
      );
      zoom(event.deltaY > 0 ? 1.25 : 0.8, x, y);
    };
    svg.onpointermove = ({ buttons, movementX, movementY }) =>
      buttons && move(-movementX, -movementY);
    dialog.onkeydown = ({ key }) => {
      const step = {
        ArrowLeft: [-80, 0],
        ArrowRight: [80, 0],
        ArrowUp: [0, -80],
        ArrowDown: [0, 80],
      }[key];
      if (step) move(step[0], step[1]);
    };
    look(view);
    dialog.showModal();
  }

  /** Only one page of rows is ever in the document. */
  function list({ title, headings, rows }: Listing): HTMLElement {
    const [body, place] = [make('tbody', {}), make('span', {})];
    let [first, sorted, sign] = [0, -1, 1];
    const cellsOf = ([picture, , ...cells]: Listing['rows'][number]) => [
      pictures[picture].name,
      ...cells,
    ];
    const text = (cell: string | number) =>
      typeof cell === 'string'
        ? cell
        : cell.toLocaleString(
            'en',
            cell >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
          );
    function turnTo(start: number): void {
      if (start < 0 || start >= rows.length) return;
      first = start;
      place.textContent = ` ${text(first + 1)} to ${text(Math.min(first + PAGE_ROWS, rows.length))} of ${text(rows.length)} `;
      const shown = rows.slice(first, first + PAGE_ROWS).map((row) => {
        const [name, ...cells] = cellsOf(row).map(text);
        const link = make('button', { onclick: () => open(row[0], row[1]) }, name);
        return make('tr', {}, ...[link, ...cells].map((cell) => make('td', {}, cell)));
      });
      body.replaceChildren(...shown);
    }
    function sortBy(column: number): void {
      [sign, sorted] = [
        column === sorted ? -sign : typeof cellsOf(rows[0])[column] === 'number' ? -1 : 1,
        column,
      ];
      const key = (row: Listing['rows'][number]) =>
        column ? row[column + 1] : pictures[row[0]].name;
      rows.sort((a, b) => sign * (key(a) > key(b) ? 1 : key(a) < key(b) ? -1 : 0));
      heads.forEach(
        (head, at) =>
          (head.ariaSort = at !== column ? null : sign > 0 ? 'ascending' : 'descending'),
      );
      turnTo(0);
    }
    const heads = ['Image', ...headings].map((heading, at) =>
      make('th', {}, make('button', { onclick: () => sortBy(at) }, heading)),
    );
    const [back, next] = [-1, 1].map((way) =>
      make(
        'button',
        { onclick: () => turnTo(first + way * PAGE_ROWS) },
        way < 0 ? 'Previous' : 'Next',
      ),
    );
    sortBy(1);
    const table = make('table', {}, make('thead', {}, make('tr', {}, ...heads)), body);
    return make(
      'section',
      { className: 'listing' },
      make('h2', {}, title),
      table,
      rows.length > PAGE_ROWS ? make('p', {}, back, place, next) : '',
    );
  }

  for (const { picture, box, caption } of worst) {
    const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
    scene(svg, picture, box)(around(picture, box));
    document
      .getElementById('worst')!
      .append(
        make(
          'button',
          { onclick: () => open(picture, box) },
          svg,
          caption,
          make('small', {}, pictures[picture].name),
        ),
      );
  }
  document.getElementById('listings')!.append(...listings.map(list));
}
