import * as tf from '@tensorflow/tfjs-core';

/** What is known of a tensor without computing it. */
export interface Spec {
  readonly shape: number[];
  readonly dtype: tf.DataType;
}

export type Specs<Inputs> = { [Name in keyof Inputs]: Spec };
type NamedTensors<Inputs> = { [Name in keyof Inputs]: tf.Tensor };

export interface OpDefinition<Inputs, Attrs, Saved extends keyof Inputs = never> {
  name: string;
  /** Output shapes. Throws on inputs that do not fit together. */
  shapes(inputs: Specs<Inputs>, attrs: Attrs): number[][];
  /** The op in stock TensorFlow.js ops, right on every backend. */
  portable(inputs: Inputs, attrs: Attrs): tf.Tensor | tf.Tensor[];
  /** Two for each multiply-add. */
  flops?(inputs: Specs<Inputs>, attrs: Attrs): number;
  /** An op with no gradient kernels of its own runs as its portable form while they are recorded. */
  gradient?: Gradient<Inputs, Attrs, Saved> | 'of the portable form';
}

/** Of the first output. Any further outputs are by-products, and carry none. */
interface Gradient<Inputs, Attrs, Saved extends keyof Inputs> {
  inputs?: Saved[];
  outputs?: number[];
  of(
    dy: tf.Tensor,
    saved: Pick<Inputs, Saved> & { outputs: tf.Tensor[] },
    attrs: Attrs,
  ): { [Name in keyof Inputs]: () => tf.Tensor };
}

/** A float32 TensorFlow.js kernel that falls back to its portable form. */
export interface Op<Inputs, Attrs> extends Omit<OpDefinition<Inputs, Attrs>, 'gradient'> {
  run(inputs: Inputs, attrs: Attrs): tf.Tensor[];
}

type AnyOp = Op<Record<string, tf.Tensor>, object>;

const ops = new Map<string, AnyOp>();

export const findOp = (name: string): AnyOp | undefined => ops.get(name);
export const opNames = (): string[] => [...ops.keys()];

export function defineOp<
  Inputs extends NamedTensors<Inputs>,
  Attrs extends object,
  Saved extends keyof Inputs = keyof Inputs,
>({ gradient, ...definition }: OpDefinition<Inputs, Attrs, Saved>): Op<Inputs, Attrs> {
  const op: Op<Inputs, Attrs> = {
    ...definition,
    run(inputs, attrs) {
      op.shapes(inputs, attrs);
      if (typeof gradient === 'string' && tf.engine().isTapeOn())
        return tf.tidy(() => [op.portable(inputs, attrs)].flat());
      const given = Object.entries<tf.Tensor | undefined>(inputs).filter(([, tensor]) => tensor);
      return runKernel(op.name, Object.fromEntries(given) as tf.NamedTensorMap, attrs);
    },
  };
  ops.set(op.name, op as unknown as AnyOp);
  if (typeof gradient === 'object') registerGradient(op.name, gradient);
  return op;
}

function registerGradient<Inputs, Attrs, Saved extends keyof Inputs>(
  kernelName: string,
  { inputs = [], outputs = [], of }: Gradient<Inputs, Attrs, Saved>,
): void {
  tf.registerGradient({
    kernelName,
    inputsToSave: inputs as string[],
    outputsToSave: Array.from({ length: Math.max(-1, ...outputs) + 1 }, (_, index) =>
      outputs.includes(index),
    ),
    gradFunc(dy, saved, attrs) {
      const named = Object.fromEntries(inputs.map((name, index) => [name, saved[index]]));
      const kept = { ...(named as Pick<Inputs, Saved>), outputs: saved.slice(inputs.length) };
      return of([dy].flat()[0], kept, attrs as Attrs);
    },
  });
}

/** Gives a backend its own form of an op. */
export function implementOp<Inputs, Attrs>(
  op: Op<Inputs, Attrs>,
  backendName: string,
  kernel: (inputs: Inputs, attrs: Attrs, backend: tf.KernelBackend) => tf.Tensor | tf.Tensor[],
): void {
  if (tf.getKernel(op.name, backendName)) tf.unregisterKernel(op.name, backendName);
  tf.registerKernel({
    kernelName: op.name,
    backendName,
    kernelFunc: ({ inputs, attrs, backend }) =>
      tf.tidy(() => kernel(inputs as Inputs, attrs as Attrs, backend as tf.KernelBackend)),
  });
}

/** A backend's kernel of that name; for our ops, the portable form when it has no other. */
export function kernelFor(name: string, backendName: string): tf.KernelFunc {
  const op = ops.get(name);
  if (op && !tf.getKernel(name, backendName)) implementOp(op, backendName, op.portable);
  const kernel = tf.getKernel(name, backendName);
  if (!kernel) throw new Error(`The ${backendName} backend has no ${name} kernel.`);
  return kernel.kernelFunc;
}

/** Stock kernels with any number of inputs, such as Concat, take a list. */
export type KernelInputs<T> = Record<string, T> | T[];

export function runKernel(
  name: string,
  inputs: KernelInputs<tf.Tensor>,
  attrs: object,
): tf.Tensor[] {
  if (ops.has(name)) kernelFor(name, tf.getBackend());
  const outputs = tf
    .engine()
    .runKernel<tf.Tensor[]>(name, inputs as tf.NamedTensorMap, attrs as tf.NamedAttrMap);
  return [outputs].flat();
}
