import type * as Stock from '@tensorflow/tfjs-backend-webgpu';
import * as tf from '@tensorflow/tfjs-core';
import { createLRU } from 'lru.min';
import { openDevice, type Opened } from './adapter.js';
import { Pool } from './pool.js';

/** The private parts of the stock backend that we share. Its version is pinned for this. */
interface Shared {
  commandEncoder: GPUCommandEncoder | null;
  computePassEncoder: GPUComputePassEncoder | null;
  commandQueueOwnedIds: WeakSet<object>;
}

type StockBackend = Omit<Stock.WebGPUBackend, keyof Shared> & Shared;

const SCOPES = ['validation', 'out-of-memory'] as const;
const MOST_PIPELINES = 1024;

/**
 * The stock backend on our device. Our commands go into its encoder, so both kinds of kernel share
 * buffers and submissions. An error of either kind is thrown by the next read. It is taken as the
 * loss of the device, because any tensor there may be wrong since; a new device is then opened.
 */
export class Gpu {
  readonly backend: StockBackend;
  pool!: Pool;
  private pipelines!: ReturnType<typeof createLRU<string, Promise<GPUComputePipeline>>>;
  private failure?: Promise<Error>;
  private checked: Promise<unknown> = Promise.resolve();
  private flushing?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly Backend: typeof Stock.WebGPUBackend,
    public opened: Opened,
  ) {
    const backend = (this.backend = new Backend(
      opened.device,
      opened.info,
    ) as unknown as StockBackend);
    const { getBufferData, submitQueue, uploadToGPU, read, readSync, runWebGPUProgram } =
      Backend.prototype;
    backend.getBufferData = (buffer) => this.guard(() => getBufferData.call(backend, buffer));
    backend.submitQueue = () => {
      submitQueue.call(backend);
      this.pool.afterSubmission();
    };
    // What came from the host stays there too, to be read at once and to outlive the device.
    backend.uploadToGPU = (dataId) => {
      const data = backend.tensorMap.get(this.refuseLost(dataId));
      const { values } = data;
      uploadToGPU.call(backend, dataId);
      data.values = values;
    };
    // Some stock kernels write into a tensor that came from the host, whose copy there is then stale.
    backend.runWebGPUProgram = (...call) => {
      const output = runWebGPUProgram.apply(backend, call);
      if (call[4]?.shape.every(Boolean))
        Object.assign(backend.tensorMap.get(output.dataId), { values: null });
      return output;
    };
    backend.readSync = (dataId) => {
      if (backend.tensorMap.get(dataId).values || globalThis.OffscreenCanvas)
        return readSync.call(backend, this.refuseLost(dataId));
      throw new Error(
        'WebGPU in Node cannot read a tensor synchronously. Use `await tensor.data()`.',
      );
    };
    backend.read = async (dataId) => read.call(backend, this.refuseLost(dataId));
    this.adopt(opened);
  }

  get device(): GPUDevice {
    return this.opened.device;
  }

  /** Waits for a new device if the last one has failed. */
  async ready(): Promise<void> {
    await this.failure;
    if (this.failure) this.adopt(await openDevice());
  }

  pipeline(code: string): Promise<GPUComputePipeline> {
    if (!this.pipelines.has(code)) {
      const compute = { module: this.device.createShaderModule({ code }), entryPoint: 'main' };
      this.pipelines.set(code, this.device.createComputePipelineAsync({ layout: 'auto', compute }));
    }
    return this.pipelines.get(code)!;
  }

  /** A tensor's buffer, which is kept until the commands so far have been submitted. */
  bufferOf({ dataId }: tf.TensorInfo): GPUBuffer {
    this.backend.uploadToGPU(dataId);
    this.backend.commandQueueOwnedIds.add(dataId);
    return this.backend.tensorMap.get(dataId).resource as GPUBuffer;
  }

  emptyTensor(shape: number[], dtype: tf.DataType): tf.Tensor {
    return tf.engine().makeTensorFromTensorInfo(this.backend.makeTensorInfo(shape, dtype));
  }

  /** The encoder, outside any pass. What is recorded goes with the next read, or soon after. */
  encoder(): GPUCommandEncoder {
    this.backend.endComputePassEncoder();
    this.backend.ensureCommandEncoderReady();
    this.flushing ??= setTimeout(() => this.flush());
    return this.backend.commandEncoder!;
  }

  pass(): GPUComputePassEncoder {
    return (this.backend.computePassEncoder ??= this.encoder().beginComputePass());
  }

  /** Starts the device on what is recorded so far. Buffers stay taken until the next `flush`. */
  submitPart(): void {
    this.device.queue.submit([this.encoder().finish()]);
    this.backend.commandEncoder = this.device.createCommandEncoder();
  }

  flush(): void {
    clearTimeout(this.flushing);
    this.flushing = undefined;
    if (!this.backend.commandEncoder) return;
    this.backend.endComputePassEncoder();
    this.backend.submitQueue();
  }

  /** Gives the result of work on the device only if that work, and all before it, went well. */
  async guard<Result>(work: () => Promise<Result>): Promise<Result> {
    const { device } = this;
    const outcome = work();
    const errors = SCOPES.map(() => device.popErrorScope());
    for (const scope of SCOPES) device.pushErrorScope(scope);
    // Reads that are under way together all hear of an error that one of them has collected.
    const checked = (this.checked = Promise.all([this.checked, ...errors]).then((all) =>
      all.find(Boolean),
    ));
    const [result, error] = await Promise.allSettled([outcome, checked]);
    const reported = error.status === 'fulfilled' ? error.value : error.reason;
    if (!reported && result.status === 'fulfilled' && device === this.device && !this.failure)
      return result.value;
    throw await this.fail(
      device,
      ((reported ?? (result as PromiseRejectedResult).reason) as Error)?.message,
    );
  }

  private async fail(device: GPUDevice, reason = 'it was lost'): Promise<Error> {
    const error = new Error(
      `The GPU failed: ${reason.trim().replace(/\.$/, '')}. What it held is gone; the next call starts it again.`,
    );
    if (device === this.device) {
      this.failure ??= (async () => {
        device.destroy();
        // If there is no new device yet, the next call tries again.
        await openDevice().then(
          (opened) => this.adopt(opened),
          () => undefined,
        );
        return error;
      })();
    }
    await this.failure;
    return error;
  }

  private refuseLost(dataId: object): object {
    const data = this.backend.tensorMap.get(dataId) as {
      values?: unknown;
      resource?: unknown;
      external?: boolean;
    };
    if (!(data?.resource instanceof GPUBuffer) || data.external || this.pool.owns(data.resource))
      return dataId;
    if (!data.values)
      throw new Error(
        'This tensor was on a GPU that has failed since. Load the model, or resume the run, again.',
      );
    data.resource = undefined;
    return dataId;
  }

  /** The tensors that are on the host stay, and so do the weights of a model that only predicts. */
  private adopt(opened: Opened): void {
    const { device, info } = (this.opened = opened);
    const { tensorMap } = this.backend;
    this.pool = new Pool(device);
    Object.assign(this.backend, new this.Backend(device, info), {
      tensorMap,
      bufferManager: this.pool,
      textureManager: this.pool,
    });
    this.pipelines = createLRU({ max: MOST_PIPELINES });
    [this.failure, this.checked] = [undefined, Promise.resolve()];
    for (const scope of SCOPES) device.pushErrorScope(scope);
    void device.lost.then(({ message }) => this.fail(device, `it was lost (${message.trim()})`));
  }
}
