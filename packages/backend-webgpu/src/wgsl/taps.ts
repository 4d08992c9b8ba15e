import type { Sliding } from '@seg/backend';
import type { Lazy } from './lazy.js';
import type { Shader } from './shader.js';

/** Runs `body` for each tap that reaches this input pixel from some window, with that window's place. */
export function eachTapReaching(
  s: Shader,
  filter: Lazy,
  pixel: string[],
  { stride, dilation, padding }: Sliding,
  body: (tap: string[], window: string[]) => void,
): void {
  const along = (axis: number, inner: (tap: string, window: string) => void) =>
    s.loop(filter.shape[axis], (tap) => {
      const offset = s.let(
        `${pixel[axis]} + ${s.int(padding[axis])} - ${tap} * ${s.int(dilation[axis])}`,
      );
      s.when(`${offset} % ${stride[axis]} == 0`, () =>
        inner(tap, s.let(`${offset} / ${stride[axis]}`)),
      );
    });
  along(0, (row, down) => along(1, (column, across) => body([row, column], [down, across])));
}
