import * as tf from '@tensorflow/tfjs-core';
import { assignBuffers } from '../plan/buffers.js';
import type { Plan } from '../plan/plan.js';
import { bytesOf, type BuiltInCall } from '../plan/planner.js';
import { MOST_PARAMETERS, type Dispatch } from '../wgsl/shader.js';
import type { Gpu } from './gpu.js';

/** A plan's pipelines and buffers on one device. */
export interface Program {
  device: GPUDevice;
  /** Records one run. Gives the plan's results. */
  record(inputs: tf.Tensor[]): tf.Tensor[];
  dispose(): void;
}

/** The device works on these while the host records the next. */
const STEPS_A_SUBMISSION = 128;
const PARAMETER_BYTES = 4 * MOST_PARAMETERS;
/** Names, because older browsers have no `Float16Array`. They get no f16 slots. */
const ARRAY_NAMES = { f32: 'Float32Array', i32: 'Int32Array', f16: 'Float16Array' } as const;

export async function loadProgram(plan: Plan, gpu: Gpu): Promise<Program> {
  const { device, pool } = gpu;
  const dispatches = plan.steps.filter((step) => 'source' in step);
  const pipelines = await gpu.guard(() =>
    Promise.all(dispatches.map(({ source }) => gpu.pipeline(source))),
  );

  const owned: GPUBuffer[] = [];
  function allocate(bytes: number, usage: number, fill?: (range: ArrayBuffer) => void): GPUBuffer {
    const buffer = pool.acquireBuffer(bytes, usage, Boolean(fill), false);
    fill?.(buffer.getMappedRange());
    buffer.unmap();
    owned.push(buffer);
    return buffer;
  }
  const storage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
  const shared = assignBuffers(plan);
  const spaces = new Map(
    [...new Set(shared.values())].map((space) => [
      space,
      allocate(Math.ceil(space.bytes / 16) * 16, storage),
    ]),
  );
  const buffers = new Map([...shared].map(([slot, space]) => [slot, spaces.get(space)!]));
  for (const slot of new Set(dispatches.flatMap(({ slots }) => slots))) {
    if (slot.data)
      buffers.set(
        slot,
        allocate(bytesOf(slot), storage, (range) =>
          new globalThis[ARRAY_NAMES[slot.type]](range).set(slot.data!),
        ),
      );
  }
  const parameters = allocate(
    PARAMETER_BYTES * Math.max(dispatches.length, 1),
    GPUBufferUsage.UNIFORM,
    (range) =>
      dispatches.forEach((step, at) =>
        new Int32Array(range).set(step.parameters, at * MOST_PARAMETERS),
      ),
  );

  /** A bind group is made again only when a tensor from outside has another buffer. */
  function dispatcher({ slots, groups }: Dispatch, at: number): () => void {
    const layout = pipelines[at].getBindGroupLayout(0);
    let bound: { buffers: GPUBuffer[]; group: GPUBindGroup } | undefined;
    return () => {
      if (!bound || slots.some((slot, index) => buffers.get(slot) !== bound!.buffers[index])) {
        const current = slots.map((slot) => buffers.get(slot)!);
        const resources = [
          { buffer: parameters, offset: at * PARAMETER_BYTES, size: PARAMETER_BYTES },
          ...current.map((buffer) => ({ buffer })),
        ];
        bound = {
          buffers: current,
          group: device.createBindGroup({
            layout,
            entries: resources.map((resource, binding) => ({ binding, resource })),
          }),
        };
      }
      const pass = gpu.pass();
      pass.setPipeline(pipelines[at]);
      pass.setBindGroup(0, bound.group);
      pass.dispatchWorkgroups(...groups);
    };
  }

  function callBuiltIn({ run, inputs, slots }: BuiltInCall): void {
    const inputSlots = slots.slice(slots.length - inputs.length);
    const tensors = inputs.map(({ shape, dtype }, index) => {
      const slot = inputSlots[index];
      if (slot.data) return tf.tensor(slot.data, shape, dtype);
      return gpu.backend.createTensorFromGPUData(
        { buffer: buffers.get(slot)!, zeroCopy: true },
        shape,
        dtype,
      );
    });
    run(tensors).forEach((output, index) => {
      const result = gpu.bufferOf(output);
      gpu.encoder().copyBufferToBuffer(result, 0, buffers.get(slots[index])!, 0, 4 * output.size);
    });
  }

  let count = 0;
  const steps = plan.steps.map((step) =>
    'source' in step ? dispatcher(step, count++) : () => tf.tidy(() => callBuiltIn(step)),
  );

  return {
    device,
    record: (inputs) =>
      tf.tidy(() => {
        const results = plan.results.map(({ shape, dtype }) => gpu.emptyTensor(shape, dtype));
        inputs.forEach((tensor, at) => buffers.set(plan.inputs[at], gpu.bufferOf(tensor)));
        results.forEach((tensor, at) => buffers.set(plan.results[at].slot, gpu.bufferOf(tensor)));
        for (const [tensor, slot] of plan.captured) buffers.set(slot, gpu.bufferOf(tensor));
        steps.forEach((step, at) => {
          if (at && at % STEPS_A_SUBMISSION === 0) gpu.submitPart();
          step();
        });
        return results;
      }),
    dispose() {
      gpu.flush();
      for (const buffer of owned) pool.releaseBuffer(buffer, false);
    },
  };
}
