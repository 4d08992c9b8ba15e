// Float64 arrays in plain JavaScript, so that the expected values depend on no backend.
import { values } from '../oracle.js';

export const getSize = (shape) => shape.reduce((size, length) => size * length, 1);
export const range = (length) => [...Array(length).keys()];
export const sum = (terms) => terms.reduce((total, term) => total + term, 0);
export const normalizeAxis = (axis, { shape }) => (axis < 0 ? axis + shape.length : axis);

export class NdArray {
  constructor(shape, data, dtype = 'float32') {
    Object.assign(this, { shape, data, dtype });
  }

  /** The element at `index`, or undefined outside the array. */
  get(index) {
    let offset = 0;
    for (let axis = 0; axis < index.length; axis++) {
      if (!(index[axis] >= 0 && index[axis] < this.shape[axis])) return undefined;
      offset = offset * this.shape[axis] + index[axis];
    }
    return this.data[offset];
  }

  getBroadcast(index) {
    const skipped = index.length - this.shape.length;
    return this.get(this.shape.map((size, axis) => (size === 1 ? 0 : index[axis + skipped])));
  }
}

const indexLists = new Map();

/** Every index of `shape`, in row-major order. */
export const listIndices = (shape) =>
  indexLists.getOrInsertComputed(shape.join(), () =>
    shape.reduce(
      (prefixes, size) => prefixes.flatMap((prefix) => range(size).map((i) => [...prefix, i])),
      [[]],
    ),
  );

export const generate = (shape, getValue) =>
  new NdArray(
    shape,
    listIndices(shape).map((index) => Number(getValue(index))),
  );

export function broadcastShapes(shapes) {
  const rank = Math.max(...shapes.map(({ length }) => length));
  return range(rank).map((axis) => Math.max(...shapes.map((shape) => shape.at(axis - rank) ?? 1)));
}

export const mapElements =
  (fn) =>
  (...arrays) =>
    generate(broadcastShapes(arrays.map(({ shape }) => shape)), (index) =>
      fn(...arrays.map((array) => array.getBroadcast(index))),
    );

let nextSeed = 0;

/** Seeded values from `center − spread` to `center + spread`. */
export const createRandom = (shape, center = 0, spread = 1) =>
  new NdArray(shape, [...values(nextSeed++, { shape, centre: center, spread })]);

/** An input whose gradient is not checked. */
export const createConstant = (data, dtype = 'int32', shape = [data.length]) =>
  Object.assign(new NdArray(shape, data, dtype), { isConstant: true });

/**
 * @param kernel The kernel that `run` calls, or the name of a function that has its own gradient.
 * @param variant The arguments that distinguish this case from the kernel's others.
 * @param inputs Shapes of random inputs, or arrays.
 * @param run The function under test, of tensors.
 * @param reference The same function, of arrays.
 */
export const defineCase = (kernel, variant, inputs, run, reference) => ({
  kernel,
  name: `${kernel} ${typeof variant === 'string' ? variant : JSON.stringify(variant)}`.trim(),
  inputs: inputs.map((input) => (Array.isArray(input) ? createRandom(input) : input)),
  run,
  reference,
});

const STEP = 1e-6;

/** Central differences of Σ dy · reference(inputs), with respect to each element of `input`. */
export function computeFiniteDifferences({ inputs, reference }, input, dy) {
  const data = input.data.map((value, offset) => {
    const [above, below] = [value + STEP, value - STEP].map((perturbed) => {
      input.data[offset] = perturbed;
      return sum(reference(...inputs).data.map((y, index) => y * dy.data[index]));
    });
    input.data[offset] = value;
    return (above - below) / (2 * STEP);
  });
  return new NdArray(input.shape, data);
}
