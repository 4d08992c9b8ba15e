import { assignWeights, readWeights, type Weights } from '@seg/models';
import { progressAt, type Callback } from './run.js';

/** A callback that copies the weights of each best validation, and ends the run at the last copy. */
export function keepBestWeights(): Callback {
  let bestWeights: Map<string, Weights> | undefined;
  return {
    async onValidation({ isBest }, { model, plan, state }) {
      if (!isBest) return;
      const isFinal = progressAt(plan, state) === 1;
      bestWeights = isFinal ? undefined : await readWeights(model.network.variables());
    },
    onEnd({ model }) {
      if (bestWeights) assignWeights(model.network.variables(), bestWeights);
    },
  };
}
