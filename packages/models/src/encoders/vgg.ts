import { maxPool } from '@seg/backend';
import { ConvBlock, Sequential, type Layer } from '@seg/layers';
import { Encoder } from './encoder.js';

export const VGG_DEPTHS = [2, 2, 3, 3, 3];

export const halve: Layer = { forward: (x) => maxPool(x, 2) };

/** Of VGG's five groups, where the first has this many channels. */
export const vggWidths = (width: number): number[] =>
  [1, 2, 4, 8, 8].map((factor) => factor * width);

/** 3×3 blocks from each of these numbers of channels to the next. */
export const chain = (...widths: number[]): Sequential =>
  new Sequential(...widths.slice(1).map((width, at) => new ConvBlock(widths[at], width)));

/** The 13 convolutions of VGG-16 (Simonyan and Zisserman, 2015), with batch norm and without the pools. */
export const vggGroups = (inputs: number, width: number): Sequential[] =>
  vggWidths(width).map((outputs, at, widths) =>
    chain(widths[at - 1] ?? inputs, ...Array<number>(VGG_DEPTHS[at]).fill(outputs)),
  );

export const vgg16 = (inputs: number): Encoder =>
  new Encoder(
    vggGroups(inputs, 64).map((group) => new Sequential(group, halve)),
    vggWidths(64),
  );
