/** A condition on one argument or option. */
export interface Rule {
  /** Completes "expected …" in an error message. */
  expected: string;
  test(value: unknown): boolean;
}

export interface Range {
  min?: number;
  max?: number;
  /** Exclusive bounds. */
  above?: number;
  below?: number;
}

export const createRule = (expected: string, test: Rule['test']): Rule => ({ expected, test });

function createRangeRule(noun: string, hasType: Rule['test'], range: Range): Rule {
  const { min = -Infinity, max = Infinity, above = -Infinity, below = Infinity } = range;
  const bounds = Object.entries({ '≥': min, '>': above, '≤': max, '<': below })
    .filter(([, bound]) => Number.isFinite(bound))
    .map(([operator, bound]) => ` ${operator} ${bound}`);
  const isInRange = (value: number) =>
    value >= min && value <= max && value > above && value < below;
  return createRule(
    noun + bounds.join(' and'),
    (value) => hasType(value) && isInRange(value as number),
  );
}

const integer = (range: Range = {}): Rule => createRangeRule('an integer', Number.isInteger, range);

const union = (...members: Rule[]): Rule =>
  createRule(members.map(({ expected }) => expected).join(' or '), (value) =>
    members.some(({ test }) => test(value)),
  );

const array = (element: Rule, length?: number): Rule =>
  createRule(
    `an array${length === undefined ? '' : ` of length ${length}`} (each ${element.expected})`,
    (value) =>
      Array.isArray(value) &&
      value.length === (length ?? value.length) &&
      Array.from(value).every(element.test),
  );

/** The common rules, for `validateOptions` and `validateArgument`. */
export const rules = {
  any: createRule('any value', () => true),
  boolean: createRule('true or false', (value) => typeof value === 'boolean'),
  string: createRule('a string', (value) => typeof value === 'string'),
  function: createRule('a function', (value) => typeof value === 'function'),
  object: createRule(
    'an object',
    (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  ),
  /** A finite number. */
  number: (range: Range = {}): Rule => createRangeRule('a number', Number.isFinite, range),
  integer,
  oneOf: (values: readonly unknown[]): Rule =>
    createRule(`one of ${values.map((value) => JSON.stringify(value)).join(', ')}`, (value) =>
      values.includes(value),
    ),
  union,
  array,
  /** One integer, or height and width. */
  size: (min = 1): Rule =>
    createRule(
      `an integer ≥ ${min}, or [height, width]`,
      union(integer({ min }), array(integer({ min }), 2)).test,
    ),
};
