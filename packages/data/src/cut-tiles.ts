import { IGNORE, type Sample, type Size } from './image.js';

/** Tiles that do not overlap. Where one reaches past the photo, it is black and ignored. */
export function* cutTiles({ image, mask }: Sample, [height, width]: Size) {
  const { channels } = image;
  for (let top = 0; top < image.height; top += height) {
    for (let left = 0; left < image.width; left += width) {
      const data = new Uint8Array(height * width * channels);
      const labels = new Uint8Array(height * width).fill(IGNORE);
      const columns = Math.min(width, image.width - left);
      for (let y = 0; y < Math.min(height, image.height - top); y++) {
        const from = (top + y) * image.width + left;
        data.set(
          image.data.subarray(from * channels, (from + columns) * channels),
          y * width * channels,
        );
        labels.set(mask.labels.subarray(from, from + columns), y * width);
      }
      yield {
        left,
        top,
        image: { width, height, channels, data },
        mask: { width, height, labels },
      };
    }
  }
}
