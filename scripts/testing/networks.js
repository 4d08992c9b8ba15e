import { classList } from '@seg/data';
import { createModel, NETWORKS } from '@seg/models';
import * as tf from '@tensorflow/tfjs';

/** All but the five of the papers, which are held to PyTorch's values. */
export const WITHOUT_ORACLE = NETWORKS.slice(5);

/** The same wiring with fewer weights. */
export const smallOptions = ({ options }) => ({
  ...('width' in options && { width: 8 }),
  ...(/^(resnet34|resnet50|vgg16)$/.test(options.encoder) && { encoder: 'resnet18' }),
});

/** With larger weights than the usual first ones, under which a picture fades away before the logits. */
export function livelyModel(definition) {
  const model = createModel(definition, {
    classes: classList(3),
    options: smallOptions(definition),
  });
  // Sixteen blocks of attention would magnify rounding to several per cent.
  const gain = definition.name === 'axial-deeplab' ? 1 : 1.25;
  for (const weights of model.network.parameters().values()) {
    if (weights.rank !== 4) continue;
    tf.tidy(() =>
      weights.assign(tf.div(tf.mul(weights, gain), tf.sqrt(tf.sum(tf.square(weights), [0, 1, 2])))),
    );
  }
  return model;
}
