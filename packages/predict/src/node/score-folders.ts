import { rules, validateArgument, validateOptions } from '@seg/core';
import { withFileErrorContext } from '@seg/core/node';
import { openMaskFolders, type MaskOptions } from '@seg/data/node';
import { Scorer, type AllScores, type ScorerOptions } from '@seg/metrics';
import { SCORING_RULES } from '../option-rules.js';

/** Scores a folder of predicted masks against a folder of true ones, matched by name. */
export async function scoreFolders(
  predictedFolder: string,
  truthFolder: string,
  options: MaskOptions & Omit<ScorerOptions, 'ignore'> = {},
): Promise<AllScores> {
  validateArgument('scoreFolders', 'predictedFolder', predictedFolder, rules.string);
  validateArgument('scoreFolders', 'truthFolder', truthFolder, rules.string);
  validateOptions('scoreFolders', options, {
    ...SCORING_RULES,
    classes: rules.union(rules.integer(), rules.array(rules.union(rules.string, rules.object))),
    ignore: rules.integer({ min: 0 }),
  });
  const { tolerance, allMetrics, ...maskOptions } = options;
  const { classes, pairs } = await openMaskFolders(predictedFolder, truthFolder, maskOptions);
  const scorer = new Scorer(
    classes.map(({ name }) => name),
    { tolerance, allMetrics },
  );
  for (const { name, load } of pairs) {
    const { predicted, truth } = await load();
    await withFileErrorContext('score', name, async () => scorer.add(predicted, truth));
  }
  return scorer.scores();
}
