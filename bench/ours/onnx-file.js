// A peer's file, on the same build of ONNX Runtime as ours.
import { readFileSync } from 'node:fs';
import { openSession } from '@seg/onnx/node';
import { given, serve } from './serve.js';

process.on('uncaughtException', ({ code, message }) => {
  console.error(code === 'ENOENT' ? 'PyTorch does not export this network' : message);
  process.exit(1);
});
const session = await openSession(readFileSync(given.file));
const [, , height, width] = session.outputShapes[0];
const pixels = new Float32Array(3 * height * width).map(Math.random);
await serve(() => session.run([pixels]));
