import { validateArgument, validateOptions } from '@seg/core';
import { loadSample, validateSplit, type Split } from '@seg/data';
import { Scorer, type AllScores, type ScorerOptions } from '@seg/metrics';
import type { Model } from '@seg/models';
import type { ExportedModel } from './exported.js';
import { EVALUATE_RULES, SEGMENTER } from './option-rules.js';
import type { Segmenter } from './segmenter.js';

export interface EvaluateOptions extends Omit<ScorerOptions, 'ignore'> {
  onProgress?(done: number, total: number): unknown;
  signal?: AbortSignal;
}

/** Scores whole images at their own size, from counts summed over the split. */
export async function evaluate(
  segmenter: Segmenter<Model | ExportedModel>,
  split: Split,
  options: EvaluateOptions = {},
): Promise<AllScores> {
  validateArgument('evaluate', 'segmenter', segmenter, SEGMENTER);
  validateSplit('evaluate', split);
  validateOptions('evaluate', options, EVALUATE_RULES);
  const { onProgress, signal, tolerance, allMetrics } = options;
  const names = segmenter.model.settings.classes.map(({ name }) => name);
  const scorer = new Scorer(names, { tolerance, allMetrics });
  const probabilities = allMetrics && names.length === 2;
  for (const index of split.items.keys()) {
    const { image, mask } = await loadSample(split, index, { classCount: names.length });
    signal?.throwIfAborted();
    scorer.add(await segmenter.predict(image, { probabilities }), mask);
    await onProgress?.(index + 1, split.items.length);
  }
  return scorer.scores();
}
