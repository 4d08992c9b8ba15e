export { decodeCounts, parseCoco } from './coco.js';
export { parseCvat } from './cvat.js';
export { drawShapes } from './draw.js';
export { labelMeDrawing, parseLabelMe, type LabelMeFile } from './labelme.js';
export type { Collection, Drawing, Shape } from './shape.js';
export { yoloDrawing } from './yolo.js';
