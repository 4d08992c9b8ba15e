import { createClassesRule, createRule, rules, SegError, validateArgument } from '@seg/core';
import type { Classes, LabelMap, StoredTally } from './tally.js';

export const METRIC_OPTION_RULES = { ignore: rules.integer() };

/** Its values are checked as they are counted. */
export const NUMBERS = createRule(
  'a typed array or an array of numbers, one per pixel',
  (value) => {
    const isArray = Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
    const values = value as ArrayLike<unknown>;
    return isArray && (values.length === 0 || typeof values[0] === 'number');
  },
);

const CLASSES = createClassesRule();

/** Classes that are given by their count are named by their labels. */
export function getClassNames(subject: string, classes: Classes): string[] {
  validateArgument(subject, 'classes', classes, CLASSES);
  if (typeof classes === 'number')
    return Array.from({ length: classes }, (_, label) => String(label));
  return classes.map((entry) => (typeof entry === 'string' ? entry : entry.name));
}

const LABEL_MAP = createRule(
  '{ width, height, labels }',
  (value) => rules.object.test(value) && 'labels' in (value as object),
);

function validateLabelMap(subject: string, name: string, map: LabelMap): void {
  validateArgument(subject, name, map, LABEL_MAP);
  const { width, height, labels } = map;
  validateArgument(subject, `${name}.width`, width, rules.integer({ min: 1 }));
  validateArgument(subject, `${name}.height`, height, rules.integer({ min: 1 }));
  validateArgument(subject, `${name}.labels`, labels, NUMBERS);
  if (labels.length === width * height) return;
  throw new SegError(
    'SEG_INVALID_SHAPE',
    `Invalid ${name}.labels for ${subject}: expected ${width * height} values ` +
      `(width × height = ${width} × ${height}), got ${labels.length}.`,
  );
}

/** Throws unless both are label maps, of the same width and height. */
export function validateLabelMaps(subject: string, predicted: LabelMap, truth: LabelMap): void {
  validateLabelMap(subject, 'predicted', predicted);
  validateLabelMap(subject, 'truth', truth);
  if (predicted.width === truth.width && predicted.height === truth.height) return;
  throw new SegError(
    'SEG_INVALID_SHAPE',
    `The prediction is ${predicted.width}×${predicted.height} and the truth ${truth.width}×${truth.height}.`,
  );
}

export const STORED_COUNTS = createRule('{ kind, counts }', (value) => {
  const { kind, counts } = (value ?? {}) as Partial<StoredTally>;
  return rules.string.test(kind) && NUMBERS.test(counts);
});

/** Throws unless the counts of `source` can be added to those of `target`. */
export function validateMerge(target: StoredTally, source: StoredTally): void {
  validateArgument('merge', 'other', source, STORED_COUNTS);
  if (source.kind !== target.kind)
    throw new SegError('SEG_INVALID_ARGUMENT', `Cannot merge ${source.kind} into ${target.kind}.`);
  const rule = rules.array(rules.integer({ min: 0 }), target.counts.length);
  validateArgument('merge', 'counts', Array.from(source.counts), rule);
}
