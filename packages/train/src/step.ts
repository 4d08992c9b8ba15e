import { compile, type CompileOptions, type Spec } from '@seg/backend';
import { groupBy, rules, validateArgument, validateLabels, validateOptions } from '@seg/core';
import type { Batch, ByteBatch } from '@seg/data';
import { training } from '@seg/layers';
import { evaluateScheduledValue, lossOfHeads, withScheduledValues } from '@seg/losses';
import { loadPretrained, type Model, type Weights } from '@seg/models';
// The union package registers the gradients of the stock ops.
import * as tf from '@tensorflow/tfjs';
import { MODEL } from './fit-options.js';
import { encodeBatch, type BatchDecoder, type EncodedBatch } from './input/encoded-batch.js';
import { watchLossGraph } from './loss-graph.js';
import { OptimizerState, type TrainedParameter } from './optimizer-state.js';
import {
  resolveLoss,
  resolveOptimizer,
  type LossOption,
  type OptimizerOption,
} from './resolve-options.js';
import { MissingInputsError, ScheduledInputs } from './scheduled-inputs.js';

export type StepBatch = Batch | ByteBatch | EncodedBatch;

export interface TrainingStep {
  /**
   * Updates the model on one batch, and gives the loss from before the update.
   *
   * @param progress From 0 to 1, for the loss's scheduled values: 0 by default.
   */
  (batch: StepBatch, rate: number, seed: number, progress?: number): Promise<number>;
  /** Resolves once the device has been given the step. `loss` resolves once it has finished it. */
  dispatch(
    batch: StepBatch,
    rate: number,
    seed: number,
    progress?: number,
  ): Promise<{ loss: Promise<number> }>;
  /** The optimiser's variables, by name. */
  state: Map<string, tf.Variable>;
  /** Replaces `state` by the values of a checkpoint. */
  restoreState(values: Map<string, Weights>): void;
  /** Throws if the loss no longer equals the compiled one. `dispatch` calls it once a second. */
  assertLossUnchanged(): void;
  dispose(): void;
}

export interface StepOptions extends Pick<CompileOptions, 'eager'> {
  loss: LossOption;
  optimizer: OptimizerOption;
}

const LOSS_CHECK_INTERVAL_MILLISECONDS = 1000;
const [RATE, SEED] = [rules.number({ min: 0 }), rules.integer()];

/** For logits that are coarser than the labels, the label at the middle of each. */
function labelsUnder(logits: tf.Tensor, labels: tf.Tensor): tf.Tensor {
  const by = labels.shape[1]! / logits.shape[1]!;
  const thinned = (map: tf.Tensor, axis: number) =>
    tf.gather(map, tf.range(by >> 1, map.shape[axis], by, 'int32'), axis);
  return by === 1 ? labels : [1, 2].reduce(thinned, labels);
}

/**
 * Compiles forward pass, loss on every head, gradients and optimiser into one graph. The first step
 * loads any pretrained weights, and a step after layers were frozen or unfrozen compiles again.
 */
export function createStep(model: Model, options: StepOptions): TrainingStep {
  validateArgument('createStep', 'model', model, MODEL);
  validateOptions('createStep', options, {
    loss: rules.any,
    optimizer: rules.any,
    eager: rules.boolean,
  });
  const { eager } = options;
  const loss = resolveLoss('createStep', options.loss);
  const optimizer = resolveOptimizer('createStep', { optimizer: options.optimizer });
  const optimizerState = new OptimizerState(model, optimizer);
  const scheduledInputs = new ScheduledInputs();
  let parameters: TrainedParameter[] = [];
  let lossSpecs: Spec[] = [];
  let lossWatch: { assertUnchanged(): void; checkTime: number } | undefined;
  let currentProgress = 0;

  function computeLoss(pixels: tf.Tensor, allLabels: tf.Tensor, seed: tf.Tensor): tf.Scalar {
    const heads = model.forward(pixels, { ...training(seed), coarse: true });
    const labels = labelsUnder(heads[0], allLabels);
    lossSpecs = [labels, ...heads].map(({ shape, dtype }) => ({ shape, dtype }));
    return lossOfHeads(loss, heads, labels) as tf.Scalar;
  }

  function applyGradients(gradients: tf.NamedTensorMap, rate: tf.Tensor): void {
    const byCount = groupBy(parameters, ({ count }) => count);
    for (const [count, group] of byCount) {
      count.assign(tf.add(count, 1));
      const update = optimizer.rule({ rate, count });
      for (const { variable, slots } of group) {
        const gradient = gradients[variable.name];
        if (gradient) tf.tidy(() => update(variable, gradient, slots));
      }
    }
  }

  const compileStep = (decode: BatchDecoder) =>
    compile(
      (rate: tf.Tensor, seed: tf.Tensor, ...inputs: tf.Tensor[]) => {
        const scheduledValues = inputs.splice(0, scheduledInputs.count);
        const { pixels, labels } = decode(...inputs);
        const computeGradients = () =>
          tf.variableGrads(
            () => computeLoss(pixels, labels, seed),
            parameters.map(({ variable }) => variable),
          );
        const { value, grads } = eager
          ? withScheduledValues(
              (scheduled) => tf.scalar(evaluateScheduledValue(scheduled, currentProgress)),
              computeGradients,
            )
          : scheduledInputs.trace(scheduledValues, computeGradients);
        applyGradients(grads, rate);
        return value;
      },
      { eager },
    );
  const compiledSteps = new Map<BatchDecoder, ReturnType<typeof compileStep>>();

  function disposeGraphs(): void {
    for (const compiled of compiledSteps.values()) compiled.dispose();
    compiledSteps.clear();
  }

  async function runGraph(batch: EncodedBatch, rate: number, seed: number): Promise<tf.Tensor> {
    const { inputs, decode } = batch;
    if (!compiledSteps.has(decode)) compiledSteps.set(decode, compileStep(decode));
    const scheduledValues = scheduledInputs.evaluate(currentProgress);
    const tensors = [
      tf.scalar(rate),
      tf.scalar(seed, 'int32'),
      ...scheduledValues.map((value) => tf.scalar(value)),
      ...inputs.map(({ values, shape }) => tf.tensor(values, shape)),
    ] as const;
    return compiledSteps.get(decode)!(...tensors)
      .finally(() => tf.dispose([...tensors]))
      .catch((error) =>
        error instanceof MissingInputsError ? runGraph(batch, rate, seed) : Promise.reject(error),
      );
  }

  function assertLossUnchanged(): void {
    if (!lossWatch) return;
    lossWatch.assertUnchanged();
    lossWatch.checkTime = performance.now() + LOSS_CHECK_INTERVAL_MILLISECONDS;
  }

  const dispatch: TrainingStep['dispatch'] = async (batch, rate, seed, progress = 0) => {
    validateArgument('a training step', 'rate', rate, RATE);
    validateArgument('a training step', 'seed', seed, SEED);
    if (model.awaitsPretrained) await loadPretrained(model);
    if (lossWatch && performance.now() >= lossWatch.checkTime) assertLossUnchanged();
    if (!optimizerState.isCurrent()) {
      disposeGraphs();
      parameters = optimizerState.listParameters();
    }
    currentProgress = progress;
    const value = await runGraph('decode' in batch ? batch : encodeBatch(batch), rate, seed);
    // The read is queued now, so that it does not wait behind the next step.
    const values = value.data().finally(() => value.dispose());
    if (!eager) lossWatch ??= { assertUnchanged: watchLossGraph(loss, lossSpecs), checkTime: 0 };
    return { loss: values.then(([result]) => result) };
  };

  // The loop calls `dispatch`, with labels that were validated once for each image.
  async function step(batch: StepBatch, rate: number, seed: number, progress?: number) {
    if ('labels' in batch)
      validateLabels('a training step', batch.labels, model.settings.classes.length);
    return (await dispatch(batch, rate, seed, progress)).loss;
  }

  function dispose(): void {
    optimizerState.dispose();
    disposeGraphs();
  }
  return Object.assign(step, {
    dispatch,
    state: optimizerState.variables,
    restoreState: (values: Map<string, Weights>) => optimizerState.restore(values),
    assertLossUnchanged,
    dispose,
  });
}
