import type { NumericData } from '@seg/backend';
import { typeOf, type Scalar, type Shader, type Slot, type Width } from './shader.js';

/** A place in a tensor, as one index or as one for each axis. At width 4, that of the first value. */
export type Place = string | string[];

/** A kernel with loops and threads of its own. It hands each result to `put`. */
export type Producer = (s: Shader, put: (at: Place, value: string, width: Width) => void) => void;

/** A tensor as the code that gives its values, so that ops fuse by calling one another. */
export interface Lazy {
  readonly shape: number[];
  readonly type: Scalar;
  /** All that the code may load. */
  readonly slots: Set<Slot>;
  /** It only moves values, so reading it twice costs no more than storing it would. */
  readonly isView: boolean;
  /** `code` can give four values at once. */
  readonly isWide: boolean;
  code(s: Shader, at: Place, width: Width): string;
  /** Set when it is exactly this slot's contents. */
  readonly slot?: Slot;
  /** Set on a constant. */
  readonly data?: NumericData;
  /** Set when it joins these along its last axis. */
  readonly parts?: Lazy[];
  /** Set when it can only be computed inside this kernel, at the places that the kernel chooses. */
  readonly producer?: { shape: number[]; run: Producer };
  /** Its values may be stored in f16. */
  readonly isFeatureMap?: boolean;
}

export const sizeOf = (shape: number[]): number => shape.reduce((size, side) => size * side, 1);
export const range = (length: number): number[] => [...Array(length).keys()];
export const widthFor = (length: number): Width => (length % 4 ? 1 : 4);
export const slotsOf = (...lazies: Lazy[]): Set<Slot> =>
  new Set(lazies.flatMap(({ slots }) => [...slots]));
export const zero = (width: Width, type: Scalar = 'f32'): string => `${typeOf(type, width)}()`;

/** The scalars of a value. */
export const components = (value: string, width: Width): string[] =>
  width === 1 ? [value] : [...'xyzw'].map((part) => `${value}.${part}`);

export function flatOf(s: Shader, shape: number[], at: Place): string {
  if (typeof at === 'string') return s.let(at);
  const step = (flat: string, index: string, axis: number) =>
    shape[axis] === 1
      ? flat
      : flat
        ? `${s.let(flat)} * ${s.int(shape[axis])} + ${s.let(index)}`
        : index;
  return s.let(at.reduce(step, '') || '0');
}

export function coordsOf(s: Shader, shape: number[], at: Place): string[] {
  if (typeof at !== 'string') return at;
  const first = shape.findIndex((side) => side > 1);
  const coords = shape.map(() => '0');
  let rest = s.let(at);
  for (let axis = shape.length - 1; axis > first; axis--)
    [rest, coords[axis]] = s.divide(rest, shape[axis]);
  return first < 0 ? coords : coords.with(first, rest);
}

export function read(s: Shader, x: Lazy, at: Place, width: Width): string {
  if (width === 1 || x.isWide) return s.let(x.code(s, at, width));
  const isInOneRow = typeof at !== 'string' && x.shape.at(-1)! % 4 === 0;
  const next = (step: number) =>
    isInOneRow ? at.with(-1, `${at.at(-1)} + ${step}`) : `${flatOf(s, x.shape, at)} + ${step}`;
  return s.let(
    `vec4(${range(4)
      .map((step) => read(s, x, next(step), 1))
      .join(', ')})`,
  );
}

export const stored = (slot: Slot, shape: number[]): Lazy => ({
  shape,
  type: slot.type === 'i32' ? 'i32' : 'f32',
  slots: new Set([slot]),
  isView: true,
  isWide: slot.size % 4 === 0,
  code: (s, at, width) => s.load(slot, flatOf(s, shape, at), width),
  slot,
  data: slot.data,
});

export const filled = (shape: number[], type: Scalar, value: number): Lazy => ({
  shape,
  type,
  slots: new Set(),
  isView: true,
  isWide: true,
  code: (s, _, width) =>
    `${typeOf(type, width)}(${type === 'f32' ? s.float(value) : s.let(s.int(value))})`,
});

/** Float values that `code` works out from `inputs`, four channels at a time where it can. */
export const computed = (
  shape: number[],
  inputs: Lazy[],
  code: (s: Shader, at: string[], width: Width) => string,
): Lazy => ({
  shape,
  type: 'f32',
  slots: slotsOf(...inputs),
  isView: false,
  isWide: shape.at(-1)! % 4 === 0,
  code: (s, at, width) => code(s, coordsOf(s, shape, at), width),
});

export const produced = (shape: number[], inputs: Lazy[], run: Producer): Lazy => ({
  shape,
  type: 'f32',
  slots: slotsOf(...inputs),
  isView: false,
  isWide: true,
  code: (s) => s.produced,
  producer: { shape, run },
});

/** Reads [N, H, W, C], and gives 0 above, below and beside it. */
export function readPadded(s: Shader, x: Lazy, at: string[], width: Width): string {
  const [batch, row, column, channel] = at.map((index) => s.let(index));
  const inside = [row, column].map((index, axis) =>
    s.let(`u32(${index}) < u32(${s.int(x.shape[axis + 1])})`),
  );
  return s.let(
    `select(${zero(width)}, ${read(s, x, [batch, row, column, channel], width)}, ${s.let(inside.join(' & '))})`,
  );
}
