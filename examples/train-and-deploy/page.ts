// After train.ts: npm run browser -- --example train-and-deploy runs/two-paths/best.safetensors
import { useBackend } from '@seg/backend';
import { webgpu } from '@seg/backend-webgpu';
import { loadSegmenter } from '@seg/predict';
import twoPaths from './net.js';

const [input, status, canvas] = [
  document.querySelector('input')!,
  document.querySelector('[role=status]')!,
  document.querySelector('canvas')!,
];
addEventListener('unhandledrejection', ({ reason }) => (status.textContent = String(reason)));

async function start(): Promise<void> {
  const { description } = await useBackend(webgpu());
  const segmenter = await loadSegmenter('./starting/best.safetensors', { definitions: [twoPaths] });
  [status.textContent, input.disabled] = [description, false];

  input.onchange = async () => {
    const frame = await segmenter.segment(input.files![0]);
    await frame.draw(canvas);
    const { labels } = await frame.read();
    frame.dispose();
    status.textContent = `${labels.filter(Boolean).length} pixels of crack`;
  };
}

void start();
