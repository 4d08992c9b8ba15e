import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type * as tf from '@tensorflow/tfjs-core';
import type { Handle, NativeBackend } from '../binding.js';
import type { Entry } from './program.js';
import { TAG } from './saved-model.js';

export interface Session {
  /** The caller owns the handles. */
  run(entry: Entry, inputs: tf.Tensor[]): Handle[];
  close(): void;
}

/** The binding reads what follows a colon as the output's index, and the whole name if none. */
const list = (names: string[]) => names.map((name) => name.replace(/^[^:]+$/, '$&:0')).join();

export async function openSession(
  backend: NativeBackend,
  savedModel: Uint8Array,
): Promise<Session> {
  const { binding } = backend;
  // The binding loads graphs only from disk.
  const folder = await mkdtemp(join(tmpdir(), 'seg-graph-'));
  try {
    await writeFile(join(folder, 'saved_model.pb'), savedModel);
    const id = binding.loadSavedModel(folder, TAG);
    return {
      run: ({ feeds, fetches }, inputs) =>
        binding.runSavedModel(id, backend.getInputTensorIds(inputs), list(feeds), list(fetches)),
      close: () => binding.deleteSavedModel(id),
    };
  } finally {
    await rm(folder, { recursive: true });
  }
}
