import {
  stockBackend,
  useWinograd,
  type BackendStarter,
  type Executable,
  type Graph,
  type NumericData,
  type Spec,
} from '@seg/backend';
import { rules, validateOptions } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { toOnnx } from '../lower/to-onnx.js';
import { serializeOnnx } from '../protobuf.js';
import { loadRuntime } from './runtime.js';
import { openSession, type Session } from './session.js';

// Apart from `lower`, so that its closures do not keep the graph's weights alive.
const executable = (session: Session, specs: Spec[]): Executable => ({
  async run(inputs) {
    const results = await session.run(inputs.map((input) => input.dataSync() as NumericData));
    return results.map((values, at) => tf.tensor(values, specs[at].shape, specs[at].dtype));
  },
  dispose: session.close,
});

async function lower(graph: Graph): Promise<Executable> {
  const session = await openSession(serializeOnnx(await toOnnx(graph)));
  return executable(
    session,
    graph.outputs.map(({ shape, dtype }) => ({ shape, dtype })),
  );
}

export interface OnnxOptions {
  /** For a run or two: leaves out the preparation that only many runs repay. */
  quickStart?: boolean;
}

/** ONNX Runtime on the CPU, for compiled inference. It needs `onnxruntime-node`. */
export function onnx(options: OnnxOptions = {}): BackendStarter {
  validateOptions('onnx', options, { quickStart: rules.boolean });
  return async () => {
    const { env } = loadRuntime();
    // It only holds the tensors and folds constants, so its advice to install tfjs-node is not wanted.
    await import('@tensorflow/tfjs-backend-cpu');
    Object.assign(tf.findBackend('cpu'), { firstUse: false });
    await stockBackend('cpu')();
    return {
      name: 'onnx',
      description: `ONNX Runtime ${env.versions.node} on the CPU`,
      lower: (graph) => lower(options.quickStart ? graph : useWinograd(graph)),
    };
  };
}
