import { createRule, rules } from '@seg/core';
import { ACTIVATION_NAMES } from '../activation.js';
import { COUNT } from '../validate.js';

export const WINDOW_RULES = { size: rules.size(), stride: rules.size(), dilation: rules.size() };

export const UNGROUPED_CONV_RULES = {
  ...WINDOW_RULES,
  padding: rules.union(rules.size(0), rules.oneOf(['same', 'valid'])),
  bias: rules.boolean,
  init: rules.oneOf(['uniform', 'he', 'zeros']),
};

export const CONV_RULES = { ...UNGROUPED_CONV_RULES, groups: COUNT };

export const ACTIVATION = rules.oneOf(ACTIVATION_NAMES);

/** For blocks in which a batch norm follows the convolution. */
export const NO_BIAS = createRule(
  "false, since the batch norm's shift replaces the bias",
  (value) => value === false,
);
