import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { withFileErrorContext } from '@seg/core/node';
import {
  assignWeights,
  decodeModelFile,
  encodeModelFile,
  readWeights,
  snapshot,
} from '@seg/models';
import type { ModelFile, Weights } from '@seg/models';
import type { Budget } from '../budget.js';
import { CPU_PROFILE } from '../device-profile.js';
import { describePlan } from '../plan.js';
import { diverged, type Run, type RunState } from '../run.js';
import { describeSplits, listChanges, listDigestChanges } from './fingerprint.js';
import type { Digests } from './train-types.js';

/** What a checkpoint records about the inputs of its run. Earlier releases stored none of it. */
export interface Provenance {
  digests: Digests;
  config?: object;
  /** The digest of `options.json` at the start of the run, by which a later edit is detected. */
  configFileDigest?: string;
}

interface Stored {
  state: RunState;
  budget: Budget;
  /** What must not change if the run is to go on as it began. */
  identity: Record<string, unknown>;
  /** The parameters that were not frozen, which a callback may change during a run. */
  trainableNames?: string[];
  provenance: Provenance;
}

export interface Checkpoint extends Stored {
  path: string;
  settings: ModelFile['settings'];
  weights: Map<string, Weights>;
  optimizerState: Map<string, Weights>;
}

function identityOf({ model, plan, state }: Run): Stored['identity'] {
  const data = describeSplits(plan.train, plan.val);
  const { architecture, options, resize = null } = model.settings;
  const parameters = state.initialParameterCount;
  return { architecture, options, parameters, resize, data, ...describePlan(plan) };
}

function isFinite({ values }: Weights): boolean {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return Number.isFinite(sum);
}

/** Refuses weights that are not finite, so that the last good checkpoint stays. */
export async function encodeCheckpoint(run: Run, provenance: Provenance): Promise<Uint8Array> {
  const file = await snapshot(run.model);
  const tensors = await readWeights(run.optimizerState);
  if (![...file.weights.values(), ...tensors.values()].every(isFinite)) {
    throw diverged('The weights are no longer finite', run.state.step);
  }
  const state: Stored = {
    state: run.state,
    budget: run.plan.budget,
    identity: identityOf(run),
    trainableNames: [...run.model.network.parameters().keys()],
    provenance,
  };
  return encodeModelFile({ ...file, training: { state, tensors } });
}

export const readModelFile = (path: string): Promise<ModelFile> =>
  withFileErrorContext('open', path, async () => decodeModelFile(await readFile(path)));

export async function readCheckpoint(path: string): Promise<Checkpoint> {
  const { settings, weights, training } = await readModelFile(path);
  if (!training) throw new Error(`${path} is a model with no training state to resume from.`);
  const stored = training.state as Stored;
  // A checkpoint that does not say has no mosaic.
  const identity = { mosaic: false, ...stored.identity };
  // A checkpoint with no validation schedule was written under the CPU's, on any device.
  const { validationSchedule = CPU_PROFILE.validation } = stored.state;
  const state = { ...stored.state, validationSchedule };
  const { provenance = { digests: {} } } = stored;
  return {
    ...stored,
    state,
    identity,
    provenance,
    path,
    settings,
    weights,
    optimizerState: training.tensors,
  };
}

export function restore(run: Run, checkpoint: Checkpoint, digests: Digests): void {
  const { model, state } = run;
  const { trainableNames } = checkpoint;
  // The model may be the very object whose layers the interrupted run froze or unfroze.
  if (isDeepStrictEqual(trainableNames, [...model.network.parameters().keys()]))
    state.initialParameterCount = checkpoint.identity.parameters as number;
  const changes = [
    ...listChanges(checkpoint.identity, identityOf(run)),
    ...listChanges(checkpoint.settings, { normalization: run.model.settings.normalization }),
    ...listDigestChanges(checkpoint.provenance.digests, digests),
  ];
  if (changes.length) {
    throw new Error(
      `Cannot resume ${checkpoint.path} with other settings or data:${changes.join('')}`,
    );
  }
  assignWeights(run.model.network.variables(), checkpoint.weights);
  if (trainableNames) {
    const variables = [...model.network.variables()];
    for (const [name, variable] of variables)
      if (trainableNames.includes(name)) variable.trainable = true;
    model.freeze(
      ...variables.map(([name]) => name).filter((name) => !trainableNames.includes(name)),
    );
  }
  run.restoreOptimizerState(checkpoint.optimizerState);
  Object.assign(run.state, checkpoint.state);
}
