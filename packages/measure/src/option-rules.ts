import { createRule, rules } from '@seg/core';

const LIMIT_RULE = rules.union(rules.number({ min: 0 }), rules.oneOf([undefined]));

export const LABELS_RULE = rules.array(rules.integer({ min: 0, max: 255 }));

const isPoint = (point: unknown): boolean =>
  Array.isArray(point) && point.length === 2 && Number.isFinite(point[0] + point[1]);

export const POINTS_RULE = createRule(
  'a non-empty array of [x, y] points',
  (value) => Array.isArray(value) && value.length > 0 && value.every(isPoint),
);

export const SCALE_RULE = createRule(
  '{unit: "px", "mm" or "m", right: [east, north], down: [east, north]} with a pixel area above 0',
  (value) => {
    const { unit, right, down } = (value ?? {}) as {
      unit: string;
      right: number[];
      down: number[];
    };
    return (
      ['px', 'mm', 'm'].includes(unit) &&
      [right, down].every(isPoint) &&
      right[0] * down[1] !== right[1] * down[0]
    );
  },
);

export const SEVERITY_RULE = createRule(
  '{title, levels: [{name, upTo or below}, …]} with rising limits, as parseSeverity returns',
  (value) => {
    const { levels } = (value ?? {}) as {
      levels: { name: string; upTo?: number; below?: number }[];
    };
    if (!rules.array(rules.object).test(levels) || levels.length === 0) return false;
    const limits = levels.map(({ upTo, below }) => upTo ?? below ?? Infinity);
    return levels.every(
      ({ name, upTo, below }, index) =>
        typeof name === 'string' &&
        [upTo, below].every(LIMIT_RULE.test) &&
        (index === 0 || (limits[index - 1] < Infinity && limits[index - 1] <= limits[index])),
    );
  },
);
