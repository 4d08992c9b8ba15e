export { onnx, type OnnxOptions } from './backend.js';
export { openSession, type Session } from './session.js';
export { quantize, type Quantized, type QuantizeOptions } from './quantize.js';
