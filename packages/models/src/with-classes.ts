import { createRule, rules, validateArgument, validateOptions } from '@seg/core';
import { withBlankWeights } from '@seg/layers';
import * as tf from '@tensorflow/tfjs-core';
import { createModel } from './create.js';
import { computeClassPermutation, inheritClassDetails } from './match-source-classes.js';
import { outputCount, type Model } from './model.js';
import type { ModelSettings } from './settings.js';

const MODEL_RULE = createRule('a model', (value) => rules.object.test((value as Model)?.network));

/** The variables whose shape depends on the number of classes, each with the axes that do. */
function findClassAxes({ definition, network, settings }: Model): Map<string, number[]> {
  const otherNetwork = withBlankWeights(() =>
    definition.build({
      ...settings.options,
      channels: settings.normalization.mean.length,
      outputs: settings.classes.length + 1,
    } as never),
  );
  const otherVariables = otherNetwork.variables();
  const classAxes = new Map<string, number[]>();
  for (const [name, { shape }] of network.variables()) {
    const otherShape = otherVariables.get(name)?.shape ?? [];
    const axes = [...shape.keys()].filter((axis) => shape[axis] !== otherShape[axis]);
    if (axes.length) classAxes.set(name, axes);
  }
  otherNetwork.dispose();
  return classAxes;
}

/** Reorders one axis, which holds one or more concatenated sets of output channels. */
function permuteAxis(weights: tf.Tensor, axis: number, permutation: number[]): tf.Tensor {
  // Two classes share one logit, whose sign selects the class.
  if (permutation.length === 2) return tf.neg(weights);
  const indices = Array.from({ length: weights.shape[axis] }, (_, index) => {
    const label = index % permutation.length;
    return index - label + permutation[label];
  });
  return tf.gather(weights, indices, axis);
}

/** Copies the weights of `source` into `model`, whose label `i` is label `permutation[i]` there. */
function copyWeights(source: Model, model: Model, permutation: number[] = []): void {
  const isReordered = permutation.some((sourceLabel, label) => sourceLabel !== label);
  const classAxes = isReordered ? findClassAxes(source) : new Map<string, number[]>();
  const sourceVariables = source.network.variables();
  const outputs = outputCount(model.settings.classes);
  // Only a linear layer can be negated. Otherwise, class-dependent variables are initialized anew.
  const canReorder = [...classAxes].every(
    ([name, axes]) =>
      axes.every((axis) => sourceVariables.get(name)!.shape[axis] % outputs === 0) &&
      (outputs > 1 || /(^|\.)(weight|bias)$/.test(name)),
  );
  for (const [name, variable] of model.network.variables()) {
    const weights = sourceVariables.get(name);
    const axes = classAxes.get(name) ?? [];
    if (!weights || !tf.util.arraysEqual(weights.shape, variable.shape)) continue;
    if (axes.length && !canReorder) continue;
    tf.tidy(() =>
      variable.assign(
        axes.reduce<tf.Tensor>((tensor, axis) => permuteAxis(tensor, axis, permutation), weights),
      ),
    );
    variable.trainable = weights.trainable;
  }
}

/**
 * A new model to fine-tune on `classes`, with the settings, weights and frozen layers of `source`.
 *
 * With another number of classes, the weights whose shape depends on it are initialized anew. With
 * the same classes in another order, they are reordered by name. Names and colors that `classes`
 * has only by default, such as `foreground`, are replaced by those of `source`.
 */
export function withClasses(
  source: Model,
  classes: ModelSettings['classes'],
  options: { seed?: number } = {},
): Model {
  validateArgument('withClasses', 'source', source, MODEL_RULE);
  validateOptions('withClasses', options, { seed: rules.integer({ min: 0 }) });
  const { classes: sourceClasses, ...settings } = source.settings;
  const model = createModel(source.definition, {
    ...settings,
    classes,
    seed: options.seed,
    pretrained: source.awaitsPretrained,
  });
  const newClasses = model.settings.classes;
  const hasSameCount = newClasses.length === sourceClasses.length;
  copyWeights(
    source,
    model,
    hasSameCount ? computeClassPermutation(sourceClasses, newClasses) : [],
  );
  model.settings.classes = inheritClassDetails(sourceClasses, newClasses);
  if (newClasses.some(({ value }, label) => (value ?? label) === settings.ignore))
    delete model.settings.ignore;
  return model;
}
