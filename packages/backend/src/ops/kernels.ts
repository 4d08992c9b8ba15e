export { Relu, ReluGradient } from './activation.js';
export { BatchNorm, BatchNormGradient } from './batch-norm.js';
export { Conv2d } from './conv2d.js';
export { Conv2dFilterGradient, Conv2dInputGradient } from './conv2d-gradients.js';
export { Uniform } from './dropout.js';
export { MaxPool, MaxPoolGradient } from './max-pool.js';
export { Resize, ResizeGradient } from './resize.js';
export { ScaleShift } from './scale-shift.js';
