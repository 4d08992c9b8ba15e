import { createRule, rules, validateArgument, type OptionRules } from '@seg/core';
import { describeSeverity, parseSeverity, type Severity } from '@seg/measure';
import type { Hosting } from './jobs/tools.js';
import type { Measuring, Settings } from './options.js';

export const PATH_RULE = createRule('a path', (value) => typeof value === 'string' && value !== '');

export const MEASURING_RULES: OptionRules<Measuring> = {
  mmPerPixel: rules.number({ above: 0 }),
  roadDirection: rules.number(),
  minPixels: rules.number({ min: 0 }),
  severity: rules.union(rules.object, rules.string),
  cracks: rules.array(rules.union(rules.string, rules.integer({ min: 0 }))),
  regions: rules.boolean,
};

export const SETTINGS_RULES: OptionRules<Settings> = {
  ...MEASURING_RULES,
  tile: rules.size(),
  resize: rules.size(),
  resizeFactor: rules.number({ above: 0 }),
  overlap: rules.integer({ min: 0 }),
  flip: rules.boolean,
  flipVertical: rules.boolean,
  scales: rules.array(rules.number({ above: 0 })),
  features: rules.array(rules.string),
  levels: rules.boolean,
  probabilities: rules.boolean,
  measure: rules.boolean,
};

export const HOSTING_RULES: OptionRules<Hosting> = {
  definitions: rules.array(rules.object),
  eager: rules.boolean,
};

/** Accepts one path in place of an array. */
export function normalizePaths(subject: string, paths: string | string[]): string[] {
  const rule = createRule('a path or a non-empty array of paths', (value) => {
    const values = [value].flat();
    return values.length > 0 && values.every(PATH_RULE.test);
  });
  validateArgument(subject, 'paths', paths, rule);
  return [paths].flat();
}

/** Accepts the text of `--severity` for `severity`, and class indices in `cracks`. */
export function normalizeMeasuring<Options extends Measuring>(options: Options): Options {
  const input = options.severity as Severity | string | undefined;
  const severity = typeof input === 'string' ? parseSeverity(input) : input;
  // It throws for invalid levels, which would otherwise fail every image after its inference.
  if (severity) describeSeverity(severity);
  return { ...options, severity, cracks: options.cracks?.map(String) };
}
