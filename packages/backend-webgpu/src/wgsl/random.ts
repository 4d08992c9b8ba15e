import { HASH_STEPS } from '@seg/backend';
import { flatOf, read, slotsOf, type Lazy } from './lazy.js';

/** The numbers that the portable `uniform` gives. */
export const uniform = (shape: number[], seed: Lazy): Lazy => ({
  shape,
  type: 'f32',
  slots: slotsOf(seed),
  isView: false,
  isWide: false,
  code(s, at) {
    let hash = s.let(`u32(${flatOf(s, shape, at)})`);
    for (const part of ['0', read(s, seed, '0', 1), read(s, seed, '1', 1)]) {
      hash = s.let(`${hash} ^ u32(${part})`);
      for (const [shift, factor] of HASH_STEPS)
        hash = s.let(`(${hash} ^ (${hash} >> ${shift})) * ${factor}u`);
    }
    return `f32(${hash} >> 8) / ${2 ** 24}`;
  },
});
