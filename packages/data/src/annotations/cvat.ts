import { groupBy } from '@seg/core';
import { XMLParser } from 'fast-xml-parser';
import { parseColor } from '../class-table.js';
import { checkPoints, checkRuns, type Collection, type Drawing, type Geometry } from './shape.js';

interface Element {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

type Parsed = Record<string, unknown>;

function elementsOf(nodes: Parsed[]): Element[] {
  return nodes.flatMap(({ ':@': attributes = {}, ...rest }) => {
    const [[tag, inside]] = Object.entries(rest) as [string, Parsed[]][];
    if (!Array.isArray(inside)) return [];
    const text = inside.map((node) => node['#text'] ?? '').join('');
    return {
      tag,
      attributes: attributes as Element['attributes'],
      children: elementsOf(inside),
      text,
    };
  });
}

const below = (element: Element, tag: string): Element[] =>
  element.children.flatMap((child) => (child.tag === tag ? child : below(child, tag)));
const textOf = (element: Element, tag: string) =>
  element.children.find((child) => child.tag === tag)?.text;

function geometryOf({ tag, attributes }: Element, what: string): Geometry | undefined {
  const numbers = (...names: string[]) => [
    ...checkPoints(
      names.map((name) => Number(attributes[name])),
      1,
      what,
    ),
  ];
  const points = () => checkPoints((attributes.points ?? '').split(/[;,]/).map(Number), 2, what);
  const angle = (Number(attributes.rotation ?? 0) * Math.PI) / 180;
  if (tag === 'polygon') return { kind: 'polygon', points: points() };
  if (tag === 'polyline') return { kind: 'line', points: points() };
  if (tag === 'ellipse') {
    const [x, y, across, down] = numbers('cx', 'cy', 'rx', 'ry');
    return { kind: 'ellipse', x, y, radii: [across, down], angle };
  }
  if (tag === 'box') {
    const [left, top, right, bottom] = numbers('xtl', 'ytl', 'xbr', 'ybr');
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const corners = [0, 1, 3, 2].flatMap((corner) => {
      const [u, v] = [
        ((corner & 1) - 0.5) * (right - left),
        ((corner >> 1) - 0.5) * (bottom - top),
      ];
      return [(left + right) / 2 + u * cos - v * sin, (top + bottom) / 2 + u * sin + v * cos];
    });
    return { kind: 'polygon', points: checkPoints(corners, 4, what) };
  }
  if (tag !== 'mask') return undefined;
  const [left, top, width, height] = numbers('left', 'top', 'width', 'height').map(Math.trunc);
  const runs = checkRuns((attributes.rle ?? '').split(',').map(Number), { width, height }, what);
  return { kind: 'runs', left, top, width, height, runs };
}

function drawingOf(elements: Element[], photo: string, width: unknown, height: unknown): Drawing {
  const extent = { width: Number(width), height: Number(height) };
  const drawing: Drawing = {
    shapes: [],
    skipped: [],
    ...(extent.width && extent.height && { extent }),
  };
  const layer = ({ attributes }: Element) => Number(attributes.z_order ?? 0);
  for (const element of elements.toSorted((a, b) => layer(a) - layer(b))) {
    if (element.attributes.outside === '1' || element.tag === 'tag') continue;
    const name = element.attributes.label?.trim();
    const geometry = geometryOf(element, `A ${element.tag} of ${photo}`);
    if (geometry && name) drawing.shapes.push({ ...geometry, name });
    else drawing.skipped.push(name ? element.tag : 'shape without a label');
  }
  return drawing;
}

/** A video's export lists each track's shape in every frame, and saves frames as `frame_000123`. */
function framesOf(root: Element): Collection['photos'] {
  const [size] = below(root, 'original_size');
  const shapes = below(root, 'track').flatMap((track) =>
    track.children.map((shape): Element => ({
      ...shape,
      attributes: { ...shape.attributes, label: track.attributes.label },
    })),
  );
  return [...groupBy(shapes, ({ attributes }) => attributes.frame ?? '')].map(
    ([frame, elements]) => {
      const path = `frame_${frame.padStart(6, '0')}`;
      return {
        path,
        drawing: drawingOf(
          elements,
          path,
          size && textOf(size, 'width'),
          size && textOf(size, 'height'),
        ),
      };
    },
  );
}

/** CVAT's XML, version 1.1, for images or for video. */
export function parseCvat(xml: string): Collection {
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    htmlEntities: true,
  });
  const root = elementsOf(parser.parse(xml, true)).find(({ tag }) => tag === 'annotations');
  if (!root) throw new Error('It has no <annotations> element.');
  const classes = below(root, 'label')
    .filter(
      (label) =>
        !textOf(label, 'parent') &&
        !/^(skeleton|points|tag|cuboid)$/.test(textOf(label, 'type') ?? ''),
    )
    .map((label) => ({
      name: textOf(label, 'name') ?? '',
      color: parseColor(textOf(label, 'color') ?? ''),
    }))
    .filter(({ name }) => name);
  const images = below(root, 'image').map(
    ({ attributes: { name = '', subset, width, height }, children }) => ({
      path: name,
      subset,
      drawing: drawingOf(children, name, width, height),
    }),
  );
  return { classes, photos: [...images, ...framesOf(root)] };
}
