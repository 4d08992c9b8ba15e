export { getDefaultClassColor } from './class-colors.js';
export { createClassesRule, getDefaultClassNames } from './classes.js';
export { describeValue } from './describe-value.js';
export { hasErrorCode, SegError, type ErrorCode } from './errors.js';
export { groupBy } from './group-by.js';
export { createRule, rules, type Rule } from './rules.js';
export { findNearestName, suggestName } from './suggest.js';
export { validateImage, validateLabels, validateMask } from './validate-arrays.js';
export {
  pickOptions,
  validateArgument,
  validateOptions,
  type OptionRules,
} from './validate-options.js';
