import { createRule, rules } from '@seg/core';

export const FRACTION = rules.number({ min: 0, max: 1 });
export const NON_NEGATIVE = rules.number({ min: 0 });
export const RANDOM = createRule('a generator, such as randomFrom(seed)', rules.function.test);
