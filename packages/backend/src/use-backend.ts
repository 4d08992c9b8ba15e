import { createRule, hasErrorCode, rules, validateArgument } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { startedBackends, type Backend } from './current-backend.js';
import { ensureSelfCheck } from './self-check/self-check.js';

/** Makes a backend the current one of TensorFlow.js, or throws the reason why it cannot. */
export type BackendStarter = () => Promise<Backend>;

const STARTER_RULE = createRule('a backend starter, such as wasm()', rules.function.test);
const BACKEND_RULE = createRule('a backend (pass wasm(), not wasm)', rules.object.test);

async function startBackend(start: BackendStarter): Promise<Backend> {
  const backend = await start();
  validateArgument('useBackend', 'starter result', backend, BACKEND_RULE);
  startedBackends.set(tf.getBackend(), backend);
  if (backend.selfCheck) await ensureSelfCheck(backend, backend.selfCheck);
  return backend;
}

/**
 * Starts the first of these backends that works here and passes its self-check. `skipped` holds the
 * error message of each earlier one.
 *
 * @throws The error of a single starter, or an `AggregateError` of several.
 */
export async function useBackend(
  ...starters: BackendStarter[]
): Promise<Backend & { skipped: string[] }> {
  if (starters.length === 0)
    throw new Error('useBackend needs at least one backend, such as wasm().');
  for (const start of starters) validateArgument('useBackend', 'starter', start, STARTER_RULE);
  const errors: Error[] = [];
  const getMessages = () => errors.map(({ message }) => message);
  for (const start of starters) {
    try {
      return { ...(await startBackend(start)), skipped: getMessages() };
    } catch (error) {
      // The next backend would hide a mistake in the call.
      if (hasErrorCode(error, 'SEG_INVALID_ARGUMENT')) throw error;
      errors.push(error as Error);
    }
  }
  throw errors.length === 1 ? errors[0] : new AggregateError(errors, getMessages().join('\n'));
}

/** A backend that is already registered with TensorFlow.js, running the portable ops. */
export const stockBackend =
  (name: string, description = `TensorFlow.js ${name}`): BackendStarter =>
  async () => {
    if (!(await tf.setBackend(name))) throw new Error(`The ${name} backend did not start.`);
    return { name, description };
  };
