import { rules, validateOptions } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { defineOp } from '../op.js';
import { getChunkSize } from './chunk-size.js';
import { conv2d, slidingOf, type SlidingOptions } from './convolution.js';
import { runs } from './runs.js';
import { withBias } from './scale-shift.js';
import { AddRows } from './take-rows.js';
import { tapOffsets } from './taps.js';
import { SLIDING_RULES, validateTensors } from './validation.js';
import { bothSides, slide, type Sliding } from './window.js';

/** Points far outside are moved into a border of zeros, wide enough to hold all four corners. */
const BORDER = 2;
/** Samples are taken in bands of this many values, which a processor's cache holds. */
const BAND_VALUES = 1_200_000;

/** The options of an ungrouped `conv2d` are valid too. */
const DEFORMABLE_RULES = { ...SLIDING_RULES, groups: rules.oneOf([1]) };

/** `rows` and `columns` are [N, points], in pixels. */
type Inputs = { x: tf.Tensor; rows: tf.Tensor; columns: tf.Tensor };

/** The four pixels around each point, as rows of one table, and the point's place between them. */
function cells({ x, rows, columns }: Inputs) {
  const [batch, height, width, channels] = x.shape;
  const [tall, wide] = [height + 2 * BORDER, width + 2 * BORDER];
  const column = (values: tf.Tensor) => tf.reshape(values, [-1, 1]);
  const axis = (places: tf.Tensor, side: number) => {
    const low = tf.floor(places);
    const pixel = tf.cast(tf.add(tf.clipByValue(low, -BORDER, side), BORDER), 'int32');
    return [pixel, column(tf.sub(places, low))];
  };
  const [[top, down], [left, across]] = [axis(rows, height), axis(columns, width)];
  const int = (value: number) => tf.scalar(value, 'int32');
  const images = column(tf.range(0, batch * tall * wide, tall * wide, 'int32'));
  const first = tf.reshape(tf.add(tf.add(tf.mul(top, int(wide)), left), images), [-1]);
  const indices = [0, 1, wide, wide + 1].map((step) => tf.add(first, int(step)));
  const table = tf.reshape(tf.pad(x, bothSides([BORDER, BORDER])), [-1, channels]);
  const [up, back] = [tf.sub(1, down), tf.sub(1, across)];
  return {
    indices,
    table,
    weights: [tf.mul(up, back), tf.mul(up, across), tf.mul(down, back), tf.mul(down, across)],
    sides: { up, down, back, across },
    padded: [batch, tall, wide, channels],
  };
}

/** Gives the gradients of x, rows and columns. */
export const SampleGradient = defineOp<Inputs & { dy: tf.Tensor }, object>({
  name: 'SegSampleGradient',
  shapes: ({ x, rows }) => [x.shape, rows.shape, rows.shape],
  portable({ dy: given, ...inputs }) {
    const { indices, table, weights, sides, padded } = cells(inputs);
    const dy = tf.reshape(given, [-1, table.shape[1]!]);
    const rows = tf.util.sizeFromShape(padded.slice(0, 3));
    const dTable = tf.addN(
      indices.map(
        (at, corner) =>
          AddRows.run({ values: tf.mul(dy, weights[corner]), indices: at }, { rows })[0],
      ),
    );
    const [a, b, c, d] = indices.map((at) =>
      tf.tidy(() => tf.sum(tf.mul(tf.gather(table, at), dy), 1, true)),
    );
    const slope = (first: tf.Tensor, near: tf.Tensor, second: tf.Tensor, far: tf.Tensor) =>
      tf.reshape(tf.add(tf.mul(first, near), tf.mul(second, far)), inputs.rows.shape);
    return [
      tf.slice(tf.reshape(dTable, padded), [0, BORDER, BORDER, 0], inputs.x.shape),
      slope(tf.sub(c, a), sides.back, tf.sub(d, b), sides.across),
      slope(tf.sub(b, a), sides.up, tf.sub(d, c), sides.down),
    ];
  },
});

/** Reads [N, H, W, C] between its pixels, bilinearly, giving [N, points, C]. Outside it is 0. */
export const Sample = defineOp<Inputs, object>({
  name: 'SegSample',
  shapes: ({ x, rows }) => [[...rows.shape, x.shape[3]]],
  portable(inputs) {
    const { indices, table, weights } = cells(inputs);
    // Corner by corner, so that only two are held at a time.
    const share = (corner: number) => tf.mul(tf.gather(table, indices[corner]), weights[corner]);
    const sum = [1, 2, 3].reduce((sum, corner) => tf.add(sum, share(corner)), share(0));
    return tf.reshape(sum, [...inputs.rows.shape, -1]);
  },
  gradient: {
    inputs: ['x', 'rows', 'columns'],
    of(dy, { x, rows, columns }) {
      const [dx, dRows, dColumns] = SampleGradient.run({ dy, x, rows, columns }, {});
      return { x: () => dx, rows: () => dRows, columns: () => dColumns };
    },
  },
});

/** Where each tap of each window lies along one axis before it is moved, for [N, H, W, taps]. */
function tapPlaces(
  axis: 0 | 1,
  [first, count]: number[],
  filter: tf.Tensor,
  { stride, dilation, padding }: Sliding,
) {
  const taps = tapOffsets(filter.shape, dilation).map((offset) => offset[axis] - padding[axis]);
  const places = Array.from({ length: count }, (_, at) =>
    taps.map((tap) => (first + at) * stride[axis] + tap),
  );
  return tf.tensor(places.flat(), axis ? [count, taps.length] : [count, 1, taps.length]);
}

export const DeformConv2d = defineOp<
  { x: tf.Tensor; offsets: tf.Tensor; filter: tf.Tensor },
  Sliding
>({
  name: 'SegDeformConv2d',
  shapes({ x, offsets, filter }, sliding) {
    const [height, width, , outputs] = filter.shape;
    const places = [x.shape[0], ...slide('deformConv2d', x, [height, width], sliding)];
    tf.util.assertShapesMatch(
      [...places, 2 * height * width],
      offsets.shape,
      'deformConv2d offsets:',
    );
    tf.util.assertShapesMatch(
      [height, width, x.shape[3], outputs],
      filter.shape,
      'deformConv2d filter:',
    );
    return [[...places, outputs]];
  },
  flops: ({ offsets, filter }) =>
    2 * tf.util.sizeFromShape([...offsets.shape.slice(0, 3), ...filter.shape]),
  portable({ x, offsets, filter }, sliding) {
    const [batch, height, width] = offsets.shape;
    const weights = tf.reshape(filter, [1, 1, -1, filter.shape[3]!]);
    // The gradient of each band would add up a whole map.
    const most = tf.engine().isTapeOn()
      ? height
      : getChunkSize(BAND_VALUES) / (batch * width * weights.shape[2]!);
    const bands = runs(height, most).map(([top, count]) => {
      const own = count === height ? offsets : tf.slice(offsets, [0, top], [-1, count]);
      const moves = tf.split(tf.reshape(own, [-1, 2]), 2, 1);
      const [rows, columns] = ([0, 1] as const).map((axis) => {
        const move = tf.reshape(moves[axis], [batch, count, width, -1]);
        const still = tapPlaces(axis, axis ? [0, width] : [top, count], filter, sliding);
        return tf.reshape(tf.add(move, still), [batch, -1]);
      });
      const [patches] = Sample.run({ x, rows, columns }, {});
      return conv2d(tf.reshape(patches, [batch, count, width, -1]), weights);
    });
    return tf.concat(bands, 1);
  },
  gradient: 'of the portable form',
});

/**
 * A convolution whose taps are moved. `offsets` is [N, H', W', 2 · taps]: for each output pixel and
 * each tap, pixels down and then pixels across. Dai et al., 2017.
 */
export function deformConv2d(
  x: tf.Tensor,
  offsets: tf.Tensor,
  filter: tf.Tensor,
  options: SlidingOptions = {},
): tf.Tensor {
  validateTensors('deformConv2d', { x, offsets, filter });
  validateOptions('deformConv2d', options, DEFORMABLE_RULES);
  return tf.tidy(() => {
    const [y] = DeformConv2d.run({ x, offsets, filter }, slidingOf(options));
    withBias('deformConv2d', y.shape, options.bias);
    return options.bias ? tf.add(y, options.bias) : y;
  });
}
