import { seededRandom } from '@seg/backend';
import { rules, validateArgument, validateOptions } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';

const SHAPE = rules.array(rules.integer({ min: 1 }));

let random = seededRandom(0);
let isBlank = false;

/** Builds layers whose first weights depend only on `seed`. */
export function withSeed<Built>(seed: number, build: () => Built): Built {
  validateArgument('withSeed', 'seed', seed, rules.number());
  validateArgument('withSeed', 'build', build, rules.function);
  const outer = random;
  random = seededRandom(seed);
  try {
    return build();
  } finally {
    random = outer;
  }
}

/** Builds layers with zeros for their random weights, which is far quicker, for stored ones to replace. */
export function withBlankWeights<Built>(build: () => Built): Built {
  validateArgument('withBlankWeights', 'build', build, rules.function);
  const outer = isBlank;
  isBlank = true;
  try {
    return build();
  } finally {
    isBlank = outer;
  }
}

function weights(shape: number[], fill: (values: Float32Array) => void, trainable = true) {
  const values = new Float32Array(tf.util.sizeFromShape(shape));
  fill(values);
  return tf.tidy(() => tf.variable(tf.tensor(values, shape), trainable));
}

/** Uniform within ±1/√fanIn, which is what PyTorch gives its convolutions and their biases. */
export function fanInUniform(shape: number[], fanIn: number): tf.Variable {
  validateArgument('fanInUniform', 'shape', shape, SHAPE);
  validateArgument('fanInUniform', 'fanIn', fanIn, rules.number({ above: 0 }));
  return weights(shape, (values) => {
    if (isBlank) return;
    const bound = 1 / Math.sqrt(fanIn);
    for (let at = 0; at < values.length; at++) values[at] = (2 * random() - 1) * bound;
  });
}

export function normal(shape: number[], deviation: number): tf.Variable {
  validateArgument('normal', 'shape', shape, SHAPE);
  validateArgument('normal', 'deviation', deviation, rules.number({ min: 0 }));
  return weights(shape, (values) => {
    if (isBlank) return;
    // Box and Muller's transform gives two at a time.
    for (let at = 0; at < values.length; at += 2) {
      const radius = deviation * Math.sqrt(-2 * Math.log(1 - random()));
      const angle = 2 * Math.PI * random();
      values[at] = radius * Math.cos(angle);
      if (at + 1 < values.length) values[at + 1] = radius * Math.sin(angle);
    }
  });
}

export function filled(
  shape: number[],
  value: number,
  options: { trainable?: boolean } = {},
): tf.Variable {
  validateArgument('filled', 'shape', shape, SHAPE);
  validateArgument('filled', 'value', value, rules.number());
  validateOptions('filled', options, { trainable: rules.boolean });
  return weights(shape, (values) => values.fill(value), options.trainable);
}
