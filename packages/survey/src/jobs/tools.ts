import type { ModelDefinition } from '@seg/models';
import type { Settings } from '../options.js';
import type { ModelTools } from './job.js';

/** What belongs to the process that runs the model, and so never comes from a job. */
export interface Hosting {
  /** Your own architectures. */
  definitions?: ModelDefinition[];
  eager?: boolean;
}

/** @internal */
export async function loadTools(
  model: string,
  settings: Settings,
  { definitions, eager }: Hosting,
): Promise<ModelTools & { dispose(): void }> {
  // TensorFlow.js loads only now, so that measuring masks starts at once.
  const [{ createInspector }, { loadSegmenter }] = await Promise.all([
    import('@seg/predict'),
    import('@seg/predict/node'),
  ]);
  const { tile, resize, resizeFactor, overlap, flip, flipVertical, scales, features, levels } =
    settings;
  const segmenter = await loadSegmenter(model, {
    tile,
    resize,
    resizeFactor,
    overlap,
    flip,
    flipVertical,
    scales,
    definitions,
    eager,
  });
  try {
    const inspector =
      features?.length || levels
        ? createInspector(segmenter.model, { features, levels, eager })
        : undefined;
    return {
      segmenter,
      inspector,
      dispose: () => [inspector, segmenter].forEach((tool) => tool?.dispose()),
    };
  } catch (error) {
    segmenter.dispose();
    throw error;
  }
}
