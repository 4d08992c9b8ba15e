import { createRule, rules, type OptionRules } from '@seg/core';
import type { FrameOptions } from './extract-frames.js';
import type { DatasetOptions } from './options.js';
import { FORMATS } from './formats.js';

export const PATH_RULE = createRule('a path', (value) => typeof value === 'string' && value !== '');

export const BITS_RULE = rules.integer({ min: 0, max: 16 });

const CLASS_RULE = createRule(
  'a name or {name}',
  (value) => typeof value === 'string' || typeof Object(value).name === 'string',
);

export const CLASSES_RULE = rules.union(rules.integer({ min: 1 }), rules.array(CLASS_RULE));

export const MASK_OPTION_RULES = { classes: CLASSES_RULE, ignore: rules.integer() };

export const DATASET_OPTION_RULES: OptionRules<DatasetOptions> = {
  ...MASK_OPTION_RULES,
  images: rules.string,
  masks: rules.string,
  format: rules.oneOf(FORMATS),
  classTable: PATH_RULE,
  palette: rules.oneOf(['index', 'color']),
  unlabelled: rules.oneOf(['skip', 'background']),
  lineWidth: rules.number({ above: 0 }),
  bits: BITS_RULE,
  onProgress: rules.function,
};

export const FRAME_OPTION_RULES: OptionRules<FrameOptions> = {
  out: PATH_RULE,
  every: rules.number({ min: 0 }),
  overwrite: rules.boolean,
};
