import type { Executable, Graph } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { planGraph, type Plan } from '../plan/plan.js';
import type { KernelLayout } from '../wgsl/contraction.js';
import type { Gpu } from './gpu.js';
import { loadProgram, type Program } from './program.js';

interface LowerOptions {
  layout: KernelLayout;
  half: boolean;
  largestBuffer?: number;
}

export function lowerToWgsl(
  graph: Graph,
  gpu: Gpu,
  { layout, half, largestBuffer = Infinity }: LowerOptions,
): Executable {
  const { limits } = gpu.device;
  const plan = planGraph(graph, {
    layout,
    half: half && graph.updates.size === 0,
    mostBindings: limits.maxStorageBuffersPerShaderStage,
    largestBuffer: Math.min(
      limits.maxStorageBufferBindingSize,
      limits.maxBufferSize,
      largestBuffer,
    ),
  });
  return executable(plan, gpu);
}

/** It keeps the plan, constants included, so that it can start again on a new device. */
function executable(plan: Plan, gpu: Gpu): Executable {
  let program: Program | undefined;
  return {
    async run(inputs) {
      await gpu.ready();
      if (program?.device !== gpu.device) program = await loadProgram(plan, gpu);
      const outputs = program.record(inputs);
      const updated = outputs.splice(outputs.length - plan.updated.length);
      plan.updated.forEach((variable, at) => variable.assign(updated[at]));
      tf.dispose(updated);
      return outputs;
    },
    dispose: () => program?.dispose(),
  };
}
