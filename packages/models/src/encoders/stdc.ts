import { ConvBlock, Sequential, StdcModule } from '@seg/layers';
import { Encoder } from './encoder.js';

const CHANNELS = [32, 64, 256, 512, 1024];
const DEPTHS = { 1: [2, 2, 2], 2: [4, 5, 3] };

/** Fan et al., 2021. */
export function stdc(version: keyof typeof DEPTHS, inputs: number): Encoder {
  const stem = [new ConvBlock(inputs, 32, { stride: 2 }), new ConvBlock(32, 64, { stride: 2 })];
  const stages = DEPTHS[version].map((depth, at) => {
    const [from, to] = CHANNELS.slice(at + 1);
    const first = new StdcModule(from, to, { stride: 2 });
    return new Sequential(
      first,
      ...Array.from({ length: depth - 1 }, () => new StdcModule(to, to)),
    );
  });
  return new Encoder([...stem, ...stages], CHANNELS);
}
