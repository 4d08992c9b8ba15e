import * as tf from '@tensorflow/tfjs-core';
import type { NativeBackend } from '../binding.js';
import type { Program } from './program.js';
import type { Session } from './session.js';

/**
 * Keeps `tf.Variable`s true to the copies that a session holds, without moving data at each step.
 * After a step, each updated variable gets a tensor whose values are fetched only if it is used.
 */
export class ResidentVariables {
  /** The data that each variable had when it last agreed with the session. */
  private agreed: object[] = [];
  /** The data ids, in the order of `updated`, whose values are still only in the session. */
  private unfetched: object[] = [];

  constructor(
    private readonly backend: NativeBackend,
    private readonly session: Session,
    private readonly program: Program,
  ) {}

  beforeStep(): void {
    const { variables, write } = this.program;
    if (variables.some(({ dataId }, index) => dataId !== this.agreed[index])) {
      this.fetch();
      const [marker] = this.session.run(write, variables);
      this.backend.binding.deleteTensor(marker.id);
      // The session has its own copies now, so ours can go.
      this.afterStep();
    } else if (this.unfetched.some((dataId) => this.backend.refCount(dataId) > 1)) {
      // A clone of a variable must keep the value that this step is about to replace.
      this.fetch();
    }
  }

  afterStep(): void {
    this.unfetched = this.program.updated.map((variable) => {
      const { shape, dtype } = variable;
      const dataId = this.backend.write(new Float32Array(0), shape, dtype);
      const stored = this.backend.tensorMap.get(dataId);
      const get = () => {
        this.fetch();
        return stored.values;
      };
      Object.defineProperty(stored, 'values', { get });
      const tensor = tf.engine().makeTensorFromTensorInfo({ dataId, shape, dtype }, this.backend);
      variable.assign(tensor);
      tensor.dispose();
      return dataId;
    });
    this.agreed = this.program.variables.map(({ dataId }) => dataId);
  }

  /** All at once, because TensorFlow optimises the graph again for each new set of fetches. */
  fetch(): void {
    const { binding, tensorMap } = this.backend;
    const wanted = this.unfetched;
    this.unfetched = [];
    if (!wanted.some((dataId) => tensorMap.has(dataId))) return;
    this.session.run(this.program.read, []).forEach(({ id }, index) => {
      if (tensorMap.has(wanted[index])) {
        const value = binding.tensorDataSync(id);
        Object.defineProperty(tensorMap.get(wanted[index]), 'values', { value, writable: true });
      }
      binding.deleteTensor(id);
    });
  }
}
