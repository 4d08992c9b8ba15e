import { pickOptions } from '@seg/core';
import type { Dataset } from '@seg/data';
import { assignWeights, type Model } from '@seg/models';
import { budgetOf } from '../budget.js';
import { UNWEIGHTED_LOSS } from '../defaults.js';
import { FIT_OPTION_RULES, PLAN_OPTION_RULES } from '../fit-options.js';
import { fit, type FitOptions } from '../fit.js';
import { planRun } from '../plan.js';
import type { Run } from '../run.js';
import { readModelFile, restore, type Checkpoint, type Provenance } from './checkpoint.js';
import { keepCheckpoints } from './checkpoints.js';
import { hashJson, hashSamples } from './fingerprint.js';
import { createLogWriter } from './log-writer.js';
import { readLog } from './log.js';
import { pretrain } from './pretrained.js';
import { CONFIG_FILE_NAME, RUN_FILE_NAMES, runFiles, TRIAL_FILE_NAME } from './run-files.js';
import {
  assertConfigFileUsable,
  hashConfigFile,
  removeResults,
  writeConfigFile,
  type RunOutput,
} from './run-output.js';
import type { RunOptions, TrainResult } from './train-types.js';

/** Per split. It bounds the decoding that precedes the first step; stored digests depend on it. */
const MAX_HASHED_PIXEL_COUNT = 2 ** 22;

/** The defaults depend on the device, so a resumed run takes them from its checkpoint. */
function resolveFitOptions(options: RunOptions, checkpoint?: Checkpoint): FitOptions {
  const stored = checkpoint?.identity as
    Pick<FitOptions, 'batch' | 'size' | 'mosaic' | 'loss'> | undefined;
  const { batch = stored?.batch, size = stored?.size, mosaic = stored?.mosaic } = options;
  // A run that began without class weights continues without them.
  const { loss = stored?.loss === UNWEIGHTED_LOSS ? UNWEIGHTED_LOSS : undefined } = options;
  return {
    ...pickOptions<FitOptions>(options, FIT_OPTION_RULES),
    ...{ batch, size, mosaic, loss },
    ...(budgetOf(options) ?? checkpoint?.budget),
  };
}

/** Trains into a locked run directory. */
export async function runTraining(
  runOutput: RunOutput,
  model: Model,
  data: Dataset,
  options: RunOptions,
): Promise<TrainResult> {
  const { output, checkpoint } = runOutput;
  const files = runFiles(output.path);
  if (options.config) await assertConfigFileUsable(runOutput);
  const fitOptions = resolveFitOptions(options, checkpoint);
  const plan = planRun(model, data, pickOptions(fitOptions, PLAN_OPTION_RULES));
  if (checkpoint) model.awaitsPretrained = false;
  else if (model.awaitsPretrained || options.encoderWeights) {
    const { encoderWeights, cacheFolder, onDownload } = options;
    await pretrain(model, { encoderWeights, cacheFolder, onDownload });
  }

  const splitDigests = [plan.train, plan.val].map((split) =>
    hashSamples(split, MAX_HASHED_PIXEL_COUNT),
  );
  const digests = { ...options.digests, pixels: hashJson(await Promise.all(splitDigests)) };
  const provenance: Provenance = {
    ...checkpoint?.provenance,
    digests: { ...checkpoint?.provenance.digests, ...digests },
  };

  async function prepareDirectory(run: Run): Promise<void> {
    if (checkpoint) restore(run, checkpoint, digests);
    // A trial's scores describe the weights from before this run.
    await (checkpoint ? output.remove([TRIAL_FILE_NAME]) : removeResults(output));
    const { state } = run;
    if (state.best && (await output.getStatus(RUN_FILE_NAMES.best)) === 'missing') {
      // The best model was moved away, so its score is void and a validation is due by the end.
      state.best = undefined;
      state.validated = {
        ...state.validated,
        step: Math.min(state.validated.step, state.step - 1),
      };
    }
    if (options.config) {
      await writeConfigFile(output, options.config);
      provenance.config = options.config;
      provenance.configFileDigest = await hashConfigFile(output);
    } else if (!checkpoint) await output.remove([CONFIG_FILE_NAME]);
  }

  const log = createLogWriter(output);
  const { beforeUserCallbacks, afterUserCallbacks } = keepCheckpoints(output, {
    provenance,
    savedStep: checkpoint?.state.step,
    checkpointEvery: options.checkpointEvery,
    flushLog: log.flush,
  });
  const { onStart: saveFirstCheckpoint, ...checkpoints } = beforeUserCallbacks;
  // The log needs the restored state, and a checkpoint needs its steps to be in the log.
  const callbacks = [
    { onStart: prepareDirectory },
    { onStart: saveFirstCheckpoint },
    log,
    checkpoints,
    ...(options.callbacks ?? []),
    afterUserCallbacks,
  ];
  const result = await fit(model, data, { ...fitOptions, callbacks, keepBest: false }).finally(
    log.flush,
  );

  if (result.best)
    assignWeights(model.network.variables(), (await readModelFile(files.best)).weights);
  const { renderReport } = await import('./report/report.js');
  const title = options.title ?? model.settings.architecture;
  await output.write(
    RUN_FILE_NAMES.report,
    await renderReport({ title, model, plan, result, log: await readLog(files.log) }),
  );
  return { ...result, resumedFromStep: checkpoint?.state.step ?? 0, files };
}
