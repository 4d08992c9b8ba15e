import { classList } from '@seg/data';
import { createModel } from '@seg/models';
import * as tf from '@tensorflow/tfjs-core';

/** With no shift of 0 and no scale of 1, which a graph optimiser would leave out. */
export function randomModel(name, classes) {
  const model = createModel(name, { classes: classList(classes), pretrained: false });
  for (const variable of model.network.variables().values()) {
    if (variable.rank === 1)
      tf.tidy(() =>
        variable.assign(tf.add(variable, tf.randomUniform(variable.shape, 0, 0.1, 'float32', 1))),
      );
  }
  return model;
}
