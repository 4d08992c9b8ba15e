import { overlay } from '@seg/data';
import type { Model } from '@seg/models';
import { maskOf, type FrameContents } from './frame.js';

export function imageDataOf(bitmap: ImageBitmap): ImageData {
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** For backends with no GPU, and for pictures too large for one. */
export function hostContents(
  model: Pick<Model, 'settings'>,
  image: ImageData,
  probabilities: Float32Array,
): FrameContents {
  const { width, height } = image;
  return {
    width,
    height,
    probabilities: async () => probabilities,
    render(options = {}) {
      const { data } = overlay(
        image,
        maskOf(model, image, probabilities, options),
        model.settings.classes,
        { opacity: options.opacity },
      );
      const shown = new ImageData(width, height);
      for (let from = 0, to = 0; to < shown.data.length; to++)
        shown.data[to] = to % 4 === 3 ? 255 : data[from++];
      return createImageBitmap(shown);
    },
    dispose() {},
  };
}
