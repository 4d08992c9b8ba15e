import { availableParallelism } from 'node:os';
import type { NumericData } from '@seg/backend';
import type * as Runtime from 'onnxruntime-node';
import { readVerifiedMetadata } from '../checksum.js';
import { toBytes } from '../validate.js';
import { loadRuntime } from './runtime.js';

export interface Session {
  outputShapes: number[][];
  /** Both lists are in the order of the file's own. */
  run(inputs: NumericData[]): Promise<NumericData[]>;
  close(): void;
}

/** Opens the bytes of an ONNX file on the CPU, after verifying its checksum if it has one. */
export async function openSession(contents: Uint8Array | ArrayBuffer): Promise<Session> {
  const bytes = toBytes('openSession', contents);
  readVerifiedMetadata(bytes);
  const { InferenceSession, Tensor } = loadRuntime();
  const session = await InferenceSession.create(bytes, {
    logSeverityLevel: 4,
    // It would count the machine's cores, not those that this process may use.
    intraOpNumThreads: availableParallelism(),
  });
  const [inputs, outputs] = [
    session.inputMetadata,
    session.outputMetadata,
  ] as Runtime.InferenceSession.TensorValueMetadata[][];
  return {
    outputShapes: outputs.map(({ shape }) => shape as number[]),
    async run(values) {
      const feeds = inputs.map(({ name, type, shape }, at) => [
        name,
        new Tensor(type, values[at], shape as number[]),
      ]);
      const results = await session.run(Object.fromEntries(feeds));
      return outputs.map(({ name }) => results[name].data as NumericData);
    },
    close: () => void session.release(),
  };
}
