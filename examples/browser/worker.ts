import { useBackend } from '@seg/backend';
import { webgpu } from '@seg/backend-webgpu';
import { wasm } from '@seg/backend/wasm';
import { encodeMask } from '@seg/data';
import { crackLabels, measure } from '@seg/measure';
import { loadSegmenter, type DrawOptions, type Frame, type Segmenter } from '@seg/predict';
import plain from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url';
import simd from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import threaded from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-threaded-simd.wasm?url';
import { expose, transfer } from 'comlink';

const started = useBackend(webgpu(), wasm({ files: { plain, simd, threaded } }));
let segmenter: Segmenter | undefined;
let frame: Frame | undefined;

/** The page calls these one at a time. */
const inspector = {
  async backend() {
    const { description, skipped } = await started;
    return [description, ...skipped].join('. ');
  },

  async loadModel(file: Blob) {
    await started;
    const loaded = await loadSegmenter(new Uint8Array(await file.arrayBuffer()));
    segmenter?.dispose();
    segmenter = loaded;
    return loaded.model.settings;
  },

  /** Segments a new picture if there is one, and draws the latest. */
  async show(picture: ImageBitmap | undefined, options: DrawOptions) {
    const start = performance.now();
    if (picture) {
      frame?.dispose();
      frame = undefined;
      frame = await segmenter!.segment(picture).finally(() => picture.close());
    }
    const bitmap = await frame!.render(options);
    return transfer({ bitmap, milliseconds: performance.now() - start }, [bitmap]);
  },

  async measure(options: DrawOptions, mmPerPixel?: number) {
    const names = segmenter!.model.settings.classes.map(({ name }) => name);
    return {
      names,
      found: measure(await frame!.read(options), { mmPerPixel, cracks: crackLabels(names) }),
    };
  },

  async maskFile(options: DrawOptions) {
    const png = encodeMask(await frame!.read(options), segmenter!.model.settings.classes);
    return new Blob([png as Uint8Array<ArrayBuffer>], { type: 'image/png' });
  },
};

export type Inspector = typeof inspector;
expose(inspector);
