import { validateOptions } from '@seg/core';
import { type Extent, type Mask, type OverlayOptions } from '@seg/data';
import { outputCount, type Model } from '@seg/models';
import { decide } from '../decide.js';
import { DRAW_RULES, READ_RULES } from '../option-rules.js';

export interface Prediction extends Mask {
  /** [height, width, outputs], when asked for: the foreground's for two classes, else each class's. */
  probabilities?: Float32Array;
}

interface DecideOptions {
  /** For two classes, in place of the model's own. */
  threshold?: number;
}

export type DrawOptions = DecideOptions & OverlayOptions;

/** A segmented picture. It can be drawn or read again, with other options, without the network. */
export interface Frame extends Extent {
  /** The picture with its overlay. The caller owns the bitmap, and may transfer it out of a worker. */
  render(options?: DrawOptions): Promise<ImageBitmap>;
  /** Shows that on a canvas, which takes the picture's size. */
  draw(canvas: HTMLCanvasElement | OffscreenCanvas, options?: DrawOptions): Promise<void>;
  /** Reads the mask back to the host. It takes the options of `draw`, so that one object serves both. */
  read(options?: DrawOptions & { probabilities?: boolean }): Promise<Prediction>;
  dispose(): void;
}

/** What differs between a frame on the host and one on a GPU. */
export interface FrameContents extends Extent, Pick<Frame, 'render' | 'dispose'> {
  probabilities(): Promise<Float32Array>;
}

export function maskOf(
  { settings }: Pick<Model, 'settings'>,
  { width, height }: Extent,
  probabilities: Float32Array,
  { threshold = settings.threshold }: DecideOptions,
): Mask {
  const labels = new Uint8Array(width * height);
  decide(probabilities, outputCount(settings.classes), threshold, labels);
  return { width, height, labels };
}

export const frameOf = (
  model: Pick<Model, 'settings'>,
  { probabilities, ...contents }: FrameContents,
): Frame => ({
  ...contents,
  async render(options = {}) {
    validateOptions('render', options, DRAW_RULES);
    return contents.render(options);
  },
  async draw(canvas, options = {}) {
    validateOptions('draw', options, DRAW_RULES);
    const bitmap = await contents.render(options);
    const context = (canvas as OffscreenCanvas).getContext('2d');
    if (!context) throw new Error('The canvas is in use for something other than 2D drawing.');
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    context.drawImage(bitmap, 0, 0);
    bitmap.close();
  },
  async read(options = {}) {
    validateOptions('read', options, READ_RULES);
    const values = await probabilities();
    return {
      ...maskOf(model, contents, values, options),
      ...(options.probabilities && { probabilities: values }),
    };
  },
});
