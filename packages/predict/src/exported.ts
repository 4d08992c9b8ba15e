import { compile, type CompileOptions, type Compiled } from '@seg/backend';
import type { ModelSettings } from '@seg/models';
import * as tf from '@tensorflow/tfjs-core';
import { averaged, type Averaging } from './averaging.js';
import { probabilitiesOf } from './run-tiles.js';

/** A model that another runtime holds, such as an ONNX file. It takes only tiles of `settings.tileSize`. */
export interface ExportedModel {
  readonly settings: ModelSettings;
  /** From [1, H, W, channels] to [1, H, W, outputs]. */
  logitsOf(pixels: tf.Tensor): Promise<tf.Tensor>;
  dispose(): void;
}

export const isExported = (model: object): model is ExportedModel => 'logitsOf' in model;

/** A tile's probabilities. The model's runs cannot be traced, so its views are made before them and averaged after. */
export function compileExported(
  { logitsOf }: ExportedModel,
  options: Averaging & Pick<CompileOptions, 'eager'>,
): Compiled<[tf.Tensor], tf.Tensor> {
  if (options.scales?.some((scale) => scale !== 1))
    throw new Error('An exported model takes one size, so it cannot average over scales.');
  const { eager } = options;
  const viewsOf = compile(
    (pixels: tf.Tensor) => {
      const views: tf.Tensor[] = [];
      averaged((view) => (views.push(view), view), pixels, options);
      return views;
    },
    { eager },
  );
  const average = compile(
    (pixels: tf.Tensor, ...logits: tf.Tensor[]) =>
      averaged(() => probabilitiesOf(logits.shift()!), pixels, options),
    { eager },
  );

  async function run(pixels: tf.Tensor): Promise<tf.Tensor> {
    const views = await viewsOf(pixels);
    const logits: tf.Tensor[] = [];
    try {
      for (const view of views) logits.push(await logitsOf(view));
      return await average(pixels, ...logits);
    } finally {
      tf.dispose([views, logits]);
    }
  }
  return Object.assign(run, {
    dispose: () => [viewsOf, average].forEach((part) => part.dispose()),
  });
}
