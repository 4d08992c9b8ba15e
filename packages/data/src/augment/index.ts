export { blur, noise } from './camera.js';
export { compose, crop, sometimes } from './compose.js';
export { edit } from './edit.js';
export {
  elastic,
  flip,
  flipVertically,
  gridShuffle,
  quarterTurns,
  rotation,
  scale,
} from './geometry.js';
export { brightness, contrast, gamma, hue, shadow } from './light.js';
export type { Pipeline, Step, Steps } from './step.js';
