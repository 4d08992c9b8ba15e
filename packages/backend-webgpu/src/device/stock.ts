import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu';
import * as tf from '@tensorflow/tfjs-core';

/**
 * The transpose shader does not compile for int32 and bool data, which a tensor keeps after a cast to
 * float32. Reductions run it without the `Transpose` kernel, so the correction is to the program.
 */
function correctTransposeShader({ prototype }: typeof WebGPUBackend): void {
  const { runWebGPUProgram } = prototype;
  prototype.runWebGPUProgram = function (program, inputs, ...rest) {
    if (
      program.shaderKey.startsWith('transpose_') &&
      this.tensorMap.get(inputs[0].dataId).dtype !== 'float32'
    ) {
      const code = program.getUserCode().replace('setOutputAtIndex(', 'setOutputAtIndexI32(');
      program.getUserCode = () => code;
    }
    return runWebGPUProgram.call(this, program, inputs, ...rest);
  };
}

/** For a small input, the built-in kernel ignores `keepDims`. */
function correctProdShape(): void {
  const config = tf.getKernel(tf.Prod, 'webgpu');
  const { kernelFunc } = config;
  config.kernelFunc = (call) => {
    const { axis, keepDims } = call.attrs as object as tf.ProdAttrs;
    const result = kernelFunc(call) as tf.TensorInfo;
    if (!keepDims) return result;
    const { shape } = call.inputs.x!;
    const axes = tf.util.parseAxisParam(axis, shape);
    return { ...result, shape: shape.map((size, index) => (axes.includes(index) ? 1 : size)) };
  };
}

/** The stock kernels that fail on inputs that networks give them. */
export function replaceStockKernels(backendClass: typeof WebGPUBackend): void {
  correctTransposeShader(backendClass);
  correctProdShape();
  // The stock one binds all its inputs at once, and a shader may have as few as 8.
  tf.unregisterKernel(tf.AddN, 'webgpu');
  tf.registerKernel({
    kernelName: tf.AddN,
    backendName: 'webgpu',
    kernelFunc: ({ inputs }) =>
      tf.tidy(() =>
        tf.clone((inputs as unknown as tf.Tensor[]).reduce((sum, term) => tf.add(sum, term))),
      ),
  });
}
