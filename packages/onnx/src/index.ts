export { encodeOnnx } from './checksum.js';
export {
  exportOnnx,
  modelToOnnx,
  readSettings,
  type Exportable,
  type ExportOptions,
} from './export.js';
export type { PortNames } from './lower/to-onnx.js';
export type { OnnxGraph } from './onnx-graph.js';
export { toOnnx } from './to-onnx.js';
