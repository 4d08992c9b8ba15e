import { createRule, rules, type OptionRules } from '@seg/core';
import type { EvaluateOptions } from './evaluate.js';
import type { DrawOptions } from './frames/frame.js';
import type { InspectOptions } from './inspector.js';
import type { LoadSegmenterOptions } from './load.js';
import type { SettingOverrides } from './overrides.js';
import type { SegmenterOptions } from './segmenter.js';

const MAX_RESIZE_FACTOR = 16;

const hasMethod = (value: unknown, name: string): boolean =>
  typeof (value as Record<string, unknown> | undefined)?.[name] === 'function';

export const MODEL = createRule(
  'a model, as createModel or readModel returns it',
  (value) =>
    (hasMethod(value, 'forward') || hasMethod(value, 'logitsOf')) &&
    'settings' in (value as object),
);

export const SEGMENTER = createRule('a segmenter, such as createSegmenter(model)', (value) =>
  hasMethod(value, 'predict'),
);

const OVERRIDE_RULES: OptionRules<SettingOverrides> = {
  tile: rules.size(),
  resize: rules.size(),
  resizeFactor: rules.number({ above: 0, max: MAX_RESIZE_FACTOR }),
};

export const SEGMENTER_RULES: OptionRules<SegmenterOptions> = {
  ...OVERRIDE_RULES,
  overlap: rules.integer({ min: 0 }),
  flip: rules.boolean,
  flipVertical: rules.boolean,
  scales: rules.array(rules.number()),
  fixedTileSize: rules.array(rules.integer({ min: 1 }), 2),
  eager: rules.boolean,
  freezeVariables: rules.boolean,
};

export const LOAD_RULES: OptionRules<LoadSegmenterOptions> = {
  ...SEGMENTER_RULES,
  definitions: rules.array(rules.object),
};

export const INSPECT_RULES: OptionRules<InspectOptions> = {
  ...OVERRIDE_RULES,
  features: rules.array(rules.string),
  levels: rules.boolean,
  eager: rules.boolean,
};

export const SCORING_RULES = { tolerance: rules.number({ min: 0 }), allMetrics: rules.boolean };

export const EVALUATE_RULES: OptionRules<EvaluateOptions> = {
  ...SCORING_RULES,
  onProgress: rules.function,
  signal: createRule('an AbortSignal', (value) => hasMethod(value, 'throwIfAborted')),
};

const PROBABILITY = rules.number({ min: 0, max: 1 });

export const DRAW_RULES: OptionRules<DrawOptions> = {
  threshold: PROBABILITY,
  opacity: PROBABILITY,
};
export const PREDICT_RULES = { probabilities: rules.boolean };
export const READ_RULES = { ...DRAW_RULES, ...PREDICT_RULES };
