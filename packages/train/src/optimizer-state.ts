import { SegError } from '@seg/core';
import { assignWeights, type Model, type Weights } from '@seg/models';
import * as tf from '@tensorflow/tfjs-core';
import type { Optimizer } from './optimizers.js';

/** Checkpoints store these names. */
const SHARED_COUNT = 'count';
const getOwnCountName = (parameterName: string): string => `stepCount/${parameterName}`;

/** A variable that the next step updates. */
export interface TrainedParameter {
  variable: tf.Variable;
  slots: tf.Variable[];
  /** The number of its updates so far. Parameters that have never been frozen share one. */
  count: tf.Variable;
}

/**
 * An optimizer's variables for a model whose layers may be frozen and unfrozen between steps. As in
 * PyTorch, a frozen parameter keeps its slots, and Adam's bias correction counts only its own updates.
 */
export class OptimizerState {
  readonly variables = new Map<string, tf.Variable>();
  readonly #weights: [string, tf.Variable][];
  #trainableFlags: boolean[] = [];

  constructor(
    model: Model,
    private readonly optimizer: Optimizer,
  ) {
    this.#weights = [...model.network.variables()];
    this.#createVariable(SHARED_COUNT, []);
    for (const [name, { trainable, shape }] of this.#weights)
      if (trainable) for (const slot of this.#getSlotNames(name)) this.#createVariable(slot, shape);
  }

  get sharedCount(): tf.Variable {
    return this.variables.get(SHARED_COUNT)!;
  }

  #getSlotNames(parameterName: string): string[] {
    return this.optimizer.slots.map((slot) => `${slot}/${parameterName}`);
  }

  #createVariable(name: string, shape: number[], initialValue?: tf.Tensor): void {
    const variable = tf.tidy(() =>
      tf.variable(initialValue ? tf.add(initialValue, 0) : tf.zeros(shape), false),
    );
    this.variables.set(name, variable);
  }

  /** Whether `listParameters` would return the same as at its last call. */
  isCurrent(): boolean {
    return this.#weights.every(
      ([, { trainable }], index) => trainable === this.#trainableFlags[index],
    );
  }

  /** The parameters that are trainable now. It creates the variables that a change requires. */
  listParameters(): TrainedParameter[] {
    const parameters = this.#weights.flatMap(([name, variable]) => {
      const [slotNames, countName] = [this.#getSlotNames(name), getOwnCountName(name)];
      const hasSlots = slotNames.every((slot) => this.variables.has(slot));
      if (!variable.trainable) {
        if (hasSlots && !this.variables.has(countName))
          this.#createVariable(countName, [], this.sharedCount);
        return [];
      }
      if (!hasSlots) {
        for (const slot of slotNames) this.#createVariable(slot, variable.shape);
        this.#createVariable(countName, []);
      }
      const slots = slotNames.map((slot) => this.variables.get(slot)!);
      return { variable, slots, count: this.variables.get(countName) ?? this.sharedCount };
    });
    if (parameters.length === 0)
      throw new SegError(
        'SEG_INVALID_MODEL',
        'Every layer is frozen, so there is nothing to train.',
      );
    this.#trainableFlags = this.#weights.map(([, { trainable }]) => trainable);
    return parameters;
  }

  /** Replaces all variables by a checkpoint's, which has others if its run froze or unfroze layers. */
  restore(values: Map<string, Weights>): void {
    this.dispose();
    for (const [name, { shape }] of values) this.#createVariable(name, shape);
    assignWeights(this.variables, values);
  }

  dispose(): void {
    tf.dispose([...this.variables.values()]);
    this.variables.clear();
    this.#trainableFlags = [];
  }
}
