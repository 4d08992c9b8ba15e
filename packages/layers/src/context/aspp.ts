import { globalMean, relu } from '@seg/backend';
import { rules } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { PositionAttention } from '../attention/position-attention.js';
import { ConvBlock } from '../conv/conv-block.js';
import { Conv2d } from '../conv/conv2d.js';
import type { Layer, Mode } from '../mode.js';
import { Module } from '../module.js';
import { Sequential } from '../sequential.js';
import { join, resizeLike } from '../wiring.js';
import { StripPooling } from './strip-pooling.js';
import { validateConstructor } from '../validate.js';

/** What a form of ASPP adds around its branches. */
interface Form {
  beforePoint?(channels: number): Layer;
  afterPoint?(channels: number): Layer;
  afterDilated?(channels: number): Layer;
  afterPool?(channels: number): Layer;
  sumsDilated?: boolean;
}

const strips = (channels: number) => new StripPooling(channels);
const positions = (channels: number) => new PositionAttention(channels);

const FORMS = {
  plain: {},
  strip: { beforePoint: strips, afterDilated: strips, afterPool: strips },
  position: { afterPoint: positions, afterDilated: positions, sumsDilated: true },
} satisfies Record<string, Form>;

export interface AsppOptions {
  /**
   * `strip` has strip pooling before the 1×1 branch and after the others. `position` has position
   * attention after each convolution branch, and sums the dilated ones. `plain` by default.
   */
  form?: keyof typeof FORMS;
  /** 6, 12 and 18 by default. */
  rates?: number[];
}

const OPTION_RULES = { form: rules.oneOf(Object.keys(FORMS)), rates: rules.array(rules.size()) };

/**
 * [N, H, W, inputs] → [N, H, W, outputs]. y = conv1×1([conv1×1(x), conv3×3(x) at each rate,
 * conv1×1(mean(x))]). Atrous spatial pyramid pooling: Chen et al., 2017.
 */
export class Aspp extends Module {
  readonly point: Sequential;
  readonly dilated: Sequential[];
  readonly pool: Conv2d;
  readonly afterPool: Sequential;
  readonly project: ConvBlock;
  private readonly sumsDilated: boolean;

  constructor(inputs: number, outputs: number, options: AsppOptions = {}) {
    super();
    validateConstructor('Aspp', arguments.length, { inputs, outputs, options }, OPTION_RULES);
    const { form = 'plain', rates = [6, 12, 18] } = options;
    const {
      beforePoint,
      afterPoint,
      afterDilated,
      afterPool,
      sumsDilated = false,
    }: Form = FORMS[form];
    const point = new ConvBlock(inputs, outputs, { size: 1 });
    this.point = new Sequential(beforePoint?.(inputs), point, afterPoint?.(outputs));
    this.dilated = rates.map(
      (dilation) =>
        new Sequential(new ConvBlock(inputs, outputs, { dilation }), afterDilated?.(outputs)),
    );
    this.pool = new Conv2d(inputs, outputs, { size: 1 });
    this.afterPool = new Sequential(afterPool?.(outputs));
    this.project = new ConvBlock((2 + (sumsDilated ? 1 : rates.length)) * outputs, outputs, {
      size: 1,
    });
    this.sumsDilated = sumsDilated;
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    const point = this.point.forward(x, mode);
    const dilated = this.dilated.map((branch) => branch.forward(x, mode));
    const pooled = this.afterPool.forward(
      resizeLike(relu(this.pool.forward(globalMean(x))), x),
      mode,
    );
    return this.project.forward(
      join(point, ...(this.sumsDilated ? [tf.addN(dilated)] : dilated), pooled),
      mode,
    );
  }
}
