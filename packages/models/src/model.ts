import { imageShape, scaleShift, type Pair } from '@seg/backend';
import { createRule, rules, SegError, suggestName, validateArgument } from '@seg/core';
import { enableErrorPaths, type Mode } from '@seg/layers';
import * as tf from '@tensorflow/tfjs-core';
import type { ModelDefinition, Network } from './definition.js';
import type { ModelSettings } from './settings.js';
import { DEFINITION, NETWORK } from './validate.js';
import { forbidNewVariables, runCheckedTrainingPass } from './variable-checks.js';

const TENSOR = createRule('a tensor', (value) => value instanceof tf.Tensor);
const LOGITS = rules.union(TENSOR, rules.array(TENSOR));
const MODE = createRule('INFERENCE or training(seed)', (value) =>
  rules.boolean.test((value as Mode | undefined)?.training),
);

/** A network with all that is needed to use it on photos. */
export class Model {
  readonly #frozenVariables = new Set<tf.Variable>();

  constructor(
    readonly definition: ModelDefinition,
    readonly network: Network,
    readonly settings: ModelSettings,
    /** Training is to load ImageNet weights into the encoder first. */
    public awaitsPretrained = false,
  ) {
    validateArgument('Model', 'definition', definition, DEFINITION);
    validateArgument('Model', 'network', network, NETWORK);
    validateArgument('Model', 'settings', settings, rules.object);
    validateArgument('Model', 'awaitsPretrained', awaitsPretrained, rules.boolean);
    enableErrorPaths(network);
  }

  /**
   * Takes pixels from 0 to 255, [N, H, W, channels], of any size. Gives logits [N, H, W, outputs],
   * followed by any auxiliary logits where the mode asks for them.
   */
  forward(pixels: tf.Tensor, mode: Mode): tf.Tensor[] {
    const { name } = this.definition;
    validateArgument(name, 'pixels', pixels, TENSOR);
    validateArgument(name, 'mode', mode, MODE);
    const [batch, height, width, channels] = imageShape(name, pixels);
    const { mean, deviation } = this.settings.normalization;
    if (channels !== mean.length) {
      throw new SegError(
        'SEG_INVALID_SHAPE',
        `The model takes images of ${mean.length} channels; these have ${channels}.`,
      );
    }
    const [rows, columns] = this.paddedSize([height, width]);
    const fits = rows === height && columns === width;
    return tf.tidy(() => {
      const scale = tf.tensor1d(deviation.map((spread) => 1 / spread));
      const shift = tf.tensor1d(mean.map((centre, channel) => -centre / deviation[channel]));
      const normal = scaleShift(tf.cast(pixels, 'float32'), scale, shift);
      const images = fits
        ? normal
        : tf.pad(normal, [
            [0, 0],
            [0, rows - height],
            [0, columns - width],
            [0, 0],
          ]);
      const coarse = mode.coarse && fits;
      return this.runNetwork(images, { ...mode, coarse }).map((logits) => {
        const by = coarse && this.definition.shrinks ? Math.round(rows / logits.shape[1]!) : 1;
        const expected = [batch, rows / by, columns / by, outputCount(this.settings.classes)];
        tf.util.assertShapesMatch(expected, logits.shape, `The logits that ${name} gives:`);
        return fits ? logits : tf.slice(logits, 0, [batch, height, width]);
      });
    });
  }

  /** A compiled function runs this only while it is traced, so the checks cost nothing per step. */
  private runNetwork(images: tf.Tensor, mode: Mode): tf.Tensor[] {
    const { network, definition } = this;
    const forward = () => forbidNewVariables(() => network.forward(images, mode));
    const result = mode.training ? runCheckedTrainingPass(network, forward) : forward();
    validateArgument(definition.name, 'result of forward', result, LOGITS);
    return [result].flat();
  }

  /** The size at which the network sees an image: padded below and to the right. */
  paddedSize(size: Pair): Pair {
    const { sizeMultiple } = this.definition;
    return size.map((side) => Math.ceil(side / sizeMultiple) * sizeMultiple) as Pair;
  }

  /** The variables of the layers at `paths`. `action` names the caller in an error. */
  #findVariables(action: string, paths: string[]): tf.Variable[] {
    const variables = [...this.network.variables()];
    return paths.flat().flatMap((path) => {
      validateArgument(action, 'path', path, rules.string);
      const inside = variables.filter(([name]) => `${name}.`.startsWith(`${path}.`));
      if (inside.length) return inside.map(([, variable]) => variable);
      const layers = [...this.network.modules().keys()];
      const known = new Set([...layers.map((name) => name.split('.')[0]), ...layers]);
      throw new SegError(
        'SEG_INVALID_ARGUMENT',
        `${this.definition.name} has no layer "${path}" to ${action}. ${suggestName(path, [...known])}`,
      );
    });
  }

  /**
   * Training leaves these layers as they are, from its next step on. A path is such as `encoder` or
   * `encoder.stages.0`.
   */
  freeze(...paths: string[]): void {
    for (const variable of this.#findVariables('freeze', paths)) {
      if (variable.trainable) this.#frozenVariables.add(variable);
      variable.trainable = false;
    }
  }

  /** Undoes `freeze` for these layers, or for all if no path is given. */
  unfreeze(...paths: string[]): void {
    const variables = paths.length ? this.#findVariables('unfreeze', paths) : this.#frozenVariables;
    for (const variable of [...variables])
      if (this.#frozenVariables.delete(variable)) variable.trainable = true;
  }

  dispose(): void {
    this.network.dispose();
  }
}

/** Two classes use one logit. */
export function outputCount(classes: readonly unknown[]): number {
  validateArgument('outputCount', 'classes', classes, rules.array(rules.any));
  return classes.length === 2 ? 1 : classes.length;
}
