import { describeValue } from './describe-value.js';
import { SegError } from './errors.js';
import { createRule, rules, type Rule } from './rules.js';
import { suggestName } from './suggest.js';

// These objects keep their content outside their keys, so it would be ignored.
const OPTIONS = createRule(
  'an object',
  (value) =>
    rules.object.test(value) &&
    !(value instanceof Map || value instanceof Set || value instanceof Promise),
);

/** A rule for every key of `Options`, so that the compiler reports an option that has none. */
export type OptionRules<Options> = Record<keyof Options, Rule>;

/**
 * Throws unless `value` satisfies `rule`.
 *
 * @param subject The function or class that received the value, such as `Conv2d`.
 * @param name The parameter's name.
 */
export function validateArgument(subject: string, name: string, value: unknown, rule: Rule): void {
  if (rule.test(value)) return;
  throw new SegError(
    'SEG_INVALID_ARGUMENT',
    `Invalid ${name} for ${subject}: expected ${rule.expected}, got ${describeValue(value)}.`,
  );
}

/**
 * Throws unless `options` is an object whose keys all have a rule, and whose values satisfy it.
 * An option that is `undefined` counts as absent.
 *
 * @param subject The function or class that received the options, such as `fit`.
 */
export function validateOptions<Options extends object>(
  subject: string,
  options: Options,
  optionRules: OptionRules<NoInfer<Options>>,
): void {
  validateArgument(subject, 'options', options, OPTIONS);
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(optionRules, name)) {
      throw new SegError(
        'SEG_UNKNOWN_OPTION',
        `${subject} has no option "${name}". ${suggestName(name, Object.keys(optionRules))}`,
      );
    }
    validateArgument(subject, name, value, optionRules[name as keyof Options]);
  }
}

/** The entries of `options` that have a rule: what one function passes on to a narrower one. */
export const pickOptions = <Options extends object>(
  options: NoInfer<Options>,
  optionRules: OptionRules<Options>,
): Options =>
  Object.fromEntries(
    Object.entries(options).filter(([name]) => Object.hasOwn(optionRules, name)),
  ) as Options;
