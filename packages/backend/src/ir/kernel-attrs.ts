import * as tf from '@tensorflow/tfjs-core';
import { bothSides, pair, type Pair } from '../ops/window.js';
import type { CoordinateMode, PoolWindow, SpatialPadding } from './nodes.js';

type Shape4 = [number, number, number, number];
type NamedPadding = Parameters<typeof tf.backend_util.computeConv2DInfo>[4];

/** What the built-in convolution and pooling kernels share. */
export type WindowAttrs = Partial<tf.Conv2DAttrs>;

export interface ConvolutionWindow {
  stride: Pair;
  dilation: Pair;
  padding: SpatialPadding;
}

/**
 * Resolves a built-in kernel's window on an NHWC input. Its padding may be a name, such as `same`.
 *
 * @param outputShape For gradient kernels, whose callers may omit `dimRoundingMode`.
 */
export function parseWindow(
  inputShape: number[],
  [height, width]: number[],
  { strides = 1, dilations = 1, pad, dimRoundingMode }: WindowAttrs,
  outputShape?: number[],
): ConvolutionWindow & { outputSize: Pair } {
  const info = tf.backend_util.computeConv2DInfo(
    inputShape as Shape4,
    [height, width, 1, 1],
    strides,
    dilations,
    // Given a number, it computes the output width from the window's height and vertical stride.
    typeof pad === 'number' ? bothSides(pair(pad)) : (pad as NamedPadding),
    dimRoundingMode,
  );
  const [stride, dilation] = [pair(strides), pair(dilations)];
  const outputSize = (outputShape ?? info.outShape).slice(1, 3) as Pair;
  const extents = [info.effectiveFilterHeight, info.effectiveFilterWidth];
  // With `dimRoundingMode`, the last window may reach past the padding that `padInfo` reports.
  const padding = [info.padInfo.top, info.padInfo.left].map((low, axis) => {
    const end = (outputSize[axis] - 1) * stride[axis] + extents[axis];
    const reported = axis ? info.padInfo.right : info.padInfo.bottom;
    const required = end - low - inputShape[axis + 1];
    return [low, Math.max(required, Math.min(reported, required + stride[axis] - 1), 0)];
  }) as SpatialPadding;
  return { stride, dilation, padding, outputSize };
}

export function parsePoolWindow(inputShape: number[], attrs: tf.MaxPoolAttrs): PoolWindow {
  const size = pair(attrs.filterSize);
  const { stride, padding } = parseWindow(inputShape, size, attrs);
  return { size, stride, padding };
}

export const parseCoordinateMode = (attrs: tf.ResizeBilinearAttrs): CoordinateMode =>
  attrs.alignCorners ? 'alignCorners' : attrs.halfPixelCenters ? 'halfPixel' : 'asymmetric';

export const parseStridedSlice = (
  inputShape: number[],
  attrs: tf.StridedSliceAttrs,
): tf.slice_util.SliceInfo =>
  tf.slice_util.sliceInfo(
    inputShape,
    attrs.begin,
    attrs.end,
    attrs.strides,
    attrs.beginMask,
    attrs.endMask,
    attrs.ellipsisMask,
    attrs.newAxisMask,
    attrs.shrinkAxisMask,
  );

/** Whether `tf.tile` repeats only axes of size 1. */
export const isBroadcastTile = (inputShape: number[], repeats: number[]): boolean =>
  inputShape.every((size, axis) => size === 1 || repeats[axis] === 1);

/** Symmetric padding of at most one element repeats the edge. */
export const isEdgePadding = ({ mode, paddings }: Partial<tf.MirrorPadAttrs>): boolean =>
  mode === 'symmetric' && paddings!.flat().every((count) => count <= 1);

/** Whether a strided slice has only positive strides, and keeps the rank of its input. */
export const isForwardSlice = (attrs: tf.StridedSliceAttrs): boolean =>
  !attrs.newAxisMask && !attrs.shrinkAxisMask && (attrs.strides ?? []).every((step) => step > 0);
