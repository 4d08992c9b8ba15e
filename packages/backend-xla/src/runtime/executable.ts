import type { Executable, NumericData } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import type { Pointer } from '../pjrt/api.js';
import type { PjrtClient } from '../pjrt/client.js';
import type { ParameterSource, Program } from '../stablehlo/lower.js';
import { getElementType } from '../stablehlo/writer.js';
import type { Resident, TensorStore } from './tensor-store.js';

/** A compiled program, and the function that gives it back. */
export interface LoadedProgram {
  handle: Pointer;
  release(): void;
}

export interface SyncExecutable extends Executable {
  run(inputs: tf.Tensor[]): tf.Tensor[];
}

type RuntimeSource =
  Exclude<ParameterSource, { kind: 'constant' }> | { kind: 'constant'; buffers: Pointer[] };

/** Uploads to each device its part of `tensor` along `axis`. */
function uploadShards(
  client: PjrtClient,
  tensor: tf.Tensor,
  axis: number,
  deviceCount: number,
): Pointer[] {
  const values = tensor.dataSync() as NumericData;
  const shape = tensor.shape.with(axis, tensor.shape[axis] / deviceCount);
  const [runCount, runLength] = [shape.slice(0, axis), shape.slice(axis)].map(
    tf.util.sizeFromShape,
  );
  return Array.from({ length: deviceCount }, (_, device) => {
    const runs = Array.from({ length: runCount }, (_, run) => {
      const start =
        values.byteOffset + (run * deviceCount + device) * runLength * values.BYTES_PER_ELEMENT;
      return new Uint8Array(values.buffer, start, runLength * values.BYTES_PER_ELEMENT);
    });
    const shard = runs.length === 1 ? runs[0] : Buffer.concat(runs);
    return client.upload(shard, shape, getElementType(tensor), device);
  });
}

/** Uploads the constants of `program`, and keeps no reference to their host data. */
export function createExecutable(
  client: PjrtClient,
  store: TensorStore,
  program: Program,
  loaded: LoadedProgram,
): SyncExecutable {
  const { outputs, deviceCount } = program;
  const devices = [...Array(deviceCount).keys()];
  const constants: Pointer[] = [];
  const dispose = () => {
    for (const buffer of constants.splice(0)) client.destroyBuffer(buffer);
    loaded.release();
  };
  function uploadIfConstant(source: ParameterSource): RuntimeSource {
    if (source.kind !== 'constant') return source;
    for (const device of devices)
      constants.push(client.upload(source.data, source.shape, source.element, device));
    return { kind: 'constant', buffers: constants.slice(-deviceCount) };
  }
  let sources: RuntimeSource[];
  try {
    sources = program.parameters.map(uploadIfConstant);
  } catch (error) {
    dispose();
    throw error;
  }
  const variables = sources.flatMap((source) =>
    source.kind === 'updated' ? [source.variable] : [],
  );
  const argumentLists = devices.map(() => new BigUint64Array(sources.length));

  function run(inputs: tf.Tensor[]): tf.Tensor[] {
    const temporaries: Pointer[] = [];
    const useOnce = (buffers: Pointer[]) => (temporaries.push(...buffers), buffers);
    const donated: (Resident | undefined)[] = [];

    function getBuffers(source: RuntimeSource, index: number): Pointer[] {
      if (source.kind === 'constant') return source.buffers;
      const tensor =
        source.kind === 'input'
          ? inputs[source.index]
          : source.kind === 'captured'
            ? source.tensor
            : source.variable;
      if (source.kind === 'input' && source.shardedAxis !== undefined)
        return useOnce(uploadShards(client, tensor, source.shardedAxis, deviceCount));
      // A clone of a variable must keep its value, so the program gets a copy to overwrite.
      if (source.kind === 'updated' && store.refCount(tensor.dataId) > 1)
        return useOnce(store.upload(client, tensor, deviceCount));
      const resident = store.getResident(client, tensor, deviceCount);
      if (source.kind === 'updated') donated[index] = resident;
      return resident.buffers;
    }

    try {
      sources.forEach((source, index) => {
        const buffers = getBuffers(source, index);
        for (const device of devices) argumentLists[device][index] = buffers[device];
      });
      const results = client.execute(
        loaded.handle,
        argumentLists,
        variables.length + outputs.length,
      );
      const getResult = (index: number) => results.map((list) => list[index]);
      variables.forEach((variable, index) => {
        const resident = donated[index];
        if (resident && !resident.isObserved) {
          // Nothing can tell that the value changed, so the variable keeps its data id.
          for (const buffer of resident.buffers) client.destroyBuffer(buffer);
          resident.buffers = getResult(index);
          return;
        }
        const updated = store.createTensor(client, getResult(index), variable);
        variable.assign(updated);
        updated.dispose();
      });
      return outputs.map((spec, index) =>
        store.createTensor(client, getResult(variables.length + index), spec),
      );
    } finally {
      for (const buffer of temporaries) client.destroyBuffer(buffer);
    }
  }

  return { run, dispose };
}
