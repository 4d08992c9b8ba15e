import * as tf from '@tensorflow/tfjs-core';

const { sizeFromShape } = tf.util;

interface Equation {
  labelLists: string[][];
  outputLabels: string[];
  sizes: Map<string, number>;
}

const hasDuplicates = (labels: string[]) => new Set(labels).size < labels.length;

/** Undefined for an ellipsis, a diagonal, an implicit output, or an equation that does not match `operands`. */
function parseEquation(equation: string, operands: tf.Tensor[]): Equation | undefined {
  const match = /^([a-z,]*)->([a-z]*)$/i.exec(equation.replaceAll(/\s/g, ''));
  const labelLists = match?.[1].split(',').map((term) => [...term]);
  if (labelLists?.length !== operands.length) return undefined;
  const outputLabels = [...match![2]];
  const sizes = new Map(
    labelLists.flatMap((labels, index) =>
      labels.map((label, axis) => [label, operands[index].shape[axis]] as const),
    ),
  );
  const isConsistent = labelLists.every((labels, index) =>
    tf.util.arraysEqual(
      labels.map((label) => sizes.get(label)!),
      operands[index].shape,
    ),
  );
  const isValid = isConsistent && outputLabels.every((label) => sizes.has(label));
  if (!isValid || [...labelLists, outputLabels].some(hasDuplicates)) return undefined;
  return { labelLists, outputLabels, sizes };
}

/**
 * `tf.einsum` as transposes and matrix products. It multiplies the operands one by one, and sums each
 * axis as soon as no later operand has it.
 *
 * @returns undefined if `equation` has a form that only the backend's own kernel can accept or reject.
 */
export function decomposeEinsum(equation: string, operands: tf.Tensor[]): tf.Tensor | undefined {
  const parsed = parseEquation(equation, operands);
  if (!parsed) return undefined;
  const { labelLists, outputLabels } = parsed;
  const getSize = (label: string) => parsed.sizes.get(label)!;
  const align = (x: tf.Tensor, labels: string[], groups: string[][]) => {
    const permutation = groups.flat().map((label) => labels.indexOf(label));
    const sizes = groups.map((group) =>
      sizeFromShape(group.map((label) => x.shape[labels.indexOf(label)])),
    );
    return tf.reshape(tf.transpose(x, permutation), sizes);
  };
  let [product, labels] = [tf.scalar(1) as tf.Tensor, [] as string[]];
  operands.forEach((operand, index) => {
    const own = labelLists[index];
    const later = [...outputLabels, ...labelLists.slice(index + 1).flat()];
    const common = labels.filter((label) => own.includes(label));
    const [batch, inner] = [true, false].map((isKept) =>
      common.filter((label) => later.includes(label) === isKept),
    );
    const [rows, columns] = [labels, own].map((all) =>
      all.filter((label) => !common.includes(label)),
    );
    const next = [...batch, ...rows, ...columns];
    const [left, right] = [
      align(product, labels, [batch, rows, inner]),
      align(tf.cast(operand, 'float32'), own, [batch, inner, columns]),
    ];
    const full = tf.reshape(
      inner.length ? tf.matMul(left, right) : tf.mul(left, right),
      next.map(getSize),
    );
    product = tf.sum(
      full,
      [...next.keys()].filter((axis) => !later.includes(next[axis])),
    );
    labels = next.filter((label) => later.includes(label));
  });
  const result = tf.reshape(align(product, labels, [outputLabels]), outputLabels.map(getSize));
  return tf.cast(result, operands.map(({ dtype }) => dtype).reduce(tf.upcastType));
}
