import type { MaskOptions } from '@seg/data/node';
import type { ScorerOptions } from '@seg/metrics';
import { scoreFolders } from '@seg/predict/node';
import type { Printing } from '../common-options.js';
import { print, scoreTable } from '../output.js';

export async function run(
  predicted: string,
  truth: string,
  options: MaskOptions & ScorerOptions & Printing,
): Promise<void> {
  const { classes, ignore, tolerance, allMetrics } = options;
  const scores = await scoreFolders(predicted, truth, { classes, ignore, tolerance, allMetrics });
  print(options, scores, scoreTable(scores));
}
